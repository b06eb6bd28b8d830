"""The evaluator that throws: dice typed in, replayed from a link, or rolled afresh."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import NamedTuple

from dramatics.attempts.pool import Pool, Role
from dramatics.dice.roll import D10, Outcome, Thrown
from dramatics.inputs.common import DICE, OPP_DICE, ROLLED
from dramatics.inputs.lists import Faces, RunOfFaces
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count

NO_DICE = "-"  # how a link says that an empty pool was rolled
LONGEST_SHARED_ROLL = 4000  # faces; more would swell every link and the log
MOST_DICE = ROLLED.longest  # in one go, so that it is always quick
TOO_MUCH = "That is too much to roll in one go. Make it shorter, or play it round by round."
TYPED: dict[Role, Faces] = {"main": DICE, "opp": OPP_DICE}


class Throw(NamedTuple):
    pool: Pool
    thrown: Thrown
    after: str = ""  # how things stood, if this throw ended a round


class Waiting(Exception):
    """The dice given so far are used up, and `pool` is next."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool.name)
        self.pool = pool


def score(pool: Pool, faces: Sequence[int], field: Faces = DICE) -> Thrown:
    """Score real dice, or say how many faces are wanted."""
    if isinstance(faces, RunOfFaces):
        *others, faces = faces.readings()
        for reading in others:
            with suppress(Refusal):
                return score(pool, reading, field)
    thrown = pool.roll.throw(chain(faces, repeat(2)).__next__)
    # A face that is not there yet cannot be known to need a second throw.
    wanted = len(thrown.dice) - sum(die.mark == "rethrown" for die in thrown.dice[len(faces) :])
    if wanted != len(faces):
        first = max(pool.roll.dice, int(pool.roll.can_act))
        more = wanted - first
        why = f": {first} for the pool, then {more} thrown after it" if more > 0 else ""
        raise field.refusal(f"wants {count(wanted, 'face')}, not {len(faces)}{why}")
    return thrown


def digits(faces: Sequence[int]) -> str:
    """Faces as a link carries them: one digit each, 0 for a 10."""
    return "".join(str(face % 10) for face in faces)


def entered(pool: Pool, text: str, field: Faces) -> str:
    """What was typed for a pool, as a link's digits."""
    return digits([die.face for die in score(pool, field.read(text), field).dice])


class Table:
    """Throws use `typed` dice first, then the `rolled` digits, then `d10`."""

    def __init__(
        self,
        rolled: str = "",
        d10: D10 | None = None,
        typed: Mapping[Role, Sequence[int]] | None = None,
    ) -> None:
        rolled = rolled.removeprefix(NO_DICE)
        if rolled.strip("0123456789"):
            raise ROLLED.refusal("takes only digits")
        self.rolled = rolled
        self.throws: list[Throw] = []
        self._d10 = d10
        self.typed = dict(typed or {})  # those not used yet
        self._next = 0

    @property
    def rolls(self) -> bool:
        """Whether it can throw fresh dice."""
        return self._d10 is not None

    def throw(self, pool: Pool) -> Thrown:
        if faces := self.typed.pop(pool.role, None):
            thrown = score(pool, faces, TYPED[pool.role])
        else:
            if pool.roll.can_act and not self._d10 and self._next == len(self.rolled):
                raise Waiting(pool)
            thrown = pool.roll.throw(self._face)
        self.throws.append(Throw(pool, thrown))
        return thrown

    # These ask less than `throw` does, which gives the odds fewer ways to weigh.

    def passes(self, pool: Pool) -> bool:
        return self.throw(pool).successes > 0

    def attempts(self, pool: Pool, needed: int) -> Outcome:
        return self.throw(pool).reaching(needed)

    def total(self, pools: Sequence[Pool], less: Sequence[Pool] = ()) -> int:
        gained = sum(self.throw(pool).successes for pool in pools)
        return gained - sum(self.throw(pool).successes for pool in less)

    def best(self, pool: Pool, rollers: int) -> int:
        return max(self.throw(pool).successes for _ in range(rollers))

    def remark(self, text: str) -> None:
        self.throws[-1] = self.throws[-1]._replace(after=text)

    def finish(self) -> None:
        if self._next != len(self.rolled):
            raise ROLLED.refusal("has more dice than these inputs throw")

    def _face(self) -> int:
        if self._next == len(self.rolled):
            if not self._d10:
                raise ROLLED.refusal("has fewer dice than these inputs throw")
            if self._next >= MOST_DICE:
                raise Refusal(f"{TOO_MUCH} The limit is {MOST_DICE:,} dice.")
            self.rolled += digits([self._d10()])
        self._next += 1
        return int(self.rolled[self._next - 1]) or 10
