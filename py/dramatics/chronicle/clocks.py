"""The clock that a character or a system carries in its link."""

from dramatics.chronicle.journal.entries import FIRST_CLOCK, LAST_TIME, Change
from dramatics.chronicle.journal.folding import AS_OF


def read_clock(value: object) -> int:
    """0 for a link that has none, as before format 3."""
    return value if type(value) is int and 0 < value <= FIRST_CLOCK + LAST_TIME else 0


def backdate(snapshot: Change, clock: int) -> list[Change]:
    """Make a snapshot count from its link's clock. With none, it comes before all else."""
    return [snapshot, Change("touch", *snapshot.subject, {AS_OF: clock or 1})]
