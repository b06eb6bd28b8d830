"""Importing a sheet, with a preview before anything is saved."""

from dramatics.calculator.refusal import Refusal
from dramatics.play.importing import read_character
from dramatics.play.importing.findings import READABLE, Imported
from dramatics.play.importing.pasted import LONGEST
from dramatics.play.records import text_of
from dramatics.screens.app import Screen
from dramatics.screens.characters import save_new
from dramatics.views.characters import glance
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import alert, button, file_button, page, row, section


class Importing(Screen):
    title = "Import a sheet"
    description = READABLE
    personal = True

    def opened(self) -> None:
        self.change("sheet", self.memory.get("pasted", ""))

    def change(self, name: str, value: str) -> None:  # noqa: ARG002
        self.pasted = value
        self.memory["pasted"] = value * (len(value) <= LONGEST)
        self.imported: Imported | None = None
        self.problem = ""
        if value.strip():
            self._read(value)

    def receive(self, data: bytes) -> None:
        self.change("sheet", "")
        self._read(data)

    def _read(self, sheet: str | bytes) -> None:
        try:
            self.imported = read_character(sheet if isinstance(sheet, str) else text_of(sheet))
        except Refusal as refusal:
            self.problem = refusal.message

    def do_save(self, _: str) -> None:
        if self.imported:
            save_new(self.app, self.imported.character)

    def announcement(self) -> str:
        character = self.imported and self.imported.character
        return f"Read {len(character.traits)} traits for {character.name}." if character else ""

    def _preview(self) -> Child:
        if not self.imported:
            return bool(self.problem) and alert(self.problem)
        character, unread, notes = self.imported
        return [
            glance(character),
            [h("p.note", note) for note in notes],
            bool(unread) and section("Not read", h("ul", [h("li", text) for text in unread])),
            row(button("Save to my roster", "save", kind="primary")),
        ]

    def view(self) -> Html:
        box = h("textarea", self.pasted, id="in-sheet", name="sheet", rows=6, spellcheck="false")
        return page(
            self.title,
            READABLE,
            h("div.field.wide", h("label", "Paste a sheet", for_="in-sheet"), box),
            row(file_button("Or choose a file", "file")),
            h("div", self._preview(), id="preview"),
        )
