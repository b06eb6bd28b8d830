"""One chronicle's journal: writing entries, taking in those from elsewhere, and reading."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle.journal.entries import (
    FIRST_CLOCK,
    LAST_TIME,
    TABLE,
    Change,
    Entry,
    Heading,
    Newer,
    Subject,
    digest,
    text_of,
)
from dramatics.chronicle.journal.folded import Folded
from dramatics.chronicle.journal.folding import CLOCK, Folding, readable
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.replay import Replay
from dramatics.chronicle.journal.storage import Row
from dramatics.inputs.codec import decode
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

ASIDE = "aside"  # the shelf for what an earlier format held and could not be read
UNDO = "undo"
CORRECTION = "correction"  # an undo of a slip, which the log then leaves out
SEAT = "seat"  # the note that has a chronicle's place at a live table


class Journal:
    def __init__(self, host: Host, chronicle: str) -> None:
        self.host = host
        self.id = chronicle
        self.storage = host.storage
        self.unreadable: dict[Subject, Record] = {}  # records that their shelves have refused
        self.watchers: list[Callable[[Sequence[Entry]], None]] = []  # told of what is written here
        self.guards: list[Callable[[Sequence[Entry]], None]] = []  # may refuse it first
        self.signature = ""  # its author at a live table
        self._withdrawn = self.storage.note(f"withdrawn {chronicle}")
        self._heard = self.storage.arrived(chronicle)
        self._folded = Folded(self.storage, chronicle)

    # Reading.

    def catch_up(self) -> None:
        """With what another tab has written."""
        if (withdrawn := self.storage.note(f"withdrawn {self.id}")) != self._withdrawn:
            self._withdrawn, self._heard = withdrawn, self.storage.arrived(self.id)
            self._folded = Folded(self.storage, self.id)
        if (arrived := self.storage.arrived(self.id)) != self._heard:
            self._folded.hear(self._folded.read(self.storage.arrivals(self.id, self._heard)))
            self._heard = arrived

    def records(self, shelf: str) -> Mapping[str, Record]:
        """By id, with what is in the bin. A `Shelf` reads them."""
        return self._folded.shelf(shelf)

    def find(self, key: str) -> Entry | None:
        if entry := self._folded.recent.get(key):
            return entry
        return next(self._folded.read(filter(None, [self.storage.one(self.id, key)])), None)

    def has(self, key: str) -> bool:
        return key in self._folded.recent or self.storage.one(self.id, key) is not None

    def undone(self, key: str) -> bool:
        return key in self._folded.undone

    def undone_by(self, key: str) -> str:
        """The kind of entry that undid it, if any has."""
        return self._folded.undone.get(key, "")

    def history(self, shelf: str, key: str) -> list[Entry]:
        """Every entry about one record, the newest first."""
        return self._folded.history((shelf, key))

    def as_of(self, subject: Subject, clock: int) -> Record | None:
        """A record as it was then, without whatever has since been undone."""
        record = self.records(subject[0]).get(subject[1])
        if record is None or record[CLOCK] <= clock:
            return record
        return self._folded.as_of(subject, clock)

    def sheet_after(self, key: str, entry_id: str) -> Character | None:
        """Give a character as one entry left her, without whatever has since been undone."""
        return self._folded.sheet_after(key, entry_id)

    def folded_with(self, subject: Subject, draft: Entry) -> Record | None:
        """Fold a record as it would be with one more entry."""
        return Replay(subject, None, [*self.history(*subject), draft], self._folded.undone).record()

    @property
    def seat(self) -> str:
        """Empty unless it is at a live table. This has keys in it, and so is no entry."""
        return self.storage.note(f"{SEAT} {self.id}")

    @seat.setter
    def seat(self, text: str) -> None:
        self.storage.keep_note(f"{SEAT} {self.id}", text)

    @property
    def is_players(self) -> bool:
        """Say whether it is a player's chronicle at a live table."""
        return '"role":"player"' in self.seat

    def newest(self, *words: str) -> Iterator[Entry]:
        """Those whose stored text has all these words, read only as far as they are wanted."""
        start, stop = 0, 64
        while texts := self.storage.newest(self.id, words, start, stop):
            yield from self._folded.read(texts)
            start, stop = stop, 4 * stop

    def texts(self) -> list[str]:
        """Everything as it is stored, readable or not, the oldest first."""
        return self.storage.newest(self.id, (), 0, 2**31)[::-1]

    def rows(self) -> list[Row]:
        """To fold beside other entries, in a storage that is only for that."""
        return [_row(each) for each in self._folded.read(self.texts())]

    def skipped(self) -> list[str]:
        """What is kept but cannot be shown, as far as that has been noticed."""
        aside = [str(each.get("text")) for each in self.records(ASIDE).values()]
        return [*self.damaged, *aside, *map(text_of, self.unreadable.values())]

    @property
    def damaged(self) -> list[str]:
        return sorted(self._folded.damaged)

    @property
    def has_newer(self) -> bool:
        return self._folded.newer

    # Writing.

    @property
    def author(self) -> str:
        if self.signature:
            return self.signature
        if not (author := self.storage.note("author")):
            self.storage.keep_note("author", author := self.host.new_id())
        return author

    def next_clock(self, after: int = 0) -> int:
        """Later than all that is here, however wrong this device's time of day may be."""
        now = FIRST_CLOCK + min(max(0, self.host.now()), LAST_TIME // 2)
        self._folded.clock = max(self._folded.clock + 1, after + 1, now)
        return self._folded.clock

    def draft(
        self,
        *changes: Change,
        what: str = "",
        kind: str = "change",
        key: str = "",
        of: str = "",
        roll: Record | None = None,
        audience: str = TABLE,
    ) -> Entry:
        """An entry to `write`. Give it a `key` if it must count once, whoever writes it."""
        key, time = key or self.host.new_id(), min(max(0, self.host.now()), LAST_TIME)
        clock = self.next_clock()
        return Entry(key, clock, self.author, time, kind, what, changes, (), roll, of, audience)

    def undoing(self, *keys: str, kind: str = UNDO, about: Iterable[Subject] = ()) -> Entry:
        """An entry to `write`, after which these count as never made. It cannot be undone."""
        targets = list(filter(None, map(self.find, keys)))
        if any(change.do == "erase" for each in targets for change in each.changes):
            raise Refusal("What was deleted for good cannot be brought back.")
        subjects = dict.fromkeys([*about, *(s for each in targets for s in each.subjects)])
        touches = (Change("touch", *subject) for subject in subjects)
        return self.draft(*touches, kind=kind)._replace(undoes=keys)

    def undo(self, *keys: str) -> None:
        if keys := tuple(key for key in keys if not self.undone(key)):
            self.write(self.undoing(*keys))

    def change(self, *changes: Change, what: str = "", kind: str = "change") -> Entry:
        """Write one entry. One that has no words for the log, and alters nothing, is dropped."""
        entry = self.draft(*changes, what=what, kind=kind)
        if what or self._alters(entry):
            self.write(entry)
        return entry

    def _alters(self, entry: Entry) -> bool:
        return any(
            (self.records(shelf).get(key) or {}) | {CLOCK: 0} != (after or {}) | {CLOCK: 0}
            for (shelf, key), after in self._tried([entry], [_reread(entry)]).items()
        )

    def _tried(
        self, drafts: Iterable[Entry], reread: Iterable[Entry]
    ) -> dict[Subject, Record | None]:
        """What these would make of their records. A Refusal if that could not be read back."""
        foldings: dict[Subject, Folding] = {}
        readers: dict[Subject, Callable[[Record], object]] = {}
        for draft, entry in zip(drafts, reread, strict=True):
            for change, stored in zip(draft.changes, entry.changes, strict=True):
                if (subject := change.subject) not in foldings:
                    now = self.records(change.shelf).get(change.id)
                    foldings[subject] = Folding(subject, now, self._folded.undone)
                foldings[subject].make(stored, entry.clock)
                readers |= {subject: change.reader} if change.reader else {}
        records = {subject: folding.record() for subject, folding in foldings.items()}
        for subject, reader in readers.items():
            reader(records[subject] or {})
        return records

    def write(self, *drafts: Entry) -> None:
        """All of them, or with a Refusal none. One whose id is taken has been written already."""
        self.catch_up()
        new = [each for each in drafts if not self.has(each.id)]
        if not new:
            return
        new.sort(key=lambda each: each.order)
        entries = [_reread(draft) for draft in new]
        records = self._tried(new, entries)
        for guard in self.guards:
            guard(entries)
        self._store(entries)
        self._folded.settled_as(records, entries)
        self._blank(entries)
        for watcher in self.watchers:
            watcher(entries)

    def take(self, records: Iterable[object]) -> list[Entry]:
        """Take in whichever entries are new, in any order, and give those.

        What is damaged, or from a newer release, is kept and skipped. Of two entries with one id,
        the earlier stands.
        """
        self.catch_up()
        new: dict[str, Entry] = {}
        skipped = []
        for record in records:
            try:
                entry = readable(record)
            except Refusal as refusal:
                skipped.append(_kept(record, newer=isinstance(refusal, Newer)))
                continue
            here = new.get(entry.id) or self.find(entry.id)
            if not here or (entry.clock, entry.author) < (here.clock, here.author):
                new[entry.id] = entry
                if here:
                    self._folded.forget(here)
        entries = list(new.values())
        if entries and self.seat and not self.guards:
            raise Refusal("That chronicle is at a live table. Switch to it first, and try again.")
        for guard in self.guards:
            guard(entries)
        self.take_in(entries)
        for watcher in self.watchers:
            watcher(entries)
        if skipped := [row for row in skipped if not self.has(row.id)]:
            self.storage.add(self.id, skipped)
            self.catch_up()
        return entries

    def take_in(self, entries: Sequence[Entry]) -> None:
        """New ones that have been checked already, as a live table's are."""
        self.catch_up()
        self._store(entries)
        self._blank(entries)

    def withdraw(self, keys: Sequence[str]) -> None:
        """Entries from a live table that turn out never to have counted."""
        self.storage.drop(self.id, keys)
        self.storage.keep_note(f"checkpoint {self.id}", "")
        self.storage.keep_note(f"withdrawn {self.id}", self.host.new_id())
        self.catch_up()

    def _store(self, entries: Sequence[Entry]) -> None:
        if entries:
            self.storage.add(self.id, [_row(each) for each in entries])
            self._heard = self.storage.arrived(self.id)
            self._folded.hear(entries)

    def _blank(self, entries: Sequence[Entry]) -> None:
        """Wipe from storage whatever came before an erasure. How things fold is the same."""
        for erasing in entries:
            for change in erasing.changes:
                if change.do == "erase":
                    older = (e for e in self.history(*change.subject) if e.order < erasing.order)
                    self._store([_without(each, change.subject) for each in older])
                    told = map(self.find, map(str, change.data.get("entries", ())))
                    self._store([each._replace(what="", roll=None) for each in told if each])


def _row(entry: Entry) -> Row:
    return Row(entry.id, entry.clock, text_of(entry.record()))


def _reread(entry: Entry) -> Entry:
    return readable(json.loads(text_of(entry.record())))


def _without(entry: Entry, subject: Subject) -> Entry:
    others = [each for each in entry.changes if each.subject != subject]
    return entry._replace(changes=others, what=entry.what if others or entry.roll else "")


def _kept(record: object, *, newer: bool) -> Row:
    """A newer release must find its entry under its own id."""
    try:
        key, clock = decode(Heading, record) if newer else (digest(record), 1)
    except Refusal:
        key, clock = digest(record), 1
    return Row(key, clock, record if isinstance(record, str) else text_of(record))
