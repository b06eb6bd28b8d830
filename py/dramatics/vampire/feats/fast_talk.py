from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import MANIPULATION, SUBTERFUGE, WILLPOWER

WORDING = Wording(
    success="They go along with it before they can think.",
    failure="They are not to be rushed.",
    botch="The patter falls apart, and now they are suspicious.",
)


@calculator(
    "Fast-talk",
    "Rushing someone into agreeing.",
    inputs=[MANIPULATION, SUBTERFUGE, *rolling(), *opposing(WILLPOWER)],
    keywords="persuade convince bluff lie confuse bouncer",
    opponent="The listener",
    text=[
        "Roll Manipulation + Subterfuge against the listener’s "
        "Willpower. It takes more successes than theirs.",
        book("Willpower is the permanent rating, however much has been spent."),
    ],
)
def fast_talk(ask: Question) -> Answer:
    patter = pool(ask, MANIPULATION, SUBTERFUGE)
    listener = pool(ask.opp, WILLPOWER, name="The listener")
    return Answer("to talk them into it", Resisted(patter, listener, "lose", WORDING))
