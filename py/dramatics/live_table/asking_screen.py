"""The Storyteller asks her players for a roll, and sees who has answered."""

from __future__ import annotations

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, consequences, rolls, settings
from dramatics.chronicle.cast import why_not
from dramatics.inputs.common import NOTE
from dramatics.inputs.lists import Traits
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import percent
from dramatics.live_table.asked import calls, throwing, views
from dramatics.live_table.asked.calls import ALL, CALLS, NOTHING, RESULT, Draft
from dramatics.live_table.asked.memory import CallMemory
from dramatics.live_table.invite import PATH
from dramatics.live_table.live import live_of
from dramatics.live_table.storyteller import StorytellersTable
from dramatics.page.app import Buttons, Screen
from dramatics.page.fields import control
from dramatics.page.html import Child, Html, h
from dramatics.page.memory import AskingMemory
from dramatics.page.parts import alert, button, page, row

HIDING = "hiding"  # a setting: what she last kept from the players
TRAITS = "traits"
WHAT_FOR = NOTE.but(label="What it is for", hint="Players see this.")
NOT_HERE = "Only the Storyteller’s phone at a live table asks for rolls in this way."
ANY_FEAT = "For any other feat or power, open its calculator and tap “Ask for this roll”."


class AskingScreen(Screen):
    personal = True
    remembers = CallMemory
    memory: CallMemory

    def opened(self) -> None:
        journal, memory = self.app.journal, self.memory
        self.listing = self.link == views.ANSWERS
        self.title = "Asked rolls" if self.listing else "Ask for a roll"
        played = settings.game(journal)
        games = [each.game for each in characters.whole_party(journal)] or [played]
        self.game = memory.path.partition("/")[0] or (played if played in games else games[0])

    @property
    def table(self) -> StorytellersTable:
        if not isinstance(table := live_of(self.app).table, StorytellersTable):
            raise Refusal(NOT_HERE)
        return table

    @property
    def draft(self) -> Draft:
        return Draft(self.memory.path or f"{self.game}/roll", self.memory.typed, self.memory.others)

    @property
    def hiding(self) -> str:
        if self.table.in_secret:
            return RESULT
        return self.memory.hiding or settings.get(self.app.journal, HIDING) or NOTHING

    @property
    def traits(self) -> list[str]:
        return list(filter(None, self.memory.typed.get(TRAITS, "").split(",")))

    def _party(self) -> list[Character]:
        party = characters.whole_party(self.app.journal, self.game)
        return [each for each in party if each.id != self.memory.others.get(OTHER_SIDE)]

    def _why_not(self) -> dict[str, str]:
        calculator = throwing.calculator_of(self.draft)
        return {each.id: why_not(self.app.journal, calculator, each) for each in self._party()}

    def _people(self) -> list[str]:
        """Everyone who is here and able, unless she has said otherwise."""
        return [key for key, why in self._why_not().items() if self.memory.who.get(key, not why)]

    def buttons(self) -> Buttons:
        return {
            "who": self.do_who,
            "trait": self.do_trait,
            "hide": self.do_hide,
            "set": lambda change: self.change(*change.split("=", 1)),
            "ask": lambda _: self._call(self.hiding),
            "unasked": lambda _: self._call(ALL),
            "by_link": self.do_by_link,
            "roll_for": self.do_roll_for,
            "withdraw": self.do_withdraw,
            "undo": self.do_undo,
        }

    def change(self, name: str, value: str) -> None:
        self.memory.typed = self.memory.typed | {name: value}

    def do_who(self, key: str) -> None:
        self.memory.who = self.memory.who | {key: key not in self._people()}

    def do_trait(self, name: str) -> None:
        chosen = [each for each in self.traits if each != name]
        if name not in self.traits:
            if len(chosen) >= Traits.MOST:
                raise Refusal(f"A roll adds up at most {Traits.MOST} traits.")
            chosen.append(name)
        self.change(TRAITS, ",".join(chosen))

    def do_hide(self, hiding: str) -> None:
        if self.table.in_secret:
            raise Refusal("“Roll in secret” is on. Turn it off on the table’s page first.")
        self.memory.hiding = hiding

    def _call(self, hiding: str) -> None:
        journal = self.table.journal
        call = throwing.call_for(journal, self.draft, self._people(), hiding)
        if self.memory.hiding:
            settings.choose(journal, {HIDING: self.memory.hiding})
        self.app.go(views.ANSWERS)
        if hiding == ALL:
            throwing.roll_for(journal, call.id, list(call.who))

    def do_by_link(self, _: str) -> None:
        others = {place: key for place, key in self.memory.others.items() if place == OTHER_SIDE}
        self.app.go("ask", AskingMemory(self.memory.link, others))

    def do_roll_for(self, choice: str) -> None:
        key, _, who = choice.partition(" ")
        if call := CALLS.get(self.table.journal, key):
            throwing.roll_for(self.app.journal, key, [who] if who else list(call.who))

    def do_withdraw(self, key: str) -> None:
        self.app.journal.change(CALLS.set(key, closed=True))

    def do_undo(self, roll_id: str) -> None:
        journal = self.app.journal
        if (roll := rolls.find(journal, roll_id)) and not journal.undone(rolls.key_of(roll_id)):
            journal.write(consequences.taking_back(journal, roll))

    def _dock(self) -> Html:
        people, hiding = self._people(), self.hiding
        if not (self.memory.path or self.traits):
            return views.dock("Tap what they roll.", None, hiding, can_ask=False)
        if not people:
            return views.dock("Choose who rolls.", None, hiding, can_ask=False)
        try:
            everyone = [throwing.ready(self.app.journal, self.draft, who, {}) for who in people]
        except Refusal as refusal:
            return views.dock("Not yet", alert(refusal.shown), hiding, can_ask=False)
        chances = [
            [h("span", f"{solution.members[0].title} ", h("b", percent(chance))), " "]
            for _, solution in everyone
            if not solution.outline.own_values_only
            and (chance := solution.outline.odds()) is not None
        ]
        hiding = throwing.hidden_anyway(hiding, everyone)
        return views.dock(everyone[0].title, h("p.summary", chances), hiding, can_ask=True)

    def _what(self) -> Child:
        if self.memory.path:
            return None
        game, inputs = catalog.game(self.game), throwing.calculator_of(self.draft).inputs
        field, difficulty = inputs[TRAITS], inputs[game.difficulty.name]
        assert isinstance(field, Traits)
        return [
            control(difficulty, self.memory.typed.get(difficulty.name)),
            views.traits(game, field, self.traits, self.unfolded),
        ]

    def view(self) -> Html:
        root = self.app.root
        if not isinstance(table := live_of(self.app).table, StorytellersTable):
            return page(
                self.title, NOT_HERE, row(h("a.button", "Live table", href=f"{root}{PATH}/"))
            )
        if self.listing:
            return views.answers(table)
        inputs = [
            views.who(self._party(), self._people(), self._why_not()),
            views.hiding(self.hiding),
            self._what(),
            control(WHAT_FOR, self.memory.typed.get(NOTE.name)),
        ]
        earlier = h("a.button", "Earlier answers", href=f"{root}{views.ANSWERS}")
        below = [
            not self.memory.path and h("p.hint", ANY_FEAT),
            row(
                bool(calls.current(table.journal)) and earlier,
                bool(self.memory.link) and button("Ask by link instead", "by_link"),
            ),
        ]
        return views.form(inputs, self._dock(), below)
