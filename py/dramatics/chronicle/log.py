"""The log: those entries that have words, the newest first."""

import re
import time
from collections.abc import Iterator

from dramatics.chronicle import rolls
from dramatics.chronicle.bin import CLEARED
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.folding import BINNED
from dramatics.chronicle.journal.journal import CORRECTION, Journal
from dramatics.inputs.words import count

HOUR = 60 * 60 * 1000
EVENING_ENDS = 6  # o'clock, in the morning


def _told(journal: Journal, entry: Entry) -> str:
    """All of it that a search looks through."""
    if not (roll := rolls.roll_in(journal, entry)):
        return entry.what
    report = roll.report
    lines = [each.text for each in report.lines]
    return " ".join([entry.what, report.text, report.outcome or "", *report.names.values(), *lines])


def entries(journal: Journal, query: str = "") -> Iterator[Entry]:
    """Only as many are read as are asked for."""
    words, hidden = query.casefold().split(), rolls.cleared(journal)
    # Storage sifts them by the parts of each word that are stored as they are spelt.
    plain = re.findall("[a-z0-9]+", query.lower())
    for entry in journal.newest('"what":', *plain):
        slip = journal.undone_by(entry.id) == CORRECTION
        if entry.what and entry.id not in hidden and not slip:
            told = _told(journal, entry).casefold() if words else ""
            if all(word in told for word in words):
                yield entry


def clear(journal: Journal) -> str:
    """Put all that it shows in the bin, under the id that this gives."""
    key, shown = journal.host.new_id(), [each.id for each in entries(journal)]
    name = f"the log ({count(len(shown), 'entry', 'entries')})"
    if shown:
        record = {"name": name, "entries": shown, BINNED: journal.host.now()}
        journal.change(Change("put", CLEARED, key, record))
    return key


def evening_of(entry: Entry) -> str:
    """Play that goes on past midnight is still the same evening."""
    day = time.localtime(max(0, entry.time - EVENING_ENDS * HOUR) / 1000)
    return time.strftime(f"%A {day.tm_mday} %B %Y", day)
