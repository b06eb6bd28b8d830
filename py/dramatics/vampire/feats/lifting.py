from dramatics.attempts.simple import Scale, Simple
from dramatics.calculator.answer import Answer, Chart, Figure, Wording
from dramatics.calculator.calculator import Reading, book, calculator, corrected
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.kinds import Measure
from dramatics.inputs.lists import HELPER_NAMES, Helpers
from dramatics.inputs.question import Question
from dramatics.inputs.units import POUNDS
from dramatics.vampire.rolling import helpers, pool, rolling
from dramatics.vampire.traits import POTENCE, STRENGTH, WILLPOWER

WEIGHT = Measure("weight", "Weight", 250, POUNDS, 10_000_000)
HELPERS = Helpers(
    "Helpers’ Strength", 10, hint="One rating for each helper: 2, 3", traits=[STRENGTH.name]
)
ROWS = chart_rows("dramatics.vampire", "lifting")
LIFTS = [0, *(int(row["lb"]) for row in ROWS)]
FEATS = ["Lift nothing", *(row["feat"] for row in ROWS)]
TOP_ROW = len(ROWS)


@calculator(
    "Lifting",
    "What raw Strength can shift, and how much more Willpower can add.",
    inputs=[STRENGTH, POTENCE, WEIGHT, WILLPOWER, HELPERS, HELPER_NAMES, *rolling(9)],
    example={"strength": 3, "potence": 1, "weight": 600},
    keywords="lift breaking break bend feat strength heavy car smash weight",
    together="alone",
    text=[
        "Strength + Potence gives a row of the chart, and everything up to it takes no roll.",
        book("To go further, roll Willpower at difficulty 9. Each success is one more row."),
        Reading(
            "Each helper rolls Strength at difficulty 7 and adds a row for each success. The "
            "lifter’s own botch fails whatever they roll."
        ),
        corrected("The lead pipe is printed as 3 feet. We take it to be 3 inches."),
    ],
)
def lifting(ask: Question) -> Answer:
    row, weight = min(ask[STRENGTH] + ask[POTENCE], TOP_ROW), ask[WEIGHT]
    target = next((i for i, lift in enumerate(LIFTS) if lift >= weight), None)
    needed = None if target is None else max(0, target - row)
    load = ask.say(weight, POUNDS)
    rows = [(str(i), FEATS[i], ask.say_limit(LIFTS[i], POUNDS)) for i in range(1, TOP_ROW + 1)]
    climb = f"From row {row} to row {target}, the first that lifts {load}."
    if target is None:
        climb = f"The chart ends at {ask.say_limit(LIFTS[-1], POUNDS)}."
    answer = Answer(
        f"{load} is off the chart" if needed is None else f"Lifts {load} with no roll",
        figures=[
            Figure(
                "lift",
                "Lifts with no roll",
                LIFTS[row],
                POUNDS,
                ask.say_limit(LIFTS[row], POUNDS),
                f"Row {row} of the chart, for {ask.dots(STRENGTH, POTENCE)}.",
            ),
            Figure(
                "needed",
                "Rows to gain",
                needed,
                text="Too many" if needed is None else "",
                how=climb,
            ),
        ],
        chance=float(needed == 0),
        detail=f"With no roll: {FEATS[row].lower()}.",
        chart=Chart("Feats of Strength", ("Row", "Feat", "Lift"), rows, row - 1 if row else None),
    )
    if not needed:
        return answer

    def reached(gained: int) -> int:
        return LIFTS[min(row + gained, TOP_ROW)]

    wording = Wording(
        success=lambda gained: f"It moves: good for {ask.say_limit(reached(gained), POUNDS)}.",
        failure=lambda gained: (
            f"It stays put: only good for {ask.say_limit(reached(gained), POUNDS)}."
        ),
        botch="Something gives, and it is not the load.",
    )
    team = helpers(ask, "Strength", ask[HELPERS], 7)
    scale = Scale("The lift", reached, POUNDS)
    heave = Simple(pool(ask, WILLPOWER), needed, wording, helpers=team, scale=scale)
    return answer._replace(headline=f"to lift {load}", attempt=heave)
