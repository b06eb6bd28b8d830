"""An entry: plain data that says who did what, and in which order."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal

VERSION = 3
# A clock is this plus the time in milliseconds, or more. What is below it came from an old format.
FIRST_CLOCK = 10**14
LAST_TIME = 10**13
LARGEST_CLOCK = 2**53  # the largest whole number in JavaScript

# Who may see an entry. With the second, players get what came of its roll, and not how.
TABLE, OUTCOME, STORYTELLER = "table", "outcome", "storyteller"

Subject = tuple[str, str]  # a shelf, and the id of a record on it


class Newer(Refusal):
    def __init__(self) -> None:
        super().__init__("It was saved by a newer release of Dramatics.")


class Change(NamedTuple):
    """One thing done to one record. folding.py has what each `do` means."""

    do: str
    shelf: str
    id: str
    data: Record = {}  # noqa: RUF012
    reader: Callable[[Record], object] | None = None  # must accept the result; not stored

    @classmethod
    def read(cls, value: object) -> Change:
        record = typed(value, dict)
        do, shelf, key = (typed(record.get(name), str, 200) for name in ("do", "on", "id"))
        return cls(do, shelf, key, typed(record.get("with", {}), dict))

    def record(self) -> Record:
        record = {"do": self.do, "on": self.shelf, "id": self.id}
        return record | {"with": self.data} if self.data else record

    @property
    def subject(self) -> Subject:
        return self.shelf, self.id


class Entry(NamedTuple):
    id: str
    clock: int
    author: str = ""  # a device
    time: int = 0  # milliseconds since 1970, only for display
    kind: str = "change"  # what it is to the log: see docs/storage.md
    what: str = ""  # in words. With none, the log leaves it out
    changes: Sequence[Change] = ()
    undoes: Sequence[str] = ()
    roll: Record | None = None
    of: str = ""  # the roll, scene or fight that it is a part of
    audience: str = TABLE

    @classmethod
    def read(cls, value: object) -> Entry:
        record = typed(value, dict)
        if typed(record.get("v"), int) > VERSION:
            raise Newer
        key, clock = id_and_clock(record)
        time, roll = typed(record.get("time", 0), int), record.get("roll")
        if not 0 <= time <= LAST_TIME:
            raise Refusal("Its time is damaged.")
        return cls(
            key,
            clock,
            typed(record.get("author", ""), str, 200),
            time,
            typed(record.get("kind", "change"), str, 20),
            typed(record.get("what", ""), str),
            [Change.read(each) for each in typed(record.get("changes", []), list)],
            [typed(each, str, 300) for each in typed(record.get("undoes", []), list)],
            None if roll is None else typed(roll, dict),
            typed(record.get("of", ""), str, 200),
            typed(record.get("audience", TABLE), str, 200),
        )

    def record(self) -> Record:
        usual = self._field_defaults
        record = {name: v for name, v in self._asdict().items() if v and v != usual.get(name)}
        if self.changes:
            record["changes"] = [each.record() for each in self.changes]
        return {"v": VERSION, "id": self.id, "clock": self.clock} | record

    @property
    def order(self) -> tuple[int, str]:
        return self.clock, self.id

    @property
    def subjects(self) -> list[Subject]:
        return list(dict.fromkeys(each.subject for each in self.changes))


def id_and_clock(record: Record) -> tuple[str, int]:
    """What every release's entries have."""
    key, clock = typed(record.get("id"), str, 300), record.get("clock")
    if not key or type(clock) is not int or not 0 < clock < LARGEST_CLOCK:
        raise Refusal("Part of it is missing or damaged.")
    return key, clock


def text_of(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def mention_of(subject: Subject) -> str:
    """What the text of an entry contains if it changes this record."""
    return text_of({"on": subject[0], "id": subject[1]})[1:-1]


def digest(value: object) -> str:
    """An id made from contents, so that the same thing taken in twice is one thing."""
    text = json.dumps(value, sort_keys=True).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"
