from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.question import Question
from dramatics.nova.rolling import DIFFICULTY
from dramatics.nova.stealth import CONTEST, SNEAK, WATCHED, unnoticed

MOVES = {"Simple": 0, "Complex move": 1, "Large object": 2}
WORDING = Wording(
    success="Done, and nobody feels a thing.",
    failure="The moment passes, and nothing comes of it.",
    botch="Caught with a hand in the pocket.",
)


@calculator(
    "Sleight of hand",
    "Picking a pocket or planting a bug.",
    inputs=[*SNEAK, DIFFICULTY.but(presets=MOVES), *WATCHED],
    keywords="pickpocket pocket palm plant bug",
    opponent="The watcher",
    text=[
        *CONTEST,
        "A complex move or a large object adds Difficulty. A failure only fails; it takes a botch "
        "to be caught.",
    ],
)
def sleight_of_hand(ask: Question) -> Answer:
    return Answer("to do it unnoticed", unnoticed(ask, WORDING))
