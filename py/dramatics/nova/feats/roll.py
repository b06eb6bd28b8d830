from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import NEEDED
from dramatics.inputs.question import Question
from dramatics.inputs.words import successes
from dramatics.nova.general import ANY_POOL, any_pool
from dramatics.nova.rolling import ROLLING


@calculator(
    "Simple roll",
    "Any pool, with Mega dots, at any Difficulty.",
    inputs=[*ANY_POOL, NEEDED, *ROLLING],
    keywords="dice basic generic odds probability",
    text=["One roll decides it. One success will do, unless the Storyteller wants more."],
)
def roll(ask: Question) -> Answer:
    needed = ask[NEEDED]
    wording = Wording(
        success=lambda rolled: (
            f"Done, with {rolled - needed} to spare." if rolled > needed else "Done."
        ),
        failure=lambda rolled: f"Not quite: {needed - rolled} short." if rolled else "It fails.",
        botch="A botch: it goes badly wrong.",
    )
    attempt = Simple(any_pool(ask), needed, wording)
    return Answer(f"for {successes(needed)} or more", attempt)
