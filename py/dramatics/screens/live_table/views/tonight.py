"""What a table adds to the home page: its last rolls, and for a player the rest of the party."""

from collections.abc import Iterable
from itertools import islice

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, log, rolls
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.chronicle.live_table.invite import PATH
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.table import LiveTable
from dramatics.screens.calculators.views.result import lines
from dramatics.screens.results import dice
from dramatics.screens.widgets.gauges import meters, sheet_link
from dramatics.screens.widgets.html import Child, h, region
from dramatics.screens.widgets.parts import cards, row, section

LAST_ROLLS = 5
_STORYTELLERS_LAST = 3  # and only the first throw of each, since her home has much else
_THROWS_SHOWN = 4


def _card(character: Character, root: str) -> Child:
    return h(
        "li",
        h("a", h("strong", character.name), meters(character), href=sheet_link(character, root)),
    )


def _roll(table: LiveTable, entry: Entry) -> Child:
    if not (roll := rolls.roll_in(table.journal, entry)):
        return None
    report, undone = roll.report, table.journal.undone(entry.id)
    throws = report.throws[-_THROWS_SHOWN:] if table.journal.is_players else report.throws[:1]
    return h(
        f"li.result.{report.outcome or 'open'}{'.undone' if undone else ''}",
        bool(report.who) and not report.lines and h("span.roller", report.who),
        h("p.verdict", report.text or roll.what),
        lines(report.lines),
        dice.throws(throws),
        h("p.summary", f"{roll.what} · thrown on {table.thrower(entry.author) or 'this phone'}"),
        data_game=roll.game,
        id=f"thrown-{digest(entry.id)}",  # so that a new roll does not redraw those below it
    )


def last_rolls(table: LiveTable, entries: Iterable[Entry]) -> Child:
    items = [_roll(table, entry) for entry in entries]
    return bool(items) and section("Last rolls", h("ol.log", items, id="last-rolls"))


def at_home(table: LiveTable, root: str) -> Child:
    journal, player = table.journal, isinstance(table, PlayersTable)
    rolled = (entry for entry in log.entries(journal) if entry.roll)
    party = characters.whole_party(journal) if player else []
    others = [_card(sheet, root) for sheet in party if sheet.id not in table.seat.plays]
    choose = row(h("a.button.primary", "Choose your character", href=f"{root}{PATH}/"))
    parts: list[Child] = [
        player and len(others) == len(party) and choose,
        last_rolls(table, islice(rolled, LAST_ROLLS if player else _STORYTELLERS_LAST)),
        bool(others) and h("section.party.part", h("h2", "The party"), cards(others)),
        not player and not any(table.seating.heirs.values()) and _spare_key_reminder(root),
    ]
    return region(h("div", parts, id="at-the-table"))


def _spare_key_reminder(root: str) -> Child:
    link = h("a", "Keep the table safe", href=f"{root}{PATH}/")
    why = "This browser may erase the table’s keys between evenings. "
    return h("p.note.reminder", why, link, ".")
