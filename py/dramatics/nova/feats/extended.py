from dramatics.attempts.extended import Extended
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.question import Question
from dramatics.inputs.words import count, successes
from dramatics.nova.general import ANY_POOL, any_pool
from dramatics.nova.rolling import ROLLING


@calculator(
    "Extended action",
    "Successes gathered over several rolls.",
    inputs=[*ANY_POOL, NEEDED.but(default=5), ROLLS.but(default=3), ON_BOTCH, *ROLLING],
    keywords="long task accumulate total",
    text=["Keep rolling and add up the successes. Mega dots count on every roll.", BOTCH_PART_WAY],
)
def extended(ask: Question) -> Answer:
    needed, rolls = ask[NEEDED], ask[ROLLS]
    wording = Wording(
        success="The job is finished.",
        failure=lambda gathered: f"Out of time, with {needed - gathered} still to go.",
        botch="A botch undoes the job.",
    )
    attempt = Extended(any_pool(ask), needed, rolls, ask[ON_BOTCH], wording)
    return Answer(f"for {successes(needed)} in {count(rolls, 'roll')}", attempt)
