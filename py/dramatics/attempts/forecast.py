"""The exact odds of a whole fight.

Each side gangs up on one enemy, so a side's state is only who is being hit and how hurt she is.
A grid holds the chance of each pair of states, and each action moves chances along its lines.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from dramatics.attempts.fighter import Action, Contender, Hurt, Lineup, Stance
from dramatics.attempts.slices import Slices
from dramatics.dice.spread import hedged

# In a grid larger than this, states less likely than SLIVER are dropped: all of them together
# stay below the 1e-9 that the odds promise. In a smaller one nothing is.
LARGE, SLIVER = 10_000, 1e-18
Start = Sequence[tuple[Mapping[str, Hurt], float]]  # ways that everyone may be hurt, by place


class Forecast(NamedTuple):
    won: Sequence[float]  # by the end of each round, from round 0
    lost: Sequence[float]
    undecided: float
    mean_rounds: float
    down: Mapping[str, float]  # by place
    dead: Mapping[str, float]


class _Swing(NamedTuple):
    """One attack, weighed: the chance of so many levels, and of so many or more."""

    damage: str
    exactly: Sequence[float]
    at_least: Sequence[float]


class _Target:
    """One fighter's states, from `start` up to `stop`, which is the next one's first."""

    def __init__(self, fighter: Contender, start: int) -> None:
        self.fighter = fighter
        self.risks_death = fighter.may_die and fighter.in_the_party
        self._counts_bashing = self.risks_death and fighter.bashing_saves
        left, bashing, _ = self._telling(fighter.hurt)
        self.states = [
            Hurt(left - taken, bashing + more)
            for taken in range(left)
            for more in range(taken + 1 if self._counts_bashing else 1)
        ]
        self.start, self.stop = start, start + len(self.states)
        self._numbers = {hurt: number for number, hurt in enumerate(self.states, start)}
        self.overkill = 2 * left + bashing + 1  # more levels than this change nothing more
        self._landings: dict[str, list[tuple[list[int], int, int]]] = {}

    def _telling(self, hurt: Hurt) -> Hurt:
        """Without what makes no difference to the odds."""
        return Hurt(hurt.left, hurt.bashing if self._counts_bashing else 0)

    def number(self, hurt: Hurt) -> int:
        return self._numbers[self._telling(hurt)]

    def landings(self, damage: str) -> list[tuple[list[int], int, int]]:
        """For each state: where 0, 1, 2… levels leave her standing, how many fell and kill her."""
        if damage not in self._landings:
            self._landings[damage] = [self._landing(hurt, damage) for hurt in self.states]
        return self._landings[damage]

    def _landing(self, hurt: Hurt, damage: str) -> tuple[list[int], int, int]:
        left, bashing, _ = hurt
        step = self._counts_bashing and damage == "bashing"
        standing = [self._numbers[Hurt(left - n, bashing + n * step)] for n in range(left)]
        fatal = self.overkill + 1
        if self.risks_death:
            killed_by = self.fighter.killed_by
            fatal = bisect_left(range(fatal), True, left, key=lambda n: killed_by(hurt, damage, n))
        return standing, left, fatal


class _Side:
    """Its last state, `beaten`, is that all are down."""

    def __init__(self, fighters: Sequence[Contender]) -> None:
        self.targets: dict[str, _Target] = {}
        self.beaten = 0
        for fighter in fighters:
            self.targets[fighter.who] = target = _Target(fighter, self.beaten)
            self.beaten = target.stop

    def number(self, hurts: Mapping[str, Hurt]) -> int:
        standing = (t.number(hurts[who]) for who, t in self.targets.items() if hurts[who].left)
        return next(standing, self.beaten)


def _swing(attacker: Contender, stance: Stance, target: _Target) -> _Swing:
    exactly, damage = [0.0] * (target.overkill + 2), ""
    for aftermath, chance in attacker.harm(stance, target.fighter):
        exactly[min(aftermath.levels, target.overkill)] += chance
        if aftermath.levels:
            damage = aftermath.effects[0].type
    at_least = list(accumulate(exactly[::-1]))[::-1]
    return _Swing(damage, exactly[: len(at_least) - at_least.count(0)], at_least)


class _Grid:
    """A row for each state of the party, and a column for each of the foes'."""

    def __init__(self, lineup: Lineup, start: Start) -> None:
        self.party, self.foes = _Side(lineup.party), _Side(lineup.foes)
        self.width = self.foes.beaten + 1
        self.chances = [0.0] * (self.width * (self.party.beaten + 1))
        for hurts, chance in start:
            self.chances[self.party.number(hurts) * self.width + self.foes.number(hurts)] += chance
        self.floor = SLIVER if len(self.chances) > LARGE else 0.0
        self.dropped = False
        self.dead = dict.fromkeys(self.party.targets, 0.0)
        self._swings: dict[tuple[str, Stance, str], _Swing] = {}

    def line(self, side: _Side, state: int) -> slice:
        """The other side's states, while this side is in one."""
        if side is self.party:
            return slice(state * self.width, (state + 1) * self.width)
        return slice(state, None, self.width)

    def beaten(self, side: _Side) -> float:
        return sum(self.chances[self.line(side, side.beaten)])

    def open(self) -> float:
        rows = range(0, self.party.beaten * self.width, self.width)
        return sum(sum(self.chances[row : row + self.foes.beaten]) for row in rows)

    def down(self, side: _Side) -> dict[str, tuple[float, float]]:
        """Each one's chance to be down, and to be standing."""
        states = [sum(self.chances[self.line(side, n)]) for n in range(side.beaten + 1)]
        return {
            who: (sum(states[each.stop :]), sum(states[: each.stop])) if each.states else (1, 0)
            for who, each in side.targets.items()
        }

    def act(self, action: Action, progress: float) -> Slices[None]:
        round_, attacker = action
        ours, theirs = (self.party, self.foes) if attacker.in_the_party else (self.foes, self.party)
        her = ours.targets[attacker.who]
        lefts = [attacker.hurt.left] * her.start + [hurt.left for hurt in her.states]
        stances = {left: attacker.stance(round_, left) for left in set(lefts)}
        for state, left in enumerate(lefts):
            line = self.line(ours, state)
            before = self.chances[line]
            after = [0.0] * theirs.beaten + [before.pop()]
            if not any(before):
                continue
            for who, target in theirs.targets.items():
                if any(hers := before[target.start : target.stop]):
                    if (key := (attacker.who, stances[left], who)) not in self._swings:
                        self._swings[key] = _swing(attacker, stances[left], target)
                        yield progress
                    self._hit(self._swings[key], target, hers, after)
            self.chances[line] = after
            yield progress

    def _hit(self, swing: _Swing, target: _Target, hers: list[float], after: list[float]) -> None:
        damage, exactly, at_least = swing
        floor, falls, dies = self.floor, 0.0, 0.0
        for chance, (standing, felling, fatal) in zip(hers, target.landings(damage), strict=True):
            if chance > floor:
                for state, odds in zip(standing, exactly):  # noqa: B905 (the shorter ends it)
                    after[state] += chance * odds
                falls += chance * at_least[felling]
                dies += chance * at_least[fatal]
            elif chance:
                self.dropped = True
        after[target.stop] += falls
        if dies:
            self.dead[target.fighter.who] += dies


