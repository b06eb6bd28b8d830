from functools import cache

from dramatics.calculator.answer import Answer, Chart, Figure, only
from dramatics.calculator.calculator import as_printed, calculator, corrected
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.kinds import Measure
from dramatics.inputs.question import Question
from dramatics.inputs.units import POUNDS
from dramatics.nova.house_rules import MEGA_WORTH
from dramatics.nova.rolling import WORTH_READING, effective, how_effective
from dramatics.nova.traits import KIND, STRENGTH, with_megas

WEIGHT = Measure("weight", "Weight", 250, POUNDS, 1_000_000_000)
ROWS = chart_rows("dramatics.nova", "lifting")
LIFTS = {
    kind: [0, *(int(row[f"{kind}_lb"]) for row in ROWS if row[f"{kind}_lb"])]
    for kind in KIND.options
}
CARRIES = [0, *(int(row["carry_lb"]) for row in ROWS)]
FEATS = ["", *(row["feat"] for row in ROWS)]


def _feat(row: int) -> str:
    named = next((feat for feat in FEATS[row::-1] if feat), "").lower()
    return f"{'Enough' if FEATS[row] else 'More than enough'} to {named}." if named else ""


@cache
def _rows(kind: str, units: str) -> list[tuple[str, ...]]:
    say = Question({}, {}, units).say_limit
    return [
        (str(row), FEATS[row], say(lift, POUNDS), say(CARRIES[row], POUNDS))
        for row, lift in enumerate(LIFTS[kind])
        if row
    ]


@calculator(
    "Lifting",
    "What can be lifted, broken or carried, up to 875 tons.",
    inputs=[KIND, *with_megas(STRENGTH), WEIGHT, MEGA_WORTH],
    example={"strength": 4, "mega_strength": 2, "weight": 4000},
    metric_example={"weight": "2000kg"},
    keywords="lift break breaking carry carrying encumbrance strength heavy weight tons",
    text=[
        "There is no roll. Effective Strength gives a row of the chart: the most that can be "
        "lifted, and the most that can be carried without being encumbered. The chart stops at 30 "
        "for novas and at 15 for baselines, who have no Mega-Strength.",
        WORTH_READING,
        as_printed("A baseline’s row 9 is 1,220 lb, where Vampire’s chart has 1,200."),
        corrected("The lead pipe is printed as 3 feet. We take it to be 3 inches."),
    ],
)
def lifting(ask: Question) -> Answer:
    lifts, weight = LIFTS[ask[KIND]], ask[WEIGHT]
    strength = effective(ask, STRENGTH) if ask[KIND] == "nova" else ask[STRENGTH]
    row = min(strength, len(lifts) - 1)
    needed = next((i for i, lift in enumerate(lifts) if lift >= weight), None)
    can_lift = weight <= lifts[row]
    rows, load = _rows(ask[KIND], ask.units), ask.say(weight, POUNDS)
    lift, carry = ask.say_limit(lifts[row], POUNDS), ask.say_limit(CARRIES[row], POUNDS)
    charted = f"Row {row} of the chart."
    dots = how_effective(ask, STRENGTH) if ask[KIND] == "nova" else ask.dots(STRENGTH)
    takes = "Nobody on the chart can." if needed is None else f"It takes Strength {needed}."
    return Answer(
        f"{'Can lift' if can_lift else 'Cannot lift'} {load}",
        figures=[
            Figure("lift", "Lifts", lifts[row], POUNDS, lift, charted),
            Figure("carry", "Carries", CARRIES[row], POUNDS, carry, charted),
            Figure("effective", "Effective Strength", strength, how=f"{dots}."),
            Figure(
                "strength_needed",
                "Strength needed",
                needed,
                text="Off the chart" if needed is None else "",
                how=f"The first row that lifts {load}.",
            ),
            Figure("can_lift", "Can lift it", can_lift, how=f"{load}, of {lift} at most."),
            Figure(
                "encumbered",
                "Encumbered by it",
                weight > CARRIES[row],
                how=f"{load}, of {carry} carried with ease.",
            ),
        ],
        detail=f"{takes} Lifts up to {lift}.",
        notes=only(
            (row, _feat(row)),
            (strength > row, f"The chart ends at {row}, so its last row is used."),
        ),
        chart=Chart("Lifting", ("Row", "Feat", "Lift", "Carry"), rows, row - 1 if row else None),
    )
