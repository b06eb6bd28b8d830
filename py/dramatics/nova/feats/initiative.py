from dramatics.attempts.initiative import Initiative, reflexes
from dramatics.calculator.answer import Answer
from dramatics.calculator.calculator import Reading, calculator
from dramatics.calculator.turn_order import to_the_fight
from dramatics.inputs.common import DICE, NAME, OPP_DICE, ROLLED
from dramatics.inputs.question import Question
from dramatics.nova.reflexes import REFLEXES, rating_of


@calculator(
    "Initiative",
    "Who acts first, and a whole party’s turn order.",
    inputs=[*REFLEXES, *(field.opposing() for field in REFLEXES), DICE, OPP_DICE, ROLLED],
    keywords="turn order first combat reflexes",
    together="order",
    example={"dexterity": 3, "composure": 3},
    text=[
        Reading(
            "The source has no turn order, so we use the new World of Darkness’s. Roll one die and "
            "add Dexterity + Composure + Mega-Dexterity; wounds do not count. The higher total "
            "goes first, and then the higher rating. If both are equal, they act together."
        )
    ],
)
def initiative(ask: Question) -> Answer:
    theirs = reflexes(ask.opp, ask.opp[NAME] or "The other side", rating_of(ask.opp))
    fight = to_the_fight(ask)
    return Answer(
        "to go first",
        Initiative(reflexes(ask, "Initiative", rating_of(ask)), theirs, fight),
        leads=[fight],
    )
