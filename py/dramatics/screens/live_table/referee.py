"""Asked rolls and fights at a table: what they add to every page, and the buttons for it."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from dramatics.calculator.combat.fighters import Intent
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fighting.prospect import Prospect
from dramatics.chronicle.live_table import messages, shown
from dramatics.chronicle.live_table.asked import calls, throwing
from dramatics.chronicle.live_table.fighting import defences, refereeing, showing, turns
from dramatics.chronicle.live_table.fighting.seen import SEEN
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.seat import STORYTELLER
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.chronicle.live_table.table import LiveTable
from dramatics.inputs.codec import decode
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App, Buttons
from dramatics.screens.live_table.asked import answering
from dramatics.screens.live_table.asked import views as asked_views
from dramatics.screens.live_table.fighting import players_views, storytellers_views
from dramatics.screens.live_table.fighting.playing import Playing
from dramatics.screens.live_table.outbox import Outbox
from dramatics.screens.presence import FightExtras
from dramatics.screens.widgets.html import Child, h

T = TypeVar("T")

shown.VIEWS |= {calls.ASKED.name: calls.for_players, SEEN.name: showing.for_players}
messages.HANDLERS |= {
    throwing.MESSAGE: throwing.answered,
    turns.ACT: refereeing.acted,
    turns.DEFEND: refereeing.defended,
}


class Referee:
    def __init__(self, app: App, table: Callable[[], LiveTable | None]) -> None:
        self.app, self._table = app, table
        self._outbox: Outbox | None = None
        self._on_show: tuple[object, str] = None, ""  # a page, and the call that its strip has

    @property
    def storyteller(self) -> StorytellersTable | None:
        table = self._table()
        return (
            table
            if isinstance(table, StorytellersTable) and table.seat.role == STORYTELLER
            else None
        )

    @property
    def outbox(self) -> Outbox | None:
        """A player's."""
        if not isinstance(table := self._table(), PlayersTable):
            return None
        if not self._outbox or self._outbox.table is not table:
            self._outbox = Outbox(table)
        return self._outbox

    # On the page.

    def beside_the_state(self) -> Child:
        here = self.app.screen.link == asked_views.NEW
        link = h("a.ask", "Ask for a roll", href=f"{self.app.root}{asked_views.NEW}")
        return bool(self.storyteller) and not here and link

    def _call_on_show(self, table: StorytellersTable) -> calls.Call | None:
        """Keep an answered call until she leaves the page, which would otherwise jump."""
        page, shown_id = self._on_show
        call = asked_views.unanswered(table)
        if not call and page is self.app.screen:
            call = next((c for c in calls.current(table.journal) if c.id == shown_id), None)
        self._on_show = (self.app.screen, call.id) if call else (None, "")
        return call

    def notices(self) -> Child:
        root, here = self.app.root, self.app.screen.link
        if table := self.storyteller:
            call = self._call_on_show(table) if here != asked_views.ANSWERS else None
            return call and asked_views.in_the_strip(table, call, root)
        if not (outbox := self.outbox):
            return None
        fights = [e for e in SEEN.all(outbox.table.journal) if not e.verdict and e.link != here]
        return [
            answering.notices(outbox, at_home=not here.path),
            [
                players_views.in_the_strip(e, next(iter(Playing.everyone(outbox, e)), None), root)
                for e in fights
            ],
        ]

    def in_a_fight(self, fight_id: str, intent: Intent | None, *, real_dice: bool) -> FightExtras:
        table = self.storyteller
        if not (table and (fight := keeping.find(table.journal, fight_id))):
            return FightExtras()
        phones, roll = storytellers_views.in_the_dock(table, fight, intent, real_dice=real_dice)
        return FightExtras(phones, roll, storytellers_views.under_the_order(table, fight))

    def asking_form(self) -> Link | None:
        return asked_views.NEW if self.storyteller else None

    # Buttons. One that is tapped just as the table ends does nothing.

    def buttons(self) -> Buttons:
        players: dict[str, Callable[[Outbox, str], object]] = {
            "choose_for": Outbox.choose,
            "answer_call": answering.answer,
            "act_in_fight": self._in_her_fight,
            "defend": self._in_her_fight,
        }
        hers: dict[str, Callable[[StorytellersTable, str], object]] = {
            "show_to_table": StorytellersTable.show_dice,
            "ask_defence": _ask_defence,
            "stop_waiting": lambda table, key: defences.withdraw(table.journal, key),
            "ask_players": lambda table, on: defences.ask_players(table.journal, asks=on == "1"),
            "guard": lambda table, key: defences.toggle_guard(table.journal, *key.split(" ", 1)),
        }
        return {
            **{name: partial(_do, action, self.outbox) for name, action in players.items()},
            **{name: partial(_do, action, self.storyteller) for name, action in hers.items()},
        }

    def _in_her_fight(self, outbox: Outbox, choice: str) -> None:
        self.app.close()
        chosen = json.loads(choice)
        fight = SEEN.get(outbox.table.journal, chosen["fight"])
        for playing in Playing.everyone(outbox, fight) if fight else ():
            if playing.her.id == chosen["who"] and "intent" in chosen:
                playing.act(decode(Intent, chosen["intent"]), chosen["version"])
            elif playing.her.id == chosen["who"]:
                playing.defend(chosen["threat"], chosen["defence"])


def _do(action: Callable[[T, str], object], side: T | None, argument: str) -> None:
    if side:
        action(side, argument)


def _ask_defence(table: StorytellersTable, choice: str) -> None:
    journal, chosen = table.journal, json.loads(choice)
    fight, intent = keeping.find(journal, chosen["fight"]), decode(Intent, chosen["intent"])
    if not fight or turns.moved_on(journal, fight, intent.who, chosen["version"], fight.round):
        raise Refusal("The fight has moved on, so nobody was asked.")
    Prospect(journal, fight, intent).check()
    defences.declare(journal, fight, intent)
