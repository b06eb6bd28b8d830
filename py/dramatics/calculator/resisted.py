"""One side's roll against the other's."""

from collections.abc import Sequence
from typing import Literal

from dramatics.calculator import words
from dramatics.calculator.answer import Attempt, Chance, Figure, Verdict, Wording
from dramatics.calculator.plots import Bars, Plot, bars_of
from dramatics.calculator.pool import Pool
from dramatics.calculator.simple import together
from dramatics.calculator.table import Table
from dramatics.dice.resisted import compare, holds
from dramatics.dice.roll import Odds, Thrown
from dramatics.dice.spread import NOTHING, Spread

# "lose": she must have more. "hold": as many will do, short of a botch.
# "need a success": as many will do, if that is at least one.
Ties = Literal["lose", "hold", "need a success"]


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
        self.they_add = they_add
        each = against.odds.counted
        self.theirs = each.times(opponents) if they_add else each.best_of(opponents)
        self.help = together(helpers)
        self.ours = pool.odds.counted + self.help
        self.comparison = compare(self.ours, self.theirs)
        self.chance = self.comparison.win if ties == "lose" else self._holds(pool.odds)

    def _holds(self, odds: Odds) -> float:
        least = int(self.ties == "need a success")
        good = odds.successes.from_(least) if self.pool.roll.can_act else NOTHING
        whole = bool(good.chances) and odds.counted.low >= least and not odds.botch
        return holds(good + self.help, self.theirs, whole=whole)

    def pools(self) -> list[Pool]:
        return [self.pool, *self.helpers, self.against]

    def figures(self) -> list[Figure]:
        win, tie, lose = self.comparison
        return [
            Chance("win", "More successes", win),
            Chance("tie", "As many", tie),
            Chance("lose", "Fewer", lose),
            *super().figures(),
        ]

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        edge = int(self.ties == "lose")
        bars = bars_of(self.ours + -self.theirs, edge, words.figure)
        return Bars("Successes ahead or behind", bars)

    def play(self, table: Table) -> Verdict:
        thrown = table.throw(self.pool)

        ours = thrown.successes + sum(table.throw(each).successes for each in self.helpers)
        rolls = [table.throw(self.against).successes for _ in range(self.opponents)]
        margin = ours - (sum(rolls) if self.they_add else max(rolls))
        if thrown.botched:
            return self.wording.verdict("botch", margin)
        tie_holds = {
            "lose": False,
            "hold": self.pool.roll.can_act,
            "need a success": thrown.successes > 0,
        }[self.ties]
        won = margin > 0 or (margin == 0 and tie_holds)
        return self.wording.verdict("success" if won else "failure", margin)

    def so_far(self, thrown: Thrown) -> str:
        if thrown.botched:
            return self.wording.verdict("botch", 0).text
        rolled = Spread.always(thrown.successes)
        if self.ties == "lose":
            chance = compare(rolled + self.help, self.theirs).win
        else:
            chance = self._holds(Odds(rolled))
        return f"{words.percent(chance)} that it is enough."
