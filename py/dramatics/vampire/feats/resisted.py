from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.calculator.common import POOL
from dramatics.calculator.question import Question
from dramatics.calculator.resisted import Resisted
from dramatics.vampire.rolling import opposing, pool, rolling


@calculator(
    "Resisted action",
    "One pool against another.",
    inputs=[POOL, *rolling(), *opposing(POOL)],
    keywords="opposed contested contest versus vs against",
    text=["Both sides roll, and it takes more successes than the other side to win."],
)
def resisted(ask: Question) -> Answer:
    wording = Wording(
        success=lambda margin: f"Wins by {margin}.",
        failure=lambda margin: f"Loses by {-margin}." if margin else "A tie, which is not a win.",
        botch="A botch hands it to the other side.",
    )
    theirs = pool(ask.opp, POOL, name="The other side")
    return Answer("to win", Resisted(pool(ask, POOL), theirs, "lose", wording))
