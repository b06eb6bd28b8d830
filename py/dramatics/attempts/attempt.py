"""An attempt: steps over an immutable state, written once for both the odds and the dice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from dramatics.attempts.ending import Ending
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.plots import Plot
from dramatics.attempts.pool import Pool
from dramatics.attempts.scales import Fixed, Scales
from dramatics.attempts.slices import Work
from dramatics.attempts.table import Table
from dramatics.dice.roll import Thrown
from dramatics.dice.spread import Spread, hedged
from dramatics.inputs import words

State = Any  # anything immutable and hashable
Weighed = Sequence[tuple[State | Ending, float]]
Endings = Sequence[tuple[Ending, float]]


class Attempt:
    """A kind defines `move`, its step. For speed, it may also sum its odds in a quicker way."""

    pool: Pool
    start: State = None
    needed: int | None = None
    against: Pool | None = None
    rounds = 1
    repeats = 1  # throws of the main pool in each round

    def move(self, state: State, table: Table) -> State | Ending:
        """Throw what this state calls for, and give the next state or the ending."""
        raise NotImplementedError

    # Weighing.

    @property
    def at_hand(self) -> bool:
        """False if its odds would keep whoever asked for them waiting."""
        return not self.unfinished

    @property
    def unfinished(self) -> Work[Any] | None:
        """What is left of odds that take long."""
        return None

    @cached_property
    def endings(self) -> Endings:
        """Every way that it can end, with its chance."""
        return weigh(self, [(self.start, 1.0)])

    @cached_property
    def chance(self) -> float:
        return self.chance_of_success()

    def chance_of_success(self) -> float:
        return self.chance_among([(self.start, 1.0)])

    def chance_among(self, states: Weighed) -> float:
        """The chance of success, from states or endings whose own chances sum to 1."""
        return share(weigh(self, states), outcome="success")

    @property
    def opposition(self) -> Spread:
        """What the other side may score, for a party that is compared with their one roll."""
        return self.against.odds.counted if self.against else Spread.always(0)

    def chance_against(self, score: int) -> float:
        if not self.against:
            return self.chance
        return self.chance_among(self.ahead(self.start, (), faced=[Thrown((), score)]))

    def ahead(
        self,
        state: State,
        known: Sequence[Thrown],
        fixed: Fixed | None = None,
        faced: Sequence[Thrown] = (),
    ) -> Weighed:
        """Where a step may lead, when some of its dice are on the table."""
        return list(Scales(known, fixed, faced).weigh(partial(self.move, state)))

    def outlook(self, ahead: Weighed) -> str:
        """How things stand in the middle of a step: what is sure, and the odds of the rest."""
        sure = _agreed([each for each, _ in ahead])
        chance = self.chance_among(ahead)
        if chance not in (0, 1):
            return f"{sure} {words.percent(chance)} that it is enough.".strip()
        return sure or ("It is enough" if chance else "It fails") + ", whatever is rolled."

    def so_far(self, thrown: Thrown) -> str:
        """What the main roll achieved, while other dice are still to be thrown."""
        return self.outlook(self.ahead(self.start, (), {"main": lambda _: thrown}))

    # Showing.

    def pools(self) -> list[Pool]:
        """Every pool that may be thrown, for the working."""
        return [self.pool, *filter(None, [self.against])]

    def figures(self) -> list[Figure]:
        roll, odds = self.pool.roll, self.pool.odds
        thrown = words.dice(roll.dice)
        botch = f"The share of all throws of {thrown} that botch."
        mean = f"Each number of successes from {thrown} times its chance, a botch counting 0."
        figures = [
            Figure("pool", "Dice", roll.dice),
            Figure("autos", "Automatic successes", roll.autos),
            Figure("difficulty", "Difficulty", roll.difficulty),
            Chance("botch", "Botch, on one roll", odds.botch, how=botch),
            Figure("mean", "Average successes", odds.successes.mean, how=mean),
        ]
        if self.needed is not None:
            figures.append(Figure("needed", "Successes needed", self.needed, how="As set."))
        if self.against:
            figures.append(Figure("opp_pool", "Their dice", self.against.roll.dice))
        return figures

    def how(self) -> str:
        """What `chance` is the chance of, for the working."""
        thrown = words.dice(self.pool.roll.dice)
        return f"Every way that {thrown}, and any rolls after, can end in success, added up."

    def plot(self, units: str) -> Plot:
        raise NotImplementedError

    def plot_of_all(self, attempts: Sequence[Attempt]) -> Plot | None:  # noqa: ARG002
        """Draw a party's attempts as one, where that says more than each one's chance."""
        return None


def weigh(attempt: Attempt, states: Weighed) -> Endings:
    """The general evaluator. Paths that reach the same state go on as one."""
    endings: list[tuple[Ending, float]] = []
    while states:
        merged = defaultdict[State, float](float)
        for state, chance in states:
            if isinstance(state, Ending):
                endings.append((state, chance))
            else:
                merged[state] += chance
        states = [
            (after, chance * odds)
            for state, chance in merged.items()
            for after, odds in attempt.ahead(state, ())
        ]
    return endings


def _agreed(states: Sequence[State | Ending]) -> str:
    """The words that all of these end with, or else open with."""
    if not all(isinstance(each, Ending) for each in states):
        return ""
    texts, openings = ({e.text for e in states}, {e.opening or e.text for e in states})
    return next((said.pop() for said in (texts, openings) if len(said) == 1), "")


def share(endings: Endings, *, outcome: str | None = None, event: str | None = None) -> float:
    """The chance of the endings with this outcome, or this event."""
    return chance_that((each.outcome == outcome or each.event == event, p) for each, p in endings)


def chance_that(ways: Iterable[tuple[bool, float]]) -> float:
    return blend((float(holds), chance) for holds, chance in ways)


def blend(chances: Iterable[tuple[float, float]]) -> float:
    """The weighted average of chances: 0 only if all are 0, and 1 only if all are 1."""
    chances = [(chance, weight) for chance, weight in chances if weight]
    return hedged(
        sum(chance * weight for chance, weight in chances),
        possible=any(chance for chance, _ in chances),
        certain=bool(chances) and all(chance == 1 for chance, _ in chances),
    )


def told(ending: Ending, aftermath: str) -> str:
    return f"{ending.text} {aftermath}".strip()
