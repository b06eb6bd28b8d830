"""A table's own systems, in the journal."""

from dramatics.chronicle.sending import AS_OF, read_clock
from dramatics.journal.journal import Journal
from dramatics.journal.shelves import Shelf
from dramatics.systems import TITLE, System

SYSTEMS = Shelf("systems", System.read)


def save(journal: Journal, system: System) -> str:
    """Gives the entry's id. One that came in a link keeps that link's clock."""
    journal.next_clock(after=(as_of := read_clock(system.clock)))
    known = SYSTEMS.record(journal, system.id)
    what = f"The system “{system.texts[TITLE.name]}” is {'changed' if known else 'saved'}."
    change = SYSTEMS.put(system.id, system.record() | ({AS_OF: as_of} if as_of else {}))
    return journal.change(change, what=what, kind="change" if known else "note").id
