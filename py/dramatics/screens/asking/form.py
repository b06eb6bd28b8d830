"""The Storyteller's form for asking: who rolls what, and what is hidden from them.

Asking by link and at a live table both use it, so it imports nothing of the live table's.
"""

from collections.abc import Mapping, Sequence

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.solution import Solution
from dramatics.chronicle import characters, settings
from dramatics.chronicle.asking.draft import Draft, name_roll
from dramatics.chronicle.cast import why_not
from dramatics.chronicle.readiness import lacks
from dramatics.inputs.common import NOTE
from dramatics.inputs.lists import Traits
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.asking.views import form as views
from dramatics.screens.memory import DraftMemory
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html
from dramatics.screens.widgets.parts import alert

TRAITS = "traits"
WHAT_FOR = NOTE.but(label="What it is for", hint="Players see this.")


class AskForm(Screen):
    title = "Ask for a roll"
    personal = True
    remembers = DraftMemory
    memory: DraftMemory

    # What each way of asking defines.

    @property
    def hidings(self) -> Sequence[str]:
        """What can be hidden."""
        raise NotImplementedError

    @property
    def hiding(self) -> str:
        raise NotImplementedError

    def explain(self, everyone: Sequence[Solution]) -> str:
        """Say what the players will see, or refuse if they cannot be asked yet."""
        raise NotImplementedError

    def do_ask(self, _: str) -> None:
        raise NotImplementedError

    # What they share.

    def opened(self) -> None:
        played = settings.game(self.app.journal)
        games = [member.game for member in characters.whole_party(self.app.journal)] or [played]
        self.game = self.memory.path.partition("/")[0] or (played if played in games else games[0])

    @property
    def draft(self) -> Draft:
        return Draft(self.memory.path or f"{self.game}/roll", self.memory.typed, self.memory.others)

    @property
    def traits(self) -> list[str]:
        return list(filter(None, self.memory.typed.get(TRAITS, "").split(",")))

    @property
    def party(self) -> list[Character]:
        party = characters.whole_party(self.app.journal, self.game)
        return [member for member in party if member.id not in self.memory.others.values()]

    def _why_not(self) -> dict[str, str]:
        journal = self.app.journal
        solution = self.draft.prepare(journal).solution
        return {
            member.id: why_not(journal, solution.calculator, member) or lacks(member, solution)
            for member in self.party
        }

    @property
    def people(self) -> list[str]:
        """The ids of everyone who is here and able, unless she has said otherwise."""
        return [key for key, why in self._why_not().items() if self.memory.who.get(key, not why)]

    def buttons(self) -> Buttons:
        return {
            "who": self.do_who,
            "trait": self.do_trait,
            "hide": self.do_hide,
            "set": lambda change: self.change(*change.split("=", 1)),
            "ask": self.do_ask,
        }

    def change(self, name: str, value: str) -> None:
        self.memory.typed = self.memory.typed | {name: value}

    def do_who(self, key: str) -> None:
        self.memory.who = self.memory.who | {key: key not in self.people}

    def do_trait(self, name: str) -> None:
        chosen = [trait for trait in self.traits if trait != name]
        if name not in self.traits:
            if len(chosen) >= Traits.MOST:
                raise Refusal(f"A roll adds up at most {Traits.MOST} traits.")
            chosen.append(name)
        self.change(TRAITS, ",".join(chosen))

    def do_hide(self, hiding: str) -> None:
        self.memory.hiding = hiding

    def everyones_roll(self) -> list[Solution]:
        """Fill it in for each of `people`, or refuse."""
        return [self.draft.ready(self.app.journal, who).solution for who in self.people]

    def _dock(self, more_ways: Mapping[str, str]) -> Html:
        if not (self.memory.path or self.traits):
            return views.dock("Tap what they roll.", None, more_ways, can_ask=False)
        try:
            everyone = self.everyones_roll()
            told = self.explain(everyone)
        except Refusal as refusal:
            return views.dock("Not yet", alert(refusal.shown), more_ways, can_ask=False)
        first = everyone[0] if everyone else self.draft.prepare(self.app.journal).solution
        return views.dock(
            name_roll(first), views.prospects(everyone, told), more_ways, can_ask=True
        )

    def _what(self) -> Child:
        if self.memory.path:
            return None
        game, inputs = catalog.game(self.game), self.draft.calculator.inputs
        field, difficulty = inputs[TRAITS], inputs[game.difficulty.name]
        assert isinstance(field, Traits)
        rules = settings.house_rules(self.app.journal, self.game)
        groups = game.persona.groups(Character("", "", self.game, {}), rules).values()
        in_edition = {rated.trait.name for group in groups for rated in group}
        offered = field.traits.keys() & {*in_edition, *self.traits}
        return [
            control(difficulty, self.memory.typed.get(difficulty.name)),
            views.traits(game, offered, self.traits, self.unfolded),
        ]

    def form(self, more_people: Child, more_ways: Mapping[str, str], below: Child) -> Html:
        """Lay it out. `more_ways` are the labels of any buttons beside Ask, by their actions."""
        inputs = [
            views.who(self.party, self.people, self._why_not()),
            more_people,
            views.hiding(self.hidings, self.hiding),
            self._what(),
            control(WHAT_FOR, self.memory.typed.get(NOTE.name)),
        ]
        hint = not self.memory.path and views.any_feat()
        return views.form(inputs, self._dock(more_ways), [hint, below])
