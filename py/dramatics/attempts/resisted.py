"""One side's roll against the other's."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from dramatics.attempts.attempt import Attempt, Endings
from dramatics.attempts.ending import Ending, Wording
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.plots import Bars, Plot, bars_of, ladder_of
from dramatics.attempts.pool import Pool
from dramatics.attempts.scales import together
from dramatics.attempts.table import Table
from dramatics.dice.resisted import Comparison, compare
from dramatics.dice.roll import Outcome
from dramatics.dice.spread import Spread, hedged
from dramatics.inputs import words

# "lose": she must have more. "hold": as many will do, short of a botch.
# "need a success": as many will do, if that is at least one.
Ties = Literal["lose", "hold", "need a success"]
_HOW = {
    "lose": "more successes than the other side",
    "hold": "no botch, and at least as many successes as the other side",
    "need a success": "at least one success, and no fewer than the other side",
}


class Resisted(Attempt):
    """`opponents` people roll `against`; their best roll counts unless their successes add."""

    against: Pool

    def __init__(
        self,
        pool: Pool,
        against: Pool,
        ties: Ties,
        wording: Wording,
        *,
        helpers: Sequence[Pool] = (),
        opponents: int = 1,
        they_add: bool = False,
    ) -> None:
        self.pool = pool
        self.against = against
        self.ties = ties
        self.wording = wording
        self.helpers = helpers
        self.opponents = opponents
        self.they_add = they_add or opponents == 1

    def move(self, state: None, table: Table) -> Ending:  # noqa: ARG002
        thrown = table.throw(self.pool)
        if self.they_add:
            rest = table.total(self.helpers, less=[self.against] * self.opponents)
        else:
            rest = table.total(self.helpers) - table.best(self.against, self.opponents)
        return self._ending(thrown.outcome, thrown.successes + rest)

    def _margin_needed(self, own: Outcome) -> int | None:
        """By how much her side must be ahead, given her own roll. None if nothing will do."""
        if self.ties == "lose":
            return None if own == "botch" else 1
        enough = own == "success" or (own == "failure" and self.ties == "hold")
        return 0 if enough and self.pool.roll.can_act else None

    def _ending(self, own: Outcome, margin: int) -> Ending:
        needed = self._margin_needed(own)
        if needed is not None and margin >= needed:
            return self.wording.ending("success", margin)
        return self.wording.ending("botch" if own == "botch" else "failure", margin)

    # The same, over whole distributions.

    @cached_property
    def theirs(self) -> Spread:
        if self.they_add:
            return together([self.against] * self.opponents)
        return self.against.odds.counted.best_of(self.opponents)

    @cached_property
    def _ours_by_outcome(self) -> dict[Outcome, Spread]:
        helped = together(self.helpers)
        return {own: part + helped for own, part in self.pool.odds.by_outcome().items()}

    @cached_property
    def ours(self) -> Spread:
        return self.pool.odds.counted + together(self.helpers)

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.ours, self.theirs)

    @cached_property
    def endings(self) -> Endings:
        return [
            (self._ending(own, margin), chance)
            for own, ours in self._ours_by_outcome.items()
            for margin, chance in (ours + -self.theirs).outcomes()
        ]

    @property
    def opposition(self) -> Spread:
        return self.theirs

    def _chance_over(self, theirs: Spread) -> float:
        chance, possible, certain = 0.0, False, True
        for own, ours in self._ours_by_outcome.items():
            needed = self._margin_needed(own)
            certain = certain and needed is not None and ours.low >= theirs.most + needed
            if needed is not None:
                chance += sum(p * ours.at_least(score + needed) for score, p in theirs)
                possible = possible or ours.most >= theirs.low + needed
        return hedged(chance, possible=possible, certain=certain)

    def chance_against(self, score: int) -> float:
        return self._chance_over(Spread.always(score))

    def chance_of_success(self) -> float:
        return self._chance_over(self.theirs)

    def pools(self) -> list[Pool]:
        return [self.pool, *self.helpers, self.against]

    def _sides(self) -> str:
        """Who throws what, for the working."""
        ours = words.dice(self.pool.roll.dice)
        if self.helpers:
            ours += f" and the helpers’ {sum(pool.roll.dice for pool in self.helpers)}"
        theirs = words.dice(self.against.roll.dice)
        if self.opponents > 1:
            counted = "total" if self.they_add else "best"
            theirs = f"the {counted} of {self.opponents} rolls of {theirs}"
        return f"{ours} against {theirs}"

    def how(self) -> str:
        return f"{self._sides()}: the share of throws with {_HOW[self.ties]}."

    def figures(self) -> list[Figure]:
        win, tie, lose = self.comparison
        how = f"The successes of {self._sides()}, a botch counting 0."
        return [
            Chance("win", "More successes", win, how=how),
            Chance("tie", "As many", tie, how=how),
            Chance("lose", "Fewer", lose, how=how),
            *super().figures(),
        ]

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        edge, margins = int(self.ties == "lose"), self.ours + -self.theirs
        if self.wording.meaning:
            return ladder_of(margins, edge, self.pool.odds.botch, self.wording.meaning)
        return Bars("Successes ahead or behind", bars_of(margins, edge, words.figure))
