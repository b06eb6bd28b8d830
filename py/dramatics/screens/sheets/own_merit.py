"""Making or changing a Merit or a Flaw of the table's own. It is kept on each sheet that has it."""

from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.calculator.merits import ANY, Merit
from dramatics.calculator.stats import LONGEST_LABEL, other_trait
from dramatics.chronicle import characters
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.inputs.kinds import AnyInput, Choice, Count, Text, Trait
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.words import listed
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.memory import Memory
from dramatics.screens.sheets.views import missing_page
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.gauges import edit_link
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, page, row, section

NAME = Text("name", "Name", LONGEST_LABEL)
POINTS = Count("points", "Points", 1, (-20, 20), hint="A Flaw’s are below 0.")
DICE = Count("dice", "Dice added or lost", 0, (-10, 10))
DIFFICULTY = Count("difficulty", "Difficulty change", 0, (-10, 10))
WHEN = Text("when", "Only when", 60).but(
    hint="Such as “It is raining”. It is then a tap beside Roll. Leave it empty to count always."
)
NOTE = Text("note", "A note beside the roll", 160)
KINDS = ("applies_to", "applies_to_2", "applies_to_3", "applies_to_4")
NOTHING = "none"


class MeritDraft(Memory):
    def __init__(self) -> None:
        self.draft: dict[str, str] = {}  # only what was changed


def _rolls_of(character: Character) -> dict[str, str]:
    """List what a Merit of hers can apply to."""
    game = character.rules
    traits = [*game.sheet.values(), *map(other_trait, character.labelled())]
    return {
        ANY: "Every roll",
        **{kind: f"Any {kind} roll" for kind in game.merits.kinds},
        **{trait.name: trait.label for trait in traits if isinstance(trait, Trait)},
    }


def _code_on(character: Character, key: str) -> str:
    """Find what her sheet holds for the Merit with this short key."""
    read = character.rules.merits.on_a_sheet
    return next((text for text in character.merits if read(text).key == key), "")


class OwnMerit(Screen):
    remembers = MeritDraft
    memory: MeritDraft
    title = "Your own Merit or Flaw"
    personal = True

    def opened(self) -> None:
        self.problems: dict[str, str] = {}
        self.refresh()

    def refresh(self) -> None:
        self.character = characters.find(self.app.journal, self.link.get("for"))
        self.game = self.character.game if self.character else ""

    def buttons(self) -> Buttons:
        return {"save": self.do_save, "take": self.do_take}

    def _current(self) -> tuple[Character, str]:
        """Give her, and what her sheet holds for the Merit, if it has it yet."""
        self.refresh()
        if not self.character:
            raise Refusal("That character has been deleted.")
        return self.character, _code_on(self.character, self.link.get("merit"))

    def _form(self) -> dict[str, tuple[AnyInput, str]]:
        """Give each control and its text, by name."""
        character, held = self._current()
        was = character.rules.merits.on_a_sheet(held)
        rolls = {kind: kind for kind in was.applies_to} | _rolls_of(character)
        kinds = [
            Choice(name, "And to" if number else "Applies to", {NOTHING: "Nothing", **rolls})
            for number, name in enumerate(KINDS)
        ]
        fits = (*(was.applies_to or [ANY]), *[NOTHING] * len(KINDS))
        values: list[tuple[AnyInput, object]] = [
            (NAME, character.merit_names().get(held, "")),
            (POINTS, character.merits.get(held, POINTS.default)),
            *zip(kinds, fits, strict=False),
            *((DICE, was.dice), (DIFFICULTY, was.difficulty), (WHEN, was.when), (NOTE, was.note)),
        ]
        draft = self.memory.draft
        return {field.name: (field, draft.get(field.name, str(value))) for field, value in values}

    def change(self, name: str, value: str) -> None:
        field, _ = self._form()[name]
        self.memory.draft[name] = value
        self.problems.pop(name, None)
        try:
            if value.strip():
                field.read(value)
        except Refusal as refusal:
            self.problems[name] = refusal.shown

    def submit(self, _: str) -> None:
        self.do_save("")

    def _typed(self) -> Merit:
        values = {
            name: field.read(text) if text.strip() else field.default
            for name, (field, text) in self._form().items()
        }
        if not values[NAME.name]:
            raise NAME.refusal("cannot be empty")
        kinds = dict.fromkeys(values.pop(name) for name in KINDS)
        return Merit(applies_to=tuple(kind for kind in kinds if kind != NOTHING), **values)

    def _others_with(self, held: str) -> list[Character]:
        roster = characters.roster(self.app.journal, self.game)
        return [other for other in roster if other != self.character and held in other.merits]

    def do_save(self, for_all: str) -> None:
        character, held = self._current()
        try:
            merit = self._typed()
        except Refusal as refusal:
            self.problems[refusal.name], self.app.focus = refusal.shown, refusal.name
            return
        self._put(merit, held, [character, *(self._others_with(held) if for_all else ())])

    def do_take(self, key: str) -> None:
        character, _ = self._current()
        for merit in self._the_tables(character):
            if merit.key == key:
                self._put(merit, "", [character])

    def _put(self, merit: Merit, held: str, sheets: Sequence[Character]) -> None:
        """Put it on these sheets, in place of what they `held`."""
        hers, read = sheets[0], sheets[0].rules.merits.on_a_sheet
        if any(
            read(text).name.casefold() == merit.name.casefold()
            for text in hers.merits.keys() - {held}
        ):
            raise Refusal(f"{quoted(merit.name)} is on the sheet already.")
        changes: list[Change] = []
        for sheet in sheets:
            without = sheet.without_merit(held)
            after = without._replace(merits={**without.merits, merit.code: merit.points})
            changes += changes_between(sheet, after)
        names = listed([sheet.name for sheet in sheets])
        what = f"{merit.name} is changed for {names}." if held else f"{names} gains {merit.name}."
        entry = self.app.journal.change(*changes, what=what) if changes else None
        self.memory.draft.clear()
        self.app.go(Link.read(edit_link(hers, "")))
        if entry:
            self.app.tell_of(what, entry.id)

    def _the_tables(self, character: Character) -> list[Merit]:
        """List those that others have, and she has not."""
        roster, hers = characters.roster(self.app.journal, self.game), character.her_merits()
        every = dict.fromkeys(
            other.rules.merits.on_a_sheet(text) for other in roster for text in other.merits
        )
        return [merit for merit in every if merit.applies_to and not merit.id and merit not in hers]

    def view(self) -> Html:
        if not self.character:
            return missing_page(self.app.root)
        (character, held), form = self._current(), self._form()
        spare = [name for name in KINDS if form[name][1] == NOTHING][1:]
        controls = [
            control(field, text, self.problems.get(name, ""))
            for name, (field, text) in form.items()
            if name not in spare
        ]
        others = listed([other.name for other in self._others_with(held)])
        actions = row(
            button("Save", "save", "", kind="primary", data_once=True),
            bool(others) and button(f"Save for {others} too", "save", "all", data_once=True),
            h("a.button", "Cancel", href=edit_link(character, self.app.root)),
        )
        made = [
            choice_card(merit.name, merit.summary, "take", merit.key)
            for merit in ([] if held else self._the_tables(character))
        ]
        return page(
            self.title,
            f"For {character.name}. It counts by itself in each roll that it applies to.",
            h("div.sheet", controls),
            actions,
            bool(made) and section("Or one that the table has made", cards(made)),
        )
