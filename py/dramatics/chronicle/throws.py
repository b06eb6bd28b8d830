"""A thrown pool as the log and scenes keep it: what was seen, not how to work it out again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.attempts.table import Throw
from dramatics.dice.roll import Die, Mark, Thrown
from dramatics.inputs.codec import UNSTORED, decode, encode, limit, matching, spread, stored_in_full
from dramatics.inputs.records import Record

MOST_DICE_KEPT = 200
MOST_THROWS_KEPT = 60
_CODE = "(?:[0-9][hdmocrpHDMOCR])*"
_MARKS: dict[str, Mark] = {
    "h": "hit",
    "d": "double",
    "m": "miss",
    "o": "one",
    "c": "cancelled",
    "r": "rethrown",
    "p": "plain",
}


@stored_in_full
class _Dice(NamedTuple):
    dice: Annotated[str, limit(2 * MOST_DICE_KEPT), matching(_CODE, "Its dice are damaged.")]
    successes: int
    botched: bool


def _read_thrown(record: Record) -> Thrown:
    code, successes, botched = decode(_Dice, record)
    dice = tuple(
        Die(int(face) or 10, _MARKS[mark.lower()], mark.isupper())
        for face, mark in zip(code[::2], code[1::2], strict=True)
    )
    return Thrown(dice, successes, botched)


def _write_thrown(thrown: Thrown) -> Record:
    code = "".join(
        f"{die.face % 10}{die.mark[0].upper() if die.extra else die.mark[0]}" for die in thrown.dice
    )
    return encode(_Dice(code, thrown.successes, thrown.botched))


@stored_in_full
class Seen(NamedTuple):
    name: Annotated[str, limit(200)]
    thrown: Annotated[Thrown, spread(_read_thrown, _write_thrown)]
    after: Annotated[str, UNSTORED] = ""  # shown with a fresh roll
    difficulty: int | None = None
    autos: int = 0


def seen(throws: Sequence[Throw], names: Mapping[str, str] | None = None) -> list[Seen]:
    """The last throws. Past a tableful of dice, the earlier ones keep only their successes.

    `names` says whose each is, where that is not plain.
    """
    room, kept = MOST_DICE_KEPT, []
    for pool, thrown, after in reversed(throws[-MOST_THROWS_KEPT:]):
        room -= len(thrown.dice)
        roller = (names or {}).get(pool.roller, pool.name)
        name = f"{pool.name} ({pool.aside})" if pool.aside else pool.name
        kept.append(
            Seen(
                name if roller == pool.name else f"{roller} · {name}",
                thrown if room >= 0 else thrown._replace(dice=()),
                after,
                pool.roll.difficulty if pool.difficulty else None,
                pool.roll.autos,
            )
        )
    return kept[::-1]
