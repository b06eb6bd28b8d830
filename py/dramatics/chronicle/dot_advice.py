"""What a dot would buy: a character's last rolls weighed again, with and without it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from dramatics import catalog
from dramatics.attempts.slices import Slices
from dramatics.calculator.advancement import NextDot
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.calculator.party import given_to
from dramatics.calculator.solution import Composite
from dramatics.calculator.stats import OWN_TRAIT
from dramatics.chronicle import rolls
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.folding import CHARACTERS
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_changes import made
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.common import RESULT, RESULT_ID, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS, OTHER_SIDE, SELF, prefix_of
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal

MOST_ROLLS, FEWEST_ROLLS, MOST_ADVISED = 100, 10, 5
_ROUNDING = 1e-9
_PLAYED = {field.name for field in (*RESULT, RESULT_ID, SCENE)}
Dots = Mapping[str, int | str]  # by the name of the input that each fills


class Purchase(NamedTuple):
    """A dot, and the chance of each roll that it changes."""

    dot: NextDot
    before: Sequence[float]
    after: Sequence[float]

    @property
    def worth(self) -> float:
        """How many more of the rolls would have been made, for each point of its price."""
        return (sum(self.after) - sum(self.before)) / (self.dot.price or 1)

    @property
    def chances(self) -> tuple[float, float]:
        return sum(self.before) / len(self.before), sum(self.after) / len(self.after)


class DotAdvice(NamedTuple):
    weighed: int  # rolls
    hidden: int  # rolls whose inputs this phone was not given
    best: Sequence[Purchase]


class PastRoll(NamedTuple):
    """A roll as it was set up."""

    calculator: Calculator
    texts: Mapping[str, str]
    place: str  # hers
    typed: Mapping[str, str]  # for that roll, in place of what her sheet had

    def inputs_from(self, dots: Dots) -> dict[str, str]:
        taken = self.calculator.taking(dots, prefix_of(self.place), self.texts)
        return {name: text for name, text in taken.items() if name not in self.typed}

    def chance(self, inputs: Mapping[str, str]) -> float | None:
        """Give her chance with these inputs changed. None if it has none, or cannot be read."""
        calculator, resists = self.calculator, self.place == OTHER_SIDE
        parsed = calculator.parse(list({**self.texts, **inputs}.items()))
        given = given_to(SELF if resists else self.place, calculator, parsed.values)
        try:
            answer = calculator.rule(Question(calculator.inputs, given))
        except Refusal:
            return None
        if parsed.problems or (chance := answer.odds()) is None:
            return None
        if resists:
            return 1 - chance if answer.attempt and answer.attempt.against else None
        return 0 if answer.barred else chance


def _her_rolls(journal: Journal, character: Character) -> Iterator[tuple[LoggedRoll, str] | None]:
    """Give each with her place in it, the newest first, and None for any entry passed over."""
    cleared, scenes = rolls.cleared(journal), set[str | None]()
    for entry in rolls.naming(journal, character.id):
        counts = entry.id not in cleared and not journal.undone(entry.id)
        roll = rolls.roll_in(journal, entry) if counts else None
        places = [place for place, key in roll.cast.items() if key == character.id] if roll else []
        if roll and places and places[0] in (*MEMBERS, OTHER_SIDE) and roll.scene not in scenes:
            scenes.add(roll.scene or None)  # its rounds are one attempt
            yield roll, places[0]
        else:
            yield None


def _set_up(roll: LoggedRoll, place: str) -> PastRoll | None:
    try:
        link = Link.read(roll.link)
        calculator = catalog.find(link)
    except Refusal:
        return None
    if calculator.has_sides or isinstance(calculator, Composite):  # these are many rolls
        return None
    texts = {name: text for name, text in link.pairs if name not in _PLAYED}
    return PastRoll(calculator, texts, place, roll.by_hand or {})


def _dots_of(character: Character) -> Dots:
    """Give what her ratings put into a calculator, without a boost or anything else of play."""
    game = character.rules
    rated = {*game.sheet, *game.derive(character.ratings())}
    offered = character.fresh().offers().items()
    return {name: dots for name, dots in offered if name in rated or name.startswith(OWN_TRAIT)}


def _raised_by(character: Character, dot: NextDot, dots: Dots) -> Dots:
    """Give the inputs that a dot changes, such as Speed beside Strength."""
    try:
        raised = made(character, Change("move", CHARACTERS, character.id, {dot.trait.name: 1}))
    except Refusal:  # she has no line for it yet, and so has never rolled it
        return {}
    return {name: value for name, value in _dots_of(raised).items() if value != dots.get(name)}


def _with_each_dot(
    past: PastRoll, now: Mapping[str, str], raised: Mapping[NextDot, Dots]
) -> Iterator[tuple[NextDot, float | None]]:
    """Give her chance with each dot that the roll has a use for."""
    prefix = prefix_of(past.place)
    for dot, inputs in raised.items():
        if any(prefix + name in now for name in inputs):
            yield dot, past.chance({**now, **past.inputs_from(inputs)})


def advise(journal: Journal, character: Character, on_sale: Sequence[NextDot]) -> Slices[DotAdvice]:
    """Find the best purchases for their price. No slice weighs more than one attempt."""
    found: list[tuple[LoggedRoll, str]] = []
    for hers in _her_rolls(journal, character):
        found += [hers] if hers else []
        if len(found) == MOST_ROLLS:
            break
        yield 0
    dots, raised = _dots_of(character), {}
    for dot in on_sale if len(found) >= FEWEST_ROLLS else ():
        if dot.price is not None and not dot.warning:
            raised[dot] = _raised_by(character, dot, dots)
            yield 0
    chances = defaultdict[NextDot, list[tuple[float, float]]](list)
    weighed = hidden = 0
    for number, (roll, place) in enumerate(found):
        yield number / len(found)
        hidden += not roll.has_inputs
        if not (roll.has_inputs and (past := _set_up(roll, place))):
            continue
        now = past.inputs_from(dots)
        if (before := past.chance(now)) is None:
            continue
        weighed += 1
        yield number / len(found)
        for dot, after in _with_each_dot(past, now, raised):
            if after is not None and abs(after - before) > _ROUNDING:
                chances[dot].append((before, after))
            yield number / len(found)
    purchases = [Purchase(dot, *zip(*pairs, strict=True)) for dot, pairs in chances.items()]
    gains = (purchase for purchase in purchases if purchase.worth > 0)
    best = islice(sorted(gains, key=lambda purchase: -purchase.worth), MOST_ADVISED)
    return DotAdvice(weighed, hidden, list(best) if weighed >= FEWEST_ROLLS else [])
