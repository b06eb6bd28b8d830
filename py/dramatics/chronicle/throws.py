"""A thrown pool as the log and scenes keep it: what was seen, not how to work it out again."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.attempts.table import Throw
from dramatics.dice.roll import Die, Mark, Thrown
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal

MOST_DICE_KEPT = 200
MOST_THROWS_KEPT = 60
_MARKS: dict[str, Mark] = {
    "h": "hit",
    "d": "double",
    "m": "miss",
    "o": "one",
    "c": "cancelled",
    "r": "rethrown",
    "p": "plain",
}


class Seen(NamedTuple):
    name: str
    thrown: Thrown
    after: str = ""  # shown with a fresh roll, and not stored
    difficulty: int | None = None
    autos: int = 0

    @classmethod
    def read(cls, record: Record) -> Seen:
        code = typed(typed(record, dict).get("dice"), str, 2 * MOST_DICE_KEPT)
        if not re.fullmatch("(?:[0-9][hdmocrpHDMOCR])*", code):
            raise Refusal("Its dice are damaged.")
        dice = tuple(
            Die(int(face) or 10, _MARKS[mark.lower()], mark.isupper())
            for face, mark in zip(code[::2], code[1::2], strict=True)
        )
        difficulty = record.get("difficulty")
        return cls(
            typed(record.get("name"), str, 200),
            Thrown(dice, typed(record.get("successes"), int), record.get("botched") is True),
            difficulty=None if difficulty is None else typed(difficulty, int),
            autos=typed(record.get("autos", 0), int),
        )

    def record(self) -> Record:
        dice, successes, botched = self.thrown
        code = "".join(f"{d.face % 10}{d.mark[0].upper() if d.extra else d.mark[0]}" for d in dice)
        record = {"name": self.name, "dice": code, "successes": successes, "botched": botched}
        return record | {"difficulty": self.difficulty, "autos": self.autos}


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


def read_throws(records: object) -> list[Seen]:
    return [Seen.read(record) for record in typed(records, list, MOST_THROWS_KEPT)]
