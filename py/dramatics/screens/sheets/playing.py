"""A character's sheet, for play. Nothing here changes a rating: that is the editor's job."""

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.powers.showing import on_her_sheet, power_buttons
from dramatics.screens.sheets import views
from dramatics.screens.sheets.resting import rest_alone
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.sheets.sections_shown import BELOW_THE_DOTS, BESIDE_HEALTH
from dramatics.screens.widgets.gauges import boxes, edit_link, marked_by, status
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, page, row, section


class SheetScreen(Screen):
    personal = True

    def opened(self) -> None:
        self.id = self.link.get("id")
        self.beside = [kind(self.app, self.current, self.unfolded) for kind in BESIDE_HEALTH]
        self.below = [kind(self.app, self.current, self.unfolded) for kind in BELOW_THE_DOTS]
        self.refresh()

    def refresh(self) -> None:
        found = self.character
        self.game, self.title = (found.game, found.name) if found else ("", "Characters")

    @property
    def character(self) -> Character | None:
        return characters.find(self.app.journal, self.id)

    def current(self) -> Character:
        if not (character := self.character):
            raise Refusal("That character has been deleted.")
        return character

    def buttons(self) -> Buttons:
        parts = (*self.beside, *self.below)
        return {
            "box": self.do_box,
            "rest": lambda rest_id: rest_alone(self.app, self.current(), rest_id),
            "play": self.do_play,
            **power_buttons(self.app),
            **{name: action for part in parts for name, action in part.buttons().items()},
        }

    def _having(self, name: str) -> list[SheetSection]:
        return [part for part in (*self.beside, *self.below) if part.has_control(name)]

    def change(self, name: str, value: str) -> None:
        for part in self._having(name):
            part.change(name, value)

    def submit(self, name: str) -> None:
        for part in self._having(name):
            part.submit(name)

    def settle(self, name: str) -> None:
        for part in self._having(name):
            part.settle(name)

    def do_box(self, tapped: str) -> None:
        character = self.current()
        for kind, more in marked_by(character, tapped).items():
            what = f"{character.name} has one {kind} wound {'more' if more > 0 else 'fewer'}."
            self.app.journal.change(CHARACTERS.change("mark", self.id, {kind: more}), what=what)

    def do_play(self, _: str) -> None:
        character = self.current()
        settings.keep_cast(self.app.journal, character.game, [character.id])
        self.app.go(Link(""))
        self.app.tell(f"Calculators now open with {character.name}’s dots.")

    def view(self) -> Html:
        if not (character := self.character):
            return views.missing_page(self.app.root)
        rules = settings.house_rules(self.app.journal, character.game)
        groups = character.rules.persona.groups(character, rules)
        rests = character.rules.rests(character)
        return page(
            character.name,
            character.rules.persona.tagline(character),
            row(h("a.button", "Edit", href=edit_link(character, self.app.root))),
            boxes(character),
            h("p", status(character)),
            [part.view(character) for part in self.beside],
            [
                section(heading, [h("p", f"{t.trait.label} {t.dots}") for t in traits if t.dots])
                for heading, traits in groups.items()
            ],
            on_her_sheet(self.app, character),
            [part.view(character) for part in self.below],
            row(
                [button(rest.label, "rest", rest.id, data_once=True) for rest in rests],
                button("Play as", "play"),
            ),
        )
