"""Restoring an export: taking in the entries that are new, and saying beforehand what they do."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from dramatics.backup.export import Exported, ExportFile
from dramatics.backup.sparing import sparing
from dramatics.calculator.character import Character
from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS, FIGHT
from dramatics.inputs.records import Record
from dramatics.inputs.units import SYSTEMS
from dramatics.inputs.words import count, listed
from dramatics.journal.device import Device
from dramatics.journal.entries import Change, Subject
from dramatics.journal.folding import BINNED, CLOCK, ERASED
from dramatics.journal.host import Host
from dramatics.journal.journal import Journal
from dramatics.journal.shelves import outside_the_bin

_ONE_OF = {
    "characters": "character",
    "systems": "system",
    "scenes": "scene",
    "plans": "plan",
    "fights": "fight",
    "requests": "request",
}
_SAMPLED = 200  # of a file's entries, to tell which chronicle it is a copy of


def _ids(exported: Exported) -> list[str]:
    return [str(each.get("id")) for each in exported.entries if isinstance(each, dict)]


def _part_of_a_fight(shelf: str, record: Record) -> bool:
    """Such a foe comes and goes with the fight, and is not told of on her own."""
    return shelf == CHARACTERS.name and FIGHT in record


def _is_empty(journal: Journal) -> bool:
    return not any(map(journal.records, _ONE_OF)) and not next(journal.newest('"what":'), None)


def _homes(device: Device, current: str, file: ExportFile) -> Iterator[str]:
    """The chronicle here that each one in the file goes into, or "" for a new one.

    That is the one that has entries in common with it. Failing that, one with no name goes into
    the chronicle that is open, as does the first if that is still empty. One that has nothing to
    tell it by goes into its namesake.
    """
    free = sorted(device.names(), key=lambda key: key != current)
    for exported in file.chronicles:
        sample = _ids(exported)[:_SAMPLED]
        shared = {k: sum(bool(device.host.storage.one(k, each)) for each in sample) for k in free}
        home = max(shared, key=shared.__getitem__, default="")
        if not shared.get(home):
            unnamed = not exported.name and len(file.chronicles) == 1
            blank = not device.names().get(current) and _is_empty(device.journal(current))
            home = current if current in free and (unnamed or blank) else ""
        if not (home or sample):
            home = next((key for key in free if device.names()[key] == exported.name), "")
        free = [key for key in free if key != home]
        yield home


def _binned(was: Journal, now: Journal) -> list[str]:
    """The names of things that are outside the bin in the one, and inside it in the other."""
    return [
        str(record.get("name"))
        for shelf in _ONE_OF
        for key, record in was.records(shelf).items()
        if outside_the_bin(record) and BINNED in now.records(shelf).get(key, {})
    ]


def _scratch(exported: Exported, beside: Journal | None = None) -> Journal:
    """A journal in memory with the file's entries, and those here, to see how they fold."""
    host = Host()
    if beside:
        host.storage.add("", beside.rows())
    journal = Journal(host, "")
    journal.take(exported.entries)
    return journal


class Preview(NamedTuple):
    """What a restore would do to things that are here already."""

    sheets: list[tuple[Character, Character]]  # each before and after
    rules: list[tuple[str, str, str]]  # a house rule's setting, before and after
    erased: list[str]  # the names of things in the file that were deleted here for good
    binned: list[str]  # the names of things here that the file has deleted


class Restore:
    def __init__(self, device: Device, current: str, file: ExportFile) -> None:
        self.device = device
        self.file = file
        self.homes = list(_homes(device, current, file))
        self.chronicles = [
            sparing(device.journal(home), exported) if home else exported
            for home, exported in zip(self.homes, file.chronicles, strict=True)
        ]

    def _into_those_here(self) -> Iterator[tuple[Journal, Exported]]:
        for home, exported in zip(self.homes, self.chronicles, strict=True):
            if home:
                yield self.device.journal(home), exported

    @staticmethod
    def _erased(journal: Journal, exported: Exported) -> dict[Subject, Record]:
        gone = [(s, k) for s in _ONE_OF for k, each in journal.records(s).items() if ERASED in each]
        theirs = _scratch(exported) if gone else journal
        found = {(shelf, key): theirs.records(shelf).get(key) for shelf, key in gone}
        return {subject: each for subject, each in found.items() if each and outside_the_bin(each)}

    def preview(self) -> Preview:
        preview = Preview([], [], [], [])
        for journal, exported in self._into_those_here():
            preview.erased.extend(
                str(each.get("name"))
                for (shelf, _), each in self._erased(journal, exported).items()
                if not _part_of_a_fight(shelf, each)
            )
            known = all(map(journal.has, _ids(exported)))
            if known or (_is_empty(journal) and not journal.records("settings")):
                continue
            after = _scratch(exported, journal)
            preview.binned.extend(_binned(journal, after))
            for before in CHARACTERS.all(journal):
                if (now := CHARACTERS.get(after, before.id, binned=True)) and now != before:
                    preview.sheets.append((before, now))
            for key in sorted(after.records("settings")):
                was, value = settings.get(journal, key), settings.get(after, key)
                if key.startswith("rule:") and was != value and key in journal.records("settings"):
                    preview.rules.append((key, was, value))
        return preview

    def carry_out(self, *, bring_back: bool = False) -> str:
        """And say what was done."""
        device, added, notes = self.device, dict.fromkeys([*_ONE_OF.values(), "roll"], 0), []
        changed = damaged = 0
        binned: list[str] = []
        for known, exported in zip(self.homes, self.chronicles, strict=True):
            home = known or device.add(device.unused_name(exported.name))
            if not known:
                notes.append(f"“{device.names()[home] or 'Unnamed'}” is a chronicle of its own.")
            elif exported.name and not device.names().get(home):
                device.rename(home, device.unused_name(exported.name))
            journal = device.journal(home)
            before = {shelf: dict(journal.records(shelf)) for shelf in (*_ONE_OF, "settings")}
            skipped = len(journal.skipped())
            back = self._erased(journal, exported) if bring_back else {}
            added["roll"] += sum(bool(each.roll) for each in journal.take(exported.entries))
            if back:
                journal.change(*(Change("put", *subject, each) for subject, each in back.items()))
            for shelf, earlier in before.items():
                for key, record in journal.records(shelf).items():
                    was_here = key in earlier and outside_the_bin(earlier[key])
                    if was_here and BINNED in record:
                        binned.append(str(record.get("name")))
                        changed += 1
                    if not outside_the_bin(record):
                        continue
                    if shelf in _ONE_OF and not was_here:
                        added[_ONE_OF[shelf]] += not _part_of_a_fight(shelf, record)
                    else:
                        changed += earlier.get(key, {}) | {CLOCK: 0} != record | {CLOCK: 0}
            if any(BINNED in each for shelf in _ONE_OF for each in journal.records(shelf).values()):
                binned += _binned(_scratch(exported), journal)  # which may be what was looked for
            damaged += len(journal.skipped()) - skipped
        if self.file.units in SYSTEMS and not settings.get(device.own, "units"):
            settings.choose(device.own, {"units": self.file.units})
        things = [count(number, thing) for thing, number in added.items() if number]
        if things:
            notes.insert(0, f"Restored {listed(things)}.")
        elif changed:
            notes.insert(0, "Restored. What was here is brought up to date.")
        if damaged:
            notes.append(f"{count(damaged, 'damaged item')} could only be set aside.")
        notes = notes or ["Nothing in that file was new."]
        if binned:
            notes.append(f"In the bin: {listed(binned)}.")
        return " ".join(notes)
