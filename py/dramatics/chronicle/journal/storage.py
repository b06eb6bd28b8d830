"""Where entries are kept. A read is answered at once; a write may reach the disk later."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from dramatics.chronicle.journal.entries import digest


class Row(NamedTuple):
    id: str
    clock: int
    text: str


class Storage(Protocol):
    """Rows of text for each chronicle, ordered by clock and then id."""

    def trouble(self) -> str:
        """Why writes are held in memory: "full", "blocked", or empty if they are not."""

    def add(self, chronicle: str, rows: Sequence[Row]) -> None:
        """All or none. A row replaces one with the same id."""

    def erase(self, chronicle: str) -> None: ...

    def drop(self, chronicle: str, keys: Sequence[str]) -> None: ...

    def one(self, chronicle: str, key: str) -> str | None: ...

    def after(self, chronicle: str, clock: int) -> list[str]: ...

    def count_to(self, chronicle: str, clock: int) -> int: ...

    def newest(self, chronicle: str, words: Sequence[str], start: int, stop: int) -> list[str]:
        """A slice of those that contain all the words, in any letter case."""

    def arrived(self, chronicle: str) -> int:
        """How many rows have been added, by any tab, since some moment before this one opened."""

    def arrivals(self, chronicle: str, start: int) -> list[str]: ...

    def note(self, key: str) -> str:
        """Text that is kept beside the journals, and is in no export."""

    def keep_note(self, key: str, text: str) -> None: ...

    def earlier(self) -> Mapping[str, str]:
        """What formats 1 and 2 have stored, by key. It is never written."""

    def earlier_mark(self) -> str:
        """Changes whenever `earlier` does, and is empty if that is."""


class MemoryStorage:
    def __init__(self, earlier: Mapping[str, str] | None = None) -> None:
        self.rows = defaultdict[str, dict[str, Row]](dict)
        self.notes: dict[str, str] = {}
        self.earlier_texts = dict(earlier or {})
        self._arrivals = defaultdict[str, list[str]](list)

    def trouble(self) -> str:
        return ""

    def add(self, chronicle: str, rows: Sequence[Row]) -> None:
        self.rows[chronicle].update((row.id, row) for row in rows)
        self._arrivals[chronicle] += [row.id for row in rows]

    def erase(self, chronicle: str) -> None:
        self.rows.pop(chronicle, None)

    def drop(self, chronicle: str, keys: Sequence[str]) -> None:
        for key in keys:
            self.rows[chronicle].pop(key, None)

    def one(self, chronicle: str, key: str) -> str | None:
        return row.text if (row := self.rows[chronicle].get(key)) else None

    def after(self, chronicle: str, clock: int) -> list[str]:
        return [row.text for row in self.rows[chronicle].values() if row.clock > clock]

    def count_to(self, chronicle: str, clock: int) -> int:
        return sum(row.clock <= clock for row in self.rows[chronicle].values())

    def newest(self, chronicle: str, words: Sequence[str], start: int, stop: int) -> list[str]:
        rows = self.rows[chronicle].values()
        found = [row for row in rows if all(word.lower() in row.text.lower() for word in words)]
        found.sort(key=lambda row: (row.clock, row.id), reverse=True)
        return [row.text for row in found[start:stop]]

    def arrived(self, chronicle: str) -> int:
        return len(self._arrivals[chronicle])

    def arrivals(self, chronicle: str, start: int) -> list[str]:
        texts = (self.one(chronicle, key) for key in self._arrivals[chronicle][start:])
        return list(filter(None, texts))

    def note(self, key: str) -> str:
        return self.notes.get(key, "")

    def keep_note(self, key: str, text: str) -> None:
        self.notes[key] = text

    def earlier(self) -> Mapping[str, str]:
        return self.earlier_texts

    def earlier_mark(self) -> str:
        return digest(self.earlier_texts) if self.earlier_texts else ""
