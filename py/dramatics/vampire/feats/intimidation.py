from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import INTIMIDATION, MANIPULATION, STRENGTH, WILLPOWER

ATTRIBUTE = Pick("attribute", MANIPULATION, STRENGTH).but(
    label="Threat", options={"manipulation": "Veiled", "strength": "Physical"}
)
WORDING = Wording(
    success="They back down.",
    failure="They stand their ground.",
    botch="The threat comes out ridiculous.",
)


@calculator(
    "Intimidation",
    "Making someone back down.",
    inputs=[ATTRIBUTE, MANIPULATION, STRENGTH, INTIMIDATION, *rolling(), *opposing(WILLPOWER)],
    keywords="intimidate threaten scare bully frighten",
    opponent="The target",
    text=[
        "Roll Manipulation + Intimidation for a veiled threat, or Strength + Intimidation for a "
        "physical one, against the target’s Willpower. On a tie, the threat works.",
        "Even with no roll, people give more room to someone with a high rating.",
        book("Willpower is the permanent rating, however much has been spent."),
    ],
)
def intimidation(ask: Question) -> Answer:
    threat = pool(ask, ask.picked(ATTRIBUTE), INTIMIDATION)
    target = pool(ask.opp, WILLPOWER, name="The target")
    return Answer("to cow them", Resisted(threat, target, "hold", WORDING))
