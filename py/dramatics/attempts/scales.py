"""The evaluator that weighs: it plays one step again and again, once for each way the dice fall."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from dramatics.attempts.pool import Pool, Role
from dramatics.attempts.table import Table
from dramatics.dice.roll import Outcome, Roll, Thrown
from dramatics.dice.spread import Spread

T = TypeVar("T")
Fixed = Mapping[Role, Callable[[Pool], Thrown]]
_Ways = Sequence[tuple[Any, float]]


def together(pools: Sequence[Pool]) -> Spread:
    """Their successes added up, a botch counting 0."""
    return _sum_of(tuple(pool.roll for pool in pools))


@lru_cache(maxsize=64)
def _sum_of(rolls: tuple[Roll, ...]) -> Spread:
    sums = (roll.odds().counted.times(rolls.count(roll)) for roll in dict.fromkeys(rolls))
    return sum(sums, Spread.always(0))


@lru_cache(maxsize=256)
def _throws_of(roll: Roll) -> _Ways:
    odds = roll.odds()
    ways = [(Thrown((), successes), chance) for successes, chance in odds.successes.outcomes()]
    return [*ways, (Thrown((), 0, botched=True), odds.botch)] if odds.botch else ways


class Scales(Table):
    """A table on which no die is thrown. Each throw is a fork, and every path is walked in turn.

    `known` are the throws made already, in order. `fixed` gives the next throw of a role.
    `faced` are the other side's next throws, made already against someone else in the party.
    """

    def __init__(
        self, known: Sequence[Thrown] = (), fixed: Fixed | None = None, faced: Sequence[Thrown] = ()
    ) -> None:
        super().__init__()
        self._start = known, fixed or {}, faced
        self._forks: list[_Ways] = []
        self._taken: list[int] = []

    def weigh(self, step: Callable[[Table], T]) -> Iterator[tuple[T, float]]:
        """What the step gives on each path, and that path's chance."""
        while True:
            known, fixed, faced = self._start
            self._known, self._fixed, self._faced = list(known), dict(fixed), list(faced)
            self._depth, self._chance = 0, 1.0
            yield step(self), self._chance
            while self._forks and self._taken[-1] == len(self._forks[-1]) - 1:
                del self._forks[-1], self._taken[-1]
            if not self._forks:
                return
            self._taken[-1] += 1

    def _fork(self, ways: Callable[[], _Ways]) -> Any:
        if self._depth == len(self._forks):
            self._forks.append(ways())
            self._taken.append(0)
        result, chance = self._forks[self._depth][self._taken[self._depth]]
        self._depth += 1
        self._chance *= chance
        return result

    def _settled(self, pool: Pool) -> Thrown | None:
        if self._known:
            return self._known.pop(0)
        if self._faced and pool.role == "opp":
            return self._faced.pop(0)
        fixed = self._fixed.pop(pool.role, None)
        return fixed(pool) if fixed else None

    def _split(self, pools: Sequence[Pool]) -> tuple[list[int], list[Pool]]:
        """The successes of those that are settled, and the rest."""
        throws = [(pool, self._settled(pool)) for pool in pools]
        return [t.successes for _, t in throws if t], [pool for pool, t in throws if not t]

    def throw(self, pool: Pool) -> Thrown:
        thrown: Thrown = self._settled(pool) or self._fork(lambda: _throws_of(pool.roll))
        return thrown

    def passes(self, pool: Pool) -> bool:
        if thrown := self._settled(pool):
            return thrown.successes > 0

        def ways() -> _Ways:
            either = (True, pool.odds.chance()), (False, pool.odds.counted.under(1))
            return [way for way in either if way[1]]

        return bool(self._fork(ways))

    def attempts(self, pool: Pool, needed: int) -> Outcome:
        if thrown := self._settled(pool):
            return thrown.reaching(needed)

        def ways() -> _Ways:
            odds = pool.odds
            chances = odds.chance(needed), odds.successes.under(needed), odds.botch
            return [
                way for way in zip(("success", "failure", "botch"), chances, strict=True) if way[1]
            ]

        outcome: Outcome = self._fork(ways)
        return outcome

    def total(self, pools: Sequence[Pool], less: Sequence[Pool] = ()) -> int:
        (gained, ours), (lost, theirs) = self._split(pools), self._split(less)

        def ways() -> _Ways:
            against = together(theirs)
            likely = (together(ours) + -against).outcomes()
            far_behind = [(-number, chance) for number, chance in against.outcomes()[-1:]]
            return [*likely, *far_behind] if against.endless else likely

        return sum(gained) - sum(lost) + int(self._fork(ways) if ours or theirs else 0)

    def best(self, pool: Pool, rollers: int) -> int:
        settled, rest = self._split([pool] * rollers)
        if rest:
            settled.append(self._fork(lambda: pool.odds.counted.best_of(len(rest)).outcomes()))
        return max(settled)

    def remark(self, text: str) -> None:
        pass
