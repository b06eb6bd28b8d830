"""One character's sheet, to edit. Each edit is an entry, in the log and with its Undo."""

from typing import Any, NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, sending
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.journal import CORRECTION
from dramatics.chronicle.journal.sheet_changes import controls, made, pools, ready_made
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Choice
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.powers.other_traits import NEW_TRAIT, OtherTraits
from dramatics.screens.sheets import views
from dramatics.screens.sheets.belonging import belonging, belongs
from dramatics.screens.sheets.views import SPECIALTY, SPECIALTY_OF
from dramatics.screens.widgets.differences import in_words
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Html

UNNAMED = "New character"


class Typing(NamedTuple):
    """A box that is being typed in: the last text that was stored, and its entry."""

    name: str
    text: str
    entry: str


def _edit(character: Character, field: AnyInput, was: Any, value: Any) -> list[Change]:
    """Set a rating. Wounds and points move by an amount, so that two people's both count."""
    if field.name in pools(character):
        return [CHARACTERS.change("move", character.id, {field.name: value - was})]
    edit = CHARACTERS.change("edit", character.id, {field.name: field.write(value)})
    if field.name == character.rules.health.name:
        return changes_between(character, made(character, edit))
    return [edit]


def _describe_edit(character: Character, field: AnyInput, was: Any, value: Any) -> str:
    if field is NAME:
        return f"{was} is now called {value}."
    moved = f"from {in_words(field, was)} to {in_words(field, value)}"
    return f"{character.name}: {field.label} goes {moved}."


