from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.question import Question
from dramatics.vampire.quick_actions import HURRIED, HURRIED_ROLL, quick_action
from dramatics.vampire.traits import ATHLETICS, DEXTERITY

WORDING = Wording(
    success="Up, and ready for the rest of the turn.",
    failure="Still on the ground.",
    botch="Halfway up, then sprawling again, worse off than before.",
)


@calculator(
    "Getting up",
    "Back on your feet, with or without the rest of the turn.",
    inputs=[HURRIED, DEXTERITY, ATHLETICS, *HURRIED_ROLL],
    keywords="stand standing prone knocked down rise",
    text=[
        "Standing up costs an action and needs no roll. To do anything else in the same turn, "
        "roll Dexterity + Athletics at difficulty 4, as one of several actions."
    ],
)
def getting_up(ask: Question) -> Answer:
    return quick_action(ask, ATHLETICS, "to stand up", WORDING)
