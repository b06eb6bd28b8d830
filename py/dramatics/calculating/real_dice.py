"""Real dice, typed in for each roll of an attempt in turn."""

from collections.abc import Mapping

from dramatics.attempts.table import digits, score
from dramatics.calculating.desk import THROWN
from dramatics.calculating.rolling import Rolling
from dramatics.calculating.views import result as views
from dramatics.inputs.common import DICE, OPP_DICE, ROLLED
from dramatics.inputs.refusal import Refusal


class RealDice(Rolling):
    def do_enter(self, _: str) -> None:
        desk, result = self.desk, self.desk.solution.result
        desk.entering, desk.faces, desk.faces_problem = not desk.entering, "", ""
        goes_on = result and result.waiting
        if desk.solution.problems or (not goes_on and (ROLLED.name in desk.texts or self.entry())):
            desk.update({})
        if desk.entering:
            self.app.focus = views.next_box(desk.solution)

    def typed(self, name: str, faces: str) -> None:
        desk = self.desk
        if name == views.FACES.name:
            desk.entering, desk.faces, desk.faces_problem = True, faces, ""
        elif name in (DICE.name, OPP_DICE.name):
            if "roll" not in desk.memory or self.entry():
                desk.memory["roll"] = self.app.host.new_id()
            desk.entering = True
            desk.update({name: faces}, keep=(DICE.name, OPP_DICE.name))

    def keeping_real_dice(self, changes: Mapping[str, str]) -> None:
        """They are still on the table. Later throws stay too, if the new inputs call for them."""
        desk = self.desk
        desk.update(changes, keep=THROWN)
        if any(problem.name == ROLLED.name for problem in desk.solution.problems):
            desk.update({}, keep=(DICE.name, OPP_DICE.name))

    def do_use(self, _: str) -> None:
        """The faces of whichever pool is next."""
        desk, result = self.desk, self.desk.solution.result
        if not (result and result.waiting):
            return
        try:
            score(result.waiting, faces := views.FACES.read(desk.faces), views.FACES)
        except Refusal as refusal:
            desk.faces_problem = refusal.message
            return
        desk.faces = ""
        desk.memory["roll"] = self.bill(result).id
        desk.update({ROLLED.name: result.rolled + digits(faces)}, keep=THROWN)
        self.do_log("")

    def do_log(self, _: str) -> None:
        """Real dice are logged on request, because typing passes through other valid rolls."""
        if (result := self.result()) and result.waiting:
            self.app.focus = views.next_box(self.desk.solution)
        elif result:
            if not self.entry():
                self.check_cost()
            self.record(result)

    def submitted(self, name: str) -> None:
        if name == views.FACES.name:
            self.do_use("")
        elif name in (DICE.name, OPP_DICE.name):
            self.do_log("")
