from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.kinds import Flag
from dramatics.inputs.question import Question
from dramatics.inputs.words import signed
from dramatics.nova.rolling import FOLDED_DIFFICULTY
from dramatics.nova.stealth import CONTEST, SNEAK, WATCHED, unnoticed

CIRCUMSTANCES = {
    Flag(name, label, hint=f"{signed(modifier)} Difficulty."): modifier
    for name, label, modifier in (
        ("bulky_clothes", "Bulky clothes", -2),
        ("good_light", "Good light", 1),
        ("alert_witnesses", "Alert witnesses", 1),
    )
}
WORDING = Wording(
    success="It vanishes, and nobody sees it go.",
    failure="It stays where it is, or people grow vaguely suspicious.",
    botch="Caught in the act.",
)


@calculator(
    "Stealing",
    "Taking something in view or under guard.",
    inputs=[*SNEAK, *CIRCUMSTANCES, FOLDED_DIFFICULTY, *WATCHED],
    keywords="steal theft shoplift swipe thief",
    opponent="The watcher",
    text=[
        *CONTEST,
        "A failure leaves the thing, or leaves people uneasy. A botch is being caught.",
        Reading(
            "The amounts are ours: −2 for bulky clothes, +1 each for good light and alert eyes."
        ),
    ],
)
def stealing(ask: Question) -> Answer:
    harder = [Term(flag.label, by) for flag, by in CIRCUMSTANCES.items() if ask[flag]]
    return Answer("to get away with it", unnoticed(ask, WORDING, harder))
