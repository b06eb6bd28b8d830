"""Deleted things, kept until the bin is emptied."""

from collections.abc import Sequence

from dramatics.inputs.records import Record
from dramatics.journal.shelves import BINNED, Shelves, Stored, digest
from dramatics.journal.store import Store


def delete(store: Store, shelf: str, ids: Sequence[str], now: int) -> None:
    def operation(shelves: Shelves) -> None:
        here = shelves.records(shelf)
        shelves.put(shelf, *(here[key] | {BINNED: now} for key in ids if key in here))

    store.change(operation, shelf)


def restore(store: Store, shelf: str, ids: Sequence[str]) -> None:
    def operation(shelves: Shelves) -> None:
        binned = contents(shelves, shelf)
        for key in binned.keys() & ids:
            shelves.put(shelf, {name: v for name, v in binned[key].items() if name != BINNED})

    store.change(operation, shelf)


def contents(stored: Stored, shelf: str) -> dict[str, Record]:
    return {key: each for key, each in stored.everything(shelf).items() if BINNED in each}


def clear_of(stored: Stored, shelf: str, key: str) -> str:
    """This id or, if something in the bin has it, one that follows from it."""
    binned = contents(stored, shelf)
    while key in binned:
        key = digest(key)
    return key


def empty(store: Store, shelf: str, ids: Sequence[str]) -> None:
    """Only these, which the user has seen there."""
    store.change(
        lambda shelves: shelves.remove(shelf, *contents(shelves, shelf).keys() & ids), shelf
    )
