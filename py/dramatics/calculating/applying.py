"""Putting a result on the sheets, and taking it off again."""

from dramatics.calculating.rolling import Rolling
from dramatics.chronicle import characters
from dramatics.inputs.refusal import Refusal
from dramatics.page.pickers import whose


class Applying(Rolling):
    def do_apply(self, _: str) -> None:
        desk = self.desk
        if not (result := self.result()) or result.waiting:
            return
        bill = self.bill(result)
        if not desk.solution.rolls and "roll" not in desk.memory:
            bill = bill._replace(id=self.app.host.new_id())
        bill.apply(self.store)
        desk.memory["roll"], desk.entering = bill.id, False
        self.log(bill)
        desk.refresh()

    def do_undo(self, _: str) -> None:
        if result := self.result():
            self.bill(result).undo(self.store)
            self.desk.refresh()

    def do_whose(self, who: str) -> None:
        game, taken = self.desk.game.id, self.desk.cast.ids.values()
        here = characters.everyone(self.store, game)
        self.app.dialog = whose(who, [each for each in here if each.id not in taken], self.app.root)

    def do_apply_to(self, choice: str) -> None:
        """The dice stand as they were thrown. Where there are none, her sheet comes in first."""
        desk = self.desk
        who, _, key = choice.partition(" ")
        self.app.do_close("")
        desk.seat(desk.cast.ids | {who: key})
        desk.memory.setdefault("filled", {})
        desk.refresh()
        if desk.solution.barred:
            raise Refusal(desk.solution.barred)
        self.do_apply("")
