"""The stored format: five shelves of records, each under its own key. See docs/storage.md."""

import json
from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from dramatics.calculator.refusal import Refusal
from dramatics.play.records import Record, json_in, typed

T = TypeVar("T")

VERSION = 1
PREFIX = "dramatics:"  # every site of one GitHub Pages owner shares this storage
KEPT = f"{PREFIX}kept:"
SHELVES = ("settings", "characters", "systems", "scenes", "log")
UNSAVED = (
    "This browser’s storage is full or blocked, so changes last only until the page closes. "
    "Export them from Settings to keep them."
)


class Storage(Protocol):
    """Text by key. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def names(self) -> list[str]: ...


def records_in(items: object) -> dict[str, Record]:
    records = {typed(typed(item, dict).get("id"), str): item for item in typed(items, list)}
    if len(records) != len(typed(items, list)):
        raise Refusal("Two of its entries share an id.")
    return records


def check_version(document: Record) -> None:
    version = typed(document.get("version"), int)
    if version > VERSION:
        raise Refusal("It was saved by a newer release of Dramatics.")


class Store:
    """Every change reads the shelf afresh, so that two tabs do not undo each other."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.unwritable = False
        self.unreadable: dict[str, str] = {}  # shelf: why
        self.damaged: set[str] = set()  # shelves with entries that are kept but skipped
        self._parsed: dict[str, tuple[str | None, dict[str, Record]]] = {}
        self._unsaved: dict[str, dict[str, Record | None]] = {}

    def raw(self, key: str) -> str | None:
        try:
            return self.storage.get(key)
        except OSError:
            self.unwritable = True
            return None

    def _stored(self, shelf: str) -> dict[str, Record]:
        text = self.raw(PREFIX + shelf)
        if shelf not in self._parsed or self._parsed[shelf][0] != text:
            records = {}
            self.unreadable.pop(shelf, None)
            try:
                if text is not None:
                    document = typed(json_in(text), dict)
                    check_version(document)
                    records = records_in(document.get("items"))
            except Refusal as refusal:
                newer = "newer" in refusal.message
                self.unreadable[shelf] = refusal.message if newer else "It is damaged."
            self._parsed[shelf] = text, records
        return self._parsed[shelf][1]

    def records(self, shelf: str) -> dict[str, Record]:
        """By id, oldest first."""
        merged = self._stored(shelf) | self._unsaved.get(shelf, {})
        return {key: record for key, record in merged.items() if record is not None}

    def read(
        self, shelf: str, reader: Callable[[Record], T], ids: Iterable[str] | None = None
    ) -> list[T]:
        records, found = self.records(shelf), []
        for key in records if ids is None else ids:
            try:
                found += [reader(records[key])] if key in records else []
            except Refusal:
                self.damaged.add(shelf)
        return found

    def put(self, shelf: str, *records: Record) -> None:
        self.change(shelf, {record["id"]: record for record in records})

    def remove(self, shelf: str, *ids: str) -> Callable[[], None]:
        """Returns what undoes it."""
        records = self.records(shelf)
        removed = [records[key] for key in ids if key in records]
        self.change(shelf, dict.fromkeys(ids))
        return lambda: self.put(shelf, *removed)

    def change(self, shelf: str, changes: dict[str, Record | None]) -> None:
        """Put or, for None, remove. What cannot be written is held until it can."""
        self._unsaved.setdefault(shelf, {}).update(changes)
        records = self.records(shelf)
        if shelf not in self.unreadable and self._write(shelf, records):
            del self._unsaved[shelf]
            self.unwritable = self.unwritable and bool(self._unsaved)

    def _write(self, shelf: str, records: dict[str, Record]) -> bool:
        document = {"version": VERSION, "items": list(records.values())}
        text = json.dumps(document, separators=(",", ":"))
        try:
            self.storage.set(PREFIX + shelf, text)
        except OSError:
            self.unwritable = True
            return False
        self._parsed[shelf] = text, records
        return True

    def set_aside(self, shelf: str, stamp: int) -> None:
        """Move an unreadable shelf to a key of its own, and start a new one."""
        if shelf not in self.unreadable:
            return
        try:
            self.storage.set(f"{KEPT}{shelf}:{stamp}", self.raw(PREFIX + shelf) or "")
        except OSError:
            self.unwritable = True
            return
        if self._write(shelf, {}):
            del self.unreadable[shelf]
            self.change(shelf, {})

    def kept(self) -> list[str]:
        try:
            return sorted(key for key in self.storage.names() if key.startswith(KEPT))
        except OSError:
            return []

    def settings(self) -> dict[str, str]:
        return dict(self.read("settings", read_setting))

    def choose(self, settings: dict[str, str]) -> None:
        """An empty value goes back to the default."""
        changes = {key: {"id": key, "value": v} if v else None for key, v in settings.items()}
        self.change("settings", changes)


def read_setting(record: Record) -> tuple[str, str]:
    return record["id"], typed(record.get("value"), str)
