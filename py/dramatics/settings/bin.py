"""Deleted things, to bring back or to be rid of."""

from dramatics.chronicle import bin as the_bin
from dramatics.inputs.words import count
from dramatics.page.app import Screen
from dramatics.page.frame import dialog
from dramatics.page.html import Html, h
from dramatics.page.parts import button, cards, choice_card, page, row

_KINDS = {
    "characters": "A character",
    "scenes": "A scene",
    "systems": "A system of your own",
    "requests": "A request for a roll",
}
_SHELVES = (*_KINDS, "log")


class Bin(Screen):
    title = "The bin"
    description = "Deleted things stay here until you empty it."
    personal = True

    def opened(self) -> None:
        self.seen: dict[str, list[str]] = {}  # what was in it when the user was asked

    def _ids(self, shelf: str) -> list[str]:
        return list(the_bin.contents(self.app.store, shelf))

    def do_restore(self, choice: str) -> None:
        shelf, _, key = choice.partition(" ")
        the_bin.restore(self.app.store, shelf, [key] if key else self._ids(shelf))
        self.app.tell("It is back.")

    def do_ask_to_empty(self, _: str) -> None:
        self.seen = {shelf: self._ids(shelf) for shelf in _SHELVES}
        self.app.dialog = dialog(
            "Empty the bin?",
            h("p", "This cannot be undone."),
            row(button("Delete for good", "empty"), button("Keep them", "close", kind="primary")),
        )

    def do_empty(self, _: str) -> None:
        for shelf, ids in self.seen.items():
            the_bin.empty(self.app.store, shelf, ids)
        self.app.do_close("")

    def view(self) -> Html:
        things = [
            choice_card(f"Restore {each.get('name', '')}", kind, "restore", f"{shelf} {key}")
            for shelf, kind in _KINDS.items()
            for key, each in the_bin.contents(self.app.store, shelf).items()
        ]
        if rolls := len(self._ids("log")):
            things.append(choice_card("Restore the log", count(rolls, "roll"), "restore", "log"))
        if not things:
            return page(self.title, self.description, h("p.note", "It is empty."))
        return page(
            self.title,
            self.description,
            cards(things),
            row(button("Empty the bin", "ask_to_empty")),
        )
