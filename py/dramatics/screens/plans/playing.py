"""Playing a plan step by step. The dice are thrown on each step's own calculator."""

from dramatics.chronicle import consequences, plans, rolls, saved_scenes
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.plans import PLANS, Played
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.memory import SetupMemory
from dramatics.screens.plans.editing import Editing
from dramatics.screens.plans.in_hand import PlanButtons


class PlayButtons(PlanButtons):
    def buttons(self) -> Buttons:
        return {
            "play": self.do_play,
            "rule": self.do_rule,
            "unplay": self.do_unplay,
            "go_on": self.do_go_on,
            "restart": self.do_restart,
            "apply": self.do_apply,
        }

    def _open_scene(self, key: str) -> saved_scenes.SavedScene | None:
        hers = self.hand.plan.scenes_of(key)
        in_play = saved_scenes.in_play(self.journal) if hers else []
        return next((saved for saved in in_play if saved.scene.id in hers), None)

    def do_play(self, key: str) -> None:
        """Go to a step's calculator, or to its scene if one is open. With no roll, pass it."""
        plan = self.hand.kept()
        row = self.hand.rows[plan.steps.index(plan.step(key))]
        if key in plan.played:
            raise Refusal("That step has been played.")
        saved = self._open_scene(key)
        if saved:
            self.app.go(saved.link, SetupMemory(saved.cast, saved.filled))
            return
        Editing(self.hand).do_go_to_step(key)
        if row.needs_no_roll:
            self.app.act("pass_step")

    def do_rule(self, choice: str) -> None:
        """With no dice, or with dice that the app has not seen."""
        made, _, key = choice.partition(" ")
        plan = self.hand.kept()
        text = "It worked." if made == "1" else "It failed."
        row = self.hand.rows[plan.steps.index(plan.step(key))]
        played = Played(self.app.host.new_id(), made == "1", text, row.text)
        self.hand.write(plans.playing(plan.id, key, played))

    def do_unplay(self, key: str) -> None:
        told = "The step can be played again. What it did to the sheets is undone in the log."
        plan = self.hand.plan
        let_go = [plans.beginning(plan.id, scene_id, None) for scene_id in plan.scenes_of(key)]
        self.hand.write(plans.playing(plan.id, key, None), *let_go, told=told)

    def do_go_on(self, choice: str) -> None:
        plan = self.hand.plan
        if (index := plan.stopped_at) is not None:
            failed, goes_on = plan.played[plan.steps[index].id], choice == "1"
            told = "The plan goes on." if goes_on else "The plan ends here."
            self.hand.write(PLANS.set_in(plan.id, "goes_on", failed.roll, goes_on), told=told)

    def do_restart(self, _: str) -> None:
        change = PLANS.set(self.hand.plan.id, played=None, goes_on=None, scenes=None)
        self.hand.write(change, told="Back to the first step. The sheets stay as they are.")

    def _roll(self, key: str) -> rolls.LoggedRoll | None:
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
