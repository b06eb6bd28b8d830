"""The log of rolls."""

import time

from dramatics.play import log
from dramatics.play.log import Entry
from dramatics.screens.app import Screen
from dramatics.views import dice
from dramatics.views.html import Html, h
from dramatics.views.parts import button, page, row

A_PAGE = 20


class Log(Screen):
    title = "Log"
    description = f"The last {log.KEPT:,} rolls are kept, on this device."
    personal = True

    def opened(self) -> None:
        self.shown = A_PAGE

    def do_more(self, _: str) -> None:
        self.shown += 4 * A_PAGE

    def do_again(self, entry_id: str) -> None:
        for entry in self.app.store.read("log", Entry.read, [entry_id]):
            self.app.go(entry.link, {"cast": dict(entry.cast)})
            self.app.act("roll")

    def do_clear(self, _: str) -> None:
        store = self.app.store
        removed = list(store.records("log").values())
        store.remove("log", *(record["id"] for record in removed))

        def undo() -> None:
            log.add(store, *removed)

        self.app.tell("The log is cleared.", undo)

    def _entry(self, entry: Entry) -> Html:
        when = time.strftime("%d %b, %H:%M", time.localtime(entry.time / 1000))
        outcome = entry.outcome if entry.outcome in ("success", "botch") else "failure"
        return h(
            f"li.result.{outcome}",
            h("p.hint", when, bool(entry.who) and [" · ", h("b", entry.who)]),
            h("div.heading", h("p.verdict", entry.text), button("Roll again", "again", entry.id)),
            h("p.summary", entry.what),
            dice.throws(entry.throws[-4:]),
            data_game=entry.link.partition("/")[0],
        )

    def view(self) -> Html:
        ids = log.newest_first(self.app.store.records("log"))
        entries = self.app.store.read("log", Entry.read, ids[: self.shown])
        more = len(ids) > self.shown and button(f"Show more of the {len(ids):,}", "more")
        return page(
            self.title,
            self.description,
            h("ol.log", map(self._entry, entries))
            if ids
            else h("p.note", "Nothing has been rolled yet."),
            row(more, bool(ids) and button("Clear the log", "clear")),
        )
