from bisect import bisect_right
from typing import NamedTuple

from dramatics.calculator.answer import Answer, Chart, Figure, Lead, Wording
from dramatics.calculator.calculator import Reading, calculator, corrected
from dramatics.calculator.charts import chart_rows
from dramatics.calculator.common import DICE, ROLLED
from dramatics.calculator.inputs import Choice, Flag, Measure
from dramatics.calculator.numbers import full_steps
from dramatics.calculator.plots import MOST_BARS, Bar, Bars
from dramatics.calculator.question import Question
from dramatics.calculator.simple import Simple
from dramatics.calculator.units import (
    FEET,
    INCHES,
    METRES,
    MILES,
    MPH,
    YARDS,
    Amount,
    Unit,
    convert,
    say,
)
from dramatics.calculator.words import figure
from dramatics.nova.house_rules import OF_THE_ROLL
from dramatics.nova.rolling import damage

UNIT = Choice("unit", "Measured in", {"m": "Metres", "ft": "Feet"})
HEIGHT = Measure("height", "Height", 10, METRES, 1_000_000).but(own_unit=True)
PARACHUTE = Flag("parachute", "With a parachute")
ON_FEET = Flag("on_feet", "Lands feet first")
JUMP_HEIGHT = HEIGHT.but(
    name="jump_height", label="Standing jump", default=Amount(0), hint="How high it goes."
)


class Row(NamedTuple):
    metres: int
    feet: int
    turns: int
    mph: int
    damage_dice: int
    auto_bashing: int
    auto_lethal: int


ROWS = [Row(*map(int, row.values())) for row in chart_rows("dramatics.nova", "falling")]
NO_FALL = Row(0, 0, 0, 0, 0, 0, 0)
PARACHUTE_ROW = 1
ANOTHER_TURN = {METRES: 150, FEET: 500}
IMPERIAL = (FEET, INCHES, YARDS, MILES)


def _unit(ask: Question) -> Unit:
    """A unit typed with the height wins, and picks the chart's column."""
    if typed := ask[HEIGHT].unit:
        return FEET if typed in IMPERIAL else METRES
    return FEET if ask[UNIT] == "ft" else METRES


def _in(unit: Unit, amount: Amount) -> float:
    return convert(amount.number, amount.unit or unit, unit)


def _harm(row: Row, hits: float) -> str:
    lethal = f" and {row.auto_lethal} lethal" * bool(row.auto_lethal)
    return f"{figure(row.auto_bashing + hits)} bashing{lethal}"


def _drawing(heights: list[int], at: int, unit: Unit) -> Bars:
    first = max(0, min(at - 4, len(ROWS) - MOST_BARS))
    bars = [
        Bar(
            figure(heights[i]),
            row.damage_dice,
            str(row.damage_dice),
            "success" if i == at else "failure",
        )
        for i, row in list(enumerate(ROWS))[first : first + MOST_BARS]
    ]
    return Bars(f"Damage dice by height, in {unit.symbol}", bars)


@calculator(
    "Falling",
    "How long a fall takes, how fast it ends, and the damage.",
    inputs=[HEIGHT, UNIT, PARACHUTE, ON_FEET, JUMP_HEIGHT, *OF_THE_ROLL, DICE, ROLLED],
    keywords="fall drop damage parachute height impact plummet",
    text=[
        "Find the height on the chart. 122 mph is terminal velocity; past the last row, every "
        "150 m or 500 ft is one more turn. A parachute lands like a fall of 3 m. A drop of less "
        "than half a standing jump does no harm.",
        Reading(
            "We use the last row that the height reaches, in the column of its own unit, because "
            "the two columns are not exact conversions."
        ),
        Reading(
            "The harmless drop needs a landing on the feet. Each hit on the damage dice is a "
            "bashing level on top of the automatic ones; they take no Difficulty and cannot botch."
        ),
        corrected("The 14 m row is printed as 52 ft. We use 42."),
    ],
)
def falling(ask: Question) -> Answer:
    unit = _unit(ask)
    height = _in(unit, ask[HEIGHT])
    heights = [row.feet if unit == FEET else row.metres for row in ROWS]
    at = bisect_right(heights, height) - 1
    fall = ROWS[at] if at >= 0 else NO_FALL
    turns = fall.turns + full_steps(height - heights[-1], ANOTHER_TURN[unit])
    landing = ROWS[PARACHUTE_ROW] if ask[PARACHUTE] and at > PARACHUTE_ROW else fall
    safe = _in(unit, ask[JUMP_HEIGHT]) / 2 if ask[ON_FEET] else 0
    harm = NO_FALL if height < safe else landing
    impact = damage(ask, harm.damage_dice)
    mean = impact.odds.successes.mean

    def takes(hits: int) -> str:
        return f"Takes {_harm(harm, hits)}."

    rows = [(f"{r.metres:,} m / {r.feet:,} ft", *map(str, r[2:])) for r in ROWS]
    return Answer(
        f"About {_harm(harm, round(mean))}" if harm.damage_dice else "No damage",
        Simple(impact, 1, Wording(takes, takes, takes)) if harm.damage_dice else None,
        [
            Figure("damage_dice", "Damage dice", harm.damage_dice),
            Figure("auto_bashing", "Automatic bashing", harm.auto_bashing),
            Figure("auto_lethal", "Automatic lethal", harm.auto_lethal),
            Figure("mean_bashing", "Average bashing", harm.auto_bashing + mean),
            Figure("turns", "Turns before impact", turns),
            Figure("mph", "Speed at impact", landing.mph, MPH),
        ],
        detail=f"A fall of {say(height, unit)}. "
        f"Anything under {say(max(safe, heights[0]), unit)} does no damage.",
        chart=Chart(
            "Falling",
            ("Height", "Turns", "mph", "Dice", "Bashing", "Lethal"),
            rows,
            at if at >= 0 else None,
        ),
        plot=_drawing(heights, at, unit),
        leads=[Lead("Work out the standing jump", "jumping", {"direction": "up"})],
        own_values_only=True,
    )
