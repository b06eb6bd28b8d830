from math import prod

from dramatics.attempts.pool import Pool
from dramatics.attempts.simple import Scale, Simple
from dramatics.calculator.answer import Answer, Chart, Figure, Lead, Wording
from dramatics.calculator.calculator import Reading, as_printed, calculator, corrected
from dramatics.inputs.kinds import AnyInput, Choice, Measure, Pick
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET, MILES, convert
from dramatics.inputs.words import exact, figure
from dramatics.nova.harm import THE_TRACK, NovaVictim, hurt_inputs
from dramatics.nova.house_rules import STACKING
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING, pool
from dramatics.nova.traits import (
    ATHLETICS,
    DEXTERITY,
    EXPONENTIAL_SPEED,
    MEGA,
    QUANTUM_LEAP,
    STRENGTH,
    VAST_SPEED,
)

ATTRIBUTE = Pick("attribute", STRENGTH, DEXTERITY)
DIRECTION = Choice("direction", "Direction", {"across": "Across", "up": "Up"})
GAP = Measure("gap", "Gap", 10, FEET, 100_000_000)
DROP = Measure("drop", "Drop below", 0, FEET, 1_000_000).but(opens="harm")
FEET_A_SUCCESS = (2, 4)  # up, across
# What each multiplies a jump by: up, across.
FACTORS: dict[AnyInput, tuple[int, int]] = {
    MEGA[DEXTERITY]: (2, 2),
    MEGA[STRENGTH]: (2, 2),
    VAST_SPEED: (1, 2),
    EXPONENTIAL_SPEED: (1, 2),
    QUANTUM_LEAP: (16, 32),
}
ROWS = [(has.label, f"×{up}", f"×{across}") for has, (up, across) in FACTORS.items()]


def _factors(ask: Question, *, across: bool) -> dict[str, int]:
    most = 10 if ask[STACKING] == "per-dot" else 1
    factors = {has.label: by[across] ** min(ask[has], most) for has, by in FACTORS.items()}
    return {label: factor for label, factor in factors.items() if factor > 1}


def _feet_per_success(ask: Question, *, across: bool) -> int:
    return FEET_A_SUCCESS[across] * prod(_factors(ask, across=across).values())


def _how_far(ask: Question, *, across: bool) -> str:
    times = (f" × {by} for {label}" for label, by in _factors(ask, across=across).items())
    return f"{ask.say(FEET_A_SUCCESS[across], FEET)} {ask[DIRECTION]}{''.join(times)}."


def _leap(ask: Question) -> Pool:
    return pool(ask, ask.picked(ATTRIBUTE), ATHLETICS, megas=[MEGA[STRENGTH]])


def standing_jump(ask: Question) -> float:
    """How many feet up an average jump goes."""
    height = _leap(ask).odds.successes.mean * _feet_per_success(ask, across=False)
    return min(round(height, 1), 1_000_000)


@calculator(
    "Jumping",
    "From a hop to a leap of miles.",
    inputs=[
        ATTRIBUTE,
        STRENGTH,
        DEXTERITY,
        ATHLETICS,
        DIRECTION,
        GAP,
        DROP,
        MEGA[STRENGTH],
        MEGA[DEXTERITY],
        QUANTUM_LEAP,
        VAST_SPEED.but(section="modifiers"),
        EXPONENTIAL_SPEED.but(section="modifiers"),
        *hurt_inputs(),
        STACKING,
        FOLDED_DIFFICULTY,
        *ROLLING,
    ],
    example={"strength": 4, "athletics": 3, "mega_strength": 1, "gap": 24, "drop": 60},
    keywords="jump leap gap rooftop vault quantum",
    text=[
        "Roll Strength or Dexterity + Athletics. A success is 4 feet across or 2 feet up, "
        "multiplied by everything on the chart that the jumper has.",
        as_printed("Mega-Strength gives the automatic successes, even on a Dexterity jump."),
        Reading(
            "The feet are for each success, and the factors multiply. A Mega-Attribute counts "
            "once, however many dots it has.",
            STACKING,
        ),
        corrected(
            "A jump that is small for the character needs no roll. The source drops the “not”."
        ),
        "A jump that falls short is a fall of whatever drop lies below, as in Falling.",
        THE_TRACK,
    ],
)
def jumping(ask: Question) -> Answer:
    gap, across = ask[GAP], ask[DIRECTION] == "across"
    rate = _feet_per_success(ask, across=across)
    needed, wide, each = steps_to_cover(gap, rate), ask.say(gap, FEET), ask.say(rate, FEET)
    leap, jumper = _leap(ask), NovaVictim(ask)
    mean, fall = leap.odds.successes.mean, jumper.fall(ask[DROP])
    wording = Wording(
        success=lambda rolled: f"Makes it, with a jump of {ask.say(rolled * rate, FEET)}.",
        failure=lambda rolled: f"Lands {ask.say(gap - rolled * rate, FEET)} short.",
        botch="Trips on take-off.",
        sequel=lambda outcome, _: None if outcome == "success" else fall,
    )
    unit = MILES if rate > 1000 else FEET
    scale = Scale("The jump", lambda rolled: convert(rolled * rate, FEET, unit), unit)
    height = standing_jump(ask)
    landing = {"unit": "ft", "on_feet": 1, "jump_height": exact(height)}
    return Answer(
        f"to jump {wide}",
        Simple(leap, needed, wording, scale=scale),
        [
            Figure(
                "mean_feet",
                "Average jump",
                mean * rate,
                FEET,
                how=f"{figure(mean)} successes × {each}.",
            ),
            Figure(
                "feet_per_success", "Each success", rate, FEET, how=_how_far(ask, across=across)
            ),
            Figure("needed", "Successes needed", needed, how=f"{wide} ÷ {each}, rounded up."),
        ],
        chart=Chart("What multiplies a jump", ("Has", "Up", "Across"), ROWS),
        leads=[Lead(f"Safe drop: under {ask.say_limit(height / 2, FEET)}", "falling", landing)],
        peril=jumper.peril(fall),
    )
