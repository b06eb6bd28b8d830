"""A player's home: her own sheet and powers, and the table's last rolls."""

from itertools import islice

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, log, rolls
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.chronicle.live_table.invite import PATH
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.screens.app import App
from dramatics.screens.calculators.views.result import lines
from dramatics.screens.powers.showing import at_home
from dramatics.screens.results import dice
from dramatics.screens.widgets.gauges import meters, sheet_link
from dramatics.screens.widgets.html import Child, h, region
from dramatics.screens.widgets.parts import cards, row, section

LAST_ROLLS = 5
_THROWS_SHOWN = 4


def _card(character: Character, root: str) -> Child:
    return h(
        "li",
        h("a", h("strong", character.name), meters(character), href=sheet_link(character, root)),
    )


def roll_at(table: PlayersTable, entry: Entry) -> Child:
    if not (roll := rolls.roll_in(table.journal, entry)):
        return None
    report, undone = roll.report, table.journal.undone(entry.id)
    return h(
        f"li.result.{report.outcome or 'open'}{'.undone' if undone else ''}",
        bool(report.who) and not report.lines and h("span.roller", report.who),
        h("p.verdict", report.text or roll.what),
        lines(report.lines),
        dice.throws(report.throws[-_THROWS_SHOWN:]),
        h("p.summary", f"{roll.what} · thrown on {table.thrower(entry.author) or 'this phone'}"),
        data_game=roll.game,
        id=f"thrown-{digest(entry.id)}",  # so that a new roll does not redraw those below it
    )


def players_home(table: PlayersTable, app: App) -> Child:
    journal, root, hers = table.journal, app.root, table.characters
    others = [each for each in characters.roster(journal) if each.id not in table.seat.plays]
    last = [
        roll_at(table, e) for e in islice((e for e in log.entries(journal) if e.roll), LAST_ROLLS)
    ]
    choose = row(h("a.button.primary", "Choose your character", href=f"{root}{PATH}/"))
    parts: list[Child] = [
        h("section.party", cards(_card(each, root) for each in hers)) if hers else choose,
        [at_home(app, each) for each in hers],
        bool(last) and section("Last rolls", h("ol.log", last, id="last-rolls")),
        bool(others)
        and h("section.party.part", h("h2", "The party"), cards(_card(e, root) for e in others)),
    ]
    return region(h("div", parts, id="players-home"))
