from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Lead, Wording
from dramatics.calculator.calculator import calculator
from dramatics.inputs.kinds import Count, Flag
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import MANIPULATION, PERCEPTION, SUBTERFUGE

MARKS = Count("marks", "How many marks", 1, (1, 10), section="opponent")
TOGETHER = Flag("together", "They compare notes", hint="Their successes add.", section="opponent")
WORDING = Wording(
    success="The story holds.",
    failure="The story is seen through.",
    botch="The story collapses, and takes the whole plan with it.",
)


@calculator(
    "Credibility",
    "Selling a lie, a disguise or a con.",
    inputs=[
        MANIPULATION,
        SUBTERFUGE,
        *rolling(7, {"Good papers": 5, "Props": 6, "Usual": 7}),
        *opposing(PERCEPTION, SUBTERFUGE, difficulty=7),
        MARKS,
        TOGETHER,
    ],
    keywords="lie lying bluff con scam deceive impersonate disguise",
    opponent="The marks",
    text=[
        "Roll Manipulation + Subterfuge against the mark’s Perception + Subterfuge, both at "
        "difficulty 7. On a tie, the lie holds. Of several marks, the best roll counts, unless "
        "they work together and add their successes.",
        "Props and false papers help, and a scam may take some hacking or a break-in first.",
    ],
)
def credibility(ask: Question) -> Answer:
    marks = ask[MARKS]
    lie = Resisted(
        pool(ask, MANIPULATION, SUBTERFUGE),
        pool(ask.opp, PERCEPTION, SUBTERFUGE, name="Mark"),
        "hold",
        WORDING,
        opponents=marks,
        they_add=marks > 1 and ask[TOGETHER],
    )
    leads = [Lead("Plant the records", "hacking"), Lead("Break in", "intrusion")]
    return Answer("to be believed", lie, leads=leads)
