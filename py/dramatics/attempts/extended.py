"""Successes gathered over several rolls."""

from collections.abc import Callable
from functools import cached_property

from dramatics.attempts.attempt import Endings
from dramatics.attempts.ending import Ending, Wording
from dramatics.attempts.plots import Curves, Plot, Series
from dramatics.attempts.pool import Pool
from dramatics.attempts.rounds import Staged, Standing
from dramatics.attempts.simple import SUCCESSES, roll_plot
from dramatics.attempts.table import Table
from dramatics.dice.extended import Buildup, Progress, all_or_nothing, course
from dramatics.dice.spread import LONG_SHOT, Spread
from dramatics.inputs import words

_BOTCH = {"reset": "wipes the total", "end": "ends it", "ignore": "counts as none"}


class Extended(Staged):
    """Successes add up; with `adds=False` each roll is a fresh try.

    `tell` says a running total in the feat's own terms, and `minutes` is what a success takes.
    """

    needed: int

    def __init__(
        self,
        pool: Pool,
        needed: int,
        rolls: int,
        on_botch: str,
        wording: Wording,
        *,
        adds: bool = True,
        step: str = "roll",
        tell: Callable[[int], str] | None = None,
        minutes: int = 0,
    ) -> None:
        self.pool = pool
        self.needed = needed
        self.rounds = rolls
        self.on_botch = on_botch
        self.wording = wording
        self.adds = adds
        self.step = step
        self.tell = tell or (lambda total: f"{total} of {words.successes(needed)}")
        self.minutes = minutes
        self.start = Standing(0, 0)

    def advance(self, standing: Standing, table: Table) -> Standing:
        rounds, total, _ = standing
        thrown = table.throw(self.pool.nth(self.played(standing)))
        last = rounds + 1 >= self.rounds
        if thrown.botched and (self.on_botch == "end" or (last and self.on_botch == "reset")):
            return Standing(rounds + 1, total, "botch")
        if not self.adds or (thrown.botched and self.on_botch == "reset"):
            total = 0
        return Standing(rounds + 1, total + thrown.successes)

    def ending(self, standing: Standing) -> Ending | None:
        if standing.end:
            return self.wording.ending("botch", standing.score)
        if standing.score >= self.needed:
            ending = self.wording.ending("success", standing.score)
            if self.rounds == 1:
                return ending
            taken = words.count(standing.rounds, self.step)
            return ending._replace(text=f"{ending.text} It took {taken}.")
        if standing.rounds >= self.rounds:
            return self.wording.ending("failure", standing.score)
        return None

    # The same, over whole distributions.

    def _course(self, rounds: int, totals: Spread) -> Buildup:
        first = self.played(Standing(rounds, 0))
        rolls = [self.pool.nth(first + n).odds for n in range(self.rounds - rounds)]
        if self.adds or totals.low >= self.needed:
            return course(rolls, self.needed, self.on_botch, totals)
        tries = [all_or_nothing(odds, self.needed) for odds in rolls]
        return course(tries, 1, self.on_botch, Spread.always(0))

    @cached_property
    def _from_the_start(self) -> Buildup:
        return self._course(self.start.rounds, Spread.always(max(0, self.start.score)))

    @cached_property
    def course(self) -> list[Progress]:
        return self._from_the_start.progress

    def chance_of_success(self) -> float:
        return self.chance_from(self.start) if self.start.end else self.course[-1].done

    def chance_over(self, rounds: int, scores: Spread) -> float:
        return self._course(rounds, scores).progress[-1].done

    @cached_property
    def endings(self) -> Endings:
        if ended := self.ending(self.start):
            return [(ended, 1.0)]
        progress, botched_at, short_at = self._from_the_start
        done = progress[-1].done
        short = max(short_at.total, 0 if done == 1 else LONG_SHOT)
        return [
            (self.wording.ending("success", self.needed), done),
            (self.wording.ending("failure", short_at.low), short),
            *((self.wording.ending("botch", at), p) for at, p in botched_at.outcomes()),
        ]

    def position(self, standing: Standing) -> str:
        return self.tell(standing.score)

    def time_taken(self, standing: Standing) -> str:
        if not self.minutes:
            return self.elapsed(standing.rounds)
        work = words.duration(60 * self.minutes * min(standing.score, self.needed))
        return f"{self.elapsed(standing.rounds)}, and {work} of work"

    def how(self) -> str:
        goal, within = words.successes(self.needed), words.count(self.rounds, self.step)
        gathered = f"{goal} add up" if self.adds else f"some roll has {goal}"
        return f"The chance that {gathered} within {within}. A botch {_BOTCH[self.on_botch]}."

    def how_botched(self) -> str:
        botch, within = words.percent(self.pool.odds.botch), words.count(self.rounds, self.step)
        return f"A botch ({botch} on the first {self.step}) before it is done, within {within}."

    def plot(self, units: str) -> Plot:
        if len(self.course) <= 2:
            return roll_plot(self.pool.odds, self.needed, SUCCESSES, units)
        done, ended = zip(*self.course, strict=True)
        series = [Series("Done", "success", done)]
        if ended[-1]:
            series.append(Series("Botched", "botch", ended))
        return Curves(f"Chance after each {self.step}", self.step, series)
