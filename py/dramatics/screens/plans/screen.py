"""A plan's page."""

from functools import partial
from typing import Any

from dramatics.attempts.slices import Work
from dramatics.calculator.plans.steps import ENOUGH
from dramatics.chronicle import plans
from dramatics.chronicle.plan_odds.tonight import weak_link
from dramatics.chronicle.plans import PLANS
from dramatics.inputs.common import NOTE
from dramatics.inputs.link import Link
from dramatics.screens.app import Action, Buttons, Screen
from dramatics.screens.calculators.sharing import share_answer
from dramatics.screens.memory import PlanMemory
from dramatics.screens.plans.advising import Advising
from dramatics.screens.plans.editing import Editing
from dramatics.screens.plans.in_hand import UNNAMED, InHand
from dramatics.screens.plans.playing import PlayButtons
from dramatics.screens.plans.views import page, steps
from dramatics.screens.widgets.html import Html
from dramatics.solve import Solution

LOST = "That plan is not in this chronicle. If it was deleted, it is in the bin."


class PlanScreen(Screen):
    remembers = PlanMemory
    memory: PlanMemory

    def opened(self) -> None:
        self.hand = InHand(self.app, self.opened_at, self.memory)
        self.editing = Editing(self.hand)
        self.playing, self.advising = PlayButtons(self.hand), Advising(self.hand)
        calculator = self.hand.tonight.calculator
        self.title, self.description = self.hand.plan.name or calculator.title, calculator.summary
        self.game = calculator.game_id
        self.open_step = ""
        self.renaming = False
        self.typed: dict[str, str] = {}  # names that are shown, and not stored yet

    @property
    def link(self) -> Link:
        return self.hand.link

    @link.setter
    def link(self, _: Link) -> None:
        """The plan in hand keeps it."""

    @property
    def solution(self) -> Solution:
        return self.hand.solution

    def linked_solution(self) -> Solution:
        return self.solution

    def buttons(self) -> Buttons:
        buttons = {
            **self.editing.buttons(),
            **self.playing.buttons(),
            "take": self.advising.do_take,
            "rename": self.do_rename,
            "open_step": self.do_open_step,
            "clear": lambda _: self.hand.show(self.hand.plan, self.hand.rows),
            "share": self.do_share,
        }
        return {name: partial(self._on_the_plan_as_it_is, each) for name, each in buttons.items()}

    def _on_the_plan_as_it_is(self, action: Action, argument: str) -> None:
        self.settle("")
        self.hand.refresh()
        action(argument)

    def refresh(self) -> None:
        self.hand.refresh()

    def _named(self) -> plans.KeptPlan:
        plan = self.hand.plan
        for key, text in self.typed.items():
            name = NOTE.parse(text[: NOTE.longest])
            if not key:
                plan = plan._replace(name=name or (UNNAMED if plan.id else ""))
            for step in (each for each in plan.steps if each.id == key):
                plan = plan.with_steps(step._replace(texts={**step.texts, NOTE.name: name}))
        return plan

    def change(self, name: str, value: str) -> None:
        if name == ENOUGH.name:
            self._on_the_plan_as_it_is(partial(self.editing.set_enough, self.open_step), value)
        elif name in (page.PLAN_NAME.name, steps.STEP_NAME.name):
            self.typed[self.open_step if name == steps.STEP_NAME.name else ""] = value
            self.hand.preview(self._named())
            self.title = self.hand.plan.name or self.hand.tonight.calculator.title

    def settle(self, name: str) -> None:  # noqa: ARG002
        """A name is stored once, and not at every key."""
        if self.typed:
            self.hand.refresh()
            plan, self.typed = self._named(), {}
            if plan.id:
                self.hand.write(PLANS.set(plan.id, name=plan.name), plans.editing(plan))

    def submit(self, name: str) -> None:
        self.settle(name)
        self.renaming, self.open_step = False, ""

    def do_rename(self, _: str) -> None:
        self.renaming = not self.renaming
        self.app.focus = page.PLAN_NAME.name

    def do_open_step(self, key: str) -> None:
        self.open_step = key

    def do_share(self, _: str) -> None:
        share_answer(self.app, self.solution)

    def unfinished(self) -> Work[Any] | None:
        waiting = (row.step.unfinished for row in self.hand.rows if row.step)
        return next(filter(None, waiting), None) if self.app.in_slices else None

    @property
    def answered(self) -> bool:
        return not self.unfinished()

    def announcement(self) -> str:
        if not self.answered:
            return ""
        return "".join(page.standing(self.hand.plan, self.hand.rows)) or self.solution.headline()

    def later(self) -> Html:
        return self.advising.view() if self.answered else Html()

    def _steps(self) -> list[Html]:
        plan, rows = self.hand.plan, self.hand.rows
        figures = {} if self.solution.problems else self.solution.figures()
        weak = weak_link(plan, rows) if figures else None
        under_way = len(plan.to_play) < len(rows) and plan.stopped_at is None
        return [
            steps.step(
                steps.ShownStep(
                    row,
                    number,
                    last=number == len(rows),
                    figure=figures.get(f"step_{number}"),
                    weak=number - 1 == weak and row.chance < 1,
                    next=under_way and [number - 1] == plan.to_play[:1],
                    opened=row.planned.id == self.open_step,
                    played=plan.played.get(row.planned.id),
                    owed=self.playing.owed(row.planned.id),
                )
            )
            for number, row in enumerate(rows, 1)
        ]

    def view(self) -> Html:
        if not self.answered:
            return page.working_it_out(self.title)
        hand, solution = self.hand, self.solution
        lost = [LOST] if hand.lost else []
        return page.page(
            hand.plan,
            solution,
            self.app.root,
            warnings=[*lost, *solution.warnings(), *self.advising.warnings()],
            steps=self._steps(),
            answer=page.answer(hand.plan, hand.rows, solution),
            renaming=self.renaming,
        )
