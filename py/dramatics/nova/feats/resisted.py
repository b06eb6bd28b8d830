from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.question import Question
from dramatics.nova.general import ANY_POOL, any_pool
from dramatics.nova.rolling import ROLLING, opposing

WORDING = Wording(
    success=lambda margin: f"Comes out {margin} ahead.",
    failure=lambda margin: f"Comes out {-margin} behind." if margin else "Level, so no win.",
    botch="A botch throws the contest away.",
)


@calculator(
    "Resisted action",
    "One pool against another, with Mega dots on both sides.",
    inputs=[*ANY_POOL, *ROLLING, *opposing(*ANY_POOL)],
    keywords="opposed contested contest versus vs against",
    text=["Each side rolls at its own Difficulty. Only more successes than theirs will win."],
)
def resisted(ask: Question) -> Answer:
    ours = any_pool(ask)
    theirs = any_pool(ask.opp, name="The other side")
    return Answer("to win", Resisted(ours, theirs, "lose", WORDING))
