"""Rolling an attempt, and entering the result in the log."""

from collections.abc import Mapping

from dramatics.attempts.effects import Effect, done_by
from dramatics.attempts.table import LONGEST_SHARED_ROLL, NO_DICE, Table
from dramatics.calculating.desk import Part
from dramatics.calculating.views import result as views
from dramatics.calculating.views.answer import Figures
from dramatics.calculator.playing import Result
from dramatics.chronicle import characters, ledger
from dramatics.chronicle import rolls as log
from dramatics.chronicle.cast import Cast, by_hand
from dramatics.chronicle.receipt import Bill
from dramatics.chronicle.report import Report
from dramatics.inputs.common import ROLLED, SCENE
from dramatics.inputs.places import OTHER_SIDE
from dramatics.journal.shelves import digest
from dramatics.page.html import Child


class Rolling(Part):
    def result(self) -> Result | None:
        """The dice on the table or, where there is nothing to roll, what simply happens."""
        solution = self.desk.solution
        if solution.problems or solution.barred:
            return None
        return solution.result if solution.rolls else solution.throw(Table())

    def entry(self) -> log.Entry | None:
        """This result in the log. A link that was rolled here is known in any tab."""
        if key := self.desk.memory.get("roll"):
            return log.find(self.store, key)
        return log.with_link(self.store, str(self.desk.link)) if self.desk.solution.result else None

    def bill(self, result: Result) -> Bill:
        desk, entry = self.desk, self.entry()
        report = Report.of(desk.solution, result)
        key = entry.id if entry else desk.memory.get("roll") or digest(str(desk.link))
        cast = {**(entry.cast if entry else {}), **desk.cast.ids}
        if report.names.keys() - cast.keys():  # someone's link: her name may be in the roster
            game = desk.game.id
            here = characters.everyone(self.store, game)
            for who, name in report.names.items():
                same = [each.id for each in here if each.name == name]
                if len(same) == 1 and same[0] not in cast.values():
                    cast.setdefault(who, same[0])
        return Bill(key, report, cast)

    def check_cost(self) -> None:
        """What the first throws cost. Willpower for later ones runs out by the rules."""
        cost: list[Effect] = []
        for who, _, answer in self.desk.solution.members:
            cost += done_by(who, answer.cost)
            if attempt := answer.attempt:
                cost += done_by(who, attempt.pool.cost)
                cost += done_by(OTHER_SIDE, attempt.against.cost if attempt.against else ())
        ledger.check(self.store, self.desk.cast.ids, cost)

    def _by_hand(self, bill: Bill) -> Mapping[str, str]:
        """With no record of what the sheets filled, all that they could have is theirs."""
        desk, inputs = self.desk, self.desk.inputs_only()
        earlier = log.find(self.store, bill.id)
        if earlier and earlier.by_hand is not None and earlier.cast == bill.cast:
            return earlier.by_hand
        theirs = Cast(self.store, desk.calculator, bill.cast).fill(inputs)
        filled = desk.filled or {name: inputs[name] for name in theirs if name in inputs}
        return by_hand(self.store, desk.calculator, inputs, filled)

    def log(self, bill: Bill, what: str = "", scene: str = "") -> None:
        desk, inputs = self.desk, self.desk.inputs_only()
        entry = log.Entry(
            bill.id,
            self.app.host.now(),
            bill.report.who,
            what or desk.what(),
            str(desk.calculator.link(inputs) if scene else desk.link),
            bill.report,
            bill.cast,
            {} if scene else self._by_hand(bill),
            scene,
        )
        log.add(self.store, entry.record())

    def record(self, result: Result) -> None:
        """Log a roll, and take what it cost off the sheets of those who made it here."""
        desk = self.desk
        bill = self.bill(result)
        desk.memory["roll"], desk.entering = bill.id, False
        self.store.change(bill._replace(cast=desk.cast.ids).pay)
        self.log(bill)
        desk.refresh()

    def do_roll(self, _: str) -> None:
        desk = self.desk
        afresh = not (desk.solution.result and desk.solution.result.waiting)
        if afresh and not desk.solution.problems:
            desk.update({})  # which takes in the sheets as they are now
        if desk.solution.problems:
            return
        self.check_cost()
        if result := desk.solution.play(desk.texts.get(ROLLED.name, ""), self.app.host.d10):
            if afresh or "roll" not in desk.memory:
                desk.memory["roll"] = self.app.host.new_id()
            if len(result.rolled) <= LONGEST_SHARED_ROLL:
                desk.note({ROLLED.name: result.rolled or NO_DICE})
            desk.solution.result = result
            self.record(result)

    def do_clear(self, _: str) -> None:
        self.desk.entering = False
        self.desk.update({})

    def do_start_scene(self, _: str) -> None:
        from dramatics.chronicle.scenes import Scene  # noqa: PLC0415

        desk = self.desk
        desk.update({})
        texts = desk.inputs_only() | {SCENE.name: Scene(self.app.host.new_id()).packed()}
        self.app.go(desk.calculator.link(texts), dict(desk.memory))

    def dock(self, figures: Figures) -> Child:
        desk, result = self.desk, self.result()
        bill = self.bill(result) if result else None
        if bill and not desk.solution.rolls and "roll" not in desk.memory:
            bill = bill._replace(id="")  # nothing has happened yet
        return views.rolled_dock(
            desk.solution,
            figures,
            self.app.root,
            views.Shown(result, bill.report, bill.receipt(self.store, desk.game))
            if result and bill
            else None,
            (desk.faces, desk.faces_problem) if desk.entering else None,
        )
