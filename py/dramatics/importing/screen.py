"""Importing sheets, with a preview to check and correct before anything is saved."""

from dramatics.calculator.character import Character
from dramatics.importing import Imported, read_characters, views
from dramatics.importing.corrections import corrected, finished
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count
from dramatics.page.app import Buttons, Screen
from dramatics.page.html import Html
from dramatics.page.memory import Memory
from dramatics.reading.sheet import READABLE
from dramatics.reading.text import LONGEST
from dramatics.sheets.saving import save_new


class Pasted(Memory):
    """What was pasted, and what was done to it, survive a reload."""

    def __init__(self) -> None:
        self.pasted = ""
        self.corrections: dict[str, str] = {}


class Importing(Screen):
    remembers = Pasted
    memory: Pasted
    title = "Import a sheet"
    description = READABLE
    personal = True

    def opened(self) -> None:
        self.pasted = self.memory.pasted
        self._read(self.pasted)
        for key, text in list(self.memory.corrections.items()):
            number, _, name = key.partition(" ")
            if int(number) < len(self.found):
                self._correct(int(number), name, text)

    def buttons(self) -> Buttons:
        return {
            "answer": self.do_answer,
            "correct": self.do_correct,
            "leave_out": self.do_leave_out,
            "save": self.do_save,
        }

    def change(self, name: str, value: str) -> None:
        if name == views.SHEET:
            self._start(value, value)
        elif self.open_one is not None:
            self._correct(self.open_one, name, value)

    def receive(self, data: bytes) -> None:
        self._start("", data)

    def _start(self, pasted: str, sheet: str | bytes) -> None:
        self.pasted = pasted
        self.memory.pasted, self.memory.corrections = pasted if len(pasted) <= LONGEST else "", {}
        self._read(sheet)

    def _read(self, sheet: str | bytes) -> None:
        self.found: list[Imported] = []
        self.left_out: set[int] = set()
        self.problem = ""
        self.do_correct("")
        if isinstance(sheet, bytes) or sheet.strip():
            try:
                self.found = read_characters(sheet)
            except Refusal as refusal:
                self.problem = refusal.message

    def _correct(self, number: int, name: str, text: str) -> None:
        self.drafts.pop(name, None)
        found = self.found[number]
        try:
            self.found[number] = found._replace(character=corrected(found.character, name, text))
        except Refusal as refusal:
            self.drafts[name] = views.Draft(text, refusal.message)
            return
        self.memory.corrections[f"{number} {name}"] = text
        if not text.strip() and number == self.open_one:
            self.drafts[name] = views.Draft(text, "")

    def _number(self, text: str) -> int | None:
        """None for a tap that was aimed at the preview before this one."""
        return int(text) if text.isdecimal() and int(text) < len(self.found) else None

    def do_answer(self, argument: str) -> None:
        which, name, text = argument.split(" ", 2)
        if (number := self._number(which)) is not None:
            self._correct(number, name, text)
            # Another value may rule the answer out, and there may be no box to say so beside.
            if (draft := self.drafts.pop(name, None)) and draft.problem:
                raise Refusal(draft.problem)

    def do_correct(self, which: str) -> None:
        """Open one character's values, or close them."""
        self.open_one = self._number(which)
        self.drafts: dict[str, views.Draft] = {}

    def do_leave_out(self, which: str) -> None:
        if (number := self._number(which)) is not None:
            self.left_out ^= {number}
            self.do_correct("")

    def _wanted(self) -> list[Character]:
        return [each.character for n, each in enumerate(self.found) if n not in self.left_out]

    def do_save(self, _: str) -> None:
        for name, draft in self.drafts.items():
            if draft.problem:
                self.app.focus = name
                raise Refusal(draft.problem)
        if wanted := self._wanted():
            save_new(self.app, *map(finished, wanted))

    def announcement(self) -> str:
        if not self.found:
            return ""
        first = self.found[0].character
        read = f"{count(len(first.traits), 'trait')} for {first.name}"
        asked = sum(len(each.questions) for each in self.found)
        checks = f" {count(asked, 'question')} to check." if asked else ""
        return f"Read {count(len(self.found), 'character') if self.found[1:] else read}.{checks}"

    def view(self) -> Html:
        preview = views.preview(self.found, self.left_out, self.open_one, self.drafts)
        return views.import_page(self.title, self.pasted, self.problem, preview)
