"""A roll that the Storyteller asks for, filled in for each of her players."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.solution import Solution
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.rolling import Prepared, prepare
from dramatics.chronicle.rolls import CastIds
from dramatics.inputs.codec import stored
from dramatics.inputs.common import NOTE, PARTY
from dramatics.inputs.kinds import OPP
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.words import count


@stored
class Draft(NamedTuple):
    path: str  # the calculator's
    typed: Mapping[str, str]  # what no sheet or house rule gives
    others: CastIds  # the ids of the other side and any helpers, by place

    @property
    def calculator(self) -> Calculator:
        return catalog.find(Link.to(self.path, self.typed))

    def prepare(self, journal: Journal, who: str = "", chosen: Mapping[str, str] = {}) -> Prepared:
        """Fill it in for a character, or for nobody. `chosen` is what she spends.

        Her sheet outranks any dots on the Storyteller's calculator, which were someone else's.
        """
        calculator = self.calculator
        start, given = {}, {}
        for name, text in self.typed.items():
            if name in calculator.personal:
                if not calculator.inputs[name].fleeting:
                    start[name] = text
            elif name in calculator.inputs and name != PARTY.name:
                given[name] = text
        cast = {SELF: who, **self.others}
        return prepare(journal, calculator, given | dict(chosen), cast, start=start)

    def ready(self, journal: Journal, who: str, chosen: Mapping[str, str] = {}) -> Prepared:
        """Prepare her roll, and refuse if anything stands in its way."""
        prepared = self.prepare(journal, who, chosen)
        prepared.check()
        return prepared


def is_opposed(solution: Solution) -> bool:
    """Whether the other side's dots may be in her pool or her difficulty."""
    attempt = solution.attempt
    return bool(attempt and attempt.against) or any(name.startswith(OPP) for name in solution.texts)


def name_pool(solution: Solution) -> str:
    if not solution.attempt:
        return ""
    pool = solution.attempt.pool
    bare = not pool.traits and solution.calculator.id == "roll"
    return count(pool.roll.dice, "die", "dice") if bare else pool.name


def name_roll(solution: Solution) -> str:
    title = (solution.calculator.id == "roll" and name_pool(solution)) or solution.title
    note = solution.ask.given.get(NOTE.name)
    return f"{title} ({note})" if note else title
