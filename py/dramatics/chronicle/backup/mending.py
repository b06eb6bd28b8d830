"""Mending the entries that are known to be damaged, from a file that has them whole."""

import json
import re
from contextlib import suppress

from dramatics.chronicle.backup.checks import DAMAGED
from dramatics.chronicle.backup.export import Exported
from dramatics.chronicle.journal.entries import Entry, digest, text_of
from dramatics.chronicle.journal.folding import readable
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

_SLACK = 8  # characters by which slight damage can change an entry's length
_PLAYERS_ONLY = "~"  # starts the ids of the snapshots that a live table sends to players


def _read(record: object) -> Entry | None:
    try:
        return readable(record)
    except Refusal:
        return None


def _read_field(name: str, text: str) -> str:
    """Read a field from what may no longer be JSON."""
    found = re.search(rf'"{name}": ?"?([^",]*)', text)
    return found[1] if found else ""


def _is_whole(copy: Entry, damaged: str, *, from_a_player: bool) -> bool:
    """Say whether it is all of the damaged entry, and not the part that others at a table got."""
    wrapping = len(text_of({DAMAGED: 0})) - 1 if damaged.startswith(f'{{"{DAMAGED}":') else 0
    shorter_by = len(damaged) - wrapping - len(text_of(copy.record()))
    if from_a_player:
        return abs(shorter_by) <= _SLACK
    return shorter_by <= _SLACK or '"roll":{' not in damaged


def _find_row(journal: Journal, text: str) -> str:
    """Find the id that a damaged text was set aside under, if it was."""
    keys = [digest(text)]
    with suppress(ValueError, RecursionError):
        keys.append(digest(json.loads(text)))
    return next((key for key in keys if journal.storage.one(journal.id, key) == text), "")


class Mending:
    """`exported` is the file's chronicle, less any cut-down copy of an entry that is damaged here.

    Such a copy would take the entry's id, and the whole one could then never come.
    """

    def __init__(self, journal: Journal, exported: Exported) -> None:
        self.journal = journal
        self.mended: set[str] = set()  # ids
        self.replaced: set[str] = set()  # of those, the ones that a readable entry here has
        self._set_aside: list[str] = []
        self._copies: dict[str, Record] = {
            str(record["id"]): record
            for record in exported.entries
            if isinstance(record, dict) and "id" in record
        }
        from_a_player = any(key.startswith(_PLAYERS_ONLY) for key in self._copies)
        cut_down = set()
        for text, row in self._find_damaged().items():
            copy = _read(self._copies.get(row) or self._find_copy(text))
            if copy and _is_whole(copy, text, from_a_player=from_a_player):
                self._mend(copy, row)
            elif copy:
                cut_down.add(copy.id)
        cut_down -= self.mended
        kept = [record for record in exported.entries if self._is_wanted(record, cut_down)]
        self.exported = exported._replace(entries=kept)

    def _find_damaged(self) -> dict[str, str]:
        """Find the damaged texts here, with the ids that they are stored under."""
        journal, found = self.journal, {}
        suspects = {entry.id for s in journal.unreadable for entry in journal.history(*s)}
        for key, record in self._copies.items():
            text = journal.storage.one(journal.id, key)
            if text and text != text_of(record) and (key in suspects or not journal.find(key)):
                found[text] = key
        set_aside = {text: _find_row(journal, text) for text in journal.damaged}
        return {text: row for text, row in (set_aside | found).items() if row}

    def _find_copy(self, damaged: str) -> Record | None:
        """Find it by its id, or if that is what was damaged, by when and where it was written."""
        if _read_field("id", damaged) in self._copies:
            return self._copies[_read_field("id", damaged)]
        written = _read_field("clock", damaged), _read_field("author", damaged)
        for key, record in self._copies.items():
            same = (str(record.get("clock")), record.get("author")) == written
            if same and not key.startswith(_PLAYERS_ONLY):
                return record
        return None

    def _mend(self, copy: Entry, row: str) -> None:
        here = self.journal.find(copy.id)
        if here and (row == copy.id or len(text_of(here.record())) < len(text_of(copy.record()))):
            # At a live table the copy might be refused once the other is gone.
            if self.journal.seat or here == copy:
                return
            self.replaced.add(copy.id)
        self.mended.add(copy.id)
        if row != copy.id:
            self._set_aside.append(row)

    def _is_wanted(self, record: object, cut_down: set[str]) -> bool:
        """Leave out a cut-down copy, and a damaged copy of an entry that is whole here."""
        if not isinstance(record, dict):
            return True
        if DAMAGED in record:
            text = text_of(record)
            here = self.journal.find(_read_field("id", text))
            return not (here and _is_whole(here, text, from_a_player=True))
        return str(record.get("id")) not in cut_down

    def finish(self, exported: Exported) -> None:
        """Remove what was damaged, once the journal has taken the file's entries."""
        if self.mended:
            self.journal.withdraw([*self._set_aside, *self.replaced])
            self.journal.unreadable.clear()
        if self.replaced:
            self.journal.take(exported.entries)
