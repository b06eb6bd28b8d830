"""What another device has deleted for good only goes in the bin here: a restore loses nothing."""

from dramatics.chronicle.backup.export import Exported
from dramatics.chronicle.bin import CLEARED
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.folding import BINNED, ERASED, readable
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.refusal import Refusal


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
