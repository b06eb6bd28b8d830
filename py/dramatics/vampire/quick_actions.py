"""Things that take an action and no roll, until they share the turn with something else."""

from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording, roll_needed
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Count, Trait
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import ACTIONS, pool, rolling
from dramatics.vampire.traits import DEXTERITY

HURRIED: Count = ACTIONS.but(default=2, section="main")
HURRIED_ROLL = [MORE_NEEDED, *rolling(4, {"Usual": 4, "Awkward": 6})]


def quick_action(ask: Question, ability: Trait, goal: str, wording: Wording) -> Answer:
    if ask[ACTIONS] == 1:
        return Answer(f"One action {goal}, and no roll", None, [roll_needed(needed=False)], 1)
    attempt = Simple(pool(ask, DEXTERITY, ability), ask[NEEDED], wording)
    return Answer(f"{goal} and still act", attempt, [roll_needed(needed=True)])
