from dramatics.attempts.extended import Extended
from dramatics.calculator.answer import Answer, Figure, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.kinds import Pick
from dramatics.inputs.question import Question
from dramatics.inputs.units import MINUTES
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import CRAFTS, DEXTERITY, PERCEPTION

ATTRIBUTE = Pick("attribute", DEXTERITY, PERCEPTION)
MINUTES_A_SUCCESS = 10
WORDING = Wording(
    success="It works again.",
    failure="Still broken.",
    botch="Time is wasted, or the damage is made worse.",
)


@calculator(
    "Repair",
    "Fixing things, from a flat tyre to an engine.",
    inputs=[
        ATTRIBUTE,
        DEXTERITY,
        PERCEPTION,
        CRAFTS,
        NEEDED,
        ROLLS,
        ON_BOTCH,
        *rolling(6, {"Change a tyre": 4, "Usual": 6, "Rebuild an engine": 9}),
    ],
    keywords="fix mend mechanic engine tire tyre broken",
    text=[
        "Roll Dexterity or Perception + Crafts; a good diagnosis may lower the difficulty. A basic "
        "repair takes a few turns, and a complex one ten minutes for each success it needs.",
        BOTCH_PART_WAY,
    ],
)
def repair(ask: Question) -> Answer:
    hands, needed = pool(ask, ask.picked(ATTRIBUTE), CRAFTS), ask[NEEDED]
    return Answer(
        "to fix it",
        Extended(hands, needed, ask[ROLLS], ask[ON_BOTCH], WORDING, minutes=MINUTES_A_SUCCESS),
        [
            Figure(
                "minutes",
                "If it is complex",
                MINUTES_A_SUCCESS * needed,
                MINUTES,
                how=f"{MINUTES_A_SUCCESS} minutes × {needed} needed.",
            )
        ],
    )
