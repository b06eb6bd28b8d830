"""Nights passing for a vampire: she wakes, heals, hunts and sleeps."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from math import prod
from operator import attrgetter, mul
from typing import Any, NamedTuple

from dramatics.attempts.attempt import Attempt, Weighed, chance_that
from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.ending import Aftermath, Ending
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.plots import Curves, Plot, Series
from dramatics.attempts.pool import Pool
from dramatics.attempts.table import Table
from dramatics.dice.spread import hedged
from dramatics.inputs.words import count, listed, percent
from dramatics.vampire.wounds import AGGRAVATED_COST, is_hungry

_TINY = 1e-150  # no chance is let fall below this, so that none is ever lost to a float


class Body(NamedTuple):
    """All that one night hands on to the next."""

    blood: int
    healable: int
    aggravated: int
    boxes_left: int
    ran_dry: bool = False  # she has woken with no blood
    torpid: bool = False


class Night(NamedTuple):
    """How she stands after so many nights, and what there is to tell of them."""

    number: int
    body: Body
    fed: int = 0
    first_dry: int = 0


def at_dusk(body: Body) -> Body:
    """Wake, and heal what blood can heal at once, keeping a point."""
    blood, healable, aggravated, left, ran_dry, _ = body
    if not blood and not left:
        return Body(0, healable, aggravated, 0, ran_dry=True, torpid=True)
    if not blood:
        return Body(0, healable + 1, aggravated, left - 1, ran_dry=True)
    mended = min(healable, max(0, blood - 2))
    return Body(blood - 1 - mended, healable - mended, aggravated, left + mended, ran_dry)


def at_dawn(body: Body, drunk: int, most_blood: int) -> Body:
    """Take in what she drank, and sleep off an aggravated level if a point would be left."""
    blood, healable, aggravated, left, ran_dry, torpid = body
    blood = min(blood + drunk, most_blood)
    if aggravated and blood > AGGRAVATED_COST:
        blood, aggravated, left = blood - AGGRAVATED_COST, aggravated - 1, left + 1
    return Body(blood, healable, aggravated, left, ran_dry, torpid)


Ways = Sequence[tuple[Body, float]]
Test = Callable[[Body], bool]


class NightsAhead:
    """The chance of each way that she may stand at each dusk, from these bodies before the first.

    `drinks` gives the chance of each amount that a hunt brings, with so many boxes left.
    Bodies are numbered as they are met, which makes a night a few hundred additions. One that
    is `settled` stays as it is, since nothing more is wanted of it.
    """

    def __init__(
        self,
        bodies: Ways,
        nights: int,
        most_blood: int,
        drinks: Callable[[int], Sequence[tuple[int, float]]],
        settled: Test,
    ) -> None:
        self.dusks: list[Body] = []
        self.dawns: list[Ways] = []  # that each dusk leads to
        numbers: dict[Body, int] = {}

        @cache
        def woken(body: Body) -> int:
            dusk = at_dusk(body)
            if dusk not in numbers:
                numbers[dusk] = len(self.dusks)
                self.dusks.append(dusk)
            return numbers[dusk]

        @cache
        def mornings(*wounds: Any) -> list[Body]:
            return [at_dawn(Body(0, *wounds), n, most_blood) for n in range(most_blood + 1)]

        steps: list[list[tuple[int, float]]] = []
        first = [(woken(body), chance) for body, chance in bodies]
        self.by_night = [[0.0] * len(self.dusks)]
        for number, chance in first:
            self.by_night[0][number] += chance
        for _ in range(nights):
            for dusk in self.dusks[len(steps) :]:
                if settled(dusk):
                    self.dawns.append([(dusk, 1.0)])
                    steps.append([(len(steps), 1.0)])
                    continue
                by_blood, hunts = mornings(*dusk[1:]), drinks(dusk.boxes_left)
                dawns = [(by_blood[min(dusk.blood + n, most_blood)], p) for n, p in hunts]
                self.dawns.append(dawns)
                steps.append([(woken(body), chance) for body, chance in dawns])
            after = [0.0] * len(self.dusks)
            for chance, ways in zip(self.by_night[-1], steps, strict=True):
                if chance:
                    at_least = chance if chance > _TINY else _TINY
                    for number, odds in ways:
                        after[number] += at_least * odds
            self.by_night.append(after)
        del self.by_night[-1]  # the dusk after the last night

    def at_the_end(self) -> Ways:
        bodies = defaultdict[Body, float](float)
        for chance, dawns in zip(self.by_night[-1], self.dawns, strict=True):
            for body, odds in dawns if chance else ():
                bodies[body] += max(chance, _TINY) * odds
        return list(bodies.items())

    def by_each_dawn(self, holds: Test) -> list[float]:
        given = [_share(dawns, holds) for dawns in self.dawns]
        otherwise = [1 - chance for chance in given]
        sums = ((sum(map(mul, given, ps)), sum(map(mul, otherwise, ps))) for ps in self.by_night)
        return [hedged(yes, possible=yes > 0, certain=no == 0) for yes, no in sums]


class Nights(Attempt):
    """`hunt` gives her pool for an hour, with so many boxes left, and `catch` the blood in a find.

    `passing` are the effects of any night at all.
    """

    start: Night

    def __init__(
        self,
        body: Body,
        nights: int,
        hours: int,
        hunt: Callable[[int], Pool],
        *,
        catch: Pool,
        most_blood: int,
        self_control: int,
        passing: Sequence[Effect] = (),
    ) -> None:
        self.start, self.rounds, self.repeats = Night(0, body), nights, hours
        self.hunt, self.pool = hunt, hunt(at_dusk(body).boxes_left)
        self.catch = catch
        self.most_blood, self.self_control, self.passing = most_blood, self_control, passing

    def move(self, state: Night, table: Table) -> Night | Ending:
        number, body = state.number + 1, at_dusk(state.body)
        hour = self.hunt(body.boxes_left)._replace(name=f"Night {number}, hunting")
        found = hour.roll.can_act and any(table.passes(hour) for _ in range(self.repeats))
        drunk = table.throw(self.catch).successes if found else 0
        first_dry = state.first_dry or (number if body.ran_dry else 0)
        night = Night(number, at_dawn(body, drunk, self.most_blood), state.fed + found, first_dry)
        return self._ending(night) if body.torpid or number == self.rounds else night

    def _ending(self, night: Night) -> Ending:
        body = night.body
        told = [f"Feeds on {night.fed} of {count(night.number, 'night')}."] if self.repeats else []
        if body.ran_dry:
            told.append(f"Wakes with no blood on night {night.first_dry}.")
        if body.torpid:
            told.append(f"Falls into torpor on night {night.number}.")
        else:
            told.append(f"Ends {self._in_words(body)}.")
        outcome = Aftermath(effects=[*self._changes(body), *self.passing])
        return Ending("failure" if body.ran_dry else "success", " ".join(told), sequel=outcome)

    def _in_words(self, body: Body) -> str:
        wounds, before = body.healable + body.aggravated, self.start.body
        held = [f"{body.blood} blood", *([count(wounds, "wound")] if wounds else [])]
        states = ["healed"] if not wounds and (before.healable or before.aggravated) else []
        states += ["hungry"] if self._is_hungry(body) else []
        return f"{listed(states) + ', ' if states else ''}with {listed(held)}"

    def _changes(self, body: Body) -> Sequence[Effect]:
        """Give the net change. A level past her last box is what brings torpor."""
        before = self.start.body
        blood, levels = body.blood - before.blood, body.healable - before.healable + body.torpid
        return in_effect(
            Effect("blood", "gained" if blood > 0 else "spent", abs(blood)),
            Effect("health", "healed_aggravated", before.aggravated - body.aggravated),
            Effect("health", "lethal" if levels > 0 else "healed", abs(levels)),
        )

    def _is_hungry(self, body: Body) -> bool:
        return is_hungry(body.blood, self.self_control)

    # The same, over every way that she may stand, with nothing to tell.

    def _drinks(self, boxes_left: int) -> list[tuple[int, float]]:
        odds, hours = self.hunt(boxes_left).odds, self.repeats
        if not (hours and odds.chance()):
            return [(0, 1.0)]
        an_hour = odds.counted.under(1)
        miss, faces = an_hour**hours, self.catch.odds.successes.outcomes()
        caught = [(drunk, chance * (1 - miss)) for drunk, chance in faces]
        return [(0, max(miss, _TINY)), *caught] if an_hour else caught

    def _outlook(self, bodies: Ways, nights: int, settled: Test) -> NightsAhead:
        return NightsAhead(bodies, nights, self.most_blood, cache(self._drinks), settled)

    @cached_property
    def _from_the_start(self) -> NightsAhead:
        return self._outlook([(self.start.body, 1.0)], self.rounds, _is_torpid)

    @cached_property
    def _at_the_end(self) -> Ways:
        return self._from_the_start.at_the_end()

    def chance_among(self, states: Weighed) -> float:
        """Those still open are all at the same night."""
        ways = [(state.outcome == "success", p) for state, p in states if isinstance(state, Ending)]
        if open_ := [(state, p) for state, p in states if isinstance(state, Night)]:
            bodies, passed = [(state.body, p) for state, p in open_], open_[0][0].number
            last = self._outlook(bodies, self.rounds - passed, attrgetter("ran_dry")).at_the_end()
            ways += [(_never_dry(body), chance) for body, chance in last]
        return chance_that(ways)

    def outlook(self, ahead: Weighed) -> str:
        return f"{percent(self.chance_among(ahead))} from here never to run dry."

    def how(self) -> str:
        return f"Every way that {count(self.rounds, 'night')} can go with blood at each waking."

    def figures(self) -> list[Figure]:
        last = self._at_the_end
        mean = sum(body.blood * chance for body, chance in last)
        whole = f"No wounds after {count(self.rounds, 'night')}."
        empty = "Waking with 0 blood and 0 empty boxes, on any night."
        hunger = f"Less blood left than 7 − {self.self_control}, for Self-Control or Instinct."
        return [
            Chance("hungry", "Ends hungry", _share(last, self._is_hungry), how=hunger),
            Chance("healed", "Ends healed", _share(last, _is_healed), how=whole),
            Chance("torpor", "Torpor", _share(last, _is_torpid), how=empty),
            Figure("mean_blood", "Blood at the end, on average", mean, how="Torpor counts as 0."),
        ]

    def _is_well(self, body: Body) -> bool:
        return _never_dry(body) and _is_healed(body) and not self._is_hungry(body)

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        return self.plot_of_all([self])

    def plot_of_all(self, attempts: Sequence[Attempt]) -> Plot:
        party = [attempt for attempt in attempts if isinstance(attempt, Nights)]

        def everyone(test_of: Callable[[Nights], Test]) -> list[float]:
            hers = [
                [
                    float(test_of(one)(one.start.body)),
                    *one._from_the_start.by_each_dawn(test_of(one)),
                ]
                for one in party
            ]
            return [
                hedged(prod(night), possible=all(night), certain=min(night) == 1)
                for night in zip(*hers, strict=True)
            ]

        well, wet = everyone(lambda one: one._is_well), everyone(lambda _: _never_dry)
        awake = everyone(lambda _: lambda body: not body.torpid)
        series = [
            Series("Well", "success", well),
            Series("Hurt or hungry", "even", _less(wet, well)),
            Series("Ran dry", "failure", _less(awake, wet)),
            Series("Torpor", "botch", _less([1.0] * len(awake), awake)),
        ]
        title = "After each night" + (", for whoever is worst off" if len(party) > 1 else "")
        return Curves(title, "night", [series[0], *(s for s in series[1:] if any(s.chances))])


def _never_dry(body: Body) -> bool:
    return not body.ran_dry


def _is_healed(body: Body) -> bool:
    return not (body.healable or body.aggravated or body.torpid)


def _is_torpid(body: Body) -> bool:
    return body.torpid


def _share(bodies: Ways, holds: Test) -> float:
    return chance_that((holds(body), chance) for body, chance in bodies)


def _less(wholes: Sequence[float], parts: Sequence[float]) -> list[float]:
    return [max(0.0, whole - part) for whole, part in zip(wholes, parts, strict=True)]
