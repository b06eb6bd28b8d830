"""What comes before a chase's dice: the head start, and whether one side is clearly faster."""

from collections.abc import Callable

from dramatics.calculator.answer import Answer, Figure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import Unit

CLEARLY_FASTER = 1.5
_RULINGS = {
    "quarry": "The pursuer is far faster, and wins in the end.",
    "pursuer": "The quarry is far faster, and gets away in the end.",
    "none": "",
}


def head_start(ask: Question, distance: float, step: float, unit: Unit) -> Figure:
    how = f"{ask.say(distance, unit)}, at 1 for each full {ask.say_threshold(step, unit)}."
    return Figure("lead", "Head start, in successes", full_steps(distance, step), how=how)


def outclassed(answer: Answer, ours: float, theirs: float, say: Callable[[float], str]) -> Answer:
    """A chase's answer, with the ruling on these two speeds."""
    side = "none"
    if ours > CLEARLY_FASTER * theirs:
        side = "quarry"
    elif theirs > CLEARLY_FASTER * ours:
        side = "pursuer"
    figure = Figure(
        "outclassed",
        "Outclassed",
        side,
        text="Neither" if side == "none" else f"The {side}",
        how=f"{say(ours)} against {say(theirs)}. It takes more than {CLEARLY_FASTER} times.",
    )
    figures = [*answer.figures, figure]
    return answer._replace(figures=figures, ruling=_RULINGS[side], settled=side != "none")
