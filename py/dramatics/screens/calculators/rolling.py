"""Rolling an attempt, and entering the result in the journal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dramatics.attempts.table import MOST_DICE, TOO_MUCH, Table
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Result
from dramatics.chronicle import characters, consequences, rolls
from dramatics.chronicle.cast import Cast
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.journal.journal import CORRECTION
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolling import commit
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.common import DICE, OPP_DICE, RESULT_ID, ROLLED, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.calculators.setup import ButtonGroup
from dramatics.screens.calculators.views import result as views
from dramatics.screens.widgets.figures import Figures
from dramatics.screens.widgets.html import Child
from dramatics.screens.widgets.merits import story_chips

if TYPE_CHECKING:
    from dramatics.screens.calculators.planning import Planning

_DICE = (DICE.name, OPP_DICE.name, ROLLED.name)
MOST_ROUNDS = 7000  # among everyone


def _check_length(members: Sequence[Member]) -> None:
    """Refuse at once what a phone would labour over, only to reach the limit on dice."""
    attempts = [member.answer.attempt for member in members if member.answer.attempt]
    dice = sum(each.rounds * each.pool.roll.dice for each in attempts)
    if dice > MOST_DICE or sum(each.rounds for each in attempts) > MOST_ROUNDS:
        raise Refusal(TOO_MUCH)


class Rolling(ButtonGroup):
    def buttons(self) -> Buttons:
        return {"roll": self.do_roll, "clear": self.do_clear, "start_scene": self.do_start_scene}

    def result(self) -> Result | None:
        """The dice on the table or, where there is nothing to roll, what simply happens."""
        solution = self.setup.solution
        if solution.problems or solution.barred:
            return None
        return solution.result if solution.rolls else solution.throw(Table())

    def _id(self) -> str:
        """A link from before format 3 has none, and one whose dice were altered is another roll."""
        link, key = self.setup.link, self.setup.texts.get(RESULT_ID.name, "")
        if not key:
            known = rolls.with_link(self.journal, str(link)) if self.setup.solution.result else None
            return known.id if known else digest(str(link))
        if known := rolls.find(self.journal, key):
            logged = Link.read(known.link)
            if logged.path != link.path or any(logged.get(n) != link.get(n) for n in _DICE):
                return digest(str(link))
        return key

    def known(self) -> LoggedRoll | None:
        """This result as the journal has it."""
        return rolls.find(self.journal, self._id())

    def roll_of(self, result: Result) -> LoggedRoll:
        setup, key = self.setup, self._id()
        report = Report.of(setup.solution, result)
        roll = rolls.find(self.journal, key) or setup.prepared.as_roll(key, report)
        cast = {**consequences.as_applied(self.journal, roll).cast, **setup.cast.chosen}
        if roll.report.names.keys() - cast.keys():  # someone's link: her name may be in the roster
            here = characters.everyone(self.journal, setup.game.id)
            for who, name in roll.report.names.items():
                same = [each.id for each in here if each.name == name]
                if len(same) == 1 and same[0] not in cast.values():
                    cast.setdefault(who, same[0])
        return roll._replace(cast=cast)

    def to_log(self, result: Result) -> LoggedRoll:
        """With all that the log keeps of it."""
        roll = self.roll_of(result)
        if roll.what:
            return roll
        roll = roll._replace(what=self.setup.prepared.heading(), by_hand=self._by_hand(roll))
        if not self.setup.memory.step:
            return roll
        return roll._replace(also=self._planning().played(roll.id, result))

    def _planning(self) -> Planning:
        from dramatics.screens.calculators.planning import Planning  # noqa: PLC0415

        return Planning(self.setup)

    def _by_hand(self, roll: LoggedRoll) -> Mapping[str, str]:
        """In someone else's link, all that the sheets here could have filled is theirs."""
        setup = self.setup
        theirs = Cast(self.journal, setup.calculator, roll.cast).fill(setup.inputs_only())
        return {n: text for n, text in setup.typed.items() if n in setup.filled or n not in theirs}

    def record(self, result: Result) -> None:
        """Log a roll, and take what it cost off the sheets of those who made it here."""
        setup, journal, roll = self.setup, self.journal, self.to_log(result)
        entries = commit(journal, roll, payers=setup.cast.ids)
        if mistyped := rolls.find(journal, setup.memory.correcting):
            entries.append(consequences.taking_back(journal, mistyped, kind=CORRECTION))
        journal.write(*entries)
        setup.memory.entering, setup.memory.correcting = False, ""
        setup.refresh()

    def do_roll(self, _: str) -> None:
        setup = self.setup
        afresh = not (setup.solution.result and setup.solution.result.waiting)
        if afresh and not setup.solution.problems:
            setup.update({})  # which takes in the sheets as they are now
        if setup.solution.problems or not setup.solution.rolls:
            return
        _check_length(setup.solution.members)
        prepared = setup.prepared
        throw = prepared.unchecked_throw if setup.memory.correcting else prepared.throw
        setup.solution = throw(self.app.host.d10).solution
        setup.note({RESULT_ID.name: self.app.host.new_id()})
        assert setup.solution.result
        self.record(setup.solution.result)

    def do_clear(self, _: str) -> None:
        self.setup.memory.entering = False
        self.setup.update({})

    def do_start_scene(self, _: str) -> None:
        from dramatics.chronicle.scenes import Scene  # noqa: PLC0415

        setup = self.setup
        setup.update({})
        scene = Scene(self.app.host.new_id())
        if setup.memory.step:
            self._planning().begin_scene(scene.id)
        texts = setup.inputs_only() | {SCENE.name: scene.packed()}
        self.app.go(setup.calculator.link(texts), setup.memory)

    def dock(self, figures: Figures) -> Child:
        setup, shown = self.setup, None
        if result := self.result():
            roll = self.roll_of(result)
            if not (setup.solution.rolls or RESULT_ID.name in setup.texts):
                roll = roll._replace(id="")  # nothing has happened yet
            if setup.memory.correcting:  # which has been paid for, and will be refunded
                roll = roll._replace(report=roll.report._replace(cost=()))
            report = Report.of(setup.solution, result)
            shown = views.ShownResult(
                result, report, Consequences.of(self.journal, roll, setup.game)
            )
        typed = (setup.faces, setup.faces_problem) if setup.memory.entering else None
        return views.rolled_dock(
            setup.solution,
            figures,
            self.app.root,
            shown,
            typed,
            folded=self.app.chart_is_folded,
            chips=story_chips(setup.solution, setup.playing),
        )