class SheetEditor(Screen):
    personal = True

    def opened(self) -> None:
        self.id = self.link.get("edit")
        self.character: Character | None = None
        self.drafts: dict[str, str] = {}
        self.problems: dict[str, str] = {}
        self.typing: Typing | None = None
        self.unfolded.add("group-0")
        self.refresh()

    def buttons(self) -> Buttons:
        return {
            "derive": self.do_derive,
            "remove_specialty": self.do_remove_specialty,
            "belong": lambda choice: belongs(self.app, choice),
            "away": lambda away: characters.attend(
                self.app.journal, self.current(), here=away == "0"
            ),
            "share": self.do_share,
            "delete": self.do_delete,
            "keep": self.do_keep,
            "fresh": self.do_fresh,
            **OtherTraits(self.app, self.current).buttons(),
        }

    def _reread(self) -> Character | None:
        self.character = found = characters.find(self.app.journal, self.id)
        self.game, self.title = (found.game, found.name) if found else ("", "Characters")
        return found

    def refresh(self) -> None:
        """What another tab has changed replaces whatever was half typed here."""
        before, after = self.character, self._reread()
        if before and after and before != after:
            was, now = controls(before), controls(after)
            for name in was.keys() & now.keys():
                if was[name][1] != now[name][1]:
                    self.drafts.pop(name, None)
                    self.problems.pop(name, None)
                    self.typing = None

    def current(self) -> Character:
        if not (character := self._reread()):
            raise Refusal("That character has been deleted.")
        return character

    def _write(self, change: Change, what: str) -> str:
        key = self.app.journal.change(change, what=what).id
        self._reread()
        return key

    def _unsay(self, name: str) -> None:
        """The 1 of a 12 was stored as it was typed, but was never meant."""
        if self.typing and self.typing.name == name:
            self.app.journal.write(self.app.journal.undoing(self.typing.entry, kind=CORRECTION))
        self.typing = None
        self._reread()

    def change(self, name: str, value: str) -> None:
        self.refresh()
        self.drafts[name] = value
        self.problems.pop(name, None)
        if name not in (found := controls(self.current())):
            return
        field, _ = found[name]
        try:
            if not value.strip():
                raise field.refusal("is empty, so it stays as it was")
            read = field.read(value)
        except Refusal as refusal:
            self.problems[name] = refusal.shown
            typed = self.typing.text if self.typing else ""
            if value.startswith(typed) or typed.startswith(value):
                self._unsay(name)
            return
        del self.drafts[name]
        self._unsay(name)
        _, was = controls(character := self.current())[name]
        if read != was:
            what = _describe_edit(character, field, was, read)
            entry = self.app.journal.change(*_edit(character, field, was, read), what=what)
            self.typing = Typing(name, value, entry.id)
            self._reread()

    def settle(self, name: str) -> None:  # noqa: ARG002
        self.typing = None

    def do_derive(self, name: str) -> None:
        """A figure that was set by hand follows her traits again."""
        character = self.current()
        if name in character.traits:
            what = f"{character.name}: {controls(character)[name][0].label} follows her traits."
            self._write(CHARACTERS.set_in(self.id, "traits", name, None), what)
        self.drafts.pop(name, None)
        self.problems.pop(name, None)

    def submit(self, name: str) -> None:
        if name == NEW_TRAIT.name:
            OtherTraits(self.app, self.current).add(self.drafts.get(name, ""))
            del self.drafts[name]
        if name != SPECIALTY.name:
            return
        character = self.current()
        if not (text := SPECIALTY.read(self.drafts.get(name, ""))):
            raise Refusal("Type the specialty first.")
        trait = self.drafts.get(SPECIALTY_OF) or next(iter(character.rules.sheet))
        both = SPECIALTY.read(", ".join(filter(None, (character.specialties.get(trait), text))))
        change = CHARACTERS.set_in(self.id, "specialties", trait, both)
        self._write(change, f"{character.name} gains the specialty {text}.")
        del self.drafts[name]

    def do_remove_specialty(self, trait: str) -> None:
        character = self.current()
        if text := character.specialties.get(trait):
            change = CHARACTERS.set_in(self.id, "specialties", trait, None)
            key = self._write(change, f"{character.name} loses the specialty {text}.")
            self.app.tell_of("The specialty is removed.", key)

    def do_share(self, _: str) -> None:
        character = self.current()
        self.app.share(character.name, sending.character_link(self.app.journal, character))

    def do_delete(self, _: str) -> None:
        character, journal = self.current(), self.app.journal
        the_bin.delete(journal, CHARACTERS.name, character.id)
        self.app.go(Link("characters"))
        self.app.tell(
            f"{character.name} is in the bin.",
            lambda: the_bin.restore(journal, CHARACTERS.name, character.id),
        )

    def do_keep(self, _: str) -> None:
        copy = self.current()._replace(id=self.app.host.new_id())
        characters.add(self.app.journal, [copy], storytellers=[copy.id])
        self.app.go(Link.to("characters", {"edit": copy.id}))
        self.app.tell(f"{copy.name} is in your roster.")

    def do_fresh(self, _: str) -> None:
        """Another of the same extra, with nothing yet done to her."""
        if fresh := ready_made(self.id):
            what = f"A fresh {fresh.name}."
            self.app.tell_of(what, self._write(CHARACTERS.put(fresh.id, fresh.record()), what))

    def view(self) -> Html:
        if not (character := self._reread()):
            return views.missing_page(self.app.root)
        found = controls(character)
        labels = {name: trait.label for name, trait in character.rules.sheet.items()}
        fields = {name: field for name, (field, _) in found.items()}
        fields |= {SPECIALTY_OF: Choice(SPECIALTY_OF, "In", labels), SPECIALTY.name: SPECIALTY}
        fields[NEW_TRAIT.name] = NEW_TRAIT
        texts = {name: field.write(value) for name, (field, value) in found.items()}
        if character.name == UNNAMED:
            texts[NAME.name] = ""
        texts |= self.drafts

        def shown(name: str) -> Html:
            return control(fields[name], texts.get(name), self.problems.get(name, ""))

        if characters.is_extra(character.id):
            worn = character != ready_made(character.id)
            return views.extra_page(character, shown, self.app.root, worn=worn)
        copying = f"{self.app.root}{Link.to('chronicles', {'copy': character.id})}"
        alone = self.app.chronicle_name is None
        return views.sheet_page(
            character,
            shown,
            self.unfolded,
            belonging(self.app.journal, character),
            self.app.root,
            "" if alone else copying,
        )
