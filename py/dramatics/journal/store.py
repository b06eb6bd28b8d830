"""The one way to change what is stored: an operation on the value that is there now."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol

from dramatics.inputs.records import Record, json_in, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import VERSION, Newer, Shelves, Stored, version_of

Operation = Callable[[Shelves], object]

PREFIX = "dramatics:"  # every site of one GitHub Pages owner shares this storage
KEPT = f"{PREFIX}kept:"
# What changes together is one text, and so is written whole or not at all.
FILES = {
    "table": ("settings", "characters", "systems", "scenes", "requests", "changes"),
    "log": ("log",),
}
SHELVES = (*FILES["table"], *FILES["log"])
_IN_VERSION_1 = {"table": ("settings", "characters", "systems", "scenes"), "log": ("log",)}
UNSAVED = (
    "This browser’s storage is full or blocked, so changes last only until the page closes. "
    "Export them from Settings to keep them."
)


class Storage(Protocol):
    """Text by key. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def names(self) -> list[str]: ...


def key_of(file: str) -> str:
    return f"{PREFIX}{VERSION}:{file}"


def _file_of(shelf: str) -> str:
    return "log" if shelf in FILES["log"] else "table"


class Store(Stored):
    """An operation that cannot be written is held, and done again on whatever is there later."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.blocked = False
        self.unreadable: dict[str, str] = {}  # file: why
        self.damaged = set()
        self._held: dict[str, list[Operation]] = {file: [] for file in FILES}
        self._seen: dict[str, tuple[list[str | None], Shelves]] = {}
        self._fresh: set[str] = set()

    @property
    def unwritable(self) -> bool:
        return self.blocked or any(ops for f, ops in self._held.items() if f not in self.unreadable)

    def look_again(self) -> None:
        """Another tab may have written, or made room."""
        self._fresh.clear()
        self.blocked = False
        for file, held in self._held.items():
            if held:
                self._write(file, self.shelves(file))

    def raw(self, key: str) -> str | None:
        try:
            return self.storage.get(key)
        except OSError:
            self.blocked = True
            return None

    def shelves(self, file: str) -> Shelves:
        if file not in self._fresh:
            self._fresh.add(file)
            texts = [self.raw(key_of(file)), *(self.raw(PREFIX + s) for s in _IN_VERSION_1[file])]
            if file not in self._seen or self._seen[file][0] != texts:
                self._seen[file] = texts, self._opened(file, texts[0], texts[1:])
        return self._seen[file][1]

    def _opened(self, file: str, text: str | None, earlier: list[str | None]) -> Shelves:
        shelves = Shelves(FILES[file])
        self.unreadable.pop(file, None)
        try:
            if text is not None:
                version_of(document := typed(json_in(text), dict))
                shelves = Shelves.of(FILES[file], document)
        except Refusal as refusal:
            newer = isinstance(refusal, Newer)
            self.unreadable[file] = refusal.message if newer else "It is damaged."
        if any(earlier):
            from dramatics.backup.adoption import adopt  # noqa: PLC0415

            scenes = self.raw(f"{PREFIX}scenes")
            adopt(shelves, dict(zip(_IN_VERSION_1[file], earlier, strict=True)), scenes)
        for operation in self._held[file]:
            with suppress(Refusal):  # overtaken by another tab
                operation(draft := shelves.copy())
                shelves = draft
        return shelves

    def everything(self, shelf: str) -> Mapping[str, Record]:
        return self.shelves(_file_of(shelf)).everything(shelf)

    def change(self, operation: Operation, shelf: str = "characters") -> None:
        """Do it to the file that `shelf` is in. If it raises a Refusal, nothing changes."""
        file = _file_of(shelf)
        self._fresh.discard(file)
        now = self.shelves(file)
        operation(draft := now.copy())
        if (draft.shelves, draft.aside) != (now.shelves, now.aside):
            self._seen[file] = self._seen[file][0], draft
            self._held[file].append(operation)
            self._write(file, draft)

    def put(self, shelf: str, *records: Record) -> None:
        self.change(lambda shelves: shelves.put(shelf, *records), shelf)

    def _write(self, file: str, shelves: Shelves) -> None:
        if self.blocked or file in self.unreadable:  # what cannot be read is never written over
            return
        text = json.dumps(shelves.document(), separators=(",", ":"))
        with suppress(OSError):
            self.storage.set(key_of(file), text)
            self._seen[file][0][0] = text
            self._held[file].clear()

    def start_afresh(self, file: str, stamp: int) -> None:
        """Move an unreadable file to a key of its own."""
        shelves = self.shelves(file)
        if file not in self.unreadable:
            return
        try:
            self.storage.set(f"{KEPT}{file}:{stamp}", self.raw(key_of(file)) or "")
        except OSError:
            raise Refusal("There is no room to set it aside. Download it first.") from None
        del self.unreadable[file]
        self._held[file].append(lambda _: None)
        self._write(file, shelves)

    def kept(self) -> list[str]:
        try:
            return sorted(key for key in self.storage.names() if key.startswith(KEPT))
        except OSError:
            return []

    def skipped(self) -> list[object]:
        """What is kept but cannot be shown, in the files that have been opened."""
        found: list[object] = []
        for _, shelves in self._seen.values():
            found += shelves.aside
            for records in shelves.shelves.values():
                found += [records[key] for key in sorted(self.damaged) if key in records]
        return found
