from dramatics.calculator.answer import Answer, Chart
from dramatics.calculator.calculator import calculator, when_dead
from dramatics.inputs.common import DICE, ROLLED
from dramatics.inputs.kinds import Measure
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET
from dramatics.vampire.blows import taken
from dramatics.vampire.harm import DEADLY_FALL, FALLS, SHARP, SOAKING, Faller, hurt_inputs
from dramatics.vampire.house_rules import HARM_ONES
from dramatics.vampire.traits import HEALTH

HEIGHT = Measure("height", "Height", 30, FEET, 100_000)


@calculator(
    "Falling",
    "What the ground does, from a balcony to a tower.",
    inputs=[
        HEIGHT,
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
    text=[FALLS, *SOAKING],
)
def falling(ask: Question) -> Answer:
    height, faller = ask[HEIGHT], Faller(ask)
    blow = faller.fall(height)
    rows = [
        (ask.say_threshold(feet, FEET), str(feet // 10), faller.damage_from(feet))
        for feet in range(10, DEADLY_FALL + 1, 10)
    ]
    dice = blow.damage.roll.dice
    chart = Chart("Falls", ("From", "Dice", "Type"), rows, dice - 1 if dice else None)
    answer = taken(faller, blow, faller.damage_from(height), f"Falls {ask.say(height, FEET)}.")
    return answer._replace(chart=chart)
