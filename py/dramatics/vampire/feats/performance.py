from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording, by_degree
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import NEEDED
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import CHARISMA, PERFORMANCE

WORDING = Wording(
    success=by_degree(
        "Pleasant, if ordinary.",
        "Warmly received.",
        "The audience is moved.",
        "A night they will talk about.",
        "Unforgettable.",
    ),
    failure="It falls flat.",
    botch="A forgotten line, or a badly wrong chord.",
)


@calculator(
    "Performance",
    "Holding an audience.",
    inputs=[
        CHARISMA,
        PERFORMANCE,
        NEEDED,
        *rolling(7, {"Usual": 7, "Hard piece": 8, "Hostile crowd": 9}),
    ],
    keywords="perform sing act music dance stage audience",
    text=[
        "Roll Charisma + Performance at difficulty 7, or more for a hard piece or a hostile crowd. "
        "One success pleases; it takes more to be remembered."
    ],
)
def performance(ask: Question) -> Answer:
    show = pool(ask, CHARISMA, PERFORMANCE)
    return Answer("to please the crowd", Simple(show, ask[NEEDED], WORDING))
