from dramatics.attempts.extended import Extended
from dramatics.calculator.answer import Answer, Lead, Wording, by_degree
from dramatics.calculator.calculator import BOTCH_PART_WAY, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import CRAFTS, EXPRESSION, PERCEPTION

ABILITY = Pick("ability", EXPRESSION, CRAFTS)
WORDING = Wording(
    success=by_degree(
        "Finished, and mediocre.",
        "A competent piece.",
        "A fine piece.",
        "A remarkable piece.",
        "A masterpiece.",
    ),
    failure="It will not come together.",
    botch="A triumph, in the eyes of the artist and nobody else.",
)


@calculator(
    "Creation",
    "A work of art, from mediocre to masterpiece.",
    inputs=[ABILITY, PERCEPTION, EXPRESSION, CRAFTS, NEEDED, ROLLS, ON_BOTCH, *rolling()],
    keywords="art paint write sculpt compose craft create poem",
    text=[
        "Roll Perception + Expression or Crafts. One success is mediocre and five make a "
        "masterpiece. A large work is an extended action. Other arts may call for other traits.",
        BOTCH_PART_WAY,
    ],
)
def creation(ask: Question) -> Answer:
    art = pool(ask, PERCEPTION, ask.picked(ABILITY))
    return Answer(
        "to finish the work",
        Extended(art, ask[NEEDED], ask[ROLLS], ask[ON_BOTCH], WORDING),
        leads=[Lead("Another art, with other traits", "custom")],
    )
