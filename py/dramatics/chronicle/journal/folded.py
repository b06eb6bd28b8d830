"""A chronicle's records, kept level with its entries without reading them all.

The older entries are folded once, into a checkpoint. That is only a cache: when one of them is
undone, or one arrives late, the records that it changes are folded again from the start.
"""

from __future__ import annotations

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle.journal.entries import (
    FIRST_CLOCK,
    LARGEST_CLOCK,
    LAST_TIME,
    VERSION,
    Entry,
    Newer,
    Subject,
    mention_of,
    text_of,
)
from dramatics.chronicle.journal.folding import CHARACTERS, readable
from dramatics.chronicle.journal.replay import Replay, backdated
from dramatics.chronicle.journal.storage import Storage
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

RECENT = 100  # entries left out of a checkpoint, since these are the ones that get undone
MOST_SEARCHES = 8  # past so many records to fold again, it is quicker to read everything once
_EVERYTHING = 2**31
_FOLDING = 2  # raise it when entries fold differently, so that checkpoints are made again

Shelves = defaultdict[str, dict[str, Record]]


class Folded:
    def __init__(self, storage: Storage, chronicle: str) -> None:
        self.storage = storage
        self.chronicle = chronicle
        self.clock = 0  # the latest
        self._start(storage.note(self._key))

    @property
    def _key(self) -> str:
        return f"checkpoint {self.chronicle}"

    def _start(self, checkpoint: str) -> None:
        self.undone: dict[str, str] = {}  # an entry's id: the kind of entry that undid it
        self.damaged: set[str] = set()  # the texts that are not entries
        self.newer = False  # some entries are from a newer release
        self.recent: dict[str, Entry] = {}
        self._mark = 0  # the last clock in the checkpoint
        self._base: Shelves = defaultdict(dict)
        self._resume(checkpoint)
        self._shelves: Shelves = defaultdict(dict, {n: dict(s) for n, s in self._base.items()})
        self._about = defaultdict[Subject, dict[str, Entry]](dict)  # of the recent ones
        self._stale: set[Subject] = set()
        self._stale_base: set[Subject] = set()
        self._unsaved = False
        self.hear(self.read(self.storage.after(self.chronicle, self._mark)))

    def _resume(self, checkpoint: str) -> None:
        check, _, text = checkpoint.partition(" ")
        if check != _check_of(text):
            return
        kept = json.loads(text)
        if kept["count"] == self.storage.count_to(self.chronicle, kept["mark"]):
            self._mark, self.newer = kept["mark"], kept["newer"]
            self.undone, self.damaged = kept["undone"], set(kept["damaged"])
            self._base.update(kept["shelves"])
            self.clock = max(self.clock, self._mark)

    def _save(self) -> None:
        kept = {
            "mark": self._mark,
            "count": self.storage.count_to(self.chronicle, self._mark),
            "newer": self.newer,
            "undone": self.undone,
            "damaged": list(self.damaged),
            "shelves": self._base,
        }
        text = text_of(kept)
        self.storage.keep_note(self._key, f"{_check_of(text)} {text}")

    def read(self, texts: Iterable[str]) -> Iterator[Entry]:
        """Those that cannot be read are noted, and left where they are."""
        for text in texts:
            try:
                yield readable(json.loads(text))
            except Newer:
                self.newer = True
            except (Refusal, ValueError, RecursionError):
                self.damaged.add(text)

    def history(self, subject: Subject) -> list[Entry]:
        """Every entry about one record, the newest first."""
        texts = self.storage.newest(self.chronicle, [mention_of(subject)], 0, _EVERYTHING)
        return [entry for entry in self.read(texts) if subject in entry.subjects]

    def hear(self, entries: Iterable[Entry]) -> None:
        """Of entries that are in storage now. One may replace an entry that had the same id."""
        self._past: dict[tuple[str, bool], dict[str, Character]] = {}
        for entry in sorted(entries, key=lambda entry: entry.order):
            if earlier := self.recent.pop(entry.id, None):
                for subject in earlier.subjects:
                    del self._about[subject][entry.id]
                    self._stale.add(subject)
            if entry.clock <= FIRST_CLOCK + LAST_TIME:  # or one wild clock would use them all up
                self.clock = max(self.clock, entry.clock)
            if entry.clock <= self._mark:
                self._stale_base.update(entry.subjects)
                self._unsaved = True
            else:
                self.recent[entry.id] = entry
                for subject in entry.subjects:
                    self._about[subject][entry.id] = entry
                    self._stale.add(subject)
            for key in set(entry.undoes) - self.undone.keys():
                self._undo(key, entry)

    def _undo(self, key: str, undoing: Entry) -> None:
        self.undone[key] = undoing.kind
        if target := self.recent.get(key):
            self._stale.update(target.subjects)
        elif self._mark:
            stored = self.read(filter(None, [self.storage.one(self.chronicle, key)]))
            self._stale_base.update(next(stored, undoing).subjects)
            self._unsaved = True
        else:  # a change that an old snapshot holds
            self._stale.update(undoing.subjects)

    def forget(self, entry: Entry) -> None:
        """Another entry with this one's id is about to take its place."""
        if entry.clock <= self._mark:
            self._stale_base.update(entry.subjects)
            self._unsaved = True

    def settled_as(self, records: dict[Subject, Record | None], entries: Sequence[Entry]) -> None:
        """Save folding again, if these entries gave these records and come after the rest."""
        if not any(
            entry.undoes or entry.id in self.undone or backdated(entry) for entry in entries
        ):
            first, own = entries[0].order, {each.id for each in entries}
            for subject, record in records.items():
                if all(e.order < first or e.id in own for e in self._about[subject].values()):
                    _place(self._shelves, subject, record)
                    self._stale.discard(subject)

    def shelf(self, name: str) -> dict[str, Record]:
        if self._stale or self._unsaved or len(self.recent) > 2 * RECENT:
            self._settle()
        return self._shelves[name]

    def _settle(self) -> None:
        if len(self._stale_base) > MOST_SEARCHES:
            self._start("")
            self._unsaved = True
        for subject in self._stale_base:
            _place(self._base, subject, self.as_of(subject, self._mark))
        if len(self.recent) > 2 * RECENT:
            self._advance(sorted(entry.clock for entry in self.recent.values())[-RECENT])
        for subject in self._stale | self._stale_base:
            _place(self._shelves, subject, self._replay(subject).record())
        if self._unsaved:
            self._save()
        self._stale, self._stale_base, self._unsaved = set(), set(), False

    def as_of(self, subject: Subject, clock: int) -> Record | None:
        """Fold a record from its beginning, as far as this clock."""
        return Replay(subject, None, self.history(subject), self.undone, clock).record()

    def sheet_after(self, key: str, entry_id: str) -> Character | None:
        """Give a character as one entry left her. Her history is folded once, for a whole log."""
        self.shelf(CHARACTERS)  # which brings the checkpoint up to date
        subject, is_recent = (CHARACTERS, key), entry_id in self.recent
        if (key, is_recent) not in self._past:
            if is_recent:
                replay = self._replay(subject)
            else:
                replay = Replay(subject, None, self.history(subject), self.undone)
            self._past[key, is_recent] = replay.sheets()
        return self._past[key, is_recent].get(entry_id)

    def _replay(self, subject: Subject, until: int = LARGEST_CLOCK) -> Replay:
        """Start from the checkpoint, unless a link's snapshot may belong inside it."""
        recent = self._about[subject].values()
        if self._mark and any(subject in backdated(entry) for entry in recent):
            return Replay(subject, None, self.history(subject), self.undone, until)
        return Replay(subject, self._base[subject[0]].get(subject[1]), recent, self.undone, until)

    def _advance(self, mark: int) -> None:
        for subject, entries in self._about.items():
            older = [each for each in entries.values() if each.clock <= mark]
            if older:
                _place(self._base, subject, self._replay(subject, mark).record())
                for entry in older:
                    del entries[entry.id]
        self.recent = {key: entry for key, entry in self.recent.items() if entry.clock > mark}
        self._mark, self._unsaved = mark, True


def _check_of(checkpoint: str) -> str:
    """Another release may fold differently, so its checkpoint is of no use."""
    return f"{VERSION}.{_FOLDING}-{zlib.crc32(checkpoint.encode(errors='replace')):08x}"


def _place(shelves: Shelves, subject: Subject, record: Record | None) -> None:
    if record is None:
        shelves[subject[0]].pop(subject[1], None)
    else:
        shelves[subject[0]][subject[1]] = record
