"""Attempts that take several rounds, and so can be played as a scene."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Annotated, Literal, NamedTuple, Self, get_args

from dramatics.attempts.attempt import Attempt, Weighed, blend
from dramatics.attempts.ending import Ending, Verdict
from dramatics.attempts.plots import Plot
from dramatics.attempts.scales import Scales
from dramatics.attempts.simple import SUCCESSES, roll_plot
from dramatics.attempts.table import Table
from dramatics.dice.spread import Spread
from dramatics.inputs import words
from dramatics.inputs.codec import among, between, check, stored_in_full

SECONDS_A_TURN = 3
End = Literal["botch", "failure", "success", "caught", "escaped"]
LARGEST_SCORE = 100_000
_DAMAGED = "One of its rounds is damaged."


@stored_in_full
class Standing(NamedTuple):
    """Rounds played, the running total or lead, and what ended it, if anything has."""

    rounds: Annotated[int, check(lambda rounds: rounds >= 0, _DAMAGED)]
    score: Annotated[int, between(-LARGEST_SCORE, LARGEST_SCORE, _DAMAGED)]
    end: Annotated[End | None, among((None, *get_args(End)), _DAMAGED)] = None


class Course(NamedTuple):
    """The track that a scene is drawn on: from `low` to `high`, with words for each end."""

    low: int
    high: int
    start: str
    finish: str
    at: int


class Staged(Attempt):
    """Its state is a `Standing`. A kind defines one round, and when it is all over."""

    start: Standing
    step = "round"
    seconds = 0  # that a round takes, where the rule says

    def advance(self, standing: Standing, table: Table) -> Standing:
        raise NotImplementedError

    def ending(self, standing: Standing) -> Ending | None:
        """None while it is still open."""
        raise NotImplementedError

    def position(self, standing: Standing) -> str:
        raise NotImplementedError

    def course_of(self, standing: Standing) -> Course:
        return Course(0, self.needed or self.rounds, "Start", "Done", standing.score)

    def move(self, state: Standing, table: Table) -> Standing | Ending:
        return self.ending(state) or self.advance(state, table)

    def verdict(self, standing: Standing) -> Verdict | None:
        return ending.verdict if (ending := self.ending(standing)) else None

    def resumed(self, standing: Standing) -> Self:
        """The same attempt, starting here. Whatever Willpower is left goes on the next rolls."""
        resumed = copy(self)
        for worked_out in ("chance", "endings", "course", "_from_the_start"):
            vars(resumed).pop(worked_out, None)
        resumed.start = standing
        return resumed

    def played(self, standing: Standing) -> int:
        """The rounds since the start, for a pool that changes as Willpower runs out."""
        return max(0, standing.rounds - self.start.rounds)

    def a_round_on(self, standings: Mapping[Standing, float]) -> dict[Standing, float]:
        """The chance of each standing after one more round. Those that are over stay so."""
        after = defaultdict[Standing, float](float)
        for standing, chance in standings.items():
            if self.ending(standing):
                after[standing] += chance
                continue
            for reached, odds in Scales().weigh(partial(self.advance, standing)):
                after[reached] += chance * odds
        return after

    def chance_from(self, standing: Standing) -> float:
        return self.chance_among([(standing, 1.0)])

    def chance_over(self, rounds: int, scores: Spread) -> float:
        """The chance of success from open standings. A kind may know a quicker way."""
        return super().chance_among([(Standing(rounds, at), p) for at, p in scores.outcomes()])

    def chance_among(self, states: Weighed) -> float:
        parts: list[tuple[float, float]] = []
        running = defaultdict[int, dict[int, float]](lambda: defaultdict(float))
        for state, chance in states:
            assert isinstance(state, Standing | Ending)
            if ending := state if isinstance(state, Ending) else self.ending(state):
                parts.append((ending.outcome == "success", chance))
            elif isinstance(state, Standing):
                running[state.rounds][state.score] += chance
        for rounds, scores in running.items():
            whole = sum(scores.values())
            parts.append((self.chance_over(rounds, Spread.of(scores).scaled(1 / whole)), whole))
        return blend(parts)

    def outlook(self, ahead: Weighed) -> str:
        chance = f"{words.percent(self.chance_among(ahead))} from here."
        (first, _), *others = ahead
        if isinstance(first, Standing) and all(each == first for each, _ in others):
            return f"{self.position(first)}. {chance}"
        return chance

    def after(self, standing: Standing) -> str:
        return f"{self.step.title()} {standing.rounds}: {self.position(standing)}."

    def elapsed(self, rounds: int) -> str:
        passed = words.count(rounds, self.step)
        if not (self.seconds and rounds):
            return passed
        return f"{passed}, or {words.duration(rounds * self.seconds)}"

    def time_taken(self, standing: Standing) -> str:
        return self.elapsed(standing.rounds)

    def plot(self, units: str) -> Plot:
        return roll_plot(self.pool.odds, 1, SUCCESSES, units)
