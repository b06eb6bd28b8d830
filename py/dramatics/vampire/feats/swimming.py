from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import ATHLETICS, STAMINA

WORDING = Wording(
    success="Makes it across.",
    failure="Stalls, sinks, or is carried off by the current.",
    botch="Goes under, and may drown.",
)


@calculator(
    "Swimming",
    "A long swim, in calm water or a storm.",
    inputs=[
        STAMINA,
        ATHLETICS,
        MORE_NEEDED,
        *rolling(6, {"Calm": 4, "Choppy": 6, "Strong current": 8, "Storm": 10}),
    ],
    keywords="swim water river drown current",
    text=["For a long swim, roll Stamina + Athletics. The rougher the water, the harder it is."],
)
def swimming(ask: Question) -> Answer:
    return Answer("to make the swim", Simple(pool(ask, STAMINA, ATHLETICS), ask[NEEDED], WORDING))
