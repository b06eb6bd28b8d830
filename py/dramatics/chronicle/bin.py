"""Deleted things, kept until the bin is emptied."""

from collections.abc import Iterable

from dramatics.chronicle.characters import CHARACTERS, FIGHT
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import Change, Subject
from dramatics.chronicle.journal.folding import BINNED, TAKEN_AWAY
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.records import Record

CLEARED = "cleared"  # the shelf where each clearing of the log lists its `entries`
# What can go in the bin, by shelf. Each record has a `name`.
KINDS = {
    "characters": "A character",
    "scenes": "A scene",
    "fights": "A fight",
    "plans": "A plan",
    "systems": "A system of your own",
    "requests": "A request for a roll",
    "notes": "A note",
    CLEARED: "Cleared from the log",
}
# By shelf: where its records have others that belong to them, and the field that says so.
_BELONGINGS = {
    FIGHTS.name: {CHARACTERS.name: FIGHT},
    CHARACTERS.name: {"notes": "on", "secrets": "id"},
}


def _name(journal: Journal, shelf: str, key: str) -> str:
    return str(journal.records(shelf).get(key, {}).get("name", ""))[:200]


def delete(journal: Journal, shelf: str, key: str) -> None:
    if key in journal.records(shelf):
        change = Change("set", shelf, key, {BINNED: journal.host.now()})
        journal.change(change, what=f"{_name(journal, shelf, key)} goes in the bin.", kind="note")


def restore(journal: Journal, shelf: str, key: str) -> None:
    if key in contents(journal, shelf):
        told = shelf not in (CLEARED, "notes")
        what = f"{_name(journal, shelf, key)} is back from the bin." if told else ""
        journal.change(Change("set", shelf, key, {BINNED: None}), what=what, kind="note")


def contents(journal: Journal, shelf: str) -> dict[str, Record]:
    """Not what a live table has taken away: if that were erased, it could never be sent back."""
    binned = {key: each for key, each in journal.records(shelf).items() if BINNED in each}
    if journal.seat:
        return {key: each for key, each in binned.items() if each[BINNED] != TAKEN_AWAY}
    return binned


def _belongings(journal: Journal, shelf: str, key: str) -> list[Subject]:
    """List a fight's foes, or a character's notes, which would be left where nothing shows them."""
    found = [
        (theirs, its_key)
        for theirs, field in _BELONGINGS.get(shelf, {}).items()
        for its_key, record in journal.records(theirs).items()
        if record.get(field) == key
    ]
    return [*found, *(more for subject in found for more in _belongings(journal, *subject))]


def empty(journal: Journal, seen: Iterable[Subject]) -> None:
    """Only these, which the user has seen there."""
    changes = []
    for shelf, key in seen:
        if record := contents(journal, shelf).get(key):
            marker = {"entries": record.get("entries", [])} if shelf == CLEARED else {}
            changes.append(Change("erase", shelf, key, marker))
            changes += [Change("erase", *its, {}) for its in _belongings(journal, shelf, key)]
    if changes:
        journal.change(*changes)
