from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording, by_degree
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import NEEDED
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import ACADEMICS, INTELLIGENCE, OCCULT, SCIENCE

ABILITY = Pick("ability", ACADEMICS, OCCULT, SCIENCE)
WORDING = Wording(
    success=by_degree(
        "Turns up the basics.",
        "Turns up a useful account.",
        "Turns up a thorough account.",
        "Turns up things that few others know.",
    ),
    failure="The sources say nothing useful.",
    botch="The sources point confidently the wrong way.",
)


@calculator(
    "Research",
    "Digging an answer out of libraries and archives.",
    inputs=[
        ABILITY,
        INTELLIGENCE,
        ACADEMICS,
        OCCULT,
        SCIENCE,
        NEEDED,
        *rolling(6, {"Well known": 4, "Usual": 6, "Obscure": 8}),
    ],
    keywords="library study lore books archive occult look up",
    text=[
        "Roll Intelligence + Academics, Occult or "
        "Science. The first success gives the basics, and each one after it gives more."
    ],
)
def research(ask: Question) -> Answer:
    study = pool(ask, INTELLIGENCE, ask.picked(ABILITY))
    return Answer("to find the answer", Simple(study, ask[NEEDED], WORDING))
