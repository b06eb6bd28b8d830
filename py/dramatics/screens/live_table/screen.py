"""The table's page: opening one, joining one, and who is at it."""

from __future__ import annotations

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.characters import CHARACTERS, PARTY
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.invite import Invite
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.relays import read_relays
from dramatics.chronicle.live_table.seat import RETIRED
from dramatics.chronicle.live_table.shown import is_shared
from dramatics.chronicle.live_table.storyteller import MOVED, StorytellersTable
from dramatics.chronicle.sending import character_link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Action, Buttons, Screen
from dramatics.screens.live_table.live import ENDED, live_of
from dramatics.screens.live_table.views import arriving, questions, seated
from dramatics.screens.widgets.html import Html

NO_LINK = "That is not a table’s link. It has “#join=” in it."


class TableScreen(Screen):
    title = "Live table"
    description = "Play from everyone’s phone: open rolls, wounds and house rules reach them all."
    personal = True

    def opened(self) -> None:
        self.live = live_of(self.app)
        self.invite: Invite | None = None
        self.typed = {"relays": "\n".join(self.app.host.relays), "link": ""}
        self.problems: dict[str, str] = {}

    def arrive(self, fragment: str) -> None:
        try:
            self.invite = Invite.read(fragment)
        except Refusal as refusal:
            self.problems["fragment"] = refusal.message

    def change(self, name: str, value: str) -> None:
        table = self.live.table
        if name == "secret" and isinstance(table, StorytellersTable):
            table.roll_in_secret(secret=value == "1")
        elif name in self.typed:
            self.typed[name] = value
            self.problems.pop(name, None)
        if name == "link" and value.strip():
            try:
                self.invite = Invite.read(value)
                self.problems = {} if self.invite else {name: NO_LINK}
            except Refusal as refusal:
                self.problems[name] = refusal.message

    def receive(self, data: bytes) -> None:
        self.live.take_over(data)

    def buttons(self) -> Buttons:
        table, live = self.live.table, self.live
        buttons: dict[str, Action] = dict.fromkeys(_OF_A_TABLE, lambda _: None)  # it has just ended
        if isinstance(table, StorytellersTable):
            buttons |= self._storytellers(table)
        elif table:
            buttons |= self._players(table)
        answered = {name: self._closing(action) for name, action in buttons.items()}
        return answered | {
            "open_table": self.do_open,
            "join": lambda _: live.join(self.invite) if self.invite else None,
            "question": self.do_question,
            "stop": self._closing(self.do_stop),
        }

    def _closing(self, action: Action) -> Action:
        def act(argument: str) -> None:
            self.app.close()
            action(argument)

        return act

    def _storytellers(self, table: StorytellersTable) -> Buttons:
        return {
            "give": lambda choice: table.give(*choice.split(" ", 1)[::-1]),
            "take_back": table.take_back,
            "remove": lambda phone: self.do_remove(table, phone),
            "show_dice": table.show_dice,
            "hand_over": lambda _: self.live.hand_over(),
            "save_move": lambda _: table.wire("pack"),
            "close_table": lambda _: table.close(),
        }

    def _players(self, table: PlayersTable) -> Buttons:
        def bring(key: str) -> None:
            if found := self._own().get(key):
                table.ask(sheet=character_link(*found).get("character"))

        return {
            "pick": lambda key: table.ask(character=key),
            "bring": bring,
            "leave": lambda _: table.leave(),
        }

    def do_open(self, _: str) -> None:
        try:
            self.live.open(read_relays(self.typed["relays"]))
        except Refusal as refusal:
            self.problems["relays"], self.app.focus = refusal.message, "relays"

    def do_remove(self, table: StorytellersTable, phone: str) -> None:
        if phone not in table.seating.last:
            table.remove(phone)
            self.app.tell("Removed. The others must scan the new code to carry on.")

    def do_stop(self, _: str) -> None:
        table = self.live.table
        self.live.end(MOVED if table and table.seat.role == RETIRED else "")

    def do_question(self, about: str) -> None:
        if table := self.live.table:
            self.app.dialog = questions.question(table, *about.split(), party=self._party())

    def _party(self) -> list[Character]:
        journal = self.app.journal
        everyone = characters.roster(journal)
        return [each for each in everyone if is_shared(journal, (CHARACTERS.name, each.id))]

    def _own(self) -> dict[str, tuple[Journal, Character]]:
        """Those on this device that are at no table."""
        device, found = self.app.device, {}
        for journal in map(device.journal, device.names()):
            for each in characters.roster(journal):
                if not (journal.seat and journal.records(CHARACTERS.name)[each.id].get(PARTY)):
                    found[each.id] = journal, each
        return found

    def view(self) -> Html:
        app, live, table = self.app, self.live, self.live.table
        if self.invite:
            again = live.seat_at(self.invite) is not None
            return arriving.joining(self.invite, live.trouble, busy=live.busy, again=again)
        if "fragment" in self.problems:
            return arriving.broken(self.problems["fragment"], self.typed, self.problems)
        if not table:
            ended = live.trouble or settings.get(app.journal, ENDED)
            return arriving.opening(
                app.root, self._party(), self.typed, self.problems, ended, busy=live.busy
            )
        if table.seat.leaving or table.seat.role == RETIRED:
            return seated.going(table)
        if isinstance(table, StorytellersTable):
            return seated.storytellers(table, app.site, self._party())
        link = arriving.link_box(self.typed, self.problems)
        own = [] if table.characters else [each for _, each in self._own().values()]
        return seated.players(table, app.root, self._party(), own, link)


_OF_A_TABLE = (
    *("give", "take_back", "remove", "show_dice", "hand_over", "save_move", "close_table"),
    *("pick", "bring", "leave"),
)
