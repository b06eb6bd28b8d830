from functools import cache

from dramatics.calculator.answer import Answer, Chart, Figure, Lead
from dramatics.calculator.calculator import book, calculator, corrected
from dramatics.inputs.kinds import Measure
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import KPH, METRES, MPH, Amount, say
from dramatics.inputs.words import count, figure
from dramatics.nova.speeds import PACES, SWIMMING, Pace
from dramatics.nova.traits import KIND, SPEED

DISTANCE = Measure("distance", "Distance", 100, METRES, 50_000_000)
PACE = Measure("pace", "A pace to match", 0, MPH, 100_000, hint="To find the Speed that it takes.")


def _matches(pace: Pace, wanted: Amount) -> bool:
    """The two columns are rounded apart, so the km/h that a row shows reaches that row."""
    return pace.mph >= wanted or (wanted.unit == KPH and pace.kph >= wanted.number)


@cache
def _rows(kind: str) -> list[tuple[str, ...]]:
    return [(str(speed), *map(figure, pace)) for speed, pace in PACES[kind].items()]


@calculator(
    "Movement",
    "How fast a Speed really is, from a stroll to Mach 8.",
    inputs=[KIND, SPEED, DISTANCE, PACE],
    example={"speed": 14, "distance": 500},
    keywords="run running speed sprint mph mach fast distance",
    text=[
        "There is no roll. The chart gives metres a turn in combat, and a travelling speed out of "
        "it. They are separate figures that do not convert into each other. Swimming goes at a "
        "quarter of the combat rate.",
        book("Speed is Strength + Dexterity + 5."),
        corrected(
            "The baseline mph at Speed 19, 28, 29 and 30 is misprinted, and we have recomputed it. "
            "A nova’s Speed 1 is blank; we use 1 m."
        ),
    ],
)
def movement(ask: Question) -> Answer:
    paces, speed, distance = PACES[ask[KIND]], ask[SPEED], ask[DISTANCE]
    pace = paces[speed]
    turns = steps_to_cover(distance, pace.m_per_turn)
    far, each = ask.say(distance, METRES), ask.say(pace.m_per_turn, METRES)
    row = f"The chart, for a {ask[KIND]} at Speed {speed}."
    figures = [
        Figure("m_per_turn", "In combat, a turn", pace.m_per_turn, METRES, how=row),
        Figure(
            "swim_m_per_turn",
            "Swimming, a turn",
            pace.m_per_turn * SWIMMING,
            METRES,
            how=f"A quarter of {each}.",
        ),
        Figure("mph", "Out of combat", pace.mph, text=Question({}, {}).say(pace.mph, MPH), how=row),
        Figure("kph", "The same in metric", pace.kph, text=say(pace.kph, KPH), how=row),
        Figure("turns", "Turns to get there", turns, how=f"{far} ÷ {each}, rounded up."),
    ]
    travelling = ask.say(pace.kph, KPH) if ask.units == "metric" else ask.say(pace.mph, MPH)
    detail = f"{each} a turn, or {travelling} travelling."
    if wanted := ask[PACE]:
        needed = next((rating for rating, row in paces.items() if _matches(row, wanted)), None)
        takes = f"takes Speed {needed}" if needed else "is off the chart"
        detail += f" {ask.say(wanted, MPH)} {takes}."
        how = f"The first row that reaches {ask.say(wanted, MPH)}."
        figures.append(
            Figure(
                "speed_needed",
                "Speed needed",
                needed,
                text="" if needed else "Off the chart",
                how=how,
            )
        )
    return Answer(
        f"{count(turns, 'turn')} to cover {far}",
        figures=figures,
        detail=detail,
        chart=Chart("Movement", ("Speed", "m a turn", "km/h", "mph"), _rows(ask[KIND]), speed - 1),
        leads=[
            Lead("Give chase", "pursuit", {"speed": speed}),
            Lead("Swim", "swimming", {"speed": speed, "kind": ask[KIND]}),
        ],
    )
