"""Putting a result on the sheets, and taking it off again."""

from dramatics.chronicle import characters, consequences
from dramatics.inputs.common import RESULT_ID
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.calculators.rolling import Rolling
from dramatics.screens.widgets.pickers import whose


class Applying(Rolling):
    def buttons(self) -> Buttons:
        return {
            "apply": self.do_apply,
            "undo": self.do_undo,
            "whose": self.do_whose,
            "apply_to": self.do_apply_to,
        }

    def do_apply(self, _: str) -> None:
        setup = self.setup
        if not (result := self.result()) or result.waiting:
            return
        if setup.memory.correcting:
            self.record(result)
        elif setup.memory.entering and not self.known():
            setup.prepared.check()
        if not (setup.solution.rolls or RESULT_ID.name in setup.texts):
            setup.prepared.check()
            consequences.check_cost(self.journal, self.roll_of(result).cast, result.cost)
            setup.note({RESULT_ID.name: self.app.host.new_id()})
        consequences.apply(self.journal, self.to_log(result))
        setup.memory.entering = False
        setup.refresh()

    def do_undo(self, _: str) -> None:
        if result := self.result():
            consequences.undo(self.journal, self.roll_of(result))
            self.setup.refresh()

    def do_whose(self, who: str) -> None:
        game, taken = self.setup.game.id, self.setup.cast.ids.values()
        here = characters.everyone(self.journal, game)
        self.app.dialog = whose(who, [each for each in here if each.id not in taken], self.app.root)

    def do_apply_to(self, choice: str) -> None:
        """The dice stand as they were thrown. Where there are none, her sheet comes in first."""
        setup = self.setup
        who, _, key = choice.partition(" ")
        self.app.close()
        setup.hand_over(who, key)
        setup.refresh()
        if setup.solution.barred:
            raise Refusal(setup.solution.barred)
        self.do_apply("")
