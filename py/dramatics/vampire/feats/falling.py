from dramatics.calculator.answer import Answer, Chart
from dramatics.calculator.calculator import calculator, when_dead
from dramatics.inputs.common import DICE, ROLLED
from dramatics.inputs.kinds import Flag, Measure
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET, MPH
from dramatics.vampire.blows import taken
from dramatics.vampire.harm import CRASHES, DEADLY_FALL, FALLS, SHARP, SOAKING, Faller, hurt_inputs
from dramatics.vampire.house_rules import HARM_ONES
from dramatics.vampire.traits import HEALTH

HEIGHT = Measure("height", "Height", 30, FEET, 100_000)
CRASH = Flag("crash", "From", sides=("A fall", "A crash"))
SPEED = Measure("speed", "Speed", 70, MPH, 1000)


@calculator(
    "Falling",
    "What the ground does, from a balcony to a tower.",
    inputs=[
        CRASH,
        HEIGHT,
        SPEED,
        SHARP,
        *hurt_inputs("main"),
        HEALTH.but(section="harm"),
        HARM_ONES,
        DICE,
        ROLLED,
    ],
    unfit=when_dead,
    keywords="fall drop soak crash height rooftop impact plummet",
    together="alone",
    example={"height": 120},
    text=[FALLS, CRASHES, *SOAKING],
)
def falling(ask: Question) -> Answer:
    crashes, faller = ask[CRASH], Faller(ask)
    height, unit = (ask[SPEED], MPH) if crashes else (ask[HEIGHT], FEET)
    how_hard = ask.say(height, unit)
    blow = faller.fall(height, f"A crash at {how_hard}" if crashes else "")
    rows = [
        (ask.say_threshold(feet, unit), str(feet // 10), faller.damage_from(feet))
        for feet in range(10, DEADLY_FALL + 1, 10)
    ]
    dice = blow.damage.roll.dice
    chart = Chart(
        "Crashes" if crashes else "Falls",
        ("From", "Dice", "Type"),
        rows,
        dice - 1 if dice else None,
    )
    text = f"Crashes at {how_hard}." if crashes else f"Falls {how_hard}."
    answer = taken(faller, blow, faller.damage_from(height), text)
    return answer._replace(chart=chart, title="Crash" if crashes else "")
