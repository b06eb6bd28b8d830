"""What each kind of change does to a record. This is part of the stored format."""

from collections.abc import Collection
from typing import Any

from dramatics.calculator.character import Character
from dramatics.chronicle.journal import sheet_changes
from dramatics.chronicle.journal.entries import (
    FIRST_CLOCK,
    LAST_TIME,
    Change,
    Entry,
    Newer,
    Subject,
)
from dramatics.inputs.codec import decode
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

CHARACTERS = "characters"
# What any record may have, beside its own fields.
CLOCK = "clock"  # of its last change
BINNED = "binned"  # when it was deleted
TAKEN_AWAY = 1  # in place of that time, when a live table stops showing it to players
ERASED = "erased"  # all that is left once the bin is emptied
AS_OF = "as_of"  # on what came in a link: the link's clock

_OF_ANY_RECORD = ("put", "set", "set_in", "add", "erase", "touch")
# Fields of a sheet that format 3 has no place for, and those that it kept among her `others`.
_SINCE_FORMAT_3 = ("clan", "about", "experience", "experience_spent", "saved_rolls")
_SORTED_OUT = ("backgrounds", "paths", "merits", "labels")


def readable(value: object) -> Entry:
    """The entry, if this release can fold it."""
    entry = Entry.read(value)
    for change in entry.changes:
        if change.do not in (*_OF_ANY_RECORD, *sheet_changes.KINDS):
            raise Newer
        if change.do in ("set_in", "add"):
            decode(str, change.data.get("field"))
        if change.do == "set_in":
            decode(str, change.data.get("key"))
        if change.shelf == CHARACTERS:
            sheet_changes.check(change)
    return entry


class Folding:
    """One record, as its changes are made."""

    def __init__(self, subject: Subject, record: Record | None, undone: Collection[str]) -> None:
        self.shelf, self.id = subject
        self.undone = undone
        self._record = record
        self._clock = record[CLOCK] if record else 0
        # A sheet is slow to read and write, so a run of changes to one is made on this.
        self._character: Character | None = None

    def record(self) -> Record | None:
        if self._character:
            self._record = self._character.written_on(self._record or {})
            self._character = None
        return None if self._record is None else self._record | {"id": self.id, CLOCK: self._clock}

    def make(self, change: Change, clock: int) -> None:
        """Raises a Refusal, and changes nothing, if it does not suit the record as it is."""
        if change.do == "touch":
            return
        if change.do == "erase":
            self._record, self._character = change.data | {ERASED: True}, None
        elif change.do == "put":
            self._record = self._snapshot(change.data)
        elif self._record and ERASED in self._record:
            raise Refusal("That has been deleted for good.")
        elif change.do in sheet_changes.KINDS:
            self._character = sheet_changes.made(self.sheet(), change)
        elif self.shelf == CHARACTERS:
            self._set_on_sheet(change)
        else:
            self._record = _with_fields(self.record() or {}, change)
        self._clock = max(self._clock, clock)

    def _set_on_sheet(self, change: Change) -> None:
        """Set a field. One of her `others` is found wherever it has moved to since format 3."""
        sheet, data = self.sheet(), change.data
        if change.do == "set_in" and data["field"] == "others" and data.get("value") is None:
            self._character = sheet.without_labelled(data["key"])
            return
        self._character = sheet
        record = _with_fields(self.record() or {}, change)
        self._record, self._character = record, Character.read(record)

    def _snapshot(self, data: Record) -> Record:
        earlier = self.record() or {}
        if self.shelf != CHARACTERS:
            return data
        if AS_OF in data and earlier.keys() & _SINCE_FORMAT_3:
            # An update that format 3 stored, from a link that it could read only a part of.
            kept = (*_SINCE_FORMAT_3, *_SORTED_OUT)
            data = {name: earlier[name] for name in kept if name in earlier} | data
        return sheet_changes.snapshot(data | {"id": self.id}, earlier, self.undone)

    @property
    def has_sheet(self) -> bool:
        there = self._character or (self._record and ERASED not in self._record)
        return self.shelf == CHARACTERS and bool(there)

    def sheet(self) -> Character:
        if self.shelf != CHARACTERS:
            raise Refusal("Only a character can take that change.")
        if self._character:
            return self._character
        if self._record:
            return Character.read(self._record | {"id": self.id})
        if extra := sheet_changes.ready_made(self.id):
            return extra
        raise Refusal("That character has been deleted.")


def _with_fields(record: Record, change: Change) -> Record:
    """A field or a key that is set to None is removed."""
    data = change.data
    if change.do == "set":
        return _merged(record, data)
    field = data["field"]
    if change.do == "add":
        return record | {field: [*decode(list[Any], record.get(field, [])), data.get("item")]}
    inner = decode(Record, record.get(field, {}))
    return record | {field: _merged(inner, {data["key"]: data.get("value")})}


def _merged(record: Record, fields: Record) -> Record:
    return {name: value for name, value in (record | fields).items() if value is not None}


def read_clock(value: object) -> int:
    """0 for a link that has none, as before format 3."""
    return value if type(value) is int and 0 < value <= FIRST_CLOCK + LAST_TIME else 0


def backdate(snapshot: Change, clock: int) -> list[Change]:
    """Make a snapshot count from its link's clock. With none, it comes before all else."""
    return [snapshot, Change("touch", *snapshot.subject, {AS_OF: clock or 1})]
