"""The Storyteller asks her players for a roll, and sees who has answered."""

from collections.abc import Sequence

from dramatics.calculator.solution import Solution
from dramatics.chronicle import consequences, rolls, settings
from dramatics.chronicle.asking.messages import NEW
from dramatics.chronicle.live_table.asked import calls, throwing
from dramatics.chronicle.live_table.asked.calls import ALL, CALLS, DIFFICULTY, NOTHING, RESULT
from dramatics.chronicle.live_table.invite import PATH
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.asking.form import AskForm
from dramatics.screens.live_table.asked import views
from dramatics.screens.live_table.live import live_of
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, page, row

HIDING = "hiding"  # a setting: what she last kept from the players
NOT_HERE = "Only the Storyteller’s phone at a live table asks for rolls in this way."


class AskingScreen(AskForm):
    def opened(self) -> None:
        super().opened()
        self.listing = self.link == views.ANSWERS
        if self.listing:
            self.title = "Asked rolls"

    @property
    def table(self) -> StorytellersTable:
        if not isinstance(table := live_of(self.app).table, StorytellersTable):
            raise Refusal(NOT_HERE)
        return table

    @property
    def hidings(self) -> Sequence[str]:
        return (DIFFICULTY, RESULT) if self.memory.secret else (NOTHING, DIFFICULTY, RESULT)

    @property
    def hiding(self) -> str:
        if self.table.in_secret:
            return RESULT
        chosen = self.memory.hiding or settings.get(self.app.journal, HIDING)
        return chosen if chosen in self.hidings else self.hidings[0]

    def explain(self, everyone: Sequence[Solution]) -> str:
        if not everyone:
            raise Refusal("Choose who rolls.")
        return views.TOLD[throwing.hidden_anyway(self.hiding, everyone)]

    def buttons(self) -> Buttons:
        return {
            **super().buttons(),
            "unasked": lambda _: self._call(ALL),
            "by_link": lambda _: self.app.go(NEW, self.memory),
            "roll_for": self.do_roll_for,
            "withdraw": self.do_withdraw,
            "undo": self.do_undo,
        }

    def do_hide(self, hiding: str) -> None:
        if self.table.in_secret:
            raise Refusal("“Roll in secret” is on. Turn it off on the table’s page first.")
        super().do_hide(hiding)

    def do_ask(self, _: str) -> None:
        self._call(self.hiding)

    def _call(self, hiding: str) -> None:
        journal = self.table.journal
        call = throwing.call_for(journal, self.draft, self.people, hiding)
        if self.memory.hiding:
            settings.choose(journal, {HIDING: self.memory.hiding})
        self.app.go(views.ANSWERS)
        if hiding == ALL:
            throwing.roll_for(journal, call.id, list(call.who))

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

    def view(self) -> Html:
        root = self.app.root
        if not isinstance(table := live_of(self.app).table, StorytellersTable):
            return page(
                self.title, NOT_HERE, row(h("a.button", "Live table", href=f"{root}{PATH}/"))
            )
        if self.listing:
            return views.answers(table)
        earlier = h("a.button", "Earlier answers", href=f"{root}{views.ANSWERS}")
        by_link = button("Ask by link instead", "by_link")
        below = row(bool(calls.current(table.journal)) and earlier, by_link)
        return self.form(None, {"unasked": "Roll it in secret"}, below)
