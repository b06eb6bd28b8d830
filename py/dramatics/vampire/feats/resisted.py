from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.question import Question
from dramatics.vampire.general import ANY_POOL, any_pool
from dramatics.vampire.rolling import opposing, rolling


@calculator(
    "Resisted action",
    "One pool against another.",
    inputs=[*ANY_POOL, *rolling(), *opposing(*ANY_POOL)],
    keywords="opposed contested contest versus vs against",
    text=["Both sides roll, and it takes more successes than the other side to win."],
)
def resisted(ask: Question) -> Answer:
    wording = Wording(
        success=lambda margin: f"Wins by {margin}.",
        failure=lambda margin: f"Loses by {-margin}." if margin else "A tie, which is not a win.",
        botch="A botch hands it to the other side.",
    )
    theirs = any_pool(ask.opp, name="The other side")
    return Answer("to win", Resisted(any_pool(ask), theirs, "lose", wording))
