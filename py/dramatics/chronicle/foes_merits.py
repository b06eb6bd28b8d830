"""Keeping a foe's Merits out of the links that players get. The answer stays the same."""

from collections.abc import Callable

from dramatics.calculator.merits import MERITS, Fitting, Merit
from dramatics.calculator.solution import Composite, Solution
from dramatics.chronicle import characters
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.common import NAME
from dramatics.inputs.link import Link
from dramatics.inputs.places import owner_of, prefix_of

IsPublic = Callable[[str, Merit], bool]  # given the name of whoever has it


def veiled(solution: Solution, is_public: IsPublic = lambda *_: False) -> Link:
    """Give its link, with a nameless modifier in place of each Merit that is secret."""
    calculator, texts = solution.calculator, dict(solution.texts)
    for who, own in map(owner_of, solution.texts):
        if own == MERITS:
            name = texts.get(prefix_of(who) + NAME.name, "")
            kinds = solution.merits[who].kinds if who in solution.merits else ()
            given = solution.ask.given.get(prefix_of(who) + own, ())
            public = [merit for merit in given if is_public(name, merit)]
            secret = Fitting(kinds, [merit for merit in given if merit not in public])
            texts[prefix_of(who) + own] = solution.game.merits.write([*public, *secret.unnamed()])
    if isinstance(calculator, Composite):
        texts |= calculator.with_parts(solution.ask, lambda part: veiled(part, is_public))
    return calculator.link(texts)


def for_players(journal: Journal, solution: Solution) -> Link:
    """Name only those that a party member of that name has, or that were typed in for nobody."""

    def is_public(name: str, merit: Merit) -> bool:
        party = characters.whole_party(journal, solution.game.id)
        return not name or any(hers.name == name and merit in hers.her_merits() for hers in party)

    return veiled(solution, is_public)