def forecast(lineup: Lineup, start: Start = (), first: int = 0) -> Slices[Forecast]:
    """From the beginning, or from `start` with the action numbered `first` to come."""
    grid = _Grid(lineup, start or [({each.who: each.hurt for each in lineup.fighters}, 1.0)])
    won, lost, rounds_begun = [0.0], [0.0], 0.0
    actions = list(enumerate(lineup.actions))[first:]
    for round_ in range(1, lineup.rounds + 1):
        rounds_begun += (still_open := grid.open())
        for number, action in actions:
            if action.round == round_ and still_open:
                yield from grid.act(action, number / len(lineup.actions))
        won.append(grid.beaten(grid.foes))
        lost.append(grid.beaten(grid.party))
    undecided = grid.open()

    def settled(chance: float, otherwise: float) -> float:
        """Where slivers were dropped, a chance of 0 may have been one of them."""
        if grid.dropped:
            return hedged(chance, possible=True, certain=False)
        return hedged(chance, possible=chance > 0, certain=not otherwise)

    won[-1], lost[-1], undecided = (
        settled(won[-1], lost[-1] + undecided),
        settled(lost[-1], won[-1] + undecided),
        settled(undecided, won[-1] + lost[-1]),
    )
    down = grid.down(grid.party) | grid.down(grid.foes)
    return Forecast(
        won,
        lost,
        undecided,
        rounds_begun,
        {f.who: settled(*down[f.who]) if f.hurt.left else 1.0 for f in lineup.fighters},
        {f.who: min(grid.dead[f.who], 1.0) for f in lineup.party if f.may_die},
    )
