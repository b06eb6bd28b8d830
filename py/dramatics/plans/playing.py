"""Playing a plan step by step. The dice are thrown on each step's own calculator."""

from dramatics.chronicle import consequences, plans, rolls
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.plans import PLANS, Played
from dramatics.inputs.refusal import Refusal
from dramatics.page.app import Buttons
from dramatics.plans.in_hand import ButtonGroup


class Playing(ButtonGroup):
    def buttons(self) -> Buttons:
        return {
            "rule": self.do_rule,
            "unplay": self.do_unplay,
            "go_on": self.do_go_on,
            "restart": self.do_restart,
            "apply": self.do_apply,
        }

    def do_rule(self, choice: str) -> None:
        """With no dice, or with dice that the app has not seen."""
        made, _, key = choice.partition(" ")
        plan = self.hand.kept()
        text = "It worked." if made == "1" else "It failed."
        played = Played(self.app.host.new_id(), made == "1", text)
        self.hand.write(plans.playing(plan.id, plan.step(key).id, played))

    def do_unplay(self, key: str) -> None:
        told = "The step can be played again. What it did to the sheets is undone in the log."
        self.hand.write(plans.playing(self.hand.plan.id, key, None), told=told)

    def do_go_on(self, choice: str) -> None:
        plan = self.hand.plan
        if (index := plan.stopped_at) is not None:
            failed, goes_on = plan.played[plan.steps[index].id], choice == "1"
            told = "The plan goes on." if goes_on else "The plan ends here."
            self.hand.write(PLANS.set_in(plan.id, "goes_on", failed.roll, goes_on), told=told)

    def do_restart(self, _: str) -> None:
        change = PLANS.set(self.hand.plan.id, played=None, goes_on=None)
        self.hand.write(change, told="Back to the first step. The sheets stay as they are.")

    def _roll(self, key: str) -> rolls.Roll | None:
        played = self.hand.plan.played.get(key)
        roll = rolls.find(self.journal, played.roll) if played else None
        return roll and consequences.as_applied(self.journal, roll)

    def owed(self, key: str) -> str:
        """What a step's roll has yet to do to the sheets."""
        if not (roll := self._roll(key)):
            return ""
        items = Consequences.of(self.journal, roll, self.hand.tonight.game).items
        return " ".join(each.text for each in items if each.sheet and not each.done)

    def do_apply(self, key: str) -> None:
        if not (roll := self._roll(key)):
            raise Refusal("That roll has been undone.")
        consequences.apply(self.journal, roll)
        self.hand.refresh()
