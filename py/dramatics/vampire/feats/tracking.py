from functools import cache

from dramatics.attempts.pool import Pool, Term
from dramatics.attempts.simple import Scale, Simple, Steps, reaching
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer, Ending, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Flag
from dramatics.inputs.question import Question
from dramatics.inputs.words import dice
from dramatics.vampire.rolling import opposing, pool, raised, rolling
from dramatics.vampire.traits import PERCEPTION, SURVIVAL, WITS

COVERED = Flag("covered", "The quarry covered the trail")
WORDING = Wording(
    success="The trail leads on.",
    failure="The trail goes cold.",
    botch="The trail is lost, and trampled for good.",
)


@calculator(
    "Tracking",
    "Following a trail, even one that was covered.",
    inputs=[
        PERCEPTION,
        SURVIVAL,
        COVERED,
        MORE_NEEDED,
        *rolling(6, {"Clear trail": 6, "Faint trail": 7, "City streets": 9}),
        *opposing(WITS, SURVIVAL),
    ],
    keywords="track trail footprints follow spoor",
    opponent="The quarry",
    text=[
        "Roll Perception + Survival at difficulty 6 or 7, and higher on ground that keeps no "
        "marks. A quarry who covers the trail rolls Wits + Survival first, and each success adds "
        "1 to the tracker’s difficulty."
    ],
)
def tracking(ask: Question) -> Answer:
    tracker, needed = pool(ask, PERCEPTION, SURVIVAL), ask[NEEDED]
    if not ask[COVERED]:
        return Answer("to follow the trail", Simple(tracker, needed, WORDING))
    quarry = pool(ask.opp, WITS, SURVIVAL, name="Covering the trail")

    @cache
    def hindered(covering: int) -> Pool:
        return raised(tracker, Term("Covered trail", covering))

    def follow(table: Table) -> Ending:
        return WORDING.ending(table.attempts(hindered(table.throw(quarry).successes), needed), 0)

    how = (
        f"{reaching(tracker, needed)} The difficulty is {tracker.roll.difficulty} plus the "
        f"successes of the quarry’s {dice(quarry.roll.dice)}, averaged over those."
    )
    return Answer(
        "to follow a covered trail",
        Steps(
            follow, tracker, needed, against=quarry, scale=Scale("Successes, if uncovered"), how=how
        ),
        notes=["The chance allows for the covering. The other figures are for an uncovered trail."],
    )
