"""The odds of a fight from where it stands, by its game's `fight` calculator."""

from typing import cast

from dramatics.attempts.fight import Prospects, WholeFight
from dramatics.attempts.slices import Slices, Work
from dramatics.calculator.combat.fighters import FOES, PARTY, Fighter
from dramatics.calculator.combat.sides import HOW_MANY_FOES, IN_THE_PARTY, ORDER, Sides
from dramatics.calculator.solution import Solution
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs import places

A_SLICE = 0.002  # seconds


def calculator_of(fight: Fight) -> Sides:
    return cast(Sides, fight.rules.game.calculator("fight"))


def placed(fight: Fight) -> dict[str, Fighter]:
    """Those who stand, by place. Whoever joined a side first is ganged up on first."""
    standing = [fight.fighters[who] for who in fight.joined if who in fight.standing]
    sides = ((places.MEMBERS, PARTY), (places.FOES, FOES))
    return {
        place: fighter
        for names, side in sides
        for place, fighter in zip(names, (f for f in standing if f.side == side), strict=False)
    }


def typed(fight: Fight) -> dict[str, str]:
    """The calculator's inputs that come from the fight, and not from a sheet."""
    calculator, people = calculator_of(fight), placed(fight)
    texts = {}
    for place, fighter in people.items():
        for name, text in fight.rules.forecast_inputs(fighter).items():
            if field := calculator.inputs.get(name):
                texts[places.prefix_of(place) + name if field.personal else name] = text
    foes = sum(each.side == FOES for each in people.values())
    texts |= {IN_THE_PARTY.name: str(len(people) - foes), HOW_MANY_FOES.name: str(foes)}
    if fight.round:
        place_of = {fighter.id: place for place, fighter in people.items()}
        texts[ORDER.name] = ",".join(place_of[who] for who in fight.fighters if who in place_of)
    return texts


def solving(fight: Fight) -> Slices[Solution]:
    calculator = calculator_of(fight)
    texts = {name: text for name, text in fight.rules.house_rules.items() if text}
    for place, fighter in placed(fight).items():
        texts |= fighter.sheet.fill(calculator, places.prefix_of(place))
        yield 0.0
    texts |= typed(fight)
    yield 0.0
    return Solution(calculator, list(texts.items()))


def _working(fight: Fight) -> Slices[Prospects | None]:
    attempt = (yield from solving(fight)).attempt
    if not isinstance(attempt, WholeFight):
        return None
    while not attempt.work.advance(A_SLICE):
        yield attempt.work.progress
    return attempt.prospects()


class FromHere:
    """Nothing is worked out during a tap. The last figure stays up until the next is ready."""

    def __init__(self) -> None:
        self.last: Prospects | None = None
        self._fight: Fight | None = None
        self._of: object = None
        self._work: Work[Prospects | None] | None = None

    def work(self, fight: Fight) -> Work[Prospects | None] | None:
        """None unless both sides have someone standing."""
        if fight is not self._fight:
            self._fight = fight
            self._follow(fight)
        if not self._work or self._work.done:
            self.last = self._work.result if self._work else None
        return self._work

    def _follow(self, fight: Fight) -> None:
        standing = [each for each in fight.fighters.values() if each.id in fight.standing]
        people = [(each.sheet, each.side, fight.rules.kept_by(each)) for each in standing]
        if fight.ended or len({each.side for each in standing}) < 2:
            self._of, self._work = None, None
        elif (now := (people, bool(fight.round), fight.rules.house_rules)) != self._of:
            self._of, self._work = now, Work(_working(fight))
