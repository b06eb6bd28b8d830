from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import NEEDED
from dramatics.inputs.lists import HELPER_NAMES, Helpers
from dramatics.inputs.question import Question
from dramatics.inputs.words import successes
from dramatics.vampire.general import ANY_POOL, any_pool
from dramatics.vampire.rolling import helpers, rolling
from dramatics.vampire.untrained import forbidden

HELPERS = Helpers("Helpers’ pools", 100, hint="One pool for each helper: 3, 4")


@calculator(
    "Teamwork",
    "Several characters pool their successes.",
    inputs=[*ANY_POOL, HELPERS, HELPER_NAMES, NEEDED.but(default=5), *rolling()],
    example={"helpers": "4,3"},
    keywords="help assist together group cooperate",
    together="alone",
    text=[
        "Everyone rolls at the same difficulty, and the successes are added together. A helper’s "
        "botch only adds nothing; the leader’s botch sinks the whole effort."
    ],
)
def teamwork(ask: Question) -> Answer:
    leader, needed = any_pool(ask), ask[NEEDED]
    team = helpers(ask, "Dice pool", ask[HELPERS], leader.roll.difficulty)
    if forbidden(ask, leader.traits):
        team = []  # there is no roll for them to help with
    wording = Wording(
        success=lambda gathered: f"The team does it, with {gathered} between them.",
        failure=lambda gathered: f"The team comes up {needed - gathered} short.",
        botch="The leader botches, and the effort collapses.",
    )
    attempt = Simple(leader, needed, wording, helpers=team)
    return Answer(f"for {successes(needed)} together", attempt)
