"""The first step in making a character: the edition, her kind and her clan."""

from dramatics.calculator.character import Character
from dramatics.calculator.making import making_of
from dramatics.calculator.stats import LONGEST_LABEL, GameId
from dramatics.chronicle import characters, making, settings
from dramatics.inputs.codec import decode
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import Flag, Text
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App, Buttons, Screen
from dramatics.screens.memory import Memory
from dramatics.screens.sheets.counting import Budgets
from dramatics.screens.sheets.editing import UNNAMED
from dramatics.screens.sheets.edition import choose_edition, edition_question, is_unanswered
from dramatics.screens.sheets.saving import no_room
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, page, row, section

AS_A_FOE = Flag("foe", "Making", sides=("Dot by dot", "A quick foe"))
OWN_ORIGIN = Text("bloodline", "Another bloodline", LONGEST_LABEL)


def open_to_edit(app: App, character: Character, *, being_made: bool = False) -> None:
    characters.add(app.journal, [character], being_made=being_made)
    settings.choose(app.journal, {"game": character.game})
    app.go(Link.to("characters", {"edit": character.id}))
    app.tell(no_room(app.journal, [character]))


def start_blank(app: App, game_id: str) -> None:
    open_to_edit(app, Character(app.host.new_id(), UNNAMED, game_id, {}))
    app.focus = NAME.name


class NewCharacterMemory(Memory):
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}


class NewCharacter(Screen):
    title = "Make a character"
    personal = True
    remembers = NewCharacterMemory
    memory: NewCharacterMemory

    def opened(self) -> None:
        self.game = decode(GameId, self.link.get("new"))
        if not (rules := making_of(self.game)):
            raise Refusal("That game has no budgets. Start a sheet from Characters.")
        self.making = rules
        self.budgets = Budgets(self.app, self.game, rules)

    def buttons(self) -> Buttons:
        return {
            "edition": lambda choice: choose_edition(self.app.journal, choice),
            "start": self.do_start,
            "blank": lambda _: start_blank(self.app, self.game),
        }

    def change(self, name: str, value: str) -> None:
        if name in self.budgets.fields:
            self.budgets.change(name, value)
        else:
            self.memory.texts = {**self.memory.texts, name: value}

    def _text(self, name: str) -> str:
        return str(self.memory.texts.get(name, ""))

    @property
    def kind(self) -> str:
        return self.making.kinds.or_default(self._text(self.making.kinds.name))

    @property
    def is_a_foe(self) -> bool:
        return AS_A_FOE.or_default(self._text(AS_A_FOE.name)) and not self.app.journal.is_players

    def submit(self, name: str) -> None:
        if name == OWN_ORIGIN.name:
            if not (origin := OWN_ORIGIN.read(self._text(name))):
                raise Refusal("Type the bloodline’s name first.")
            self.do_start(origin)

    def do_start(self, origin: str) -> None:
        host = self.app.host
        blank = Character(host.new_id(), UNNAMED, self.game, {})
        character = self.making.started(blank, self.kind, origin, host.d10)
        if self.is_a_foe:
            self._add_foe(character)
        else:
            open_to_edit(self.app, character, being_made=True)

    def _add_foe(self, character: Character) -> None:
        journal = self.app.journal
        rules = making.rules_for(journal, self.making, self.game)
        foe = self.making.filled(character, rules, self.app.host.random)
        name = foe.rules.persona.tagline(foe).partition(" · ")[0][: NAME.longest - 4]
        taken = {known.name for known in characters.roster(journal)}
        names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
        foe = foe._replace(name=next(name for name in names if name not in taken))
        characters.add(journal, [foe], storytellers=[foe.id])
        settings.choose(journal, {"game": self.game})
        self.app.go(Link.to("characters", {"id": foe.id}))
        self.app.tell(f"{foe.name} is one of the Storyteller’s.")

    def _origins(self) -> Child:
        heading, origins = self.making.origins(self.kind)
        if not origins:
            return row(button("Start", "start", "", kind="primary", data_once=True))
        choices = [choice_card(name, summary, "start", key) for key, name, summary in origins]
        own = control(OWN_ORIGIN, self._text(OWN_ORIGIN.name))
        start = button("Start", "submit", OWN_ORIGIN.name, data_once=True)
        return section(heading, h("div.origins", cards(choices)), h("div.adding", own, start))

    def view(self) -> Html:
        journal, kinds = self.app.journal, self.making.kinds
        edition = edition_question(journal, self.game)
        if is_unanswered(journal, self.game):
            return page(self.title, None, edition)
        foe = not journal.is_players and control(AS_A_FOE, AS_A_FOE.write(self.is_a_foe))
        return page(
            self.title,
            None,
            edition,
            h("div.sheet", control(kinds, self.kind), foe),
            self._origins(),
            row(button("Type in a finished sheet instead", "blank", data_once=True)),
            h("div.sheet", self.budgets.fold(self.unfolded)),
        )
