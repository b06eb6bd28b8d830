"""One roll, alone or with helpers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dramatics.calculator import words
from dramatics.calculator.answer import Attempt, Verdict, Wording
from dramatics.calculator.plots import Bar, Bars, Plot, bars_of
from dramatics.calculator.pool import Pool
from dramatics.calculator.table import Table
from dramatics.calculator.units import Unit, convert, shown_in
from dramatics.dice.roll import Odds, Thrown
from dramatics.dice.spread import Spread


class Scale(NamedTuple):
    """What successes are worth: `amounts(3)` in `unit`, for the chart."""

    title: str
    amounts: Callable[[int], float]
    unit: Unit | None = None


class SecondChance(NamedTuple):
    """A roll that may save a failure of fewer than `under` successes."""

    pool: Pool
    under: int
    saved: str
    lost: str


def together(helpers: Sequence[Pool]) -> Spread:
    return sum((helper.odds.counted for helper in helpers), Spread.always(0))


class Simple(Attempt):
    needed: int

    def __init__(
        self,
        pool: Pool,
        needed: int,
        wording: Wording,
        *,
        helpers: Sequence[Pool] = (),
        scale: Scale | None = None,
        second_chance: SecondChance | None = None,
    ) -> None:
        self.pool = pool
        self.needed = needed
        self.wording = wording
        self.helpers = helpers
        self.scale = scale or Scale("Successes", float)
        self.second_chance = second_chance
        self.odds = pool.odds.helped(together(helpers)) if helpers else pool.odds
        self.chance = self.odds.chance(needed)

    def pools(self) -> list[Pool]:
        second = [self.second_chance.pool] if self.second_chance else []
        return [self.pool, *self.helpers, *second]

    def plot(self, units: str) -> Plot:
        title, amounts, unit = self.scale

        def label(successes: int) -> str:
            amount = amounts(successes)
            return words.figure(convert(amount, unit, shown_in(unit, units)) if unit else amount)

        bars = bars_of(self.odds.successes, self.needed, label)
        if botch := self.odds.botch:
            bars.insert(0, Bar("botch", botch, words.percent(botch), "botch"))
        return Bars(f"{title}, in {shown_in(unit, units).symbol}" if unit else title, bars)

    def play(self, table: Table) -> Verdict:
        return self.judge(table.throw(self.pool), table)

    def judge(self, thrown: Thrown, table: Table) -> Verdict:
        if thrown.botched and self.needed:
            return self.wording.verdict("botch", 0)
        total = thrown.successes + sum(table.throw(each).successes for each in self.helpers)
        if total >= self.needed:
            return self.wording.verdict("success", total)
        verdict = self.wording.verdict("failure", total)
        if (second := self.second_chance) and total < second.under:
            ending = second.saved if table.throw(second.pool).successes else second.lost
            return verdict._replace(text=f"{verdict.text} {ending}")
        return verdict

    def so_far(self, thrown: Thrown) -> str:
        short = self.needed - thrown.successes
        if short <= 0:
            return self.wording.verdict("success", thrown.successes).text
        if self.helpers:
            chance = Odds(together(self.helpers)).chance(short)
            return f"The helpers must add {short} more: {words.percent(chance)}."
        return self.wording.verdict("botch" if thrown.botched else "failure", thrown.successes).text
