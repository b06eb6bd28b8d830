"""Importing sheets, with a preview to check and correct before anything is saved."""

from dramatics.calculator.character import GAMES, Character
from dramatics.chronicle import characters
from dramatics.importing import Imported, read_characters, views
from dramatics.importing.corrections import corrected, finished
from dramatics.importing.memory import ImportMemory, matched
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count
from dramatics.page.app import Buttons, Screen
from dramatics.page.html import Html
from dramatics.reading.prose.text import LONGEST
from dramatics.reading.sheet import READABLE
from dramatics.sheets.saving import save_new


class Importing(Screen):
    remembers = ImportMemory
    memory: ImportMemory
    title = "Import a sheet"
    description = READABLE
    personal = True

    def opened(self) -> None:
        self.pasted = self.memory.pasted
        self.changes = self.memory.kept_changes()
        self._show(self._read(self.pasted) or self.memory.kept_found())

    def buttons(self) -> Buttons:
        return {
            "answer": self.do_answer,
            "correct": self.do_correct,
            "leave_out": self.do_leave_out,
            "belong": self.do_belong,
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
        found = self._read(sheet)
        self.memory.pasted = pasted if len(pasted) <= LONGEST else ""
        self.memory.keep_found([] if self.memory.pasted else found)
        self._show(found)

    def _read(self, sheet: str | bytes) -> list[Imported]:
        self.problem = ""
        try:
            return read_characters(sheet) if isinstance(sheet, bytes) or sheet.strip() else []
        except Refusal as refusal:
            self.problem = refusal.shown
            return []

    def _show(self, found: list[Imported]) -> None:
        """With whatever was already done to these characters."""
        self.changes = matched(found, self.changes)
        pairs = zip(found, self.changes, strict=False)
        self.found = [each._replace(character=changes.applied()) for each, changes in pairs]
        self.memory.keep_changes(self.changes)
        self.do_correct("")

    @property
    def left_out(self) -> set[int]:
        return {number for number in range(len(self.found)) if self.changes[number].left_out}

    def _correct(self, number: int, name: str, text: str) -> None:
        self.drafts.pop(name, None)
        found = self.found[number]
        try:
            self.found[number] = found._replace(character=corrected(found.character, name, text))
        except Refusal as refusal:
            self.drafts[name] = views.Draft(text, refusal.shown)
            return
        self.changes[number].note(name, text)
        self.memory.keep_changes(self.changes)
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
            self.changes[number].left_out ^= True
            self.memory.keep_changes(self.changes)
            self.do_correct("")

    def do_belong(self, choice: str) -> None:
        joins, _, which = choice.partition(" ")
        if (number := self._number(which)) is not None:
            self.changes[number].in_the_party = joins == "1"
            self.memory.keep_changes(self.changes)
            if joins == "1" and number in self._storytellers():
                raise Refusal(f"A party is at most {LARGEST_PARTY}, and it is full.")

    def _wanted(self) -> dict[int, Character]:
        return {n: e.character for n, e in enumerate(self.found) if not self.changes[n].left_out}

    def _storytellers(self) -> set[int]:
        """Each joins the party as was chosen, or else as is usual, while it has room."""
        journal, wanted, theirs = self.app.journal, self._wanted(), set()
        here = {game: len(characters.party_ids(journal, game)) for game in GAMES}
        for number in sorted(wanted, key=lambda number: not self.changes[number].in_the_party):
            game, chosen = wanted[number].game, self.changes[number].in_the_party
            joins = characters.joins_unasked(journal) if chosen is None else chosen
            if joins and here[game] < LARGEST_PARTY:
                here[game] += 1
            else:
                theirs.add(number)
        return theirs

    def do_save(self, _: str) -> None:
        for name, draft in self.drafts.items():
            if draft.problem:
                self.app.focus = name
                raise Refusal(draft.problem)
        if wanted := self._wanted():
            storytellers = self._storytellers()
            theirs = [position for position, n in enumerate(wanted) if n in storytellers]
            save_new(self.app, *map(finished, wanted.values()), storytellers=theirs)

    def announcement(self) -> str:
        if not self.found:
            return ""
        first = self.found[0].character
        read = f"{count(len(first.traits), 'trait')} for {first.name}"
        asked = sum(len(each.questions) for each in self.found)
        checks = f" {count(asked, 'question')} to check." if asked else ""
        return f"Read {count(len(self.found), 'character') if self.found[1:] else read}.{checks}"

    def view(self) -> Html:
        preview = views.preview(
            self.found, self.left_out, self.open_one, self.drafts, self._storytellers()
        )
        return views.import_page(self.title, self.pasted, self.problem, preview)
