"""A shelf: one kind of record, how it is read, and the changes that can be made to one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.folding import BINNED, CLOCK, ERASED
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

T = TypeVar("T")


def outside_the_bin(record: Record) -> bool:
    return not (BINNED in record or ERASED in record)


class Shelf(Generic[T]):
    def __init__(self, name: str, reader: Callable[[Record], T]) -> None:
        self.name = name
        self.reader = reader
        # A record is replaced when it changes, so the same one need not be read twice.
        self._last_read: dict[str, tuple[Record, T]] = {}

    def records(self, journal: Journal) -> dict[str, Record]:
        """Outside the bin, in no order."""
        everything = journal.records(self.name).items()
        return {key: each for key, each in everything if outside_the_bin(each)}

    def record(self, journal: Journal, key: str, *, binned: bool = False) -> Record | None:
        """With `binned`, even if it is in the bin."""
        record = journal.records(self.name).get(key)
        gone = record is None or ERASED in record or (BINNED in record and not binned)
        return None if gone else record

    def get(self, journal: Journal, key: str, *, binned: bool = False) -> T | None:
        if (record := self.record(journal, key, binned=binned)) is None:
            return None
        known = self._last_read.get(key)
        if known and known[0] is record:
            return known[1]
        try:
            value = self.reader(record)
        except Refusal:
            journal.unreadable[self.name, key] = record
            return None
        self._last_read[key] = record, value
        return value

    def all(self, journal: Journal) -> list[T]:
        """Outside the bin, the last changed first."""
        records = self.records(journal)
        keys = sorted(records, key=lambda key: (records[key][CLOCK], key), reverse=True)
        return [found for key in keys if (found := self.get(journal, key)) is not None]

    def change(self, do: str, key: str, data: Record) -> Change:
        return Change(do, self.name, key, data, self.reader)

    def put(self, key: str, record: Record) -> Change:
        """A snapshot, which replaces all that came before it."""
        return self.change("put", key, {n: v for n, v in record.items() if n not in ("id", CLOCK)})

    def set(self, key: str, /, **fields: object) -> Change:
        """None removes a field."""
        return self.change("set", key, fields)

    def set_in(self, key: str, field: str, name: str, value: object) -> Change:
        """One value of a field that has several by name. None removes it."""
        return self.change("set_in", key, {"field": field, "key": name, "value": value})

    def add(self, key: str, field: str, item: object) -> Change:
        """To the end of a list."""
        return self.change("add", key, {"field": field, "item": item})
