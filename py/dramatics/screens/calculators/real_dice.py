"""Real dice, typed in for each roll of an attempt in turn."""

from collections.abc import Mapping

from dramatics.attempts.table import entered
from dramatics.inputs.common import DICE, OPP_DICE, RESULT_ID, ROLLED
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.calculators.rolling import Rolling
from dramatics.screens.calculators.setup import THROWN
from dramatics.screens.calculators.views import result as views

_FIRST_THROWS = (DICE.name, OPP_DICE.name, RESULT_ID.name)


class RealDice(Rolling):
    def buttons(self) -> Buttons:
        return {
            "enter": self.do_enter,
            "use": self.do_use,
            "log": self.do_log,
            "correct": self.do_correct,
        }

    def do_enter(self, _: str) -> None:
        setup, result = self.setup, self.setup.solution.result
        setup.memory.entering, setup.faces, setup.faces_problem = not setup.memory.entering, "", ""
        goes_on = result and result.waiting
        done_with = not goes_on and (ROLLED.name in setup.texts or self.known())
        if setup.solution.problems or done_with or setup.memory.correcting:
            setup.update({})
        else:
            setup.refresh()  # the pool is as the sheets have it now
        if setup.memory.entering:
            self.app.focus = views.next_box(setup.solution)

    def do_correct(self, _: str) -> None:
        """Back to the first throws. A roll that was logged stands until the right one is."""
        setup = self.setup
        if mistyped := self.known():
            setup.memory.correcting = mistyped.id
        setup.memory.entering, setup.faces, setup.faces_problem = True, "", ""
        setup.update({RESULT_ID.name: self.app.host.new_id()}, keep=_FIRST_THROWS)
        self.app.focus = DICE.name

    def _own_id(self) -> dict[str, str]:
        """Typing passes through other rolls, and all of them are the one that is being entered."""
        fresh = RESULT_ID.name not in self.setup.texts or self.known()
        return {RESULT_ID.name: self.app.host.new_id()} if fresh else {}

    def typed(self, name: str, faces: str) -> None:
        setup = self.setup
        if name == views.FACES.name:
            setup.memory.entering, setup.faces, setup.faces_problem = True, faces, ""
        elif name in (DICE.name, OPP_DICE.name):
            if mistyped := self.known():
                setup.memory.correcting = mistyped.id
            setup.memory.entering = True
            setup.update({name: faces, **self._own_id()}, keep=_FIRST_THROWS)

    def keeping_real_dice(self, changes: Mapping[str, str]) -> None:
        """They are still on the table. Later throws stay too, if the new inputs call for them."""
        setup = self.setup
        setup.update(changes, keep=THROWN)
        if any(problem.name == ROLLED.name for problem in setup.solution.problems):
            setup.update({}, keep=_FIRST_THROWS)

    def do_use(self, _: str) -> None:
        """The faces of whichever pool is next."""
        setup, result = self.setup, self.setup.solution.result
        if not (result and result.waiting):
            return
        try:
            faces = entered(result.waiting, setup.faces, views.FACES)
        except Refusal as refusal:
            setup.faces_problem = refusal.shown
            return
        setup.faces = ""
        setup.update({ROLLED.name: result.rolled + faces, **self._own_id()}, keep=THROWN)
        self.do_log("")

    def do_log(self, _: str) -> None:
        """Real dice are logged on request, because typing passes through other valid rolls."""
        if (result := self.result()) and result.waiting:
            self.app.focus = views.next_box(self.setup.solution)
        elif result:
            if not (self.known() or self.setup.memory.correcting):
                self.setup.prepared.check()
            self.record(result)

    def submitted(self, name: str) -> None:
        if name == views.FACES.name:
            self.do_use("")
        elif name in (DICE.name, OPP_DICE.name):
            self.do_log("")
