from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Answer, Chart, Figure, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, Reading, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.kinds import Choice
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import DIFFICULTY, pool, rolling
from dramatics.vampire.traits import POTENCE, STRENGTH

# Each barrier's name, difficulty and successes.
BARRIERS = {
    "door": ("Door", 6, 1),
    "reinforced": ("Reinforced", 8, 5),
    "restraints": ("Restraints", 7, 1),
}
BARRIER = Choice("barrier", "Barrier", {key: each[0] for key, each in BARRIERS.items()}).but(
    resets=["difficulty", "needed"]
)
DOORS = {"Flimsy door": 6, "Anything else": 7, "Stout door": 8}
ROWS = [tuple(map(str, barrier)) for barrier in BARRIERS.values()]


@calculator(
    "Opening",
    "Doors, bars and handcuffs, by main force.",
    inputs=[
        BARRIER,
        STRENGTH,
        POTENCE,
        ROLLS,
        NEEDED.but(looked_up=True),
        ON_BOTCH,
        DIFFICULTY.but(looked_up=True, presets=DOORS),
        *rolling(),
    ],
    keywords="door force forcing kick open close closing handcuffs bash budge snap break down",
    text=[
        "Roll Strength. Doors run from difficulty 6 to 8, and a reinforced one takes five "
        "successes. To budge, snap or kick through anything else, handcuffs included, 7 is usual.",
        Reading("A reinforced door is difficulty 8, and restraints take one success."),
        BOTCH_PART_WAY,
    ],
)
def opening(ask: Question) -> Answer:
    name, difficulty, usual = BARRIERS[ask[BARRIER]]
    needed, rolls = ask.get(NEEDED, usual), ask[ROLLS]
    wording = Wording(
        success="It bursts open.",
        failure=lambda dents: (
            f"It bends, {needed - dents} short of giving." if dents else "It holds."
        ),
        botch="It holds, and the effort backfires.",
    )
    shove = pool(ask, STRENGTH, base=Term(name, difficulty))
    columns = ("Barrier", "Difficulty", "Successes")
    return Answer(
        f"to force it in {rolls} rolls" if rolls > 1 else "to force it",
        Extended(shove, needed, rolls, ask[ON_BOTCH], wording),
        []
        if ask.was_given(NEEDED)
        else [Figure("needed", "Successes needed", needed, how=f"{name}: {usual}, by the chart.")],
        chart=Chart("Barriers", columns, ROWS, list(BARRIERS).index(ask[BARRIER])),
    )
