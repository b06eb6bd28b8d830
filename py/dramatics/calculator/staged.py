"""Attempts that take several rounds, and so can be played as a scene."""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from dramatics.calculator import words
from dramatics.calculator.answer import Attempt, Chance, Figure, Verdict, Wording
from dramatics.calculator.plots import Curves, Plot, Series
from dramatics.calculator.pool import Pool
from dramatics.calculator.simple import Simple
from dramatics.calculator.table import Table
from dramatics.dice.chase import Leg, Outlook, chase
from dramatics.dice.extended import Progress, extended, retried
from dramatics.dice.roll import Thrown

SECONDS_A_TURN = 3
OUT_OF_SIGHT = 1000  # a lead past which no rule changes


class Standing(NamedTuple):
    """Rounds played, the running total or lead, and what ended it, if anything has."""

    rounds: int
    score: int
    end: Literal["botch", "caught", "escaped"] | None = None


class Staged(Attempt):
    start: Standing
    step = "round"

    def advance(self, standing: Standing, table: Table) -> Standing:
        raise NotImplementedError

    def verdict(self, standing: Standing) -> Verdict | None:
        """None while it is still open."""
        raise NotImplementedError

    def chance_from(self, standing: Standing) -> float:
        raise NotImplementedError

    def position(self, standing: Standing) -> str:
        raise NotImplementedError

    def after(self, standing: Standing) -> str:
        return f"{self.step.title()} {standing.rounds}: {self.position(standing)}."

    def elapsed(self, rounds: int) -> str:
        passed = words.count(rounds, self.step)
        if self.step == "hour" or not rounds:
            return passed
        return f"{passed}, or {rounds * SECONDS_A_TURN} seconds at a turn each"

    def play(self, table: Table) -> Verdict:
        standing = self.start
        while not (verdict := self.verdict(standing)):
            standing = self.advance(standing, table)
            if self.rounds > 1:
                table.remark(self.after(standing))
        return verdict


class Extended(Staged):
    """Successes add up; with `adds=False` each roll is a fresh try."""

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
    ) -> None:
        self.pool = pool
        self.needed = needed
        self.rounds = rolls
        self.on_botch = on_botch
        self.wording = wording
        self.adds = adds
        self.step = step
        self.tell = tell or (lambda total: f"{total} of {words.successes(needed)}")
        self.start = Standing(0, 0)
        self.course = self._course(self.start)
        self.chance = self.course[-1].done

    def _course(self, standing: Standing) -> list[Progress]:
        left = max(0, self.rounds - standing.rounds)
        if self.adds or standing.score >= self.needed:
            return extended(
                self.pool.odds, self.needed, left, self.on_botch, max(0, standing.score)
            )
        return retried(self.pool.odds, self.needed, left, self.on_botch)

    def plot(self, units: str) -> Plot:
        if self.rounds == 1:
            return Simple(self.pool, self.needed, self.wording).plot(units)
        done, ended = zip(*self.course, strict=True)
        series = [Series("Done", "success", done)]
        if ended[-1]:
            series.append(Series("Botched", "botch", ended))
        return Curves(f"Chance after each {self.step}", self.step, series)

    def advance(self, standing: Standing, table: Table) -> Standing:
        return self._after(standing, table.throw(self.pool))

    def _after(self, standing: Standing, thrown: Thrown) -> Standing:
        rounds, total, _ = standing
        last = rounds + 1 >= self.rounds
        if thrown.botched and (self.on_botch == "end" or (last and self.on_botch == "reset")):
            return Standing(rounds + 1, total, "botch")
        if not self.adds or (thrown.botched and self.on_botch == "reset"):
            total = 0
        return Standing(rounds + 1, total + thrown.successes)

    def verdict(self, standing: Standing) -> Verdict | None:
        if standing.end:
            return self.wording.verdict("botch", standing.score)
        if standing.score >= self.needed:
            verdict = self.wording.verdict("success", standing.score)
            taken = f" It took {words.count(standing.rounds, self.step)}." * (self.rounds > 1)
            return verdict._replace(text=verdict.text + taken)
        if standing.rounds >= self.rounds:
            return self.wording.verdict("failure", standing.score)
        return None

    def chance_from(self, standing: Standing) -> float:
        return 0.0 if standing.end else self._course(standing)[-1].done

    def position(self, standing: Standing) -> str:
        return self.tell(standing.score)

    def so_far(self, thrown: Thrown) -> str:
        standing = self._after(self.start, thrown)
        return f"{self.position(standing)}: {words.percent(self.chance_from(standing))} from here."


class Chase(Staged):
    """A game's chase supplies one round twice over: as odds (`leg`) and as play (`advance`)."""

    against: Pool

    def __init__(self, pool: Pool, against: Pool, lead: int, rounds: int) -> None:
        self.pool = pool
        self.against = against
        self.rounds = rounds
        self.start = Standing(0, lead)
        self.course = self._course(self.start)
        self.chance = self.course[-1].caught

    def leg(self, lead: int) -> Leg:
        raise NotImplementedError

    def slips_away(self, lead: int) -> float:
        raise NotImplementedError

    def _course(self, standing: Standing) -> list[Outlook]:
        left = max(0, self.rounds - standing.rounds)
        ours, theirs = (side.odds.successes.endless for side in (self.pool, self.against))
        long_shots = (ours, theirs and self.slips_away(OUT_OF_SIGHT) > 0)
        legs, slips = cache(self.leg), cache(self.slips_away)
        return chase(standing.score, left, legs, slips, long_shots=long_shots)

    def figures(self) -> list[Figure]:
        caught, escaped, ongoing = self.course[-1]
        return [
            Chance("caught", "Caught", caught),
            Chance("escaped", "Escaped", escaped),
            Chance("ongoing", "Still running", ongoing),
            Figure("lead", "Head start, in successes", self.start.score),
            *super().figures(),
        ]

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        caught, escaped, ongoing = zip(*self.course, strict=True)
        series = [
            Series("Caught", "success", caught),
            Series("Still running", "even", ongoing),
            Series("Escaped", "failure", escaped),
        ]
        return Curves("The chase, round by round", self.step, series)

    def verdict(self, standing: Standing) -> Verdict | None:
        if standing.end == "caught":
            return Verdict("success", f"The quarry is caught in round {standing.rounds}.")
        if standing.end:
            return Verdict("failure", f"The quarry gets away in round {standing.rounds}.")
        if standing.rounds >= self.rounds:
            after = words.count(standing.rounds, "round")
            return Verdict("failure", f"Still running after {after}, {standing.score} ahead.")
        return None

    def chance_from(self, standing: Standing) -> float:
        if standing.end:
            return float(standing.end == "caught")
        return self._course(standing)[-1].caught

    def position(self, standing: Standing) -> str:
        return standing.end.title() if standing.end else f"The quarry leads by {standing.score}"

    def so_far(self, thrown: Thrown) -> str:
        return f"The pursuer makes up {thrown.successes} in the first round."
