"""The last rolls made."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.refusal import Refusal
from dramatics.play.records import Record, typed
from dramatics.play.store import Store
from dramatics.play.throws import Seen, read_throws

KEPT = 1000


class Entry(NamedTuple):
    id: str
    time: int  # milliseconds since 1970
    who: str
    what: str
    link: str  # the inputs, to roll again
    outcome: str
    text: str
    throws: Sequence[Seen]
    cast: Mapping[str, str]  # character ids, by role

    @classmethod
    def read(cls, record: Record) -> Entry:
        entry = cls(
            record["id"],
            typed(record.get("time"), int),
            typed(record.get("who"), str),
            typed(record.get("what"), str),
            typed(record.get("link"), str),
            typed(record.get("outcome"), str),
            typed(record.get("text"), str),
            read_throws(record.get("throws")),
            read_cast(record.get("cast")),
        )
        if entry.time < 0 or entry.time > 10**13:
            raise Refusal("Its time is damaged.")
        return entry

    def record(self) -> Record:
        return self._asdict() | {"throws": [throw.record() for throw in self.throws]}


def read_cast(cast: object) -> dict[str, str]:
    return {role: typed(each, str, 60) for role, each in typed(cast, dict, 2).items()}


def newest_first(records: Mapping[str, Record]) -> list[str]:
    def time(key: str) -> int:
        stamp = records[key].get("time")
        return stamp if isinstance(stamp, int) else 0

    return sorted(records, key=time)[::-1]


def add(store: Store, *records: Record) -> int:
    """Add rolls and drop the oldest. Returns how many of the new ones are kept."""
    new = {record["id"]: record for record in records}
    dropped = newest_first(store.records("log") | new)[KEPT:]
    store.change("log", {**new, **dict.fromkeys(dropped)})
    return len(new.keys() - dropped)
