from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording, by_degree
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import NEEDED
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import INVESTIGATION, PERCEPTION

WORDING = Wording(
    success=by_degree(
        "The basic facts come to light.",
        "The facts, and a telling detail.",
        "The facts, in close detail.",
        "Every detail, and a deduction to go with them.",
    ),
    failure="The scene gives up nothing useful.",
    botch="An obvious clue is missed, or ruined.",
)


@calculator(
    "Investigation",
    "Searching a scene for clues.",
    inputs=[
        PERCEPTION,
        INVESTIGATION,
        NEEDED,
        *rolling(6, {"In plain view": 4, "Usual": 6, "Well hidden": 8}),
    ],
    keywords="search clue investigate crime scene evidence detective",
    text=[
        "Roll Perception + Investigation. "
        "One success gives the basics; more add detail, and then deductions."
    ],
)
def investigation(ask: Question) -> Answer:
    search = pool(ask, PERCEPTION, INVESTIGATION)
    return Answer("to find the clues", Simple(search, ask[NEEDED], WORDING))
