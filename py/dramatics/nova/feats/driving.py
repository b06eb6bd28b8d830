from collections.abc import Sequence

from dramatics.attempts.pool import Pool, Term, in_use
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Lead, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import AnyInput, Count, Measure, Pick
from dramatics.inputs.lists import Conditions
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import MPH
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING, conditions_of, pool
from dramatics.nova.traits import DEXTERITY, DRIVE, MEGA, WITS, with_megas

ATTRIBUTE = Pick("attribute", DEXTERITY, WITS)
HANDLING = Count("handling", "Handling", 0, (-5, 10))
DRIVER: list[AnyInput] = [ATTRIBUTE, *with_megas(DEXTERITY, WITS), DRIVE, HANDLING]
GOING = Measure("speed", "Speed", 50, MPH, 10_000)
SAFE_SPEED = Measure("safe_speed", "Safe speed", 60, MPH, 10_000)
CONDITIONS = Conditions(
    "Conditions",
    dict.fromkeys(("light-fog", "light-snow", "wet-road"), 1)
    | dict.fromkeys(("heavy-fog", "downpour", "medium-traffic"), 2)
    | dict.fromkeys(("blizzard", "sheet-ice", "heavy-traffic"), 3),
)
WORDING = Wording(
    success="The vehicle goes right where it is aimed.",
    failure="The manoeuvre does not come off.",
    botch="Control is lost.",
)


def at_the_wheel(ask: Question, name: str = "", harder: Sequence[Term] = ()) -> Pool:
    attribute, handling = ask.picked(ATTRIBUTE), in_use(Term("Handling", ask[HANDLING]))
    return pool(ask, attribute, DRIVE, *handling, megas=[MEGA[attribute]], name=name, harder=harder)


@calculator(
    "Driving",
    "A manoeuvre at speed, in traffic and weather.",
    inputs=[*DRIVER, GOING, SAFE_SPEED, CONDITIONS, MORE_NEEDED, FOLDED_DIFFICULTY, *ROLLING],
    example={"speed": 80, "dexterity": 3, "drive": 3, "conditions": "wet-road"},
    metric_example={"speed": "140km/h"},
    keywords="car vehicle crash swerve traffic weather drive",
    text=[
        "With a dot of Drive, ordinary driving takes no roll. Otherwise roll Dexterity or Wits + "
        "Drive + the vehicle’s Handling, with that Attribute’s Mega. Each 10 mph over the safe "
        "speed is +1 Difficulty, and the Storyteller adds more for chasing or fleeing.",
        "We do not have the source’s list of vehicles, so type in Handling and safe speed.",
        Reading("Conditions add up, and only a full 10 mph counts."),
    ],
)
def driving(ask: Question) -> Answer:
    speeding = Term("Over the safe speed", full_steps(ask[GOING] - ask[SAFE_SPEED], 10))
    wheel = at_the_wheel(ask, harder=[speeding, *conditions_of(ask, CONDITIONS)])
    driver = {field.name: ask.given.get(field.name, "") for field in DRIVER}
    return Answer(
        f"to keep control at {ask.say(ask[GOING], MPH)}",
        Simple(wheel, ask[NEEDED], WORDING),
        leads=[Lead("Give chase", "pursuit", {"mode": "vehicle", **driver})],
    )
