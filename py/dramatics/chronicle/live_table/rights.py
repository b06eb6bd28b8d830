"""What a player may do. Her own phone refuses the rest, and every other phone ignores it."""

from collections.abc import Callable, Container

from dramatics.chronicle.characters import CHARACTERS, PARTY
from dramatics.chronicle.journal.entries import FIRST_CLOCK, LAST_TIME, TABLE, Change, Entry
from dramatics.chronicle.journal.folding import BINNED, ERASED
from dramatics.chronicle.journal.sheet_changes import EXPERIENCE
from dramatics.chronicle.live_table.seat import tag_of

# Anything later would use up the clocks that everyone else has to follow it with.
_LATEST_CLOCK = FIRST_CLOCK + LAST_TIME * 3 // 4
# What says whether a character is at the table at all, and what she has earned.
_NOT_IN_A_SNAPSHOT = (BINNED, ERASED, "fight", "experience", "experience_spent")
_THE_STORYTELLERS = (PARTY, "game", *_NOT_IN_A_SNAPSHOT)


def may_change(change: Change, plays: Container[str]) -> bool:
    if change.shelf != CHARACTERS.name or change.id not in plays or change.do == "erase":
        return False
    data = change.data
    if change.do == "put":
        return data.get(PARTY) is True and not data.keys() & _NOT_IN_A_SNAPSHOT
    if change.do == EXPERIENCE:
        return data.keys() == {"spent"} and bool(data["spent"] >= 0)
    if change.do == "set":
        return all(name == PARTY and data[name] is True for name in data.keys() & _THE_STORYTELLERS)
    return data.get("field") not in _THE_STORYTELLERS


def may_make(entry: Entry, phone: str, plays: Container[str], owns: Callable[[str], bool]) -> bool:
    """`owns` says whether an id is that of one of her own entries."""
    return (
        entry.author == tag_of(phone)
        and entry.audience == TABLE
        and FIRST_CLOCK < entry.clock < _LATEST_CLOCK
        and all(may_change(change, plays) for change in entry.changes)
        and all(map(owns, entry.undoes))
    )
