"""Someone in a fight: her sheet, and all that the table would otherwise keep on paper."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.own_states import KEPT, OwnStates
from dramatics.calculator.tracks import Gauge
from dramatics.inputs.codec import limit, stored

Key = Annotated[str, limit(100)]  # an id or a name in a stored fight

PARTY, FOES = SIDES = ("party", "foes")
# What every game counts in a round. A game adds marks of its own.
ACTED, DEFENDED, WAITED, SPLIT = "acted", "defended", "waited", "split"
EXTRA, EXTRA_USED = "extra", "extra_used"
ATTACK, FEAT = "attack", "feat/"  # the second starts a deed that is any calculator
OPEN_ENDED = 0


@stored
class Mark(NamedTuple):
    """So much of something, on someone, for some rounds. An amount of 0 ends all earlier ones."""

    who: Key
    name: Key
    amount: int = 1
    starts: int = 0  # rounds from now
    lasts: int = 1  # rounds, or OPEN_ENDED
    other: Key = ""  # who held her, when a hold was a mark: see fighting/earlier.py

    @property
    def in_force(self) -> bool:
        return self.starts <= 0 and not self.over

    @property
    def over(self) -> bool:
        return self.lasts != OPEN_ENDED and self.starts + self.lasts <= 0


@stored
class Intent(NamedTuple):
    """What someone chooses to do. It is plain data, and holds nothing from any sheet."""

    who: Key
    deed: Key = ATTACK
    target: Key = ""
    weapon: Key = ""  # empty for the one in hand
    defence: Key = ""  # the target's
    inputs: Annotated[
        Mapping[Key, Annotated[str, limit(4000)]], limit(100)
    ] = {}  # anything else typed for this roll

    @property
    def aimed(self) -> bool:
        """Whether its target is hers to choose."""
        return self.deed == ATTACK or self.deed.startswith(FEAT)


class Fighter(NamedTuple):
    sheet: Character
    side: str
    marks: tuple[Mark, ...] = ()  # those in force or still to come, counted from this round
    usual: Intent | None = None  # her last attack
    initiative: int | None = None
    doers: Mapping[str, str] = {}  # the ids of the fighters whom her states name, by tag

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def down(self) -> str:
        return self.sheet.down

    @property
    def gauges(self) -> list[Gauge]:
        brief = [Gauge(OwnStates.name, words, lasting=True) for words in self.own_states]
        return [*self.sheet.gauges(), *brief]

    @property
    def own_states(self) -> list[str]:
        """List her states in a player's own words that last only for some rounds."""
        names = (mark.name for mark in self.marks if mark.in_force)
        return [name.removeprefix(KEPT) for name in names if name.startswith(KEPT)]

    def has(self, name: str) -> int:
        amount = 0
        for mark in self.marks:  # asked a hundred times a tap, and a generator is slow to start
            if mark.name == name and mark.in_force:
                amount += mark.amount
        return amount

    def coming(self, name: str) -> int:
        """How much of it starts next round."""
        return sum(mark.amount for mark in self.marks if mark.name == name and mark.starts == 1)

    def next_round(self) -> Fighter:
        marks = (mark._replace(starts=mark.starts - 1) for mark in self.marks)
        return self._replace(marks=tuple(mark for mark in marks if not mark.over))

    def mark(self, name: str, amount: int = 1, *, starts: int = 0, lasts: int = 1) -> Mark:
        return Mark(self.id, name, amount, starts, lasts)

    @property
    def actions(self) -> int:
        """Her own this round, as she has declared them."""
        return 1 + self.has(SPLIT)

    @property
    def used(self) -> int:
        return self.has(ACTED) + self.has(DEFENDED)

    @property
    def own_left(self) -> int:
        return max(0, self.actions - self.used)

    @property
    def extra_left(self) -> int:
        return max(0, self.has(EXTRA) - self.has(EXTRA_USED))

    def acting(self) -> Mark:
        """One of her actions, taken. Her own come before any extra ones."""
        return self.mark(EXTRA_USED if self.extra_left and not self.own_left else ACTED)
