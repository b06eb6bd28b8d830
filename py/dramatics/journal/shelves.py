"""Stored things in memory: records by shelf and id. See docs/storage.md."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal

T = TypeVar("T")
VERSION = 2
BINNED = "binned"  # on a record: when it was deleted


class Newer(Refusal):
    def __init__(self) -> None:
        super().__init__("It was saved by a newer release of Dramatics.")


def version_of(document: Record) -> int:
    if (version := typed(document.get("version"), int)) > VERSION:
        raise Newer
    return version


def digest(value: object) -> str:
    """An id made from contents, so that the same thing taken in twice is one thing."""
    text = json.dumps(value, sort_keys=True).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


class Stored:
    """Anything that records can be read from."""

    damaged: set[str]  # the ids of records that could not be read

    def everything(self, shelf: str) -> Mapping[str, Record]:
        """By id, oldest first, with what is in the bin."""
        raise NotImplementedError

    def records(self, shelf: str) -> dict[str, Record]:
        return {key: each for key, each in self.everything(shelf).items() if BINNED not in each}

    def read(
        self, shelf: str, reader: Callable[[Record], T], ids: Iterable[str] | None = None
    ) -> list[T]:
        records, found = self.everything(shelf), []
        for key in records if ids is None else ids:
            if key in records and BINNED not in records[key]:
                try:
                    found.append(reader(records[key]))
                except Refusal:
                    self.damaged.add(key)
        return found

    def one(self, shelf: str, reader: Callable[[Record], T], key: str) -> T | None:
        return next(iter(self.read(shelf, reader, [key])), None)


class Shelves(Stored):
    """What an operation changes. It replaces records, and never alters one."""

    def __init__(self, names: Iterable[str]) -> None:
        self.shelves: dict[str, dict[str, Record]] = {name: {} for name in names}
        self.aside: list[object] = []  # whatever was not a record, kept as it was found
        self.adopted: dict[str, str] = {}  # digests of what has been taken in from version 1
        self.damaged = set()

    def everything(self, shelf: str) -> Mapping[str, Record]:
        return self.shelves[shelf]

    def put(self, shelf: str, *records: Record) -> None:
        self.shelves[shelf].update((record["id"], record) for record in records)

    def remove(self, shelf: str, *ids: str) -> None:
        for key in ids:
            self.shelves[shelf].pop(key, None)

    def set_aside(self, item: object) -> None:
        if item not in self.aside:
            self.aside.append(item)

    def take(self, shelf: str, items: object) -> None:
        """Put a list of records on a shelf. One that has no id of its own is set aside."""
        for item in items if isinstance(items, list) else [items]:
            key = item.get("id") if isinstance(item, dict) else None
            if (
                isinstance(item, dict)
                and isinstance(key, str)
                and key
                and self.shelves[shelf].get(key, item) == item
            ):
                self.put(shelf, item)
            else:
                self.set_aside({"shelf": shelf, "item": item})

    def copy(self) -> Shelves:
        twin = Shelves(())
        twin.shelves = {name: dict(records) for name, records in self.shelves.items()}
        twin.aside, twin.adopted = list(self.aside), dict(self.adopted)
        return twin

    @classmethod
    def of(cls, names: Iterable[str], document: Record) -> Shelves:
        shelves = cls(names)
        for name in shelves.shelves:
            shelves.take(name, document.get(name, []))
        aside, adopted = document.get("aside", []), document.get("adopted")
        for item in aside if isinstance(aside, list) else [aside]:
            shelves.set_aside(item)
        shelves.adopted = adopted if isinstance(adopted, dict) else {}
        return shelves

    def document(self) -> Record:
        lists = {name: list(records.values()) for name, records in self.shelves.items()}
        return {"version": VERSION, **lists, "aside": self.aside, "adopted": self.adopted}
