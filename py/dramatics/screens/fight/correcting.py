"""The buttons that correct a step's dice."""

from dramatics.chronicle.fighting import correction
from dramatics.chronicle.fighting.correction import GONE, RollCorrection
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.fight.open_fight import OpenFight
from dramatics.screens.fight.views import correction as views
from dramatics.screens.fight.views.correction import BOX
from dramatics.screens.fight.views.dialogs import read_die
from dramatics.screens.widgets.html import Html

CORRECTED = "The dice are corrected, and all that came later still counts."


class Correcting:
    def __init__(self, current: OpenFight) -> None:
        self.current, self.app = current, current.app
        self.move_id = ""
        self.typed: dict[str, str] = {}  # by a pool's box, or by whose initiative it is
        self.problem = ""
        self._keys: list[str] = []  # of the boxes on show, in order
        self._roll: tuple[Fight, RollCorrection] | None = None

    def buttons(self) -> Buttons:
        return {"correct": self.open, "roll_missing": self.roll_missing, "corrected": self.finish}

    @property
    def move(self) -> FightMove:
        for move in self.current.fight.moves:
            if move.id == self.move_id:
                return move
        raise Refusal(GONE)

    @property
    def roll(self) -> RollCorrection:
        fight = self.current.fight
        if not self._roll or self._roll[0] is not fight:
            self._roll = fight, RollCorrection(self.app.journal, fight, self.move, self.app.units)
        return self._roll[1]

    def open(self, move_id: str) -> None:
        self.move_id, self.problem, self._roll = move_id, "", None
        self.app.close()
        dice = correction.initiative_faces(self.move)
        self.typed = {who: str(face) for who, face in dice.items()} or dict(self.roll.faces)
        self.current.show(self._dialog)

    def _dialog(self) -> Html:
        fight, move = self.current.fight, self.move
        if move.ranks:
            people = fight.fighters | fight.fled
            self._keys = [who for who in move.ranks if who in people]
            dice = [(people[who].name, self.typed[who]) for who in self._keys]
            return views.initiative(move, dice, self.problem)
        retrial = self.roll.with_faces(self.typed)
        self._keys = [box.key for box in retrial.boxes]
        return views.pools(move, self.roll.prospect, retrial)

    def change(self, name: str, value: str) -> bool:
        """Take what is typed, if it is in one of this dialog's boxes."""
        for number, key in enumerate(self._keys):
            if name == f"{BOX}{number}":
                self.typed[key], self.problem = value, ""
        return name.startswith(BOX)

    def roll_missing(self, _: str) -> None:
        retrial = self.roll.with_faces(self.typed, self.app.host.d10)
        self.typed |= {box.key: box.text for box in retrial.boxes}

    def finish(self, _: str) -> None:
        if not self.app.dialog:  # the second of a double tap
            return
        if self._finish_initiative() if self.move.ranks else self._finish_roll():
            self.app.close()
            self.app.tell(CORRECTED)

    def _finish_roll(self) -> bool:
        retrial = self.roll.with_faces(self.typed)
        if retrial.outcome:
            self.roll.make(retrial.outcome)
        else:
            self.app.focus = f"{BOX}{len(retrial.boxes) - 1}"
        return retrial.outcome is not None

    def _finish_initiative(self) -> bool:
        faces = {}
        for who in self._keys:
            try:
                faces[who] = read_die(self.current.fighter(who), self.typed[who])
            except Refusal as refusal:
                self.problem = refusal.shown
                return False
        correction.correct_initiative(self.app.journal, self.current.fight, self.move, faces)
        return True
