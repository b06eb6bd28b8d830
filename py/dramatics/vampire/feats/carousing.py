from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording, by_degree
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import CHARISMA, EMPATHY

WORDING = Wording(
    success=by_degree("Good company.", "Very good company.", "The life of the party."),
    failure="Nobody warms to the effort.",
    botch="Comes across as a boor, or someone asks about the untouched drink.",
)


@calculator(
    "Carousing",
    "Showing people a good time.",
    inputs=[
        CHARISMA,
        EMPATHY,
        MORE_NEEDED,
        *rolling(6, {"Bon Vivant": 5, "Usual": 6, "Curmudgeon": 7}),
    ],
    keywords="party mingle socialize club drink charm",
    text=[
        "Roll Charisma + Empathy. A Nature that loves company, or hates it, may shift the "
        "difficulty."
    ],
)
def carousing(ask: Question) -> Answer:
    charm = pool(ask, CHARISMA, EMPATHY)
    return Answer("to win the room", Simple(charm, ask[NEEDED], WORDING))
