from dramatics.attempts.initiative import Initiative, reflexes
from dramatics.attempts.pool import Pool
from dramatics.calculator.answer import Answer
from dramatics.calculator.calculator import book, calculator
from dramatics.calculator.turn_order import to_the_fight
from dramatics.inputs.common import DICE, NAME, OPP_DICE, ROLLED
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.question import Question
from dramatics.vampire.reflexes import rating_of
from dramatics.vampire.rolling import EDITION, FRENZIED, felt_health
from dramatics.vampire.traits import CELERITY, DEXTERITY, HEALTH, WITS, WOUNDS

REFLEXES: list[AnyInput] = [DEXTERITY, WITS, CELERITY, HEALTH.but(section="main"), FRENZIED]


def _reflexes(ask: Question, name: str) -> Pool:
    health = felt_health(ask)
    if health not in WOUNDS:
        raise ask.refusal(HEALTH, "is Incapacitated, and the incapacitated take no turn")
    return reflexes(ask, name, rating_of(ask, health))


@calculator(
    "Initiative",
    "Who acts first, and a whole party’s turn order.",
    inputs=[*REFLEXES, *(field.opposing() for field in REFLEXES), EDITION, DICE, OPP_DICE, ROLLED],
    keywords="turn order first combat fight reflexes",
    together="order",
    example={"dexterity": 3, "wits": 3},
    text=[
        book(
            "Roll one die and add Dexterity + Wits, less the wound penalty; in V20, add Celerity. "
            "The higher total goes first, and then the higher rating. If both are equal, they act "
            "together."
        )
    ],
)
def initiative(ask: Question) -> Answer:
    theirs = _reflexes(ask.opp, ask.opp[NAME] or "The other side")
    fight = to_the_fight(ask)
    return Answer(
        "to go first", Initiative(_reflexes(ask, "Initiative"), theirs, fight), leads=[fight]
    )
