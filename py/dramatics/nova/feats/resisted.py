from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.calculator.common import POOL
from dramatics.calculator.question import Question
from dramatics.calculator.resisted import Resisted
from dramatics.nova.rolling import MEGA_DOTS, ROLLING, opposing, pool

WORDING = Wording(
    success=lambda margin: f"Comes out {margin} ahead.",
    failure=lambda margin: f"Comes out {-margin} behind." if margin else "Level, so no win.",
    botch="A botch throws the contest away.",
)


@calculator(
    "Resisted action",
    "One pool against another, with Mega dots on both sides.",
    inputs=[POOL, MEGA_DOTS, *ROLLING, *opposing(POOL, MEGA_DOTS)],
    keywords="opposed contested contest versus vs against",
    text=["Each side rolls at its own Difficulty. Only more successes than theirs will win."],
)
def resisted(ask: Question) -> Answer:
    ours = pool(ask, POOL, megas=[MEGA_DOTS])
    theirs = pool(ask.opp, POOL, megas=[MEGA_DOTS], name="The other side")
    return Answer("to win", Resisted(ours, theirs, "lose", WORDING))
