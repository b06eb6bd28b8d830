"""The log of rolls."""

import time
from collections.abc import Sequence

from dramatics.calculating.views.result import apply_button, effects, lines
from dramatics.chronicle.receipt import Receipt
from dramatics.chronicle.rolls import Entry
from dramatics.page.html import Html, h
from dramatics.page.parts import button, page, row
from dramatics.results import dice

THROWS_SHOWN = 9  # a full party's, and the other side's


def entry(rolled: Entry, receipt: Receipt, *, undone: bool) -> Html:
    when = time.strftime("%d %b, %H:%M", time.localtime(rolled.time / 1000))
    report, key = rolled.report, rolled.id
    taken_back = undone and bool(rolled.scene)
    who = bool(rolled.who) and not report.lines and h("span.roller", rolled.who)
    return h(
        f"li.result.{report.outcome or 'open'}{'.undone' if taken_back else ''}",
        h(
            "div.heading",
            h("div", who, h("p.verdict", report.text or rolled.what)),
            undone and h("span.badge", "Undone"),
        ),
        lines(report.lines),
        dice.throws(report.throws[-THROWS_SHOWN:]),
        not taken_back and effects(receipt),
        h("p.summary", f"{rolled.what} · {when}"),
        row(
            not taken_back and apply_button(receipt, key),
            receipt.can_undo and button("Undo", "undo", key, data_once=True),
            not rolled.scene
            and bool(report.throws)
            and button("Roll again", "again", key, data_once=True),
            button("Open the scene" if rolled.scene else "Open", "open", key),
            button("Share", "share", key),
        ),
        data_game=rolled.game,
        id=f"roll-{key}",
    )


def log_page(lede: str, entries: Sequence[Html], kept: int, *, more: bool) -> Html:
    return page(
        "Log",
        lede,
        h("ol.log", entries) if kept else h("p.note", "Nothing has been rolled yet."),
        row(
            more and button(f"Show more of the {kept:,}", "more"),
            bool(kept) and button("Clear the log", "clear", data_once=True),
        ),
    )
