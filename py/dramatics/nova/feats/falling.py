from collections.abc import Mapping
from functools import cache

from dramatics.attempts.harm import Struck
from dramatics.attempts.plots import MOST_BARS, Bar, Bars
from dramatics.calculator.answer import Answer, Chart, Figure, Lead
from dramatics.calculator.calculator import Reading, calculator, corrected, when_dead
from dramatics.calculator.character import Character
from dramatics.inputs.common import DICE, ROLLED
from dramatics.inputs.kinds import Choice, Flag, Measure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import (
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
    shown_in,
)
from dramatics.inputs.words import dice, exact, figure
from dramatics.nova.feats.jumping import jumping, standing_jump
from dramatics.nova.harm import (
    NO_FALL,
    ROWS,
    THE_TRACK,
    FallRow,
    NovaVictim,
    heights_in,
    hurt_inputs,
    row_reached,
)
from dramatics.nova.house_rules import OF_THE_ROLL
from dramatics.nova.rolling import damage

UNIT = Choice("unit", "Measured in", {"m": "Metres", "ft": "Feet"})
HEIGHT = Measure("height", "Height", 10, METRES, 1_000_000).but(own_unit=True)
PARACHUTE = Flag("parachute", "With a parachute")
ON_FEET = Flag("on_feet", "Lands feet first")
JUMP_HEIGHT = HEIGHT.but(
    name="jump_height",
    label="Standing jump",
    default=Amount(0),
    hint="How high it goes.",
    personal=True,
)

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


def _harm(row: FallRow, hits: float) -> str:
    lethal = f" and {row.auto_lethal} lethal" if row.auto_lethal else ""
    return f"{figure(row.auto_bashing + hits)} bashing{lethal}"


def _source(row: FallRow, unit: Unit) -> str:
    if row == NO_FALL:
        return f"The chart starts at {say(heights_in(unit)[0], unit)}."
    return f"The chart’s row for {say(row.feet if unit == FEET else row.metres, unit)}."


@cache
def _chart(units: str) -> Chart:
    speed = shown_in(MPH, units)
    rows = [
        (
            f"{row.metres:,} m / {row.feet:,} ft",
            *map(
                str,
                (
                    row.turns,
                    round(convert(row.mph, MPH, speed)),
                    row.damage_dice,
                    row.auto_bashing,
                    row.auto_lethal,
                ),
            ),
        )
        for row in ROWS
    ]
    return Chart("Falling", ("Height", "Turns", speed.symbol, "Dice", "Bashing", "Lethal"), rows)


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


def _her_jump(character: Character, texts: Mapping[str, str]) -> dict[str, str]:
    """The height that Jumping gives her, under the same house rules."""
    rules = {rule.name: texts.get(rule.name, "") for rule in character.rules.house_rules}
    given = jumping.parse([*rules.items(), *character.fill(jumping).items()]).values
    return {JUMP_HEIGHT.name: f"{exact(standing_jump(Question(jumping.inputs, given)))}ft"}


@calculator(
    "Falling",
    "How long a fall takes, how fast it ends, and the damage.",
    inputs=[
        HEIGHT,
        UNIT,
        PARACHUTE,
        ON_FEET,
        JUMP_HEIGHT,
        *hurt_inputs(),
        *OF_THE_ROLL,
        DICE,
        ROLLED,
    ],
    together="alone",
    example={"height": 60, "unit": "ft"},
    metric_example={"height": 20, "unit": "m"},
    from_sheet=_her_jump,
    unfit=when_dead,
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
        THE_TRACK,
    ],
)
def falling(ask: Question) -> Answer:
    unit = _unit(ask)
    height = _in(unit, ask[HEIGHT])
    heights, at, faller = heights_in(unit), row_reached(height, unit), NovaVictim(ask)
    fall = ROWS[at] if at >= 0 else NO_FALL
    turns = fall.turns + full_steps(height - heights[-1], ANOTHER_TURN[unit])
    landing = ROWS[PARACHUTE_ROW] if ask[PARACHUTE] and at > PARACHUTE_ROW else fall
    safe = _in(unit, ask[JUMP_HEIGHT]) / 2 if ask[ON_FEET] else 0
    harm = NO_FALL if height < safe else landing
    blow = faller.landing(harm)
    mean = damage(ask, harm.damage_dice).odds.successes.mean
    lands = hurts = _source(landing, unit)
    if height < safe:
        hurts = f"None, under half a standing jump of {say(2 * safe, unit)}."
    lasts = _source(fall, unit)
    if turns > fall.turns:
        lasts += f" Add 1 for each full {say(ANOTHER_TURN[unit], unit)} more."
    average = f"{harm.auto_bashing} automatic + {figure(mean)} from {dice(harm.damage_dice)}."
    return Answer(
        f"About {_harm(harm, round(mean))}" if harm.damage_dice else "No damage",
        Struck(blow) if blow else None,
        [
            Figure("damage_dice", "Damage dice", harm.damage_dice, how=hurts),
            Figure("auto_bashing", "Automatic bashing", harm.auto_bashing, how=hurts),
            Figure("auto_lethal", "Automatic lethal", harm.auto_lethal, how=hurts),
            Figure("mean_bashing", "Average bashing", harm.auto_bashing + mean, how=average),
            Figure("turns", "Turns before impact", turns, how=lasts),
            Figure("mph", "Speed at impact", landing.mph, MPH, how=lands),
        ],
        detail=f"A fall of {say(height, unit)}. "
        f"Anything under {say(max(safe, heights[0]), unit)} does no damage.",
        chart=_chart(ask.units)._replace(marked=at if at >= 0 else None),
        plot=_drawing(heights, at, unit),
        leads=[Lead("Work out the standing jump", "jumping", {"direction": "up"})],
        own_values_only=True,
        peril=faller.peril(),
    )
