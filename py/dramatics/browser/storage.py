"""The browser's storage, which static/js/storage.js has in memory before Python starts."""

import json
from collections.abc import Mapping, Sequence
from types import SimpleNamespace

from pyscript import window

from dramatics.chronicle.journal.storage import Row

# Looked up once, since finding a JavaScript function costs as much as calling it.
_stored = SimpleNamespace(**window.dramatics.storage.to_py(depth=1))


def _texts(joined: str) -> list[str]:
    """One long string crosses from JavaScript far more quickly than many short ones."""
    return joined.split("\n") if joined else []


class BrowserStorage:
    def trouble(self) -> str:
        return str(_stored.trouble())

    def add(self, chronicle: str, rows: Sequence[Row]) -> None:
        _stored.add(chronicle, json.dumps(rows))

    def erase(self, chronicle: str) -> None:
        _stored.erase(chronicle)

    def drop(self, chronicle: str, keys: Sequence[str]) -> None:
        _stored.drop(chronicle, json.dumps(keys))

    def one(self, chronicle: str, key: str) -> str | None:
        return _stored.one(chronicle, key) or None

    def after(self, chronicle: str, clock: int) -> list[str]:
        return _texts(_stored.after(chronicle, clock))

    def count_to(self, chronicle: str, clock: int) -> int:
        return int(_stored.countTo(chronicle, clock))

    def newest(self, chronicle: str, words: Sequence[str], start: int, stop: int) -> list[str]:
        return _texts(_stored.newest(chronicle, json.dumps(words), start, stop))

    def arrived(self, chronicle: str) -> int:
        return int(_stored.arrived(chronicle))

    def arrivals(self, chronicle: str, start: int) -> list[str]:
        return _texts(_stored.arrivals(chronicle, start))

    def note(self, key: str) -> str:
        return str(_stored.note(key))

    def keep_note(self, key: str, text: str) -> None:
        _stored.keepNote(key, text)

    def earlier(self) -> Mapping[str, str]:
        return dict(json.loads(_stored.earlier()))

    def earlier_mark(self) -> str:
        return str(_stored.earlierMark())
