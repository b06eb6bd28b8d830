"""The table's page: opening one, joining one, and who is at it."""

from __future__ import annotations

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.device import LONGEST_NAME
from dramatics.chronicle.live_table import bringing, moving
from dramatics.chronicle.live_table.invite import Invite
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.relays import read_relays
from dramatics.chronicle.live_table.seat import RETIRED
from dramatics.chronicle.live_table.shown import is_shared
from dramatics.chronicle.live_table.storyteller import StorytellersTable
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
        self.typed = {"relays": "\n".join(self.app.host.relays), "link": "", "name": ""}
        self.key_file: moving.KeyFile | None = None  # while she is asked about it
        self.refresh()
        self.problems: dict[str, str] = {}

    def refresh(self) -> None:
        self.title = (self.live.table and self.live.name) or TableScreen.title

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
        self.key_file = file = moving.KeyFile.read(data)
        if file.seat.by_spare_key and not moving.home_of(self.app.device, file):
            self.app.dialog = questions.without_a_backup(self.app.root)
        else:
            self.live.take_over(file)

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
            "stop": self._closing(lambda _: live.end()),
            "take_over": lambda _: live.take_over(self.key_file) if self.key_file else None,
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
            "spare_key": lambda _: self.live.save_spare_key(table),
            "start_move": lambda _: self.live.start_moving(table),
            "cancel_move": lambda _: self.do_cancel_move(table),
            "save_move": lambda _: table.wire("pack"),
            "close_table": lambda _: table.close(),
        }

    def _players(self, table: PlayersTable) -> Buttons:
        return {"pick": lambda key: table.ask(character=key), "leave": lambda _: table.leave()}

    def do_open(self, _: str) -> None:
        try:
            self.live.open(read_relays(self.typed["relays"]))
        except Refusal as refusal:
            self.problems["relays"], self.app.focus = refusal.message, "relays"
            return
        if not self.live.name and (name := " ".join(self.typed["name"].split())[:LONGEST_NAME]):
            self.app.device.rename(self.app.journal.id, self.app.device.unused_name(name))

    def do_remove(self, table: StorytellersTable, phone: str) -> None:
        if phone not in table.seating.last:
            table.remove(phone)
            self.app.tell("Removed. The others must scan the new code to carry on.")

    def do_cancel_move(self, table: StorytellersTable) -> None:
        table.cancel_move()
        self.app.tell("This phone runs the table again. Delete the file, if you saved it.")

    def do_question(self, about: str) -> None:
        if table := self.live.table:
            self.app.dialog = questions.question(table, *about.split(), party=self._party())

    def _party(self) -> list[Character]:
        journal = self.app.journal
        everyone = characters.roster(journal)
        return [each for each in everyone if is_shared(journal, (CHARACTERS.name, each.id))]

    def view(self) -> Html:
        app, live, table = self.app, self.live, self.live.table
        if self.invite:
            again = live.seat_at(self.invite) is not None
            link = self.invite.link(app.site)
            return arriving.joining(self.invite, link, live.trouble, busy=live.busy, again=again)
        if "fragment" in self.problems:
            return arriving.broken(self.problems["fragment"], self.typed, self.problems)
        if not table:
            ended = live.trouble or settings.get(app.journal, ENDED)
            party, typed = self._party(), self.typed
            return arriving.opening(
                app.root, party, typed, self.problems, ended, busy=live.busy, named=bool(live.name)
            )
        if table.seat.leaving:
            return seated.going(table)
        if isinstance(table, PlayersTable):
            link_box = arriving.link_box(self.typed, self.problems)
            own = bringing.at_no_table(app.device, app.journal).values()
            mine = [sheet for home, sheet in own if home is app.journal or not table.characters]
            return seated.players(table, app.root, self._party(), mine, link_box)
        if table.seat.role == RETIRED:
            return seated.moving(table)
        if table.taking_over:
            return seated.taking_over(table)
        return seated.storytellers(table, live.name, app.site, self._party())


_OF_A_TABLE = (
    *("give", "take_back", "remove", "show_dice", "close_table", "pick", "leave"),
    *("spare_key", "start_move", "cancel_move", "save_move"),
)
