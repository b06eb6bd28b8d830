"""What a rule gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.plots import Plot
from dramatics.calculator.pool import Pool, Term
from dramatics.calculator.table import Table
from dramatics.calculator.units import Unit
from dramatics.dice.roll import Outcome, Thrown

Value = float | int | bool | str | None


class Figure(NamedTuple):
    """One public value. `text` says it where the bare value would not do."""

    key: str
    label: str
    value: Value
    unit: Unit | None = None
    text: str = ""


class Chance(Figure):
    """A figure from 0 to 1."""

    __slots__ = ()


class Chart(NamedTuple):
    """One of the game's tables, and the index of the row in use."""

    title: str
    columns: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    marked: int | None = None


class Lead(NamedTuple):
    """A calculator of the same game to go on to, and the values to take there."""

    label: str
    feat: str
    values: Mapping[str, object] = {}


class Verdict(NamedTuple):
    outcome: Outcome
    text: str
    lead: Lead | None = None


Words = str | Callable[[int], str]


class Wording(NamedTuple):
    """A feat's own words for each outcome. A function is given the successes, or the margin."""

    success: Words
    failure: Words
    botch: Words
    then: Callable[[Outcome, int], Lead | None] | None = None

    def verdict(self, outcome: Outcome, score: int) -> Verdict:
        words = {"success": self.success, "failure": self.failure, "botch": self.botch}[outcome]
        text = words if isinstance(words, str) else words(score)
        return Verdict(outcome, text, self.then(outcome, score) if self.then else None)


def by_degree(*texts: str) -> Callable[[int], str]:
    """Words for one success, two, and so on; the last serves for any more."""
    return lambda successes: texts[max(0, min(successes, len(texts)) - 1)]


class Attempt:
    """A way of settling a feat with dice: it knows its odds and can play itself out."""

    pool: Pool
    chance: float
    needed: int | None = None
    against: Pool | None = None
    rounds = 1
    repeats = 1  # throws of the main pool in each round

    def pools(self) -> list[Pool]:
        """Every pool that may be thrown, for the working."""
        return [self.pool, *filter(None, [self.against])]

    def figures(self) -> list[Figure]:
        roll, odds = self.pool.roll, self.pool.odds
        figures = [
            Figure("pool", "Dice", roll.dice),
            Figure("autos", "Automatic successes", roll.autos),
            Figure("difficulty", "Difficulty", roll.difficulty),
            Chance("botch", "Botch, on one roll", odds.botch),
            Figure("mean", "Average successes", odds.successes.mean),
        ]
        if self.needed is not None:
            figures.append(Figure("needed", "Successes needed", self.needed))
        if self.against:
            figures.append(Figure("opp_pool", "Their dice", self.against.roll.dice))
        return figures

    def plot(self, units: str) -> Plot:
        raise NotImplementedError

    def play(self, table: Table) -> Verdict:
        raise NotImplementedError

    def so_far(self, thrown: Thrown) -> str:
        """What the main roll achieved, while other dice are still to be thrown."""
        raise NotImplementedError


class Answer(NamedTuple):
    """With an attempt, `headline` follows the chance: "53%" "to clear 12 ft".

    Without one it stands alone, and `chance` is 1 or 0 if the feat is certain or impossible.
    """

    headline: str
    attempt: Attempt | None = None
    figures: Sequence[Figure] = ()
    chance: float | None = None
    ruling: str = ""  # a word from the rules that outranks the odds
    detail: str = ""
    notes: Sequence[str] = ()
    chart: Chart | None = None
    plot: Plot | None = None
    leads: Sequence[Lead] = ()
    cost: Sequence[Term] = ()  # taken off the sheet once
    own_values_only: bool = False  # the dice are a consequence, not a test: no chance to show

    def values(self) -> dict[str, Figure]:
        figures = list(self.figures)
        chance = self.chance
        if self.attempt and not self.own_values_only:
            figures += self.attempt.figures()
            chance = self.attempt.chance
        if chance is not None:
            figures.insert(0, Chance("chance", "Chance", chance))
        return {figure.key: figure for figure in figures}


def roll_needed(*, needed: bool) -> Figure:
    return Figure("roll_needed", "Roll needed", needed)


def only(*notes: tuple[object, str]) -> list[str]:
    """The notes whose condition holds."""
    return [note for condition, note in notes if condition]
