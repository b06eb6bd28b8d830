"""The Storyteller's buttons: who is in the fight, the order, the rounds and the sheets."""

from dramatics.calculator.combat.fighters import Fighter
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping, lineup, rounds
from dramatics.chronicle.fights import FIGHTS, PATH
from dramatics.chronicle.journal.entries import Change
from dramatics.inputs.kinds import Count
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.fight.open_fight import OpenFight
from dramatics.screens.fight.views import dialogs
from dramatics.screens.widgets.differences import in_words
from dramatics.screens.widgets.gauges import marked_by
from dramatics.screens.widgets.html import Html


class Overruling:
    def __init__(self, current: OpenFight) -> None:
        self.current, self.app = current, current.app
        self.adding = dialogs.Adding("")
        self.opened = ""  # whose dialog
        self.typing = "", "", ""  # one of her sheet's controls, its text, and any problem
        self.dice: dict[str, str] = {}  # typed for initiative
        self.dice_problem = ""

    def buttons(self) -> Buttons:
        current, journal = self.current, self.app.journal
        return {
            "add": self.add,
            "number": self.number,
            "join": self.join,
            "tonight": lambda _: lineup.take_tonights(journal, current.fight),
            "place": self.place,
            "return": lambda who: self.place(f"{current.fighter(who).side} {who}"),
            "earlier": lambda who: rounds.shift(journal, current.fight, current.fighter(who), -1),
            "later": lambda who: rounds.shift(journal, current.fight, current.fighter(who), 1),
            "give": lambda who: rounds.give_action(journal, current.fight, current.fighter(who)),
            "box": self.box,
            "initiative": self.initiative,
            "round": self.round,
            "menu": lambda _: current.show(
                lambda: dialogs.menu(current.fight, current.version, self.app.root)
            ),
            "end": self.end,
            "keep": lambda who: lineup.keep(journal, current.fighter(who)),
            "delete": self.delete,
        }

    def add(self, side: str) -> None:
        lineup.check_room(self.current.fight, side, 1)
        self.adding = dialogs.Adding(side)
        self.current.show(self._add_dialog)

    def _add_dialog(self) -> Html:
        fight, adding = self.current.fight, self.adding
        roster = characters.roster(self.app.journal, fight.rules.game_id)
        copying = adding.copy or adding.number > 1
        stored = [each for each in roster if copying or each.id not in fight.fighters]
        return dialogs.add(fight, adding, stored, self.app.root)

    def number(self, number: str) -> None:
        self.adding = self.adding._replace(number=int(number))

    def join(self, who: str) -> None:
        if not self.app.dialog:  # the second of a double tap
            return
        journal, fight, adding = self.app.journal, self.current.fight, self.adding
        extra = next((each for each in fight.rules.game.extras if each.id == who), None)
        if not (sheet := extra or characters.find(journal, who)):
            raise Refusal("That character has been deleted.")
        sheets = [sheet]
        if extra or adding.copy or adding.number > 1:
            sheets = lineup.copies(journal, fight, sheet, adding.number)
        move = lineup.join(
            journal, fight, sheets, adding.side, self.app.host.d10, weapon=adding.weapon
        )
        self.app.close()
        if not fight.round:
            self.app.tell_of(move.text, move.id)

    def place(self, where: str) -> None:
        side, who = where.split(maxsplit=1)
        move = lineup.place(self.app.journal, self.current.fight, self.current.fighter(who), side)
        self.app.close()
        if not move.round:
            self.app.tell_of(move.text, move.id)

    def box(self, tapped: str) -> None:
        fighter = self.current.fighter(self.opened)
        marked = marked_by(fighter.sheet, tapped)
        after = fighter.sheet.wounds.plus(**marked)
        told = ", ".join(f"{n} {kind}" for kind, n in after._asdict().items() if n)
        change = CHARACTERS.change("mark", fighter.id, marked)
        self._by_hand(fighter, f"{told or 'no wounds'}", change)

    def _by_hand(self, fighter: Fighter, told: str, change: Change) -> None:
        journal, fight = self.app.journal, self.current.fight
        move = keeping.new_move(journal, fight, f"{fighter.name}, set by hand: {told}.")
        keeping.make(journal, fight, move, change)

    def change(self, name: str, value: str) -> bool:
        """Whether it was one of these dialogs' controls."""
        if name == "armed_with":
            known = value in self.current.fight.rules.arms.names
            self.adding = self.adding._replace(weapon=value if known else "")
        elif name == dialogs.COPY.name:
            self.adding = self.adding._replace(copy=dialogs.COPY.read(value))
        elif name == dialogs.TITLE.name:
            lineup.rename(self.app.journal, self.current.fight, value)
        elif name.startswith("die_"):
            self.dice[name], self.dice_problem = value, ""
        elif name.startswith(dialogs.OF_THE_SHEET):
            self.typing = name.removeprefix(dialogs.OF_THE_SHEET), value, ""
        else:
            return False
        return True

    def settle(self) -> None:
        """A number on a sheet is one change, however many keys it took."""
        name, text, _ = self.typing
        try:
            if name:
                self._edit(name, text)
            self.typing = "", "", ""
        except Refusal as refusal:
            self.typing = name, text, refusal.shown

    def _edit(self, name: str, text: str) -> None:
        fighter = self.current.fighter(self.opened)
        for field, now in dialogs.sheet_controls(fighter.sheet):
            if field.name == name and text.strip() and (value := field.read(text)) != now:
                change = CHARACTERS.change("edit", fighter.id, {name: text})
                if isinstance(field, Count):
                    change = CHARACTERS.change("move", fighter.id, {name: value - now})
                self._by_hand(fighter, f"{field.label} is {in_words(field, value)}", change)

    def initiative(self, _: str) -> None:
        current, self.dice, self.dice_problem = self.current, {}, ""
        current.show(
            lambda: dialogs.initiative(
                rounds.rolling(current.fight), self.dice, self.dice_problem, current.version
            )
        )

    def round(self, version: str) -> None:
        self.current.check(version)
        fight, faces = self.current.fight, dict[str, int]()
        for fighter in rounds.rolling(fight) if self.app.dialog else ():
            text = self.dice.get(dialogs.die_of(fighter).name, "")
            try:
                faces |= {fighter.id: dialogs.read_die(fighter, text)} if text.strip() else {}
            except Refusal as refusal:
                self.dice_problem = refusal.shown
                return
        rounds.begin(self.app.journal, fight, self.app.host.d10, faces)
        self.dice = {}
        self.app.close()

    def end(self, _: str) -> None:
        if not self.current.fight.ended:
            rounds.end(self.app.journal, self.current.fight)
        self.app.close()

    def delete(self, _: str) -> None:
        journal, fight = self.app.journal, self.current.fight
        the_bin.delete(journal, FIGHTS.name, fight.id)
        self.app.go(f"{PATH}/")
        self.app.tell(
            f"{fight.name} is in the bin.", lambda: the_bin.restore(journal, FIGHTS.name, fight.id)
        )
