from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.vampire.quick_actions import HURRIED, HURRIED_ROLL, quick_action
from dramatics.vampire.traits import DEXTERITY, FIREARMS, MELEE

ABILITY = Pick("ability", FIREARMS, MELEE)
WORDING = Wording(
    success="The weapon is ready in time.",
    failure="Still fumbling with it when the turn ends.",
    botch="It slips, snags or jams.",
)


@calculator(
    "Readying",
    "Drawing or reloading a weapon, with or without the rest of the turn.",
    inputs=[HURRIED, ABILITY, DEXTERITY, FIREARMS, MELEE, *HURRIED_ROLL],
    keywords="weapon draw reload gun knife sword quickdraw",
    text=[
        "Drawing or reloading costs an action and needs no roll. To do anything else in the same "
        "turn, roll Dexterity + Firearms or Melee at difficulty 4, as one of several actions."
    ],
)
def readying(ask: Question) -> Answer:
    return quick_action(ask, ask.picked(ABILITY), "to ready it", WORDING)
