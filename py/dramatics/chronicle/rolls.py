"""The last rolls made."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.chronicle.report import Report
from dramatics.inputs.places import MEMBERS
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves, Stored
from dramatics.journal.store import Store

KEPT = 1000


class Entry(NamedTuple):
    id: str  # also that of its change to the sheets
    time: int  # milliseconds since 1970
    who: str
    what: str
    link: str  # with its dice
    report: Report
    cast: Mapping[str, str]  # character ids, by place
    by_hand: Mapping[str, str] | None = None  # the inputs to keep on rolling again, if known
    scene: str = ""  # the scene that it is a round of

    @classmethod
    def read(cls, record: Record) -> Entry:
        by_hand = record.get("by_hand")
        entry = cls(
            record["id"],
            typed(record.get("time"), int),
            typed(record.get("who"), str),
            typed(record.get("what"), str),
            typed(record.get("link"), str),
            Report.read(record),
            read_cast(record.get("cast")),
            None if by_hand is None else read_texts(by_hand),
            typed(record.get("scene", ""), str),
        )
        if entry.time < 0 or entry.time > 10**13:
            raise Refusal("Its time is damaged.")
        return entry

    def record(self) -> Record:
        record = self._asdict()
        del record["report"]
        return record | self.report.record()

    @property
    def game(self) -> str:
        return self.link.partition("/")[0]


def read_cast(cast: object) -> dict[str, str]:
    return {who: typed(each, str, 60) for who, each in typed(cast, dict, len(MEMBERS) + 1).items()}


def read_texts(texts: object) -> dict[str, str]:
    return {name: typed(text, str) for name, text in typed(texts, dict).items()}


def time_of(record: Record) -> int:
    stamp = record.get("time")
    return stamp if isinstance(stamp, int) else 0


def newest_first(records: Mapping[str, Record]) -> list[str]:
    return sorted(records, key=lambda key: time_of(records[key]))[::-1]


def trim(shelves: Shelves) -> None:
    shelves.remove("log", *newest_first(shelves.everything("log"))[KEPT:])


def add(store: Store, *records: Record) -> None:
    """Add rolls and drop the oldest. One that is there already keeps its time."""

    def operation(shelves: Shelves) -> None:
        here = shelves.everything("log")
        for record in records:
            earlier = here.get(record["id"])
            shelves.put("log", record | {"time": time_of(earlier)} if earlier else record)
        trim(shelves)

    store.change(operation, "log")


def recast(store: Store, entry_id: str, cast: Mapping[str, str]) -> None:
    """Say whose sheets a roll went on."""

    def operation(shelves: Shelves) -> None:
        if record := shelves.everything("log").get(entry_id):
            shelves.put("log", record | {"cast": dict(cast)})

    store.change(operation, "log")


def find(stored: Stored, entry_id: str) -> Entry | None:
    """Even in the bin: clearing the log does not make a roll new again."""
    try:
        return Entry.read(record) if (record := stored.everything("log").get(entry_id)) else None
    except Refusal:
        return None


def with_link(stored: Stored, link: str) -> Entry | None:
    """The latest roll made here that has exactly this link."""
    same = {key: each for key, each in stored.everything("log").items() if each.get("link") == link}
    return next(filter(None, (find(stored, key) for key in newest_first(same))), None)
