"""An entry: plain data that says who did what, and in which order."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple

from dramatics.inputs.codec import UNSTORED, between, check, decode, encode, limit, named, stored
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

VERSION = 4
# A clock is this plus the time in milliseconds, or more. What is below it came from an old format.
FIRST_CLOCK = 10**14
LAST_TIME = 10**13
LARGEST_CLOCK = 2**53  # the largest whole number in JavaScript

# Who may see an entry. With the second, players get what came of its roll, and not how.
TABLE, OUTCOME, STORYTELLER = "table", "outcome", "storyteller"

Subject = tuple[str, str]  # a shelf, and the id of a record on it
Time = Annotated[int, between(0, LAST_TIME, "Its time is damaged.")]
_Name = Annotated[str, limit(200)]
_EntryId = Annotated[str, limit(300), check(len)]
_Clock = Annotated[int, limit(LARGEST_CLOCK), between(1, LARGEST_CLOCK - 1)]


class Newer(Refusal):
    def __init__(self) -> None:
        super().__init__("It was saved by a newer release of Dramatics.")


@stored
class Change(NamedTuple):
    """One thing done to one record. folding.py has what each `do` means."""

    do: _Name
    shelf: Annotated[_Name, named("on")]
    id: _Name
    data: Annotated[Record, named("with")] = {}  # noqa: RUF012
    reader: Annotated[Callable[[Record], object] | None, UNSTORED] = None  # must accept the result

    @property
    def subject(self) -> Subject:
        return self.shelf, self.id


@stored
class Entry(NamedTuple):
    id: _EntryId
    clock: _Clock
    author: _Name = ""  # a device
    time: Time = 0  # milliseconds since 1970, only for display
    kind: Annotated[str, limit(20)] = "change"  # what it is to the log: see docs/storage.md
    what: str = ""  # in words. With none, the log leaves it out
    changes: Sequence[Change] = ()
    undoes: Sequence[Annotated[str, limit(300)]] = ()
    roll: Record | None = None
    of: _Name = ""  # the roll, scene or fight that it is a part of
    audience: _Name = TABLE

    @classmethod
    def read(cls, value: object) -> Entry:
        if decode(_Versioned, value).v > VERSION:
            raise Newer
        return decode(cls, value)

    def record(self) -> Record:
        return {"v": VERSION} | {name: value for name, value in encode(self).items() if value}

    @property
    def order(self) -> tuple[int, str]:
        return self.clock, self.id

    @property
    def subjects(self) -> list[Subject]:
        return list(dict.fromkeys(each.subject for each in self.changes))


@stored
class Heading(NamedTuple):
    """What every release's entries have."""

    id: _EntryId
    clock: _Clock


@stored
class _Versioned(NamedTuple):
    v: int


def text_of(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def mention_of(subject: Subject) -> str:
    """What the text of an entry contains if it changes this record."""
    return text_of({"on": subject[0], "id": subject[1]})[1:-1]


def digest(value: object) -> str:
    """An id made from contents, so that the same thing taken in twice is one thing."""
    text = json.dumps(value, sort_keys=True).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"
