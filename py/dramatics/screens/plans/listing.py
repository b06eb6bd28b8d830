"""Kept plans, as home lists them. No odds are worked out until one is opened."""

from dramatics import catalog
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.plans import PLANS, KeptPlan
from dramatics.inputs.link import Link
from dramatics.inputs.words import count, listed
from dramatics.screens.widgets.html import Child
from dramatics.screens.widgets.parts import card, cards, section


def _state(plan: KeptPlan) -> str:
    steps, left = len(plan.steps), len(plan.to_play)
    if plan.stopped_at is not None:
        return f"Step {plan.stopped_at + 1} of {steps} failed"
    if left < steps:
        return f"{steps - left} of {count(steps, 'step')} played"
    names = dict.fromkeys(each.name for step in plan.steps for each in step.people if each.name)
    return " · ".join(filter(None, (count(steps, "step"), listed(list(names)))))


def on_home(journal: Journal, root: str) -> Child:
    found = [
        card(
            each.name,
            _state(each),
            f"{root}{Link.to(f'{each.game}/{catalog.PLAN}', {'id': each.id})}",
            game=each.game,
        )
        for each in PLANS.all(journal)
    ]
    return bool(found) and section("Plans", cards(found))
