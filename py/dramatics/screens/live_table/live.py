"""A tab's live table, if its chronicle has one: opening, joining, following and leaving."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from dramatics.calculator.combat.fighters import Intent
from dramatics.chronicle import settings
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import her_powers, messages, moving
from dramatics.chronicle.live_table.invite import PATH, Invite
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.seat import PLAYER, STORYTELLER, Seat
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.inputs.link import Link
from dramatics.inputs.records import Record
from dramatics.screens.app import App, Buttons, Download
from dramatics.screens.live_table.referee import Referee
from dramatics.screens.live_table.views import connection, strip, tonight
from dramatics.screens.presence import Presence
from dramatics.screens.widgets.html import Child

ENDED = "table ended"  # a setting: why this chronicle is no longer at a table
JOINED = "A live table"  # a player's chronicle, until the Storyteller's name for it comes
UNFETCHED = "The live table could not be downloaded. It keeps trying: check the connection."
UNSTORED = "This browser’s storage is full or blocked, so nothing can be sent to the table."
CLOSED = "The table is closed. Everything stays on this phone."
LEFT = "You have left the table. Everything stays on this phone."

messages.HANDLERS[her_powers.MESSAGE] = her_powers.saved

AnyTable = StorytellersTable | PlayersTable


class Live(Presence):
    def __init__(self, app: App) -> None:
        self.app = app
        self.table: AnyTable | None = None
        self.referee = Referee(app, lambda: self.table)
        self.trouble = ""
        self.tested: dict[str, Sequence[str] | None] = {}  # by relay. None until it has answered
        self._identifying: dict[str, Callable[[str, str], None]] = {}

    @property
    def state(self) -> str:  # type: ignore[override]
        return self.table.state if self.table else ""

    @property
    def busy(self) -> bool:
        return bool(self._identifying)

    def follow(self) -> None:
        journal, table = self.app.journal, self.table
        seat = Seat.of(journal) if journal.seat else None
        if table and seat and table.journal is journal and table.seat.me == seat.me:
            table.reseat(seat)
            return
        if table:
            table.disconnect()
        kind = PlayersTable if seat and seat.role == PLAYER else StorytellersTable
        self.table = seat and kind(journal, seat)

    # Coming and going.

    def _with_keys(self, then: Callable[[str, str], None]) -> None:
        """A new secret key and its public one. A second tap meanwhile does nothing."""
        if not self.busy:
            self._identifying[secret := self.app.host.secret()] = then
            self.app.host.call_wire("identify", secret)

    def _sit(self, journal: Journal, seat: Seat) -> None:
        seat.keep(journal)
        settings.choose(journal, {ENDED: ""})
        self.app.switch(journal.id)
        self.follow()

    def open(self, relays: Sequence[str]) -> None:
        journal = self.app.journal

        def opened(secret: str, me: str) -> None:
            if not journal.seat:  # as it has if another tab was quicker
                self._sit(
                    journal, Seat(STORYTELLER, secret, me, me, [journal.host.secret()], relays)
                )

        self._with_keys(opened)

    def seat_at(self, invite: Invite) -> tuple[Journal, Seat] | None:
        """If this device has joined that table before."""
        device = self.app.device
        seats = ((each, Seat.of(each)) for each in map(device.journal, device.seated()))
        hers = ((j, s) for j, s in seats if s and s.role == PLAYER and not s.leaving)
        return next(((j, s) for j, s in hers if s.founder == invite.founder), None)

    def join(self, invite: Invite) -> None:
        def joined(secret: str, me: str) -> None:
            if found := self.seat_at(invite):
                journal, seat = found
                if invite.key not in seat.keys:
                    keys = [invite.key, *seat.keys]
                    seat = seat._replace(keys=keys, relays=invite.relays, locked_out=False)
            else:
                device = self.app.device
                journal = device.journal(device.add(device.unused_name(JOINED)))
                seat = Seat(PLAYER, secret, me, invite.founder, [invite.key], invite.relays)
            self._sit(journal, seat)
            self.app.go(PATH)

        self._with_keys(joined)

    def hand_over(self) -> None:
        if isinstance(table := self.table, StorytellersTable):
            self._with_keys(table.hand_over)

    def take_over(self, data: bytes) -> None:
        journal, seat, events = moving.unpacked(self.app.device, data)
        self._sit(journal, seat)
        self.app.host.call_wire("unpack", events)
        self.app.go(PATH)

    def end(self, why: str = "") -> None:
        """Forget the keys, and keep the journal."""
        if table := self.table:
            why = why or table.over or (LEFT if table.seat.role == PLAYER else CLOSED)
            table.journal.seat = ""
            self.follow()
            self.app.host.call_wire("erase", table.seat.me)
            settings.choose(table.journal, {ENDED: why})
            self.app.tell(why)

    # What the wire says.

    def hear(self, name: str, *details: Any) -> bool:
        self.app.catch_up()
        table = self.table
        if name == "identified":
            self.trouble = ""
            self._identifying.pop(details[0])(*details)
        elif name == "tested":
            self.trouble, self.tested[details[0]] = "", details[1]
        elif name == "unfetched":
            self.trouble = UNFETCHED
        elif not table or details[0] != table.seat.me:
            return False
        elif name == "post":
            return self._hear_post(table, *details[1:])
        elif name == "unstored":
            self.trouble = UNSTORED
        elif name == "claimed" and isinstance(table, StorytellersTable):
            table.claimed(details[1])
            self.app.screen.refresh()
        elif name == "packed":
            self.app.download = Download(*moving.packed(self.app.device, table, details[1]))
        return True

    def _hear_post(self, table: AnyTable, lines: list[str], status: Record) -> bool:
        app, before = self.app, self.strip()
        if self.trouble == UNFETCHED:
            self.trouble = ""
        news = table.hear(lines, status)
        name = app.device.names().get(table.journal.id, "")
        if isinstance(table, StorytellersTable):
            table.call_it(name)
        elif name.startswith(JOINED) and not (hers := table.seating.name or JOINED).startswith(
            JOINED
        ):
            app.device.rename(table.journal.id, app.device.unused_name(hers))
        if table.over or (table.seat.leaving and table.connected and not table.unsent):
            self.end()
            news = True
        if news:
            app.screen.refresh()
        return news or app.screen.link.path == PATH or self.strip() != before

    # What the rest of the app shows of it.

    def strip(self) -> Child:
        if not self.table:
            return None
        beside, below = self.referee.beside_the_state(), self.referee.notices()
        here = self.app.screen.link == Link(PATH)
        return strip.strip(self.table, self.trouble, self.app.root, beside, below, here=here)

    def buttons(self) -> Buttons:
        return self.referee.buttons()

    def asking_form(self) -> Link | None:
        return self.referee.asking_form()

    def in_a_fight(self, fight_id: str, intent: Intent | None) -> tuple[Child, Child]:
        return self.referee.in_a_fight(fight_id, intent)

    def answer(self, choice: str) -> None:
        answer, _, phone = choice.partition(" ")
        if isinstance(table := self.table, StorytellersTable):
            (table.accept if answer == "accept" else table.decline)(phone)
            self.app.screen.refresh()

    def players_home(self) -> Child:
        table = self.table
        return isinstance(table, PlayersTable) and tonight.players_home(table, self.app)

    def thrower(self, author: str) -> str:
        return self.table.thrower(author) if self.table else ""

    def may_undo(self, entry: Entry) -> bool:
        return not (isinstance(self.table, PlayersTable) and self.table.is_anothers(entry))

    def test_relays(self) -> None:
        if None not in self.tested.values():
            relays = self.table.seat.relays if self.table else self.app.host.relays
            self.tested = dict.fromkeys(relays)
            for relay in relays:
                self.app.host.call_wire("test", relay)

    def relay_tests(self) -> Child:
        return connection.tests(self.tested, self.trouble)


def live_of(app: App) -> Live:
    if not isinstance(app.presence, Live):
        app.presence = Live(app)
    return app.presence
