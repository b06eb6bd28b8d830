from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import ALERTNESS, DEXTERITY, DRIVE, PERCEPTION, STEALTH

ABILITY = Pick("ability", STEALTH, DRIVE)
WORDING = Wording(
    success="The tail goes unnoticed.",
    failure="The tail is spotted.",
    botch="The tail all but walks into the target.",
)


@calculator(
    "Shadowing",
    "Following someone without being spotted.",
    inputs=[ABILITY, DEXTERITY, STEALTH, DRIVE, *rolling(), *opposing(PERCEPTION, ALERTNESS)],
    keywords="tail follow stalk surveillance spotted",
    opponent="The target",
    text=[
        "Roll Dexterity + Stealth on foot, or Dexterity + Drive in a car. The target rolls "
        "Perception + Alertness, but only with some reason or occasion to look. On a tie, the "
        "tail stays hidden."
    ],
)
def shadowing(ask: Question) -> Answer:
    tail = pool(ask, DEXTERITY, ask.picked(ABILITY))
    target = pool(ask.opp, PERCEPTION, ALERTNESS, name="The target")
    return Answer("to follow unseen", Resisted(tail, target, "hold", WORDING))
