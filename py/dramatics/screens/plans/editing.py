"""Changing a plan: its steps, their order, and whether it is kept."""

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.plans.steps import ENOUGH, has_chance
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.cast import way_in
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.chronicle.planning import seating
from dramatics.chronicle.plans import NEW_STEP, PLANS
from dramatics.inputs.link import Link
from dramatics.screens.app import Buttons
from dramatics.screens.memory import SetupMemory
from dramatics.screens.plans.in_hand import PlanButtons
from dramatics.screens.plans.views.page import feats
from dramatics.solve import Solution
from dramatics.systems import calculator_in


class Editing(PlanButtons):
    def buttons(self) -> Buttons:
        return {
            "keep": self.do_keep,
            "delete": self.do_delete,
            "move": self.do_move,
            "remove": self.do_remove,
            "go_to_step": self.do_go_to_step,
            "add_step": self.do_add_step,
            "choose_feat": self.do_choose_feat,
        }

    def do_keep(self, _: str) -> None:
        people = (each for step in self.hand.kept().steps for each in step.people)
        follows = " Its people follow their sheets here." if any(e.id for e in people) else ""
        self.app.tell(f"The plan is kept, and listed on home.{follows}")

    def do_delete(self, _: str) -> None:
        journal, key = self.journal, self.hand.plan.id
        the_bin.delete(journal, PLANS.name, key)
        self.app.go("")
        self.app.tell("The plan is in the bin.", lambda: the_bin.restore(journal, PLANS.name, key))

    def do_move(self, choice: str) -> None:
        by, _, key = choice.partition(" ")
        plan = self.hand.plan
        steps, step = list(plan.steps), plan.step(key)
        place = max(0, steps.index(step) + int(by))
        steps.remove(step)
        steps.insert(place, step)
        self.hand.save(plan._replace(steps=steps))

    def do_remove(self, key: str) -> None:
        plan = self.hand.plan
        number = plan.steps.index(plan.step(key)) + 1
        steps = [each for each in plan.steps if each.id != key]
        self.hand.save(plan._replace(steps=steps), f"Step {number} is removed.")

    def set_enough(self, key: str, text: str) -> None:
        plan = self.hand.plan
        self.hand.save(plan.with_steps(plan.step(key)._replace(anyone=ENOUGH.read(text) == "any")))

    def do_go_to_step(self, key: str) -> None:
        """To its own calculator, where it is changed and played."""
        plan = self.hand.kept()
        opening = seating(self.journal, plan.game, plan.step(key)).opening
        self.app.go(opening.link, SetupMemory.of(opening, plan.id, key))

    def do_add_step(self, _: str) -> None:
        game = self.hand.tonight.game
        groups = {"Most used": game.favourites, **game.groups}
        found = {
            heading: {each.path: each for each in map(game.calculator, ids) if _has_chance(each)}
            for heading, ids in groups.items()
        }
        links = [each.link() for each in SYSTEMS.all(self.journal) if each.game == game.id]
        found["Your own"] = {str(link): calculator_in(link) for link in links}
        self.app.dialog = feats(found)

    def do_choose_feat(self, address: str) -> None:
        link = Link.read(address)
        calculator, plan = catalog.find(link), self.hand.plan
        key = self.hand.kept().id if plan.steps else plan.id
        start = calculator.example_in(self.app.units)
        opening = way_in(self.journal, calculator, dict(link.pairs), start=start)
        self.app.go(opening.link, SetupMemory.of(opening, key, NEW_STEP))


def _has_chance(calculator: Calculator) -> bool:
    return has_chance(Solution(calculator, list(calculator.example.items())).outline)
