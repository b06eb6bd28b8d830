"""Deleted things, to bring back or to be rid of."""

from dramatics.calculator.character import Character
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.backup.versions import versions
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Subject
from dramatics.inputs.common import NAME
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.sheets.differences import differences
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, page, row, section

_EARLIER = " (earlier)"


def _unlike(standing: Character, other: Character) -> str:
    return " · ".join(f"{each.label}: {each.now}" for each in differences(standing, other)[:4])


class Bin(Screen):
    title = "The bin"
    description = "Deleted things stay here until you empty it."
    personal = True

    def opened(self) -> None:
        self.seen: list[Subject] = []  # what was in it when the user was asked

    def buttons(self) -> Buttons:
        return {
            "restore": self.do_restore,
            "recover": self.do_recover,
            "ask_to_empty": self.do_ask,
            "empty": self.do_empty,
        }

    def do_recover(self, key: str) -> None:
        for _, other in versions(self.app.journal):
            if other.id == key:
                name = f"{other.name[: NAME.longest - len(_EARLIER)]}{_EARLIER}"
                change = CHARACTERS.put(key, other._replace(name=name).record())
                self.app.journal.change(change, what=f"{name} is recovered.", kind="note")
                self.app.tell(f"{name} is in your roster.")

    def _versions(self) -> Child:
        choices = [
            choice_card(f"Recover {other.name}", _unlike(standing, other), "recover", other.id)
            for standing, other in versions(self.app.journal)
        ]
        about = h("p.hint", "From an older export or tab. Each comes back as a second character.")
        return bool(choices) and section("Earlier versions of a sheet", about, cards(choices))

    def do_restore(self, choice: str) -> None:
        shelf, _, key = choice.partition(" ")
        the_bin.restore(self.app.journal, shelf, key)
        self.app.tell("It is back.")

    def do_ask(self, _: str) -> None:
        journal = self.app.journal
        self.seen = [(s, key) for s in the_bin.KINDS for key in the_bin.contents(journal, s)]
        self.app.dialog = dialog(
            "Empty the bin?",
            h("p", "This cannot be undone."),
            row(button("Delete for good", "empty"), button("Keep them", "close", kind="primary")),
        )

    def do_empty(self, _: str) -> None:
        the_bin.empty(self.app.journal, self.seen)
        self.app.close()

    def view(self) -> Html:
        things = [
            choice_card(f"Restore {each.get('name', '')}", kind, "restore", f"{shelf} {key}")
            for shelf, kind in the_bin.KINDS.items()
            for key, each in the_bin.contents(self.app.journal, shelf).items()
        ]
        if not things:
            return page(self.title, self.description, h("p.note", "It is empty."), self._versions())
        return page(
            self.title,
            self.description,
            cards(things),
            row(button("Empty the bin", "ask_to_empty")),
            self._versions(),
        )
