"""What a sheet has to say before a feat is tried. Its odds take all of this on trust."""

from collections.abc import Iterable, Sequence

from dramatics.attempts.effects import Effect, done_by, summed
from dramatics.calculator.character import Character
from dramatics.calculator.in_use import marks
from dramatics.calculator.moves import Move, PowerChoice
from dramatics.calculator.party import Member
from dramatics.calculator.solution import Solution
from dramatics.calculator.tracks import willpower_spent
from dramatics.inputs.common import SPEND_WILLPOWER, SYSTEM
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.refusal import Refusal
from dramatics.systems import system_in


class Obstacle(Refusal):
    """What keeps one character from a roll. Its words tell only of the sheet with the id `who`."""

    def __init__(self, who: str, message: str) -> None:
        super().__init__(message)
        self.who = who


def first_cost(members: Sequence[Member]) -> list[Effect]:
    """What the first throws and any blow cost. For later rolls it runs out by the rules."""
    cost: list[Effect] = []
    for who, _, answer in members:
        cost += done_by(who, answer.cost)
        for blow in answer.peril.pools if answer.peril else ():
            cost += done_by(who, blow.cost)
        if attempt := answer.attempt:
            cost += done_by(who, attempt.pool.cost)
            cost += done_by(OTHER_SIDE, attempt.against.cost if attempt.against else ())
    return cost


def unmet_wishes(members: Sequence[Member]) -> list[Effect]:
    """The Willpower that anyone asked to spend, and that her pool went without."""
    point = willpower_spent(1)
    wishes: list[Effect] = []
    for who, ask, answer in members:
        wished = SPEND_WILLPOWER.name in ask.used and ask.given.get(SPEND_WILLPOWER.name)
        paid = answer.attempt.pool.cost if answer.attempt else (point,)
        if wished and all(part.track != point.track for part in paid):
            wishes += done_by(who, [point])
    return wishes


def cost_to(who: str, solution: Solution) -> list[Effect]:
    return [each for each in first_cost(solution.members) if each.who == who]


def cannot_pay(character: Character, cost: Iterable[Effect]) -> str:
    """Why not, to follow her name. Empty if she can."""
    game = character.rules
    known = filter(game.knows, summed(cost))
    return next(filter(None, (game.track(e.track).obstacle(character, e) for e in known)), "")


def _used(solution: Solution, character: Character) -> tuple[Move | None, bool]:
    """The move that this is, if it is one, and whether she has it."""
    if SYSTEM.name in solution.texts:
        system = system_in(solution.calculator.link(solution.texts))
        return system.power().move, system.owner in ("", character.id)
    for field in solution.calculator.inputs.values():
        if isinstance(field, PowerChoice):
            power = field.powers[solution.ask.given.get(field.name, field.default)]
            return power.move, power.reached_by(character)
    return None, True


def lacks(character: Character, solution: Solution) -> str:
    """The power that she would need, to follow her name. Empty if there is none."""
    move, hers = _used(solution, character)
    return f"does not have {move.name}" if move and not hers else ""


def has_in_use(character: Character, solution: Solution) -> str:
    """To follow her name. Empty unless it is a power that is marked on her sheet."""
    move = _used(solution, character)[0] if marks(character) else None
    return f"has {move.name} in use already" if move and move.mark in marks(character) else ""
