"""The clock that a character or a system carries in its link."""

from dramatics.journal.entries import FIRST_CLOCK, LAST_TIME

AS_OF = "as_of"  # on a snapshot from a link: the link's clock


def read_clock(value: object) -> int:
    """0 for a link that has none, as before format 3."""
    return value if type(value) is int and 0 < value <= FIRST_CLOCK + LAST_TIME else 0
