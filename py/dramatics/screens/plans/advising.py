"""Showing advice on the steps still to be played, and taking it."""

from collections.abc import Sequence

from dramatics.chronicle.plan_odds import advice
from dramatics.chronicle.plan_odds.tonight import TonightsStep, total
from dramatics.chronicle.plans import Planned
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import percent
from dramatics.screens.plans.in_hand import PlanButtons
from dramatics.screens.plans.views import advice as views
from dramatics.screens.widgets.html import Html


class Advising(PlanButtons):
    @property
    def rows(self) -> list[TonightsStep]:
        return [self.hand.rows[index] for index in self.hand.plan.to_play]

    def warnings(self) -> list[str]:
        tonight, rows = self.hand.tonight, self.rows
        overspent = [
            f"{purse.name} has {purse.left} Willpower left, and the plan may spend {purse.planned}"
            for purse in advice.purses(tonight, rows)
            if purse.overspent
        ]
        return [f"{each}. Its odds count on them all." for each in overspent] + [
            f"{each}. The plan’s odds count on it being paid."
            for each in advice.shortfalls(tonight, rows)
        ]

    def view(self) -> Html:
        tonight, rows = self.hand.tonight, self.rows
        if self.hand.solution.problems or not rows:
            return Html()
        swaps = list(advice.swaps(tonight, rows))
        together = advice.together(rows, swaps)
        return views.advice(self.hand.rows, swaps, together, list(advice.spendings(tonight, rows)))

    def _changed_by(self, key: str) -> Sequence[Planned]:
        tonight, rows = self.hand.tonight, self.rows
        if key.startswith("who "):
            swaps = advice.swaps(tonight, rows)
            return [each.after.planned for each in swaps if key in (each.key, views.ALL_SWAPS)]
        found = (each for each in advice.spendings(tonight, rows) if each.key == key)
        return [step for each in found for step, _ in each.spends]

    def do_take(self, key: str) -> None:
        if not (changed := self._changed_by(key)):
            raise Refusal("The plan or a sheet has changed since that advice.")
        self.hand.save(self.hand.plan.with_steps(*changed), "Taken.")
        self.app.tell(f"The chance is now {percent(total(self.rows))}.", self.app.undo)
