from dramatics.attempts.extended import Extended
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.question import Question
from dramatics.inputs.words import count, successes
from dramatics.vampire.general import ANY_POOL, any_pool
from dramatics.vampire.rolling import rolling


@calculator(
    "Extended action",
    "Successes gathered over several rolls.",
    inputs=[*ANY_POOL, NEEDED.but(default=5), ROLLS.but(default=3), ON_BOTCH, *rolling()],
    keywords="long task accumulate total ritual",
    text=[
        "Roll again and again, adding up the successes, until there are enough or time runs out.",
        BOTCH_PART_WAY,
    ],
)
def extended(ask: Question) -> Answer:
    needed, rolls = ask[NEEDED], ask[ROLLS]
    wording = Wording(
        success="The work is done.",
        failure=lambda gathered: f"Time runs out, {needed - gathered} short.",
        botch="A botch ruins the work.",
    )
    attempt = Extended(any_pool(ask), needed, rolls, ask[ON_BOTCH], wording)
    return Answer(f"for {successes(needed)} in {count(rolls, 'roll')}", attempt)
