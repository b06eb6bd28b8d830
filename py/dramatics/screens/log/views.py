"""The log, by evening."""

import time
from collections.abc import Sequence
from itertools import groupby

from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.fights import SavedFight, link_to
from dramatics.chronicle.journal.entries import TABLE, Entry, digest
from dramatics.chronicle.log import evening_of
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.kinds import Text
from dramatics.screens.calculators.views.result import apply_button, effects, lines
from dramatics.screens.results import dice
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, page, row

THROWS_SHOWN = 9  # a full party's, and the other side's
SEARCH = Text("q", "Search the log", 200)


def _when(entry: Entry) -> str:
    return time.strftime("%H:%M", time.localtime(entry.time / 1000))


def roll(entry: Entry, rolled: LoggedRoll, outcome: Consequences, thrower: str = "") -> Html:
    report, key = rolled.report, rolled.id
    a_round = bool(rolled.scene or entry.of)  # of a scene or a fight
    taken_back = outcome.undone and a_round
    whole = rolled.has_inputs  # or there is no calculator to open
    who = bool(report.who) and not report.lines and h("span.roller", report.who)
    return h(
        f"li.result.{report.outcome or 'open'}{'.undone' if taken_back else ''}",
        h(
            "div.heading",
            h("div", who, h("p.verdict", report.text or rolled.what)),
            outcome.undone and h("span.badge", "Undone"),
        ),
        lines(report.lines),
        dice.throws(report.throws[-THROWS_SHOWN:]),
        not taken_back and effects(outcome),
        h(
            "p.summary",
            f"{rolled.what} · {_when(entry)}",
            bool(thrower) and f" · thrown on {thrower}",
        ),
        row(
            not taken_back and apply_button(outcome, key),
            outcome.can_undo and button("Undo", "undo", key, data_once=True),
            whole
            and not a_round
            and bool(report.throws)
            and entry.audience == TABLE  # or players would see the second one whole
            and button("Roll again", "again", key, data_once=True),
            whole and button("Open the scene" if rolled.scene else "Open", "open", key),
            button("Share", "share", key),
        ),
        data_game=rolled.game,
        id=f"roll-{key}",
    )


def fight_round(fight: SavedFight, number: int, root: str) -> Html:
    stage = f"round {number}" if number else "setting up"
    return h("li.round", h("h3", h("a", f"{fight.name}, {stage}", href=root + link_to(fight.id))))


def change(entry: Entry, *, undone: bool, final: bool = False) -> Html:
    """Anything that is not a roll."""
    undo = button("Undo", "undo_entry", entry.id, kind="bare", data_once=True)
    return h(
        "li.change.undone" if undone else "li.change",
        h("p", h("span", entry.what), " ", h("small", _when(entry))),
        h("span.badge", "Undone") if undone else entry.kind == "change" and not final and undo,
        id=f"entry-{digest(entry.id)}",  # so that a new one does not take its place under a thumb
    )


def log_page(lede: str, query: str, items: Sequence[tuple[Entry, Child]], *, more: bool) -> Html:
    evenings = [
        h("section.evening", h("h2", evening), h("ol.log", [item for _, item in group]))
        for evening, group in groupby(items, key=lambda pair: evening_of(pair[0]))
    ]
    search = h(
        "input",
        type="search",
        name=SEARCH.name,
        value=query,
        id="log-search",
        maxlength=SEARCH.longest,
        placeholder="Search: a name, a feat, botch…",
        aria_label=SEARCH.label,
        autocomplete="off",
    )
    nothing = "Nothing in the log has those words." if query else "There is nothing in the log."
    return page(
        "Log",
        lede,
        bool(items or query) and h("div.search", search, role="search"),
        evenings or h("p.note", nothing),
        row(
            more and button("Show more", "more"),
            bool(items) and not query and button("Clear the log", "clear", data_once=True),
        ),
    )
