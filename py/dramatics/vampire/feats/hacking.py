from dramatics.attempts.simple import Scale, Simple
from dramatics.calculator.answer import Answer, Lead, Wording
from dramatics.calculator.calculator import calculator
from dramatics.dice.roll import Outcome
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.inputs.words import dice
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import COMPUTER, INTELLIGENCE, WITS

ATTRIBUTE = Pick("attribute", INTELLIGENCE, WITS)


def _inside(outcome: Outcome, rolled: int) -> Lead | None:
    lead = Lead(f"Roll {dice(rolled)} inside", "roll", {"pool": rolled})
    return lead if outcome == "success" else None


WORDING = Wording(
    success=lambda rolled: f"In, with {dice(rolled)} to work with.",
    failure="Access denied.",
    botch="Locked out, and someone may have noticed.",
    then=_inside,
)


@calculator(
    "Hacking",
    "Breaking into a computer, and the dice to work with inside.",
    inputs=[
        ATTRIBUTE,
        INTELLIGENCE,
        WITS,
        COMPUTER,
        MORE_NEEDED,
        *rolling(6, {"Ordinary system": 6, "Corporate": 8, "Military mainframe": 10}),
    ],
    keywords="hack computer network password system",
    text=[
        "Roll Intelligence or Wits + Computer. The successes become the pool for whatever the "
        "hacker does inside the system."
    ],
)
def hacking(ask: Question) -> Answer:
    hack = pool(ask, ask.picked(ATTRIBUTE), COMPUTER)
    scale = Scale("Dice to use inside", float)
    return Answer("to break in", Simple(hack, ask[NEEDED], WORDING, scale=scale))
