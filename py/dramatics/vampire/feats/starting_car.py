from dramatics.calculator.answer import Answer, Lead, roll_needed
from dramatics.calculator.calculator import calculator
from dramatics.inputs.question import Question


@calculator(
    "Starting a car",
    "One action, no roll, and then the driving begins.",
    inputs=[],
    keywords="ignition engine keys vehicle getaway",
    text=["Starting a car takes an action and no dice. They come out once the driving gets risky."],
)
def starting_car(_: Question) -> Answer:
    return Answer(
        "One action to start it, and no roll",
        figures=[roll_needed(needed=False)],
        chance=1,
        leads=[Lead("Drive off", "driving"), Lead("Hot-wire it", "intrusion")],
    )
