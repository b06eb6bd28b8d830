"""How a record's secret past reaches players: as one snapshot, at the clock where sharing began.

The Storyteller's own journal never has these, and folds the past itself. When that past changes,
as by an undo, a correction takes the snapshot's place at the same clock, so what followed counts.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from dramatics.chronicle.characters import PARTY
from dramatics.chronicle.journal.entries import Change, Entry, Subject, digest
from dramatics.chronicle.journal.folding import BINNED, CHARACTERS, CLOCK, TAKEN_AWAY
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.replay import backdated
from dramatics.chronicle.live_table.shown import SHELVES, VIEWS, is_shared
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

_LAST = "~"  # starts an id, so that it folds after any other entry with its clock


class LastSnapshot(NamedTuple):
    """A record's latest snapshot."""

    clock: int
    revision: int
    data: Record | None  # None once players no longer have it


class Snapshots:
    def __init__(self, journal: Journal, author: str, send: Callable[[Entry], None]) -> None:
        self.journal = journal
        self.author = author
        self.send = send
        self.marks: dict[Subject, LastSnapshot] = {}

    def note(self, entry: Entry) -> None:
        """One that has been sent, from any tab or earlier phone."""
        (change,) = entry.changes
        data = change.data if change.do == "put" else None
        mark = LastSnapshot(entry.clock, int(entry.id.split()[1]), data)
        if change.subject not in self.marks or mark[:2] > self.marks[change.subject][:2]:
            self.marks[change.subject] = mark

    def since(self, subject: Subject) -> int:
        """The clock from which players have had it, or 0 if they do not."""
        mark = self.marks.get(subject)
        return mark.clock if mark and mark.data is not None else 0

    def _entry(self, subject: Subject, mark: LastSnapshot) -> Entry:
        change = (
            Change("set", *subject, {BINNED: TAKEN_AWAY})
            if mark.data is None
            else Change("put", *subject, mark.data)
        )
        key = f"{_LAST} {mark.revision:06} {digest([subject, mark.clock, mark.data])}"
        return Entry(key, mark.clock, self.author, changes=[change])

    def _mark(self, subject: Subject, clock: int, data: Record | None) -> None:
        last = self.marks.get(subject)
        entry = self._entry(subject, LastSnapshot(clock, last.revision + 1 if last else 0, data))
        self.note(entry)
        self.send(entry)

    def _as_of(self, subject: Subject, clock: int) -> Record | None:
        record = self.journal.as_of(subject, clock)
        return record and SHELVES[subject[0]].fields(record)

    def level(self, subject: Subject, earliest: int, latest: int) -> None:
        """The record has been changed by entries with clocks in this range."""
        mark, since = self.marks.get(subject), self.since(subject)
        record = self.journal.records(subject[0]).get(subject[1], {})
        now = max(latest, record.get(CLOCK, 0), mark.clock + 1 if mark else 0)
        with suppress(Refusal):  # a damaged record stays where it is
            if not is_shared(self.journal, subject):
                if since:
                    self._mark(subject, now, None)
            elif not since:
                self._mark(subject, now, self._as_of(subject, now))
            elif mark and earliest <= since and (data := self._as_of(subject, since)) != mark.data:
                # If there was nothing then, what it is now must stand in.
                self._mark(subject, *((since, data) if data else (now, self._as_of(subject, now))))

    def hear(self, entries: Sequence[Entry]) -> None:
        clocks: dict[Subject, list[int]] = {}
        for entry in entries:
            if subjects := [each for each in entry.subjects if each[0] in SHELVES]:
                undone = [t.clock if (t := self.journal.find(key)) else 0 for key in entry.undoes]
                for subject in subjects:
                    clocks.setdefault(subject, []).extend((entry.clock, *undone))
        had = {subject: bool(self.since(subject)) for subject in clocks}
        for subject, its in clocks.items():
            self.level(subject, min(its), max(its))
        # Players lack the past that a link's snapshot goes into, so they get what comes of it.
        for entry in entries:
            for subject in backdated(entry):
                if 0 < self.since(subject) < entry.clock:
                    now = self.journal.next_clock(entry.clock)
                    with suppress(Refusal):
                        self._mark(subject, now, self._as_of(subject, now))
        # Her powers come and go with her.
        if any(s[0] == CHARACTERS and was != bool(self.since(s)) for s, was in had.items()):
            self.level_all()
        self._level_views()

    def level_all(self) -> None:
        for shelf in SHELVES:
            for subject in self._subjects(shelf, self.journal.records(shelf)):
                if is_shared(self.journal, subject) != bool(self.since(subject)):
                    self.level(subject, 0, self.journal.next_clock())
        self._level_views()

    def make_good(self) -> None:
        """Bring a journal from a backup, or an empty one, up to what players have been sent.

        Then send everything afresh, since the backup may have entries that they never got.
        """
        journal = self.journal
        for shelf in SHELVES:
            for subject in self._subjects(shelf, journal.records(shelf)):
                mark = self.marks.get(subject)
                if mark and mark.data is not None:
                    if self._as_of(subject, mark.clock) != mark.data:
                        journal.take_in([self._entry(subject, mark)])
                elif (mark or shelf == CHARACTERS) and is_shared(journal, subject):
                    gone = {PARTY: False} if shelf == CHARACTERS else {BINNED: journal.host.now()}
                    journal.take_in([journal.draft(Change("set", *subject, gone))])
        now = journal.next_clock(max((mark.clock for mark in self.marks.values()), default=0))
        for subject in list(self.marks):
            if is_shared(journal, subject):
                self._mark(subject, now, self._as_of(subject, now))

    def _subjects(self, shelf: str, keys: Iterable[str]) -> list[Subject]:
        return sorted({*((shelf, key) for key in keys), *(s for s in self.marks if s[0] == shelf)})

    def _level_views(self) -> None:
        for shelf, view in VIEWS.items():
            records = view(self.journal)
            for subject in self._subjects(shelf, records):
                mark, data = self.marks.get(subject), records.get(subject[1])
                if data != (mark.data if mark else None):
                    self._mark(subject, self.journal.next_clock(mark.clock if mark else 0), data)
