from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Answer, Figure, Lead, Risk, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.common import ROLLS
from dramatics.inputs.kinds import Choice, Flag, Measure, Pick
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET
from dramatics.inputs.words import count, exact
from dramatics.nova.harm import THE_TRACK, NovaVictim, hurt_inputs
from dramatics.nova.rolling import ROLLING, pool
from dramatics.nova.traits import ATHLETICS, DEXTERITY, MEGA, STRENGTH, with_megas

ATTRIBUTE = Pick("attribute", DEXTERITY, STRENGTH)
HEIGHT = Measure("height", "Height", 30, FEET, 3000)
FEET_PER_SUCCESS = {"normal": 10, "easy": 15, "hard": 5}
SURFACE = Choice("surface", "Surface", {name: name.title() for name in FEET_PER_SUCCESS})
AIDS = Flag("aids", "Gear or claws", hint="−2 Difficulty.")


def _fall_from(label: str, feet: float) -> Lead:
    return Lead(label, "falling", {"height": exact(feet), "unit": "ft"})


@calculator(
    "Climbing",
    "Up a wall by skill or by brute force.",
    inputs=[
        ATTRIBUTE,
        *with_megas(DEXTERITY, STRENGTH),
        ATHLETICS,
        HEIGHT,
        SURFACE,
        ROLLS.but(default=3),
        AIDS,
        *hurt_inputs(),
        *ROLLING,
    ],
    example={"dexterity": 3, "athletics": 3, "height": 60, "rolls": 4},
    keywords="climb wall scale rope cliff building",
    text=[
        "Roll Dexterity + Athletics, with Mega-Dexterity. A success is 10 feet, or 15 on an easy "
        "surface and 5 on a hard one. A very hard climb may add Difficulty as well, and gear or "
        "claws take 2 off.",
        Reading(
            "A climb is an extended action, and a botch ends it in a fall from the height gained."
        ),
        THE_TRACK,
        Reading(
            "For a brute-force climb the source names Mega-Strength + Athletics. We roll Strength "
            "+ Athletics, with Mega-Strength’s automatic successes."
        ),
    ],
)
def climbing(ask: Question) -> Answer:
    height, rate, rolls = ask[HEIGHT], FEET_PER_SUCCESS[ask[SURFACE]], ask[ROLLS]
    attribute, top = ask.picked(ATTRIBUTE), ask.say(height, FEET)
    climber, each = NovaVictim(ask), ask.say(rate, FEET)

    def reached(gained: int) -> str:
        return ask.say(min(gained * rate, height), FEET)

    wording = Wording(
        success="Reaches the top.",
        failure=lambda gained: f"Hanging on, {reached(gained)} up.",
        botch=lambda gained: f"Falls from {reached(gained)}." if gained else "Slips at the bottom.",
        then=lambda outcome, gained: (
            _fall_from("Take the fall", gained * rate) if outcome == "botch" and gained else None
        ),
        sequel=lambda outcome, gained: climber.fall(gained * rate) if outcome == "botch" else None,
    )
    aids = [Term("Gear or claws", -2)] if ask[AIDS] else []
    climb = Extended(
        pool(ask, attribute, ATHLETICS, megas=[MEGA[attribute]], harder=aids),
        steps_to_cover(height, rate),
        rolls,
        "end",
        wording,
        tell=lambda gained: f"{reached(gained)} up, of {top}",
    )
    figures: list[Figure | Risk] = [
        Risk("fall", "A fall", "botch", climb.how_botched()),
        Figure(
            "feet_per_success",
            "Each success",
            rate,
            FEET,
            how=f"{ask[SURFACE].title()} surface: {each}.",
        ),
        Figure("needed", "Successes needed", climb.needed, how=f"{top} ÷ {each}, rounded up."),
    ]
    return Answer(
        f"to climb {top} in {count(rolls, 'roll')}",
        climb,
        figures,
        leads=[_fall_from(f"A fall from {top}", height)],
        peril=climber.peril(climber.fall((climb.needed - 1) * rate)),
    )
