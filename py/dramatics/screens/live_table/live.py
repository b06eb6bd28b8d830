"""A tab's live table, if its chronicle has one: opening, joining, following and leaving."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import Any
from urllib.parse import unquote

from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import Intent
from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import (
    bringing,
    her_powers,
    messages,
    moving,
    shown,
    shown_notes,
)
from dramatics.chronicle.live_table.fighting import defences
from dramatics.chronicle.live_table.invite import PATH, Invite
from dramatics.chronicle.live_table.letters import ENTRY, ORDER, Letter
from dramatics.chronicle.live_table.player import NEWS, PlayersTable
from dramatics.chronicle.live_table.seat import PLAYER, STORYTELLER, Seat
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.chronicle.notes import SEEN_NOTES
from dramatics.inputs.link import Link
from dramatics.inputs.records import Record
from dramatics.screens.app import App, Buttons, Download
from dramatics.screens.live_table.asked import answering
from dramatics.screens.live_table.referee import Referee
from dramatics.screens.live_table.views import connection, strip, tonight
from dramatics.screens.live_table.views.happenings import MOST, Happenings
from dramatics.screens.presence import FightExtras, Presence
from dramatics.screens.widgets.html import Child

ENDED = "table ended"  # a setting: why this chronicle is no longer at a table
JOINED = "A live table"  # a player's chronicle, until the Storyteller's name for it comes
UNFETCHED = "The live table could not be downloaded. It keeps trying: check the connection."
CLOSED = "The table is closed. Everything stays on this phone."
LEFT = "You have left the table. Everything stays on this phone."
TAKEN_OVER = "This phone now runs the table."
KEEP_IT = "Keep the spare key in your own files, and never post it in a chat."

messages.HANDLERS[her_powers.MESSAGE] = her_powers.saved
messages.HANDLERS[shown_notes.MESSAGE] = shown_notes.saved
shown.VIEWS[SEEN_NOTES.name] = shown_notes.for_players

AnyTable = StorytellersTable | PlayersTable


class Live(Presence):
    def __init__(self, app: App) -> None:
        self.app = app
        self.table: AnyTable | None = None
        self.referee = Referee(app, lambda: self.table)
        self.happenings = Happenings()
        self.trouble = ""
        self.tested: dict[str, Sequence[str] | None] = {}  # by relay. None until it has answered
        self._identifying: dict[str, Callable[[str, str], None]] = {}

    @property
    def state(self) -> str:  # type: ignore[override]
        return self.table.state if self.table else ""

    @property
    def name(self) -> str:
        """The chronicle's, which is the table's too."""
        return self.app.device.names().get(self.app.journal.id, "")

    @property
    def busy(self) -> bool:
        return bool(self._identifying)

    def follow(self) -> None:
        journal, table = self.app.journal, self.table
        seat = Seat.of(journal) if journal.seat else None
        if table and seat and table.journal is journal and table.seat.me == seat.me:
            table.reseat(seat)
            if isinstance(table, StorytellersTable):
                table.call_it(self.name)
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

    def start_moving(self, table: StorytellersTable) -> None:
        self._with_keys(table.start_moving)

    def save_spare_key(self, table: StorytellersTable) -> None:
        def save(secret: str, phone: str) -> None:
            table.name_spare(phone)
            file = moving.spare_key(self.name, table.journal, table.seat, secret, phone)
            self.app.download = Download(*file)
            self.app.tell(KEEP_IT)

        self._with_keys(save)

    def take_over(self, file: moving.KeyFile) -> None:
        self._sit(*moving.unpack(self.app.device, file))
        self.app.host.call_wire("unpack", list(file.events))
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
            if table:
                table.cut_off()
        elif not table or details[0] != table.seat.me:
            return False
        elif name == "post":
            return self._hear_post(table, *details[1:])
        elif name == "claimed" and isinstance(table, StorytellersTable):
            self._tell(table, [e for e in table.claimed(details[1]) if e.what])
            self.app.screen.refresh()
        elif name == "packed" and table.seat.heir:
            file = moving.for_a_move(self.name, table.journal, table.seat, details[1])
            self.app.download = Download(*file)
        return True

    def _hear_post(self, table: AnyTable, lines: list[str], status: Record) -> bool:
        app, before = self.app, self.strip()
        if self.trouble == UNFETCHED:
            self.trouble = ""
        was_ready, called = table.ready, table.seating.name
        known, notes = len(table.post.by_kind[ENTRY]), set(SEEN_NOTES.records(table.journal))
        had_it = table.seat.me in table.seating.storytellers or not table.post.by_kind[ORDER]
        news = table.hear(lines, status)
        letters = table.post.by_kind[ENTRY][known:] if was_ready else []
        if isinstance(table, StorytellersTable):
            table.call_it(self.name)
            self._tell(table, _entries_in(table, letters, storytellers=False))
            if not (had_it or table.taking_over):
                app.tell(TAKEN_OVER)
        else:
            self._follow_name(table, called if was_ready else "")
            if was_ready:
                self._tell_player(table, letters, notes)
            if outbox := self.referee.outbox:
                answering.show_results(outbox, self.happenings, app.screen)
        if table.over or (table.seat.leaving and table.caught_up and not table.unsent):
            self.end()
            news = True
        if news:
            app.screen.refresh()
        return news or app.screen.link.path == PATH or self.strip() != before

    def _follow_name(self, table: PlayersTable, before: str) -> None:
        """Give her chronicle the table's name, unless she has chosen another for it."""
        device, name, now = self.app.device, self.name, table.seating.name
        follows = name.startswith(JOINED) or (before and name.startswith(before))
        if follows and now and now != before and not now.startswith(JOINED):
            device.rename(table.journal.id, device.unused_name(now))

    def _tell_player(
        self, table: PlayersTable, letters: Sequence[Letter], old_notes: Container[str]
    ) -> None:
        """Tell what the Storyteller has done to her characters, and of notes newly shown."""
        hers = {(CHARACTERS.name, key) for key in table.seat.plays}
        entries = _entries_in(table, letters, storytellers=True)
        self._tell(table, [entry for entry in entries if hers.intersection(entry.subjects)])
        for key in SEEN_NOTES.records(table.journal):
            is_new = key not in old_notes and not key.startswith(digest(table.seat.me))
            if is_new and (note := SEEN_NOTES.get(table.journal, key)):
                self.happenings.add_note(self.app.screen, note)

    def _tell(self, table: AnyTable, entries: Sequence[Entry]) -> None:
        screen = self.app.screen
        on_show = screen.link.get("id"), screen.link.get("fight")  # a fight tells its own moves
        for entry in entries:
            if not (entry.of and entry.of in on_show):
                self.happenings.add_entry(screen, table, entry)

    # What the rest of the app shows of it.

    def strip(self) -> Child:
        if not self.table:
            return None
        beside = self.referee.beside_the_state()
        below = [self.referee.notices(), self.happenings.view(self.app.screen)]
        here = self.app.screen.link == Link(PATH)
        return strip.strip(self.table, self.trouble, self.app.root, beside, below, here=here)

    def buttons(self) -> Buttons:
        return {
            **self.referee.buttons(),
            "bring": self._bring,
            "dismiss_news": lambda _: settings.choose(self.app.journal, {NEWS: ""}),
        }

    def _bring(self, key: str) -> None:
        found = bringing.at_no_table(self.app.device, self.app.journal).get(key)
        if found and isinstance(self.table, PlayersTable):
            self.app.close()
            self.table.bring(*found)

    def characters(self) -> list[Character]:
        return self.table.characters if isinstance(self.table, PlayersTable) else []

    def at_home(self) -> Child:
        return tonight.at_home(self.table, self.app.root) if self.table else None

    def asking_form(self) -> Link | None:
        return self.referee.asking_form()

    def in_a_fight(self, fight_id: str, intent: Intent | None, *, real_dice: bool) -> FightExtras:
        return self.referee.in_a_fight(fight_id, intent, real_dice=real_dice)

    def awaited(self, fight: Fight) -> Intent | None:
        attack = defences.declared(self.app.journal, fight) if self.referee.storyteller else None
        return attack.intent if attack else None

    def chosen(self, fight: Fight, intent: Intent) -> None:
        """Take back the question if the attack has changed, or its answer rolls the old one."""
        asked = self.awaited(fight)
        if asked and asked.who == intent.who and asked != intent._replace(defence=""):
            defences.withdraw(self.app.journal, fight.id)

    def answer(self, choice: str) -> None:
        answer, _, phone = choice.partition(" ")
        if isinstance(table := self.table, StorytellersTable):
            if answer == "decline":
                table.decline(phone)
            else:
                table.accept(phone, award=answer == "award")
            self.app.screen.refresh()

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


def _entries_in(table: AnyTable, letters: Sequence[Letter], *, storytellers: bool) -> list[Entry]:
    """Find the last few entries that came from the Storyteller, or from the players."""
    theirs = [e for e in letters if (e.author in table.seating.storytellers) == storytellers]
    return list(filter(None, (table.journal.find(unquote(e.id)) for e in theirs[-10 * MOST :])))


def live_of(app: App) -> Live:
    if not isinstance(app.presence, Live):
        app.presence = Live(app)
    return app.presence
