"""Attempts that turn on one main roll."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dramatics.attempts.attempt import Attempt
from dramatics.attempts.ending import Ending, Verdict, Wording
from dramatics.attempts.plots import Bar, Bars, Plot, bars_of, ladder_of
from dramatics.attempts.pool import Pool
from dramatics.attempts.scales import together
from dramatics.attempts.table import Table
from dramatics.dice.roll import Odds, Thrown
from dramatics.inputs import words
from dramatics.inputs.units import Unit, convert, shown_in

__all__ = ["Scale", "SecondChance", "Simple", "Steps", "reaching", "roll_plot", "together"]


class Scale(NamedTuple):
    """What successes are worth: `amounts(3)` in `unit`, for the chart."""

    title: str
    amounts: Callable[[int], float] = float
    unit: Unit | None = None


SUCCESSES = Scale("Successes")


def roll_plot(odds: Odds, needed: int, scale: Scale, units: str) -> Bars:
    title, amounts, unit = scale

    def label(successes: int) -> str:
        amount = amounts(successes)
        return words.figure(convert(amount, unit, shown_in(unit, units)) if unit else amount)

    bars = bars_of(odds.successes, needed, label)
    if odds.botch:
        bars.insert(0, Bar("botch", odds.botch, words.percent(odds.botch), "botch"))
    return Bars(f"{title}, in {shown_in(unit, units).symbol}" if unit else title, bars)


def reaching(pool: Pool, needed: int = 1) -> str:
    """The working of one roll's chance."""
    thrown, goal = words.dice(pool.roll.dice), words.successes(needed)
    return f"The share of throws of {thrown} with {goal} or more."


class Steps(Attempt):
    """A feat written as its rule reads: a function that throws pools and gives the ending.

    `pool` is the main roll, and `needed` what it must reach. `also` are the other pools.
    `how` is the working of its chance.
    """

    needed: int

    def __init__(
        self,
        rule: Callable[[Table], Ending],
        pool: Pool,
        needed: int = 1,
        *,
        also: Sequence[Pool] = (),
        against: Pool | None = None,
        scale: Scale = SUCCESSES,
        how: str = "",
    ) -> None:
        self._how = how
        self.rule = rule
        self.pool = pool
        self.needed = needed
        self.also = also
        self.against = against
        self.scale = scale

    def move(self, state: None, table: Table) -> Ending:  # noqa: ARG002
        return self.rule(table)

    def chance_of_success(self) -> float:
        return self.chance_among(self.endings)

    def pools(self) -> list[Pool]:
        return [*super().pools(), *self.also]

    def how(self) -> str:
        return self._how or reaching(self.pool, self.needed)

    def plot(self, units: str) -> Plot:
        return roll_plot(self.pool.odds, self.needed, self.scale, units)


class SecondChance(NamedTuple):
    """A roll that may save a failure of fewer than `under` successes."""

    pool: Pool
    under: int
    saved: str
    lost: str


class Simple(Steps):
    """One roll, alone or with helpers."""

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
        also = [*helpers, second_chance.pool] if second_chance else helpers
        super().__init__(self._roll, pool, needed, also=also, scale=scale or SUCCESSES)
        self.wording = wording
        self.helpers = helpers
        self.second_chance = second_chance
        self.odds = pool.odds.helped(together(helpers)) if helpers else pool.odds

    def _roll(self, table: Table) -> Ending:
        return Ending(*self.judge(table.throw(self.pool), table))

    def judge(self, thrown: Thrown, table: Table) -> Verdict | Ending:
        if thrown.botched and self.needed:
            return self.wording.ending("botch", 0)
        total = thrown.successes + table.total(self.helpers)
        if total >= self.needed:
            return self.wording.ending("success", total)
        ending = self.wording.ending("failure", total)
        if (second := self.second_chance) and total < second.under:
            rescue = second.saved if table.passes(second.pool) else second.lost
            return ending.followed_by(rescue)
        return ending

    def chance_of_success(self) -> float:
        return self.odds.chance(self.needed)

    def how(self) -> str:
        if not self.helpers:
            return super().how()
        team = " + ".join(str(pool.roll.dice) for pool in (self.pool, *self.helpers))
        return f"The share of throws of {team} dice with {words.successes(self.needed)} or more."

    def plot(self, units: str) -> Plot:
        if self.wording.meaning:
            return ladder_of(self.odds.counted, self.needed, self.odds.botch, self.wording.meaning)
        return roll_plot(self.odds, self.needed, self.scale, units)
