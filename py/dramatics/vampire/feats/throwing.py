from dramatics.attempts.pool import Term
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Figure, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Measure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import POUNDS, YARDS
from dramatics.vampire.rolling import looked_up_difficulty, pool, rolling
from dramatics.vampire.traits import ATHLETICS, DEXTERITY, POTENCE, STRENGTH

WEIGHT = Measure("weight", "Weight", 1, POUNDS, 100_000)
DISTANCE = Measure("distance", "Distance", 5, YARDS, 10_000)
WORDING = Wording(
    success="Right on target.",
    failure="It goes wide.",
    botch="It is dropped, or it hits a friend.",
)


@calculator(
    "Throwing",
    "How far it will go, and whether it hits.",
    inputs=[
        DEXTERITY,
        ATHLETICS,
        STRENGTH,
        POTENCE,
        WEIGHT,
        DISTANCE,
        MORE_NEEDED,
        looked_up_difficulty(),
        *rolling(),
    ],
    example={"strength": 3, "distance": 10},
    metric_example={"weight": "0.5kg", "distance": "10m"},
    keywords="throw toss hurl grenade knife range",
    text=[
        "Each dot of Strength throws a light object 5 yards. Above 3 lb, every 2 lb more takes 5 "
        "yards off. Roll Dexterity + Athletics: difficulty 6 up to half the range, and 7 beyond.",
        Reading("Potence adds to the range, but not to the roll. Only a full 2 lb counts."),
    ],
)
def throwing(ask: Question) -> Answer:
    distance = ask[DISTANCE]
    heft = full_steps(ask[WEIGHT] - 3, 2)
    reach = 5 * max(0, ask[STRENGTH] + ask[POTENCE] - heft)
    there, most = ask.say(distance, YARDS), ask.say_limit(reach, YARDS)
    arm = f"{ask.say(5, YARDS)} × ({ask.dots(STRENGTH, POTENCE)} − {heft} for the weight)."
    band = Term("Within half range", 6) if distance <= reach / 2 else Term("Past half range", 7)
    throw = Simple(pool(ask, DEXTERITY, ATHLETICS, base=band), ask[NEEDED], WORDING)
    figures = [
        Figure("range", "Range", reach, YARDS, most, arm),
        Figure("in_range", "In range", distance <= reach, how=f"{there}, of {most} at most."),
    ]
    if distance > reach:
        return Answer(f"Out of range: {most} at most", None, figures, 0)
    return Answer(f"to hit at {there}", throw, figures)
