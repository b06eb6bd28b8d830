"""One character's sheet, to edit. Each edit is an entry, in the log and with its Undo."""

from typing import Any, NamedTuple

from dramatics.calculator.character import Character, Rated
from dramatics.calculator.making import making_of
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, making, sending, settings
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
from dramatics.screens.powers.other_traits import OtherTraits
from dramatics.screens.sheets import views
from dramatics.screens.sheets.belonging import belonging, belongs
from dramatics.screens.sheets.counting import Counters, account, counters, verdict
from dramatics.screens.sheets.edition import choose_edition, edition_question, is_unanswered
from dramatics.screens.sheets.lists import ADDING, ListedRating, Lists, merit_ratings
from dramatics.screens.sheets.views import MENU, SPECIALTY, SPECIALTY_OF
from dramatics.screens.widgets.differences import in_words
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import page, row

UNNAMED = "New character"
CHECK = "check"  # in its link: show the counters, though she is not being made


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
    moved = f"from {in_words(field, was) or 'none'} to {in_words(field, value) or 'none'}"
    return f"{character.name}: {field.label} goes {moved}."


class SheetEditor(Screen):
    personal = True

    def opened(self) -> None:
        self.id = self.link.get("edit")
        self.character: Character | None = None
        self.drafts: dict[str, str] = {}
        self.problems: dict[str, str] = {}
        self.typing: Typing | None = None
        self.lists = Lists(self.app, self.current)
        self.refresh()
        rules = making_of(self.game) if self.game and not characters.is_extra(self.id) else None
        self.counters = Counters(self.app, self.current, rules) if rules else None
        if self.character and not self.link.get(CHECK):
            self.unfolded.add(views.fold_key(next(iter(self.character.rules.traits))))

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
            "edition": lambda choice: choose_edition(self.app.journal, choice),
            **OtherTraits(self.app, self.current).buttons(),
            **self.lists.buttons(),
            **(self.counters.buttons() if self.counters else {}),
        }

    @property
    def is_being_made(self) -> bool:
        return characters.is_being_made(self.app.journal, self.id)

    def _groups(self, character: Character) -> dict[str, list[Rated]]:
        rules = settings.house_rules(self.app.journal, character.game)
        return character.rules.persona.groups(character, rules)

    def _listed(self, character: Character) -> dict[str, ListedRating]:
        """Give her Merits' points, and the usual Backgrounds that she lacks, by control."""
        groups, hers = self._groups(character), character.offers()
        lacking = [
            ListedRating(trait, 0, field, trait.label)
            for heading, field in character.rules.persona.lists.items()
            for trait, _ in groups.get(heading, ())
            if trait.name not in hers
        ]
        return {rating.control.name: rating for rating in (*lacking, *merit_ratings(character))}

    def _controls(self, character: Character) -> dict[str, tuple[AnyInput, Any]]:
        listed = self._listed(character).items()
        return controls(character) | {name: rating[:2] for name, rating in listed}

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

    def _changes(self, character: Character, field: AnyInput, was: Any, value: Any) -> list[Change]:
        if listed := self._listed(character).get(field.name):
            return [listed.setting(character, value)]
        changes = _edit(character, field, was, value)
        if self.counters and self.is_being_made and changes[0].do == "edit":
            rules = self.counters.making
            changes += making.following(self.app.journal, rules, character, changes[0])
        return changes

    def change(self, name: str, value: str) -> None:
        if self.counters and name in self.counters.budgets.fields:
            self.counters.budgets.change(name, value)
        elif not name.startswith(MENU):
            self._type(name, value)
        elif value:
            self._type(name.removeprefix(MENU), value)
            self.typing = None

    def _type(self, name: str, value: str) -> None:
        self.refresh()
        self.drafts[name] = value
        self.problems.pop(name, None)
        if name not in (found := self._controls(character := self.current())):
            return
        field, _ = found[name]
        may_be_empty = any(field is fact for fact, _ in character.rules.persona.controls(character))
        try:
            if not (value.strip() or may_be_empty):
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
        _, was = self._controls(character := self.current())[name]
        if read != was:
            what = _describe_edit(character, field, was, read)
            entry = self.app.journal.change(*self._changes(character, field, was, read), what=what)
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
        for field, box in ADDING.items():
            if name == box.name:
                self.lists.add(field, self.drafts.get(name, ""))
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

    def announcement(self) -> str:
        shown = self.character and self.counters and (self.is_being_made or self.link.get(CHECK))
        return verdict(self.counters.tally(self.current())) if self.counters and shown else ""

    def _form(self, character: Character) -> views.SheetForm:
        found, groups = self._controls(character), self._groups(character)
        shown = (trait for group in groups.values() for trait, _ in group)
        labels = {t.name: t.label for t in shown if t.name in character.rules.sheet}
        fields = {name: field for name, (field, _) in found.items()}
        fields |= {SPECIALTY_OF: Choice(SPECIALTY_OF, "In", labels), SPECIALTY.name: SPECIALTY}
        fields |= {box.name: box for box in ADDING.values()}
        texts = {name: field.write(value) for name, (field, value) in found.items()}
        if character.name == UNNAMED:
            texts[NAME.name] = ""
        texts |= self.drafts

        def drawn(name: str) -> Html:
            return control(fields[name], texts.get(name), self.problems.get(name, ""))

        return views.SheetForm(character, groups, drawn, texts, self.unfolded, self.app.root)

    def _address(self, path: str, **inputs: str) -> str:
        return f"{self.app.root}{Link.to(path, inputs)}"

    def _counted(self, character: Character, part: Counters, form: Child) -> Child:
        """Add the counters. A check opens on the verdict, and making ends on it."""
        tally = part.tally(character)
        outcome = [account(tally), part.actions(character)]
        return [
            part.actions(character) if self.is_being_made else outcome,
            counters(tally),
            form,
            part.budgets.fold(self.unfolded),
            self.is_being_made and outcome,
        ]

    def view(self) -> Html:
        journal, root = self.app.journal, self.app.root
        if not (character := self._reread()):
            return views.missing_page(root)
        form = self._form(character)
        if characters.is_extra(character.id):
            worn = character != ready_made(character.id)
            return views.extra_page(character, form.control, root, worn=worn)
        body, checking = form.view(), ""
        if self.counters and (self.is_being_made or self.link.get(CHECK)):
            body = self._counted(character, self.counters, body)
        elif self.counters:
            checking = self._address("characters", edit=self.id, check="1")
        alone = self.app.chronicle_name is None
        copying = "" if alone else self._address("chronicles", copy=self.id)
        lede = f"{character.rules.persona.tagline(character)} · Saved as you go"
        asks = is_unanswered(journal, self.game, self.id)
        the_tables = journal.is_players and characters.in_the_party(journal, self.id)
        return page(
            character.name,
            lede,
            not self.is_being_made and row(views.done(character, root)),
            asks and edition_question(journal, self.game, self.id),
            h("div.sheet.editor", body),
            belonging(journal, character),
            views.rare_actions(copying, checking, may_delete=not the_tables),
        )
