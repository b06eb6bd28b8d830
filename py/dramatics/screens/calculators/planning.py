"""A calculator as a step of a plan: adding it to one, saving a change, and telling how it went."""

from collections.abc import Sequence

from dramatics import catalog
from dramatics.calculator.plans.plan import MOST_STEPS, step_text
from dramatics.calculator.plans.steps import Step, has_chance
from dramatics.calculator.playing import Result
from dramatics.chronicle import characters, plans
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.planning import owned_by, planned, seating
from dramatics.chronicle.plans import NEW_STEP, PLANS, Begun, KeptPlan, Person, Planned, Played
from dramatics.inputs.codec import encode
from dramatics.inputs.link import Link
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count
from dramatics.screens.app import Action
from dramatics.screens.calculators.setup import ButtonGroup
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, h, region
from dramatics.screens.widgets.parts import button, cards, choice_card


def _joined_by(step: Planned, left_out: Sequence[Person]) -> Planned:
    """Whoever is left out tonight stays in the step, for another night."""
    here = {person.id for person in step.people}
    people = [*step.people, *(person for person in left_out if person.id not in here)]
    if left_out and step.people == [Person()]:  # nobody could come
        people = list(left_out)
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
        step = owned_by(step, setup.sources.owners)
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
            self.journal.change(PLANS.add(key, "steps", encode(step)))
        self.app.go(self._link(key))

    def _saving(self, plan: KeptPlan, before: Planned) -> Change:
        """Make the change that puts what is on the page in place of a step."""
        step, missing = self._as_a_step(before.id), seating(self.journal, plan.game, before).missing
        if len(missing) < len(before.people):
            step = _joined_by(step, missing)
        return plans.editing(plan.with_steps(step._replace(anyone=before.anyone)))

    def do_save_step(self, _: str) -> None:
        plan = plans.find(self.journal, self.setup.memory.plan)
        self.journal.change(self._saving(plan, plan.step(self.setup.memory.step)))
        self.app.go(self._link(plan.id))

    def pass_step(self, apply: Action) -> None:
        """Play a step that has no roll: log it, pay for it and go back to the plan."""
        plan = plans.find(self.journal, self.setup.memory.plan)
        self.setup.update({})
        self.setup.prepared.check()
        if self._can_be_passed():
            apply("")
            self.app.go(self._link(plan.id))

    def _can_be_passed(self) -> bool:
        solution = self.setup.solution
        return has_chance(solution.outline) and not (solution.rolls or solution.problems)

    def _changed(self, plan: KeptPlan, step: Planned) -> bool:
        setup, kept = self.setup, seating(self.journal, plan.game, step).opening
        on_the_page = setup.calculator.link(setup.inputs_only())
        return (dict(on_the_page.pairs), setup.cast.chosen) != (dict(kept.link.pairs), kept.cast)

    def _step_link(self, step: Planned) -> str:
        setup = self.setup
        anyone = step.anyone and len(setup.solution.members) > 1
        return step_text(setup.calculator.link(setup.inputs_only()), anyone=anyone)

    def _made(self, step: Planned, result: Result) -> bool:
        outcomes = [line.outcome for line in result.lines]
        return Step(self.setup.solution, anyone=step.anyone).outcome(outcomes) == "success"

    def played(self, roll_id: str, result: Result) -> list[Change]:
        """Make the changes that a roll brings to the plan. They are undone with it."""
        setup, (plan, step) = self.setup, self._came_from()
        if not (plan and step and result.decided and has_chance(setup.solution.outline)):
            return []
        made, link = self._made(step, result), self._step_link(step)
        changes = [
            plans.playing(plan.id, step.id, Played(roll_id, made, result.verdict.text, link))
        ]
        # A correction undoes the mistyped roll, and with it what that saved.
        if setup.memory.correcting or self._changed(plan, step):
            changes.append(self._saving(plan, step))
        return changes

    def begin_scene(self, scene_id: str) -> None:
        """Note that a scene with no rounds yet is for this step, as the page now has it."""
        plan, step = self._came_from()
        if not (plan and step) or self.setup.solution.problems:
            return
        begun = Begun(step.id, self._step_link(step))
        if plan.scenes.get(scene_id) != begun:
            self.journal.change(plans.beginning(plan.id, scene_id, begun))

    def first_round(self, scene_id: str) -> None:
        """Save what has been changed, and set aside any earlier result of the step."""
        self.begin_scene(scene_id)
        plan, step = self._came_from()
        if plan and step and self._changed(plan, step):
            self.journal.change(self._saving(plan, step))
        if plan and step and step.id in plan.played:
            self.journal.change(plans.playing(plan.id, step.id, None))

    def follow_scene(self, scene_id: str, ending: tuple[str, Result, str] | None) -> None:
        """Tell the plan how its scene stands. `ending` is the last round's id, result and words."""
        plan, step = self._came_from()
        before = plan.played.get(step.id) if plan and step else None
        if not (plan and step) or (before and before.scene != scene_id):
            return
        changes, begun = [], plan.scenes.get(scene_id)
        if not begun:  # it has been played two ways, and this is the other
            first = [plan.scenes[key] for key in plan.scenes_of(step.id)]
            begun = first[0] if first else Begun(step.id, self._step_link(step))
            changes.append(plans.beginning(plan.id, scene_id, begun))
        now = None
        if ending:
            round_id, result, text = ending
            now = Played(round_id, self._made(step, result), text, begun.link, scene_id)
        if now != before:
            changes.append(plans.playing(plan.id, step.id, now))
        if changes:
            self.journal.change(*changes)

    def _bar_button(self, plan: KeptPlan, step: Planned) -> Child:
        setup = self.setup
        if setup.texts != setup.inputs_only() or setup.solution.problems:
            return None
        if self._changed(plan, step):
            return button("Save change", "save_step", kind="primary", data_once=True)
        if self._can_be_passed() and step.id not in plan.played:
            label = "Pass it" if Step(setup.solution).chance else "It fails"
            return button(label, "pass_step", kind="primary", data_once=True)
        return None

    def way_back(self) -> Child:
        """A bar that stays in view."""
        memory, (plan, step) = self.setup.memory, self._came_from()
        href = f"{self.app.root}{self._link(memory.plan)}"
        if plan and step:
            where = f"Step {plan.steps.index(step) + 1} of {len(plan.steps)}"
            save = self._bar_button(plan, step)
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
