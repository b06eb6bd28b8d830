"""A character's states, each with a way to end it, and the way to add one in her own words."""

from collections.abc import Callable

from dramatics.calculator import own_states
from dramatics.calculator.character import Character
from dramatics.calculator.states import HAND, NIGHT, SCENE, SheetState
from dramatics.chronicle import characters, secrets
from dramatics.chronicle.journal.entries import Change
from dramatics.inputs.kinds import Choice, Text
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App, Buttons
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, icon, row

WORDS = Text("state_words", "In your own words", own_states.LONGEST_STATE).but(
    hint="Such as “Blinded”. It is a reminder, and changes no roll."
)
UNTIL = Choice(
    "state_until", "Lasts", {HAND: "Until ended", SCENE: "The scene", NIGHT: "The night"}
)


def _key(state: SheetState) -> str:
    return f"{state.ending.track} {state.ending.type}"


def _named(states: list[SheetState], key: str) -> SheetState:
    for state in states:
        if _key(state) == key:
            return state
    raise Refusal("That has ended already.")


class HerStates(SheetSection):
    def __init__(self, app: App, current: Callable[[], Character], unfolded: set[str]) -> None:
        super().__init__(app, current, unfolded)
        self.words, self.until, self.problem = "", HAND, ""

    def buttons(self) -> Buttons:
        return {
            "end_state": self.do_end,
            "new_state": self.do_new,
            "add_state": self.submit,
            "secret": self.do_secret,
            "show_secret": self.do_show_secret,
            "end_secret": self.do_end_secret,
        }

    def show(self, build: Callable[[], Html]) -> None:
        self.app.dialog = build()

    def _write(self, what: str, *changes: Change) -> None:
        entry = self.app.journal.change(*changes, what=what)
        self.app.close()
        self.app.tell_of(what, entry.id)

    def do_end(self, key: str) -> None:
        character = self.current()
        state = _named(character.states(), key)
        ending = characters.effects_on(character.id, [state.ending])
        self._write(f"Over for {character.name}: {state.label}.", ending)

    # In her own words.

    def ends(self) -> dict[str, str]:
        """Give what can end a new state, by its label. Not every game has nights."""
        character = self.current()
        nights = any(NIGHT in rest.ends for rest in character.rules.rests(character))
        return {end: label for end, label in UNTIL.options.items() if nights or end != NIGHT}

    def do_new(self, _: str) -> None:
        self.words, self.until, self.problem = "", HAND, ""
        self.show(self._adding)
        self.app.focus = WORDS.name

    def _adding(self) -> Html:
        return dialog(
            f"A state for {self.current().name}",
            control(WORDS, self.words, self.problem),
            control(UNTIL.but(options=self.ends()), self.until),
            row(button("Add the state", "add_state", kind="primary", data_once=True)),
        )

    def has_control(self, name: str) -> bool:
        return name in (WORDS.name, UNTIL.name)

    def change(self, name: str, value: str) -> None:
        if name == WORDS.name:
            self.words, self.problem = value, ""
        elif value in self.ends():
            self.until = value
        self.show(self._adding)

    def submit(self, name: str) -> None:  # noqa: ARG002
        if not self.app.dialog:  # the second of a double tap
            return
        try:
            self.add(self.current())
        except Refusal as refusal:
            self.problem = refusal.shown
            self.show(self._adding)

    def add(self, character: Character) -> None:
        effect = own_states.beginning(character, self.words, self.until)
        what = f"{character.name} {character.rules.track(effect.track).said(effect)}."
        self._write(what, characters.effects_on(character.id, [effect]))

    # What only this phone knows.

    def _secret(self, key: str) -> SheetState:
        return _named(secrets.on(self.app.journal, self.current()), key)

    def do_secret(self, key: str) -> None:
        def asking() -> Html:
            return dialog(
                self._secret(key).label,
                h("p", f"It is in no link to {self.current().name}, and no other phone has it."),
                row(
                    button("Show it", "show_secret", key, kind="primary", data_once=True),
                    button("End it", "end_secret", key, data_once=True),
                ),
            )

        self.show(asking)

    def do_show_secret(self, key: str) -> None:
        character, state = self.current(), self._secret(key)
        changes = secrets.show(self.app.journal, character, state)
        self._write(f"Shown on {character.name}’s sheet: {state.label}.", *changes)

    def do_end_secret(self, key: str) -> None:
        character, state = self.current(), self._secret(key)
        self._write(f"Over for {character.name}: {state.label}.", secrets.end(character, state))

    def listed(self, character: Character) -> list[SheetState]:
        return character.states()

    def view(self, character: Character) -> Child:
        ending = [chip(state.label, "end_state", _key(state)) for state in self.listed(character)]
        hidden = [
            button(
                [h("small", "Secret"), f" {state.label}"],
                "secret",
                _key(state),
                kind="state.secret",
            )
            for state in secrets.on(self.app.journal, character)
        ]
        add = button(
            [icon("plus"), "State"], "new_state", kind="state.new", aria_label="Add a state"
        )
        return [ending, hidden, add]


def chip(label: str, action: str, key: str) -> Html:
    face, told = [label, icon("close")], f"End {label}"
    return button(face, action, key, kind="state", aria_label=told, data_once=True)
