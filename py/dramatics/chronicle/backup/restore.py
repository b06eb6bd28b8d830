"""Restoring an export: taking in the entries that are new, and saying beforehand what they do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dramatics.chronicle import settings
from dramatics.chronicle.backup.changes import (
    THINGS,
    Changes,
    Records,
    copy_records,
    count_things,
    name_things,
    tell_unseated,
)
from dramatics.chronicle.backup.export import Exported, ExportFile
from dramatics.chronicle.backup.homes import NEW, find_homes
from dramatics.chronicle.backup.mending import Mending
from dramatics.chronicle.bin import CLEARED
from dramatics.chronicle.characters import AWAY
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.folding import BINNED, ERASED, readable
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import outside_the_bin
from dramatics.chronicle.journal.storage import Row
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.units import SYSTEMS
from dramatics.inputs.words import count, listed

FILE_DAMAGED = (
    "The file is damaged, and its damaged parts are left out. A good copy will mend them."
)


def _change(journal: Journal, change: Change, time: int) -> Change:
    if change.do != "erase":
        return change
    if here := journal.records(change.shelf).get(change.id):
        return change if ERASED in here else Change("set", *change.subject, {BINNED: time})
    hidden = change.data.get("entries")
    if change.shelf == CLEARED and isinstance(hidden, list):
        ours = any(journal.has(str(key)) for key in hidden)
        record = {"name": "the log", "entries": hidden, BINNED: time}
        return Change("put", *change.subject, record) if ours else change
    return change


def _entry(journal: Journal, record: object) -> object:
    changes = record.get("changes") if isinstance(record, dict) else None
    if not isinstance(changes, list) or not any(map(_erases, changes)):
        return record
    try:
        entry = readable(record)
    except Refusal:  # the journal sets it aside
        return record
    return entry._replace(changes=[_change(journal, c, entry.time) for c in entry.changes]).record()


def _erases(change: object) -> bool:
    return isinstance(change, dict) and change.get("do") == "erase"


def sparing(journal: Journal, exported: Exported) -> Exported:
    """The same, with a move to the bin in place of each erasure of something that is here."""
    return exported._replace(entries=[_entry(journal, each) for each in exported.entries])


def _fold_apart(exported: Exported, beside: Iterable[Row] = ()) -> Records:
    """Fold the file's entries, with any that are here, in a journal that is only for that."""
    host = Host()
    host.storage.add("", list(beside))
    journal = Journal(host, "")
    records = (record for record in exported.entries if isinstance(record, dict))
    journal.take(record for record in records if "changes" in record or "undoes" in record)
    return copy_records(journal)


def _find_erased(journal: Journal, exported: Exported) -> Records:
    """Find the things in the file that were deleted here for good."""
    gone = [subject for subject, record in copy_records(journal).items() if ERASED in record]
    theirs = _fold_apart(exported) if gone else {}
    return {s: theirs[s] for s in gone if s in theirs and outside_the_bin(theirs[s])}


class Preview(NamedTuple):
    """What restoring one chronicle would do."""

    name: str  # in the file
    home: str
    new_name: str  # which its home would be given, if any
    entries: int  # how many are new
    rolls: int  # of those
    mended: int  # of those
    changes: Changes
    erased: Records  # things in the file that were deleted here for good


class Restore:
    """`homes` has where each of its `chronicles` will go. The user may choose others."""

    def __init__(self, device: Device, current: str, file: ExportFile) -> None:
        self.device = device
        self.units, self.damaged = file.units, file.damaged
        self.chronicles = [found for found in file.chronicles if found.name or found.entries]
        self.homes = find_homes(device, current, self.chronicles)

    @property
    def new_units(self) -> str:
        """The file's, unless this device has chosen its own."""
        unchosen = not settings.get(self.device.own, "units")
        return self.units if unchosen and self.units in SYSTEMS else ""

    def _new_name(self, number: int) -> str:
        name, home = self.chronicles[number].name, self.homes[number]
        if home == NEW:
            return self.device.unused_name(name or "Restored")
        unnamed = name and not self.device.names().get(home)
        return self.device.unused_name(name) if unnamed else ""

    def preview(self, number: int) -> Preview:
        home = self.homes[number]
        journal = Journal(Host(), "") if home == NEW else self.device.journal(home)
        mending = Mending(journal, self.chronicles[number])
        exported = sparing(journal, mending.exported)
        records = {str(r.get("id")): r for r in exported.entries if isinstance(r, dict)}
        new = [r for key, r in records.items() if key in mending.mended or not journal.has(key)]
        before = after = copy_records(journal)
        if new:
            staying = (row for row in journal.rows() if row.id not in mending.replaced)
            after = _fold_apart(exported, staying)
        return Preview(
            exported.name,
            home,
            self._new_name(number),
            len(new),
            sum("roll" in record for record in new),
            len(mending.mended),
            Changes(before, after),
            _find_erased(journal, exported),
        )

    def carry_out(self, *, bring_back: bool = False) -> str:
        """Restore every chronicle, and say what was done."""
        device, added = self.device, Counter[str]()
        notes: list[str] = []
        binned: list[str] = []
        changed = damaged = mended = 0
        for number, in_the_file in enumerate(self.chronicles):
            if self.homes[number] not in device.names():  # another tab may have deleted it
                self.homes[number] = NEW
            home, name = self.homes[number], self._new_name(number)
            if home == NEW:
                home = device.add(name)
                notes.append(f"“{name}” is a chronicle of its own.")
            elif name:
                device.rename(home, name)
            journal = device.journal(home)
            mending = Mending(journal, in_the_file)
            exported = sparing(journal, mending.exported)
            before, skipped = copy_records(journal), len(journal.skipped())
            back = _find_erased(journal, exported) if bring_back else {}
            added["roll"] += sum(bool(entry.roll) for entry in journal.take(exported.entries))
            damaged += len(journal.skipped()) - skipped
            mending.finish(exported)
            mended += len(mending.mended)
            if back:
                journal.change(*(Change("put", *s, record) for s, record in back.items()))
            after = copy_records(journal)
            changes = Changes(before, after)
            unseated = changes.find_unseated()
            if unseated:
                notes.append(tell_unseated(unseated))
                leaving = (Change("set", *subject, {AWAY: True}) for subject in unseated)
                journal.change(*leaving, what=notes[-1], kind="note")
            added += changes.count_added()
            changed += len(changes.altered) + len(changes.binned)
            binned += name_things(changes.binned)
            if any(BINNED in record for (shelf, _), record in after.items() if shelf in THINGS):
                # What the file has and is in the bin here may be what was looked for.
                binned += name_things(Changes(_fold_apart(exported), after).binned)
        if self.new_units:
            settings.choose(device.own, {"units": self.new_units})
        if added:
            notes.insert(0, f"Restored {count_things(added)}.")
        elif changed:
            notes.insert(0, "Restored. What was here is brought up to date.")
        if mended:
            notes.append(f"Mended {count(mended, 'damaged item')}.")
        if self.damaged:
            notes.append(FILE_DAMAGED)
        elif damaged > 0:
            notes.append(f"{count(damaged, 'damaged item')} could only be set aside.")
        notes = notes or ["Nothing in that file was new."]
        if binned:
            notes.append(f"In the bin: {listed(binned)}.")
        return " ".join(notes)
