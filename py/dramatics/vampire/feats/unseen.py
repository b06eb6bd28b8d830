from dramatics.attempts.pool import Term
from dramatics.attempts.resisted import Resisted
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Figure, Wording, roll_needed
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.kinds import Trait
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import EDITION, opposing, pool, rolling
from dramatics.vampire.traits import AUSPEX, MANIPULATION, PERCEPTION, SUBTERFUGE

OBFUSCATE, AWARENESS = Trait("Obfuscate", 1), Trait("Awareness")
EVENLY_MATCHED = 7  # the difficulty for both
WORDING = Wording(
    success="Sees through it.",
    failure="Sees nothing there.",
    botch="Is quite sure that nobody is there.",
)


@calculator(
    "Seeing the unseen",
    "Auspex against Obfuscate.",
    inputs=[
        AUSPEX.but(default=1),
        PERCEPTION,
        SUBTERFUGE,
        AWARENESS,
        *rolling(EVENLY_MATCHED),
        *opposing(OBFUSCATE, MANIPULATION, SUBTERFUGE, difficulty=EVENLY_MATCHED),
    ],
    keywords="auspex obfuscate invisible hidden pierce spot",
    opponent="The one hiding",
    text=[
        book(
            "Whoever has more dots wins with no roll, and without Auspex there is no chance. When "
            "the dots are equal, roll Perception + Subterfuge against Manipulation + Subterfuge, "
            "both at difficulty 7. The seer needs more successes."
        ),
        book(
            "In V20 the seer rolls Perception + Awareness. More Auspex still needs a success, "
            "at difficulty 7 less the lead in dots."
        ),
    ],
)
def unseen(ask: Question) -> Answer:
    sight, cloak = ask[AUSPEX], ask.opp[OBFUSCATE]
    settled = Answer("", None, [roll_needed(needed=False)], 0, others_may_roll=True)
    if not sight:
        return settled._replace(headline="Sees nothing, without Auspex")
    if sight < cloak:
        return settled._replace(headline="Sees nothing: the Obfuscate is stronger")
    v20, rolled = ask[EDITION] == "v20", [roll_needed(needed=True)]
    if sight > cloak and not v20:
        return settled._replace(headline="Sees through it: the Auspex is stronger", chance=1)
    if sight > cloak:
        seer = pool(ask, PERCEPTION, AWARENESS, harder=[Term("More Auspex", cloak - sight)])
        needed = Figure("needed", "Successes needed", 1, how="1 is enough, with more Auspex.")
        return Answer("to see through it", Simple(seer, 1, WORDING), [*rolled, needed])
    seer = pool(ask, PERCEPTION, AWARENESS if v20 else SUBTERFUGE)
    hider = pool(ask.opp, MANIPULATION, SUBTERFUGE)
    return Answer("to see through it", Resisted(seer, hider, "lose", WORDING), rolled)
