from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import NEEDED
from dramatics.inputs.question import Question
from dramatics.inputs.words import successes
from dramatics.vampire.degrees import degree
from dramatics.vampire.general import ANY_POOL, any_pool
from dramatics.vampire.rolling import NO_BOTCH, rolling


@calculator(
    "Simple roll",
    "Any pool at any difficulty.",
    inputs=[*ANY_POOL, NEEDED, *rolling(), NO_BOTCH],
    keywords="dice basic generic odds probability",
    text=["One roll settles it. A single success is enough unless the Storyteller asks for more."],
)
def roll(ask: Question) -> Answer:
    needed = ask[NEEDED]
    wording = Wording(
        success=degree,
        failure=lambda rolled: f"Falls {needed - rolled} short." if rolled else "It fails.",
        botch="A botch: it fails, and something else goes wrong.",
    )
    return Answer(f"for {successes(needed)} or more", Simple(any_pool(ask), needed, wording))
