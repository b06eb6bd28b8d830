"""Importing sheets, with a preview to check and correct before anything is saved."""

from collections.abc import Collection, Mapping

from dramatics.calculator.character import GAMES, Character
from dramatics.chronicle import characters, notes, settings
from dramatics.chronicle.journal.entries import Entry
from dramatics.importing import Imported, read_characters
from dramatics.importing.corrections import corrected, finished
from dramatics.importing.reading.prose.text import LONGEST
from dramatics.importing.reading.sheet import READABLE
from dramatics.inputs.link import Link
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, listed
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.importing import views
from dramatics.screens.importing.memory import ImportMemory, matched
from dramatics.screens.importing.updates import Update, find_updates
from dramatics.screens.sheets.edition import choose_edition, edition_question
from dramatics.screens.sheets.saving import save_new
from dramatics.screens.widgets.html import Html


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
            "keep_both": self.do_keep_both,
            "belong": self.do_belong,
            "save": self.do_save,
            "edition": lambda choice: choose_edition(self.app.journal, choice),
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
            self.drafts[name] = views.HalfTyped(text, refusal.shown)
            return
        self.changes[number].note(name, text)
        self.memory.keep_changes(self.changes)
        if not text.strip() and number == self.open_one:
            self.drafts[name] = views.HalfTyped(text, "")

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
        self.drafts: dict[str, views.HalfTyped] = {}

    def do_leave_out(self, which: str) -> None:
        if (number := self._number(which)) is not None:
            self.changes[number].left_out ^= True
            self.memory.keep_changes(self.changes)
            self.do_correct("")

    def do_keep_both(self, choice: str) -> None:
        both, _, which = choice.partition(" ")
        if (number := self._number(which)) is not None:
            self.changes[number].keep_both = both == "1"
            self.memory.keep_changes(self.changes)

    def do_belong(self, choice: str) -> None:
        joins, _, which = choice.partition(" ")
        if (number := self._number(which)) is not None:
            self.changes[number].in_the_party = joins == "1"
            self.memory.keep_changes(self.changes)
            if joins == "1" and number in self._storytellers(self._new(self._updates())):
                raise Refusal(f"A party is at most {LARGEST_PARTY}, and it is full.")

    def _wanted(self) -> dict[int, Character]:
        return {n: e.character for n, e in enumerate(self.found) if not self.changes[n].left_out}

    def _updates(self) -> dict[int, Update]:
        """List those that are on offer, chosen or not."""
        return find_updates(self.app.journal, self._wanted())

    def _new(self, updates: Collection[int]) -> dict[int, Character]:
        return {
            number: character
            for number, character in self._wanted().items()
            if number not in updates or self.changes[number].keep_both
        }

    def _storytellers(self, wanted: Mapping[int, Character]) -> set[int]:
        """Each joins the party as was chosen, or else as is usual, while it has room."""
        journal, theirs = self.app.journal, set()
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
        journal, updates = self.app.journal, self._updates()
        new = self._new(updates)
        chosen = [update for number, update in updates.items() if number not in new]
        changed = [update for update in chosen if update.differences]
        entries = [update.draft(journal) for update in changed]
        journal.write(*entries)
        saving = [*map(finished, new.values())]
        saving += [update.mine for update in chosen if not update.differences]
        ids = {number: update.mine.id for number, update in updates.items()}
        if saving:
            storytellers = self._storytellers(new)
            theirs = [position for position, number in enumerate(new) if number in storytellers]
            ids |= dict(zip(new, save_new(self.app, *saving, storytellers=theirs), strict=False))
        for number, key in ids.items():
            if changes := notes.adding(journal, key, self.found[number].writing):
                journal.change(*changes)
        self.app.screen.refresh()
        if changed:
            self._tell_of_updates(changed, entries, saved=self.app.toast if saving else "")

    def _tell_of_updates(self, updates: list[Update], entries: list[Entry], saved: str) -> None:
        """`saved` is what has been said of the other characters."""
        names = listed([update.mine.name for update in updates])
        said = f"{names} {'are' if updates[1:] else 'is'} updated."
        only_one = not (saved or updates[1:])
        self.app.go(Link.to("characters", {"id": updates[0].mine.id} if only_one else {}))
        if saved:
            self.app.tell(f"{said} {saved}")
        else:
            self.app.tell_of(said, *(entry.id for entry in entries))

    def announcement(self) -> str:
        if not self.found:
            return ""
        first = self.found[0].character
        read = f"{count(len(first.traits), 'trait')} for {first.name}"
        asked = sum(len(each.questions) for each in self.found)
        checks = f" {count(asked, 'question')} to check." if asked else ""
        return f"Read {count(len(self.found), 'character') if self.found[1:] else read}.{checks}"

    def view(self) -> Html:
        updates = self._updates()
        new = self._new(updates)
        found = {imported.character.game for imported in self.found}
        rules = {game: settings.house_rules(self.app.journal, game) for game in found}
        plan = views.Saving(
            self.left_out,
            new.keys(),
            self._storytellers(new),
            updates,
            rules,
            not self.app.journal.is_players,
        )
        games = dict.fromkeys(character.game for character in new.values())
        editions = [edition_question(self.app.journal, game) for game in games]
        preview = views.preview(self.found, plan, self.open_one, self.drafts, editions)
        return views.import_page(self.title, self.pasted, self.problem, preview)
