from dramatics.calculator.answer import Answer, Chance, Figure, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.calculator.inputs import Choice, Flag, Measure
from dramatics.calculator.numbers import full_steps
from dramatics.calculator.question import Question
from dramatics.calculator.simple import Scale, SecondChance, Simple
from dramatics.calculator.units import FEET
from dramatics.vampire.house_rules import ACROSS_RATE
from dramatics.vampire.rolling import pool, rolling, second_roll
from dramatics.vampire.traits import ATHLETICS, DEXTERITY, POTENCE, STRENGTH

RUNNING = Flag("running", "Start", sides=("Standing", "Running"))
DIRECTION = Choice("direction", "Direction", {"across": "Across", "up": "Up"})
GAP = Measure("gap", "Gap", 10, FEET, 1000)
UP_RATE = 2


@calculator(
    "Jumping",
    "Across a gap or up to a ledge, and what happens if it falls short.",
    inputs=[
        STRENGTH,
        ATHLETICS,
        RUNNING,
        DIRECTION,
        GAP,
        POTENCE,
        ACROSS_RATE,
        DEXTERITY.but(hint="To catch the ledge."),
        *rolling(3, {"Usual": 3, "Poor footing": 5, "Treacherous": 7}),
    ],
    keywords="jump leap gap rooftop vault ledge",
    text=[
        "Roll Strength at difficulty 3, adding Athletics after a run-up. Each success is 4 feet "
        "across or 2 feet up, and the jump must go further than the gap.",
        "A jumper who falls short may roll Dexterity + Athletics at difficulty 6 to catch a ledge.",
        Reading("A botch is a wall or a deadly drop, with no chance to catch anything."),
        Reading("Some tables give only 3 feet across for a success.", ACROSS_RATE, "House rule"),
    ],
)
def jumping(ask: Question) -> Answer:
    gap = ask[GAP]
    rate = ask[ACROSS_RATE] if ask[DIRECTION] == "across" else UP_RATE
    leap = pool(ask, STRENGTH, ATHLETICS) if ask[RUNNING] else pool(ask, STRENGTH)
    grab = second_roll(ask, "To catch the ledge", DEXTERITY, ATHLETICS, difficulty=6)
    needed = full_steps(gap, rate) + 1

    def short(rolled: int) -> str:
        missing = gap - rolled * rate
        return f"Short by {ask.say(missing, FEET)}." if missing > 1e-6 else "Short by a hair."

    wording = Wording(
        success=lambda rolled: f"Clears it by {ask.say(rolled * rate - gap, FEET)}.",
        failure=short,
        botch="Straight into a wall, or a long way down.",
    )
    jump = Simple(
        leap,
        needed,
        wording,
        scale=Scale("The jump", lambda rolled: rolled * rate, FEET),
        second_chance=SecondChance(grab, needed, "A hand catches the ledge.", "No grip: a fall."),
    )
    fall = leap.odds.botch + leap.odds.successes.under(needed) * grab.odds.counted.exactly(0)
    return Answer(
        f"to clear {ask.say(gap, FEET)}",
        jump,
        [
            Chance("fall", "A fall", fall),
            Chance("ledge", "Catch the ledge, if short", grab.odds.chance()),
            Figure("mean_feet", "Average jump", leap.odds.successes.mean * rate, FEET),
            Figure("feet_per_success", "Each success", rate, FEET),
        ],
    )
