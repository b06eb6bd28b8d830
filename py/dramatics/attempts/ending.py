"""How an attempt ends, and what follows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from dramatics.attempts.effects import Effect
from dramatics.attempts.pool import Pool
from dramatics.attempts.table import Table
from dramatics.dice.roll import Outcome
from dramatics.inputs.places import SELF


class Lead(NamedTuple):
    """A calculator of the same game to go on to, the values to take there, and who goes."""

    label: str
    feat: str
    values: Mapping[str, object] = {}
    who: str = SELF


class Verdict(NamedTuple):
    outcome: Outcome
    text: str
    lead: Lead | None = None


class Sequel(Protocol):
    """What follows an ending. Its dice are thrown after all of the attempt's own."""

    def play(self, table: Table) -> Aftermath: ...


class OnTopOf(Protocol):
    """What a blow comes to, if the one who is hit has just taken these effects."""

    def __call__(self, earlier: Sequence[Effect]) -> Aftermath: ...


class Aftermath(NamedTuple):
    """What it all comes to. One that needs no dice is its own sequel."""

    text: str = ""
    effects: Sequence[Effect] = ()
    levels: int = 0  # of harm, counting any past the end of the track
    fates: tuple[str, ...] = ()  # the values of harm that this counts towards, such as "down"
    how: str = ""  # the working of `levels`
    on_top_of: OnTopOf | None = None

    def play(self, table: Table) -> Aftermath:  # noqa: ARG002
        return self


class Yield(NamedTuple):
    """One more roll, whose result decides the aftermath."""

    pool: Pool
    gives: Callable[[int], Aftermath]

    def play(self, table: Table) -> Aftermath:
        return self.gives(table.throw(self.pool).successes)


class Ending(NamedTuple):
    """A verdict, and what follows. `event` names it, for a figure that gives its chance."""

    outcome: Outcome
    text: str
    lead: Lead | None = None
    event: str = ""
    sequel: Sequel | None = None
    rank: Sequence[tuple[int, ...]] = ()  # hers and the other side’s, for a turn order
    opening: str = ""  # the start of `text`, where that is settled before the last dice are thrown

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.outcome, self.text, self.lead)

    def followed_by(self, more: str) -> Ending:
        """With words for what a later roll decided."""
        return self._replace(text=f"{self.text} {more}", opening=self.opening or self.text)


Words = str | Callable[[int], str]


class Wording(NamedTuple):
    """A feat's own words for each outcome, where it leads, and what follows from it.

    A function is given the successes, or the margin.
    """

    success: Words
    failure: Words
    botch: Words
    then: Callable[[Outcome, int], Lead | None] | None = None
    sequel: Callable[[Outcome, int], Sequel | None] | None = None
    meaning: Callable[[int], str] | None = None  # of a success, for the chart

    def verdict(self, outcome: Outcome, score: int) -> Verdict:
        return self.ending(outcome, score).verdict

    def ending(self, outcome: Outcome, score: int) -> Ending:
        words = {"success": self.success, "failure": self.failure, "botch": self.botch}[outcome]
        return Ending(
            outcome,
            words if isinstance(words, str) else words(score),
            self.then(outcome, score) if self.then else None,
            event=outcome,
            sequel=self.sequel(outcome, score) if self.sequel else None,
        )


def by_degree(*texts: str) -> Callable[[int], str]:
    """Words for one success, two, and so on; the last serves for any more."""
    return lambda successes: texts[max(0, min(successes, len(texts)) - 1)]
