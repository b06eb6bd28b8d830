"""The log of rolls."""

from dramatics import catalog
from dramatics.calculating.desk import THROWN
from dramatics.calculating.sharing import share_entry
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, ledger
from dramatics.chronicle import rolls as log
from dramatics.chronicle.cast import Cast
from dramatics.chronicle.receipt import Bill, bill_for
from dramatics.chronicle.rolls import Entry
from dramatics.chronicle.saved import Saved
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.log import views
from dramatics.page.app import Screen
from dramatics.page.html import Html

A_PAGE = 20


def _bill(entry: Entry) -> Bill:
    return bill_for(entry.id, entry.report, entry.cast, in_scene=bool(entry.scene))


class Log(Screen):
    title = "Log"
    description = f"The last {log.KEPT:,} rolls are kept, on this device."
    personal = True

    def opened(self) -> None:
        self.shown = A_PAGE

    def _entry(self, entry_id: str) -> Entry:
        entry = self.app.store.one("log", Entry.read, entry_id)
        if not entry or entry.game not in catalog.GAMES:
            raise Refusal("That roll is no longer in the log.")
        return entry

    def _scene(self, entry: Entry) -> Saved | None:
        return self.app.store.one("scenes", Saved.read, entry.scene)

    def do_more(self, _: str) -> None:
        self.shown += 4 * A_PAGE

    def do_open(self, entry_id: str) -> None:
        entry = self._entry(entry_id)
        if scene := self._scene(entry):
            self.app.go(scene.link, {"cast": scene.cast, "filled": scene.filled})
        elif entry.scene or entry.by_hand is None:  # its dice are not in its link
            self.app.go(entry.link, {"cast": dict(entry.cast), "filled": {}})
        else:
            link = Link.read(entry.link)
            sheets = Cast(self.app.store, catalog.find(link), entry.cast).fill(dict(link.pairs))
            overruled = {name: text for name, text in sheets.items() if name in entry.by_hand}
            self.app.go(link, {"cast": dict(entry.cast), "filled": overruled, "roll": entry.id})

    def do_again(self, entry_id: str) -> None:
        """With the sheets as they are now. A round of a scene leads back to its scene."""
        entry = self._entry(entry_id)
        link = Link.read(entry.link)
        if entry.scene:
            self.do_open(entry_id)
            return
        calculator, given = catalog.find(link), entry.by_hand
        texts = {n: t for n, t in calculator.parse(link.pairs).texts.items() if n not in THROWN}
        if not all(characters.find(self.app.store, key) for key in entry.cast.values()):
            raise Refusal("Someone in that roll has been deleted. Open it, and choose who rolls.")
        sheets = Cast(self.app.store, calculator, entry.cast).fill(texts)
        if given is None:
            given = {name: text for name, text in texts.items() if name not in sheets}
        self.app.enter(calculator, given, cast=entry.cast)
        self.app.act("roll")

    def do_share(self, entry_id: str) -> None:
        entry = self._entry(entry_id)
        scene = self._scene(entry)
        share_entry(self.app, entry, scene.link if scene else entry.link)

    def do_apply(self, entry_id: str) -> None:
        entry = self._entry(entry_id)
        if entry.scene and ledger.find(self.app.store, entry.id).undone:
            raise Refusal("That round has been taken back.")
        _bill(entry).apply(self.app.store)

    def do_undo(self, entry_id: str) -> None:
        _bill(self._entry(entry_id)).undo(self.app.store)

    def do_clear(self, _: str) -> None:
        store = self.app.store
        ids = list(store.records("log"))
        the_bin.delete(store, "log", ids, self.app.host.now())
        self.app.tell("The log is in the bin.", lambda: the_bin.restore(store, "log", ids))

    def view(self) -> Html:
        store = self.app.store
        ids = log.newest_first(store.records("log"))
        items = [
            views.entry(
                each,
                _bill(each).receipt(store, catalog.game(each.game)),
                undone=ledger.find(store, each.id).undone,
            )
            for each in store.read("log", Entry.read, ids[: self.shown])
            if each.game in catalog.GAMES
        ]
        return views.log_page(self.description, items, len(ids), more=len(ids) > self.shown)
