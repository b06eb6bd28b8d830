"""The plan on the page: one kept in the chronicle, or one that is only a link."""

from collections.abc import Sequence

from dramatics import catalog
from dramatics.calculator.plans.plan import STEP
from dramatics.chronicle import plans
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.plan_odds.tonight import Tonight, TonightsStep
from dramatics.chronicle.plans import PLANS, KeptPlan
from dramatics.inputs.codec import encode
from dramatics.inputs.common import NOTE
from dramatics.inputs.link import Link
from dramatics.screens.app import App
from dramatics.screens.memory import PlanMemory
from dramatics.solve import Solution

UNNAMED = "A plan"


class InHand:
    """One that is not kept has the empty id."""

    plan: KeptPlan
    rows: Sequence[TonightsStep]

    def __init__(self, app: App, link: Link, memory: PlanMemory) -> None:
        self.app = app
        self.memory = memory
        self.tonight = Tonight(app.journal, catalog.find(link).game_id, app.units)
        self.link = link
        self._solved: tuple[Link, Solution] | None = None
        if key := link.get("id"):
            memory.plan, self.link = key, Link(link.path)
        if not self._show_kept():
            self._show_linked()

    @property
    def solution(self) -> Solution:
        """Not worked out until it is wanted, since a step may be a whole fight."""
        if not self._solved or self._solved[0] != self.link:
            calculator = self.tonight.calculator
            self._solved = self.link, Solution(calculator, self.link.pairs, self.app.units)
        return self._solved[1]

    @property
    def lost(self) -> bool:
        """Whether it was a kept plan, and is no longer."""
        return bool(self.memory.plan) and not self.plan.id

    def _show_kept(self) -> bool:
        plan = PLANS.get(self.app.journal, self.memory.plan)
        if plan:
            self.show(
                plan, [self.tonight.row(step, plan.played.get(step.id)) for step in plan.steps]
            )
        return bool(plan)

    def _show_linked(self) -> None:
        given = self.tonight.calculator.parse(self.link.pairs).values
        texts = given.get(STEP.name, ())
        self.rows = [self.tonight.linked(str(n), text) for n, text in enumerate(texts, 1)]
        steps = [row.planned for row in self.rows]
        self.plan = KeptPlan("", self.tonight.game.id, given.get(NOTE.name, ""), steps)

    def show(self, plan: KeptPlan, rows: Sequence[TonightsStep]) -> None:
        self.plan, self.rows = plan, rows
        self.link = self.tonight.link(plan.name, rows)

    def refresh(self) -> None:
        if not self._show_kept() and self.plan.id:
            self._show_linked()

    def preview(self, plan: KeptPlan) -> None:
        """Show a change without storing it."""
        before = {row.planned.id: row for row in self.rows}
        rows = []
        for step in plan.steps:
            if (row := before.get(step.id)) is None or row.planned != step:
                row = self.tonight.row(step, plan.played.get(step.id))
                row = row if plan.id else self.tonight.linked(step.id, row.text)
            rows.append(row)
        self.show(plan._replace(steps=[row.planned for row in rows]), rows)

    def save(self, plan: KeptPlan, told: str = "") -> None:
        """A change to its steps. One that is `told` can be undone."""
        if plan.id:
            self.write(plans.editing(plan), told=told)
            return
        before = self.plan, self.rows
        self.preview(plan)
        if told:
            self.app.tell(told, lambda: self.show(*before))

    def write(self, *changes: Change, told: str = "") -> None:
        entry = self.app.journal.change(*changes)
        self.refresh()
        if told:
            self.app.tell_of(told, entry.id)

    def kept(self) -> KeptPlan:
        """Only a kept plan can be played, or changed on a calculator."""
        if not self.plan.id:
            plan = self.tonight.adopted(self.plan, self.rows)
            name = plan.name or (self.rows[0].title if len(self.rows) == 1 else UNNAMED)
            self.memory.plan = self._keep(plan._replace(name=name))
            self.refresh()
        return self.plan

    def _keep(self, plan: KeptPlan) -> str:
        """Its id. One that is here already, unchanged and unplayed, is not kept again."""
        here = [each for each in PLANS.all(self.app.journal) if each.game == plan.game]
        steps, name, number = [encode(step) for step in plan.steps], plan.name, 1
        while namesake := next((each for each in here if each.name == name), None):
            if not namesake.played and [encode(step) for step in namesake.steps] == steps:
                return namesake.id
            number += 1
            name = f"{plan.name[: NOTE.longest - 6]} ({number})"
        plan = plan._replace(id=self.app.host.new_id(), name=name)
        self.app.journal.change(plans.keeping(plan))
        return plan.id


class PlanButtons:
    """Some of a plan's buttons."""

    def __init__(self, hand: InHand) -> None:
        self.hand = hand
        self.app = hand.app
        self.journal = hand.app.journal
