from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.kinds import Flag
from dramatics.inputs.question import Question
from dramatics.nova.stealth import CONTEST, SNEAK, WATCHED, unnoticed

PLAIN_SIGHT = Flag("plain_sight", "In plain sight")
WORDING = Wording(
    success="Passes unnoticed.",
    failure="Heads turn.",
    botch="Makes enough noise to turn every head.",
)


@calculator(
    "Sneaking",
    "Going unnoticed near people.",
    inputs=[*SNEAK, PLAIN_SIGHT, *WATCHED],
    keywords="sneak stealth hide guard creep unnoticed sentry",
    opponent="The watcher",
    text=[*CONTEST, "Nobody can sneak in plain sight."],
)
def sneaking(ask: Question) -> Answer:
    if ask[PLAIN_SIGHT]:
        return Answer("Impossible in plain sight", chance=0)
    return Answer("to go unnoticed", unnoticed(ask, WORDING))
