from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Answer, Figure, Risk, Wording
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.inputs.common import ROLLS
from dramatics.inputs.kinds import Choice, Flag, Measure
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET
from dramatics.inputs.words import count
from dramatics.vampire.harm import FALLS, SOAKING, Faller, fall_inputs
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import ATHLETICS, DEXTERITY

HEIGHT = Measure("height", "Height", 30, FEET, 3000)
SURFACE = Choice("surface", "Surface", {"normal": "Normal", "easy": "Easy", "hard": "Hard"})
CLAWS = Flag(
    "claws", "Claws or spurs", hint="Feral Claws, Bonecraft or the like: −2 difficulty."
).but(personal=True)
FEET_PER_SUCCESS = {"normal": 10, "easy": 15, "hard": 5}


@calculator(
    "Climbing",
    "Up a wall, roll by roll, and how far there is to fall.",
    inputs=[
        DEXTERITY,
        ATHLETICS,
        HEIGHT,
        SURFACE,
        ROLLS.but(default=3),
        CLAWS,
        *fall_inputs(),
        *rolling(),
    ],
    example={"dexterity": 3, "height": 60, "rolls": 4},
    keywords="climb wall scale rope cliff rooftop",
    text=[
        "Roll Dexterity + Athletics until the top is reached. Each success is 10 feet. Claws, "
        "spurs or a similar aid lower the difficulty by 2.",
        book("A surface with plenty of holds gives 15 feet a success, and a sheer one 5."),
        Reading(
            "The source says that a botch is probably a fall. "
            "Here it always is, from the height gained so far."
        ),
        FALLS,
        *SOAKING,
    ],
)
def climbing(ask: Question) -> Answer:
    height, rate, rolls = ask[HEIGHT], FEET_PER_SUCCESS[ask[SURFACE]], ask[ROLLS]
    climber, top, each = Faller(ask), ask.say(height, FEET), ask.say(rate, FEET)

    def up(gained: int) -> str:
        return ask.say(min(gained * rate, height), FEET)

    wording = Wording(
        success="Over the top.",
        failure=lambda gained: f"Still climbing, {up(gained)} up.",
        botch=lambda gained: (
            f"A fall from {up(gained)}." if gained else "A fall off the first hold."
        ),
        sequel=lambda outcome, gained: (
            climber.harmful_fall(gained * rate) if outcome == "botch" else None
        ),
    )
    climb = Extended(
        pool(ask, DEXTERITY, ATHLETICS, harder=[Term("Claws", -2)] if ask[CLAWS] else []),
        steps_to_cover(height, rate),
        rolls,
        "end",
        wording,
        tell=lambda gained: f"{up(gained)} up, of {top}",
    )
    return Answer(
        f"to climb {top} in {count(rolls, 'roll')}",
        climb,
        [
            Risk("fall", "A fall", "botch", climb.how_botched()),
            Figure(
                "feet_per_success",
                "Each success",
                rate,
                FEET,
                how=f"{ask[SURFACE].title()} surface: {each}.",
            ),
            Figure("needed", "Successes needed", climb.needed, how=f"{top} ÷ {each}, rounded up."),
        ],
        peril=climber.peril(climber.harmful_fall((climb.needed - 1) * rate)),
    )
