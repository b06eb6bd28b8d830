"""What has just happened at the table. It floats over the page, moves nothing, and fades."""

from dramatics.chronicle import characters, rolls
from dramatics.chronicle.consequences import EFFECTS
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.chronicle.journal.journal import CORRECTION, Journal
from dramatics.chronicle.live_table.table import LiveTable
from dramatics.chronicle.notes import Note
from dramatics.screens.results import dice
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h

MOST = 3


class Happenings:
    """They belong to the page that was open at the time, so none comes back on the next."""

    def __init__(self) -> None:
        self._page: object = None
        self._cards: dict[str, Html] = {}

    def add(self, page: object, key: str, *told: Child, outcome: str | None = "") -> None:
        cards = self._cards if page is self._page else {}
        card = h(f"li.result.{outcome or 'open'}", told, id=f"happened-{digest(key)}")
        self._page, self._cards = page, dict([*cards.items(), (key, card)][-MOST:])

    def add_entry(self, page: object, table: LiveTable, entry: Entry, throws: int = 0) -> None:
        """Tell of an entry, if there is anything to tell, with so many of its last throws."""
        if roll := rolls.roll_in(table.journal, entry):
            report = roll.report
            names = report.names.values()
            named = names and all(name and name in roll.what for name in names)
            who = report.who or f"On {table.thrower(entry.author)}"
            about = roll.what if named else f"{who} · {roll.what}"
            thrown = bool(throws) and dice.throws(report.throws[-throws:])
            told = h("small", about), h("p.verdict", report.text), thrown
            self.add(page, entry.id, told, outcome=report.outcome)
        elif words := _words(table.journal, entry):
            self.add(page, entry.id, h("p", words))

    def add_note(self, page: object, note: Note) -> None:
        self.add(page, note.id, h("small", f"A note from {note.by}"), h("p", note.opening))

    def view(self, page: object) -> Html:
        cards = self._cards.values() if page is self._page else ()
        return h("ol.happenings", cards, id="happenings", aria_live="polite")


def _words(journal: Journal, entry: Entry) -> str:
    undone = (journal.find(key) for key in entry.undoes if entry.kind != CORRECTION)
    if what := next((target.what for target in undone if target and target.what), ""):
        return f"Undone: {what}"
    if entry.kind == EFFECTS and entry.changes:
        sheet = characters.find(journal, entry.changes[0].id)
        return f"{sheet.name}: {status(sheet)}" if sheet else ""
    return entry.what
