"""Keeping a foe's Merits out of the links that players get. The answer stays the same."""

from collections.abc import Callable

from dramatics.calculator.merits import MERITS
from dramatics.calculator.solution import Composite, Solution
from dramatics.chronicle.characters import CHARACTERS, PARTY
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.common import NAME
from dramatics.inputs.link import Link
from dramatics.inputs.places import owner_of, prefix_of


def veiled(solution: Solution, is_secret: Callable[[str], bool]) -> Link:
    """Give its link, with a nameless modifier for the Merits of those whose names are secret."""
    calculator, texts = solution.calculator, dict(solution.texts)
    for who, own in map(owner_of, solution.texts):
        if own == MERITS and is_secret(texts.get(prefix_of(who) + NAME.name, "")):
            unnamed = solution.merits[who].unnamed() if who in solution.merits else []
            texts[prefix_of(who) + own] = solution.game.merits.write(unnamed)
    if isinstance(calculator, Composite):
        texts |= calculator.with_parts(solution.ask, lambda part: veiled(part, is_secret))
    return calculator.link(texts)


def for_players(journal: Journal, solution: Solution) -> Link:
    """Veil everyone who is named, unless only party members have that name."""
    ours, theirs = {""}, set[object]()
    for record in CHARACTERS.records(journal).values():
        (ours if record.get(PARTY) else theirs).add(record["name"])
    return veiled(solution, lambda name: name in theirs or name not in ours)
