"""A chase: each round both sides roll, and the lead swings by the difference."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Literal

from dramatics.attempts.attempt import chance_that
from dramatics.attempts.ending import Ending
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.plots import Curves, Plot, Series
from dramatics.attempts.pool import Pool
from dramatics.attempts.rounds import SECONDS_A_TURN, Course, Staged, Standing
from dramatics.attempts.scales import Scales, together
from dramatics.attempts.table import Table
from dramatics.dice.chase import Leg, Outlook, outlooks
from dramatics.dice.roll import Outcome, Roll
from dramatics.dice.spread import NOTHING, Spread
from dramatics.inputs import words

OUT_OF_SIGHT = 1000
Upset = Literal["caught", "escaped"] | None


class Chase(Staged):
    """A game says up to three things, each once: `behind_by`, `upset` and `gets_away`."""

    against: Pool
    seconds = SECONDS_A_TURN
    actions = (1, 1)  # how many times each side rolls in a round
    far = OUT_OF_SIGHT  # a lead past which no rule changes

    def __init__(self, pool: Pool, against: Pool, lead: int, rounds: int) -> None:
        self.pursuer = pool
        self.pool = self.behind_by(pool, lead)
        self.against = against
        self.rounds = rounds
        self.repeats = self.actions[0]
        self.start = Standing(0, lead)
        self._legs: dict[tuple[Roll, ...], Leg] = {}

    def behind_by(self, pursuer: Pool, lead: int) -> Pool:  # noqa: ARG002
        """The pursuer's pool at a lead."""
        return pursuer

    def upset(self, pursuer: Outcome, quarry: Outcome) -> Upset:  # noqa: ARG002
        """How the two rolls end it outright, whatever the lead, where each side rolls once."""
        return None

    def gets_away(self, lead: int, table: Table) -> bool:  # noqa: ARG002
        """Whether the quarry escapes at the new lead."""
        return False

    def _sides(self, lead: int, played: int) -> tuple[list[Pool], list[Pool]]:
        ours, theirs = self.actions
        return (
            [self.behind_by(self.pursuer.nth(played * ours + n), lead) for n in range(ours)],
            [self.against.nth(played * theirs + n) for n in range(theirs)],
        )

    def advance(self, standing: Standing, table: Table) -> Standing:
        ours, theirs = self._sides(standing.score, self.played(standing))
        end: Upset = None
        if self.actions == (1, 1):
            pursuer, quarry = table.throw(ours[0]), table.throw(theirs[0])
            lead = standing.score + quarry.successes - pursuer.successes
            end = self.upset(pursuer.outcome, quarry.outcome)
        else:
            lead = standing.score - table.total(ours, less=theirs)
        if not end and lead < 0:
            end = "caught"
        if not end and self.gets_away(lead, table):
            end = "escaped"
        return Standing(standing.rounds + 1, lead, end)

    def ending(self, standing: Standing) -> Ending | None:
        if standing.end == "caught":
            return Ending("success", f"The quarry is caught in round {standing.rounds}.")
        if standing.end:
            return Ending("failure", f"The quarry gets away in round {standing.rounds}.")
        if standing.rounds >= self.rounds:
            after = words.count(standing.rounds, "round")
            return Ending("failure", f"Still running after {after}, {standing.score} ahead.")
        return None

    # The same, over whole distributions, from the same three rules.

    def leg(self, lead: int) -> Leg:
        return self._leg(0, lead)

    def _leg(self, played: int, lead: int) -> Leg:
        ours, theirs = self._sides(min(lead, self.far), played)
        rolls = tuple(pool.roll for pool in (*ours, *theirs))
        if rolls not in self._legs:
            several = self.actions != (1, 1)
            self._legs[rolls] = (
                Leg(together(theirs) + -together(ours)) if several else self._duel(*ours, *theirs)
            )
        return self._legs[rolls]

    def _duel(self, pursuer: Pool, quarry: Pool) -> Leg:
        gain, ends = NOTHING, {"caught": 0.0, "escaped": 0.0}
        for own, ours in pursuer.odds.by_outcome().items():
            for other, theirs in quarry.odds.by_outcome().items():
                if end := self.upset(own, other):
                    ends[end] += ours.total * theirs.total
                else:
                    gain |= theirs + -ours
        return Leg(gain, **ends)

    def slips_away(self, lead: int) -> float:
        return chance_that(Scales().weigh(partial(self.gets_away, lead)))

    def _course(self, rounds: int, leads: Spread) -> list[Outlook]:
        leg_at, slips = cache(self._leg), cache(self.slips_away)
        steady, first_with = cache(self.leg), dict[tuple[Roll, ...], int]()

        def run(played: int) -> Callable[[int], Leg]:
            if not (self.pursuer.then or self.against.then):
                return steady
            # Willpower runs out along the way, and rounds with the same rolls are alike.
            ours, theirs = self._sides(0, played)
            alike = first_with.setdefault(tuple(pool.roll for pool in (*ours, *theirs)), played)
            return partial(leg_at, alike)

        first = self.played(Standing(rounds, 0))
        legs = [run(first + n) for n in range(self.rounds - rounds)]
        ours, theirs = (side.odds.successes.endless for side in (self.pool, self.against))
        long_shots = (ours, theirs and slips(self.far) > 0)
        return outlooks(leads, legs, slips, long_shots, self.far)

    @cached_property
    def course(self) -> list[Outlook]:
        if end := self.start.end:
            return [Outlook(float(end == "caught"), float(end != "caught"), 0.0)]
        return self._course(self.start.rounds, Spread.always(self.start.score))

    def chance_of_success(self) -> float:
        return self.course[-1].caught

    def chance_over(self, rounds: int, scores: Spread) -> float:
        return self._course(rounds, scores)[-1].caught

    def position(self, standing: Standing) -> str:
        if standing.end:
            return standing.end.title()
        return f"The quarry leads by {standing.score}" if standing.score else "Neck and neck"

    def course_of(self, standing: Standing) -> Course:
        return Course(-1, max(6, standing.score + 2), "Caught", "Far ahead", standing.score)

    def how(self) -> str:
        rounds = words.count(self.rounds, "round")
        return f"From a lead of {self.start.score}, each round’s chance of a catch, over {rounds}."

    def figures(self) -> list[Figure]:
        caught, escaped, ongoing = self.course[-1]
        lead, rounds = self.start.score, words.count(self.rounds, "round")
        escape = f"From a lead of {lead}, each round’s chance of an escape, over {rounds}."
        neither = f"What is left after {words.percent(caught)} and {words.percent(escaped)}."
        return [
            Chance("caught", "Caught", caught, how=self.how()),
            Chance("escaped", "Escaped", escaped, how=escape),
            Chance("ongoing", "Still running", ongoing, how=neither),
            Figure("lead", "Head start, in successes", lead, how="As set."),
            *super().figures(),
        ]

    def plot(self, units: str) -> Plot:
        if len(self.course) == 1:
            return super().plot(units)
        caught, escaped, ongoing = zip(*self.course, strict=True)
        series = [
            Series("Caught", "success", caught),
            Series("Still running", "even", ongoing),
            Series("Escaped", "failure", escaped),
        ]
        return Curves("The chase, round by round", self.step, series)
