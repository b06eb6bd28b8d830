"""A calculator as a step of a plan: adding it to one, saving a change, and telling how it went."""

from collections.abc import Sequence

from dramatics import catalog
from dramatics.calculating.setup import ButtonGroup
from dramatics.calculator.plans.plan import MOST_STEPS
from dramatics.calculator.plans.steps import Step, has_chance
from dramatics.calculator.playing import Result
from dramatics.chronicle import characters, plans
from dramatics.chronicle.planning import planned, seating
from dramatics.chronicle.plans import NEW_STEP, PLANS, KeptPlan, Person, Planned, Played
from dramatics.inputs.link import Link
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count
from dramatics.journal.entries import Change
from dramatics.page.frame import dialog
from dramatics.page.html import Child, h, region
from dramatics.page.parts import button, cards, choice_card


def _joined_by(step: Planned, left_out: Sequence[Person]) -> Planned:
    """Whoever is left out tonight stays in the step, for another night."""
    here = {each.id for each in step.people}
    people = [*step.people, *(each for each in left_out if each.id not in here)]
    return step._replace(people=people[:LARGEST_PARTY])


class Planning(ButtonGroup):
    def _link(self, plan_id: str) -> Link:
        return Link.to(f"{self.setup.game.id}/{catalog.PLAN}", {"id": plan_id} if plan_id else {})

    def _came_from(self) -> tuple[KeptPlan | None, Planned | None]:
        """The plan and the step that this page was opened for, if they are still there."""
        memory = self.setup.memory
        plan = PLANS.get(self.journal, memory.plan)
        return plan, next((s for s in (plan.steps if plan else ()) if s.id == memory.step), None)

    def _as_a_step(self, key: str) -> Planned:
        setup = self.setup
        Step(setup.solution)  # or it says why this cannot be one
        found = ((who, characters.find(self.journal, each)) for who, each in setup.cast.ids.items())
        sheets = {who: sheet for who, sheet in found if sheet}
        step = planned(key, setup.calculator, setup.typed, sheets, len(setup.solution.members))
        out = filter(None, (characters.find(self.journal, each) for each in setup.memory.left_out))
        step = _joined_by(step, [Person(each.id, each.name) for each in out])
        return step._replace(anyone=setup.calculator.together == "until one")

    def do_choose_plan(self, _: str) -> None:
        ours = [each for each in PLANS.all(self.journal) if each.game == self.setup.game.id]
        if not ours:
            self.do_add_to_plan("")
            return
        choices = [
            choice_card(each.name, count(len(each.steps), "step"), "add_to_plan", each.id)
            for each in ours
        ]
        new = choice_card("A new plan", "With this as its first step.", "add_to_plan", "")
        self.app.dialog = dialog("Add to which plan?", cards([choices, new]))

    def do_add_to_plan(self, key: str) -> None:
        setup, step = self.setup, self._as_a_step(self.app.host.new_id())
        if not key:
            name, key = Step(setup.solution).title, self.app.host.new_id()
            self.journal.change(plans.keeping(KeptPlan(key, setup.game.id, name, [step])))
        elif len(plans.find(self.journal, key).steps) >= MOST_STEPS:
            self.app.close()
            raise Refusal(f"That plan is full: the limit is {MOST_STEPS} steps.")
        else:
            self.journal.change(PLANS.add(key, "steps", step.record()))
        self.app.go(self._link(key))

    def do_save_step(self, _: str) -> None:
        plan = plans.find(self.journal, self.setup.memory.plan)
        before = plan.step(self.setup.memory.step)
        step, missing = self._as_a_step(before.id), seating(self.journal, plan.game, before).missing
        if len(missing) < len(before.people):
            step = _joined_by(step, missing)
        self.journal.change(plans.editing(plan.with_steps(step._replace(anyone=before.anyone))))
        self.app.go(self._link(plan.id))

    def played(self, roll_id: str, result: Result) -> list[Change]:
        """What a roll does to the plan. It is a part of the roll, and is undone with it."""
        plan, step = self._came_from()
        solution = self.setup.solution
        if not (plan and step and result.decided and has_chance(solution.outline)):
            return []
        outcomes = [each.outcome for each in result.lines]
        made = Step(solution, anyone=step.anyone).outcome(outcomes) == "success"
        return [plans.playing(plan.id, step.id, Played(roll_id, made, result.verdict.text))]

    def _changed(self, plan: KeptPlan, step: Planned) -> bool:
        setup = self.setup
        if setup.texts != setup.inputs_only() or setup.solution.problems:
            return False
        kept = seating(self.journal, plan.game, step).opening
        return (setup.calculator.link(setup.texts), setup.cast.ids) != (kept.link, kept.cast)

    def way_back(self) -> Child:
        """A bar that stays in view."""
        memory, (plan, step) = self.setup.memory, self._came_from()
        href = f"{self.app.root}{self._link(memory.plan)}"
        if plan and step:
            where = f"Step {plan.steps.index(step) + 1} of {len(plan.steps)}"
            save = self._changed(plan, step) and button(
                "Save change", "save_step", kind="primary", data_once=True
            )
        elif memory.step == NEW_STEP and (plan or not memory.plan):
            where = f"New step {len(plan.steps) + 1 if plan else 1}"
            save = button(
                "Add this step", "add_to_plan", memory.plan, kind="primary", data_once=True
            )
        else:
            return None
        back = h("a.button", "Cancel" if save else "Back to the plan", href=href)
        what = h("p", h("b", plan.name if plan else "A new plan"), " ", where)
        return region(
            h("nav.from-plan", what, h("div", back, save), id="from-plan", aria_label="Plan")
        )
