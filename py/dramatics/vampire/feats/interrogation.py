from dramatics.calculator.answer import Answer, Chart, Wording, only
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.calculator.inputs import Choice
from dramatics.calculator.pool import Pool, Term
from dramatics.calculator.question import Question
from dramatics.calculator.resisted import Resisted
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import EMPATHY, INTIMIDATION, MANIPULATION, STAMINA, WILLPOWER

METHODS = {
    "peaceful": "Peaceful questions",
    "threats": "Threats",
    "physical": "Physical torture",
    "mental": "Mental torture",
}
METHOD = Choice("method", "Method", METHODS)
TOLL = {"physical": "a health level", "mental": "a point of temporary Willpower"}
ROWS = [
    (name, "Empathy" if key == "peaceful" else "Intimidation", TOLL.get(key, "nothing"))
    for key, name in METHODS.items()
]


def _subject(ask: Question, *, tortured: bool) -> Pool:
    if tortured and ask[STAMINA] + 3 > ask[WILLPOWER]:
        return pool(ask, STAMINA, Term("Under torture", 3), name="The subject", wounds=False)
    return pool(ask, WILLPOWER, name="The subject")


@calculator(
    "Interrogation",
    "Getting someone to talk, gently or otherwise.",
    inputs=[
        METHOD,
        MANIPULATION,
        EMPATHY,
        INTIMIDATION,
        *rolling(),
        *opposing(WILLPOWER, STAMINA),
    ],
    keywords="interrogate question torture confess talk",
    opponent="The subject",
    text=[
        "Roll once a turn: Manipulation + Empathy for peaceful questions, or + Intimidation for "
        "anything harsher. The subject resists with Willpower, or under torture with Stamina + 3 "
        "if that is higher, and loses no dice to wounds. What is revealed is best played out.",
        Reading("The questioner needs more successes than the subject."),
        book("Willpower is the permanent rating, however much has been lost."),
    ],
)
def interrogation(ask: Question) -> Answer:
    method = ask[METHOD]
    toll = TOLL.get(method)
    wording = Wording(
        success="The subject talks.",
        failure="The subject holds out for another turn.",
        botch="It goes too far: the victim may be maimed or driven mad."
        if toll
        else "The subject clams up for good.",
    )
    questions = pool(ask, MANIPULATION, EMPATHY if method == "peaceful" else INTIMIDATION)
    columns = ("Method", "Ability", "Subject loses")
    return Answer(
        "that they talk this turn",
        Resisted(questions, _subject(ask.opp, tortured=bool(toll)), "lose", wording),
        notes=only((toll, f"The subject loses {toll} each turn.")),
        chart=Chart("Methods", columns, ROWS, list(METHODS).index(method)),
    )
