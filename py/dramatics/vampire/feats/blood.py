from dramatics.calculator.answer import Answer, Chart, Figure, Wording, only, roll_needed
from dramatics.calculator.calculator import book, calculator
from dramatics.calculator.common import MORE_NEEDED, NEEDED
from dramatics.calculator.inputs import Count, Flag
from dramatics.calculator.numbers import steps_to_cover
from dramatics.calculator.pool import Term, in_use
from dramatics.calculator.question import Question
from dramatics.calculator.simple import Simple
from dramatics.calculator.words import count
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import BLOOD, GENERATION, STAMINA, SURVIVAL

HEAL = Count("heal", "Levels to heal", 1, (0, 20), hint="Bashing or lethal.")
BOOST = Count("boost", "Physical dots to gain", 0, (0, 30))
POWERS = Count("powers", "Points for Disciplines", 0, (0, 50))
ACTING = Flag("acting", "Doing something else meanwhile")

# Generation: the most blood held, and the most spent in a turn.
LIMITS = {13: (10, 1), 12: (11, 1), 11: (12, 1), 10: (13, 1), 9: (14, 2)}
LIMITS |= {8: (15, 3), 7: (20, 4), 6: (30, 6), 5: (40, 8), 4: (50, 10)}
ROWS = [
    ("13th–15th" if generation == 13 else f"{generation}th", str(most), str(a_turn))
    for generation, (most, a_turn) in LIMITS.items()
]
WORDING = Wording(
    success="The wounds close without breaking stride.",
    failure="The blood is spent, and nothing heals.",
    botch="The blood is wasted, and the wound tears: one more level of damage.",
)


@calculator(
    "Blood use",
    "What healing, boosting and Disciplines cost, and how long they take.",
    inputs=[
        GENERATION,
        BLOOD,
        HEAL,
        BOOST,
        POWERS,
        ACTING,
        STAMINA,
        SURVIVAL,
        MORE_NEEDED,
        *rolling(8),
    ],
    keywords="heal healing vitae buff boost generation wounds spend",
    text=[
        "Healing takes a whole turn of doing nothing else, and then needs no roll. To heal while "
        "acting, roll Stamina + Survival at difficulty 8; wounds take no dice from that roll. "
        "Boosting an Attribute or fuelling a Discipline needs no concentration.",
        "Spent blood shows: a pulse, swelling veins, a flush in the skin.",
        book(
            "A health level or a dot costs one point, and generation limits the pool and the "
            "spending. An aggravated level costs five points and a day’s rest."
        ),
    ],
)
def blood(ask: Question) -> Answer:
    generation, held = min(ask[GENERATION], 13), ask[BLOOD]
    most, per_turn = LIMITS[generation]
    cost = ask[HEAL] + ask[BOOST] + ask[POWERS]
    turns = steps_to_cover(cost, per_turn)
    must_roll = ask[HEAL] > 0 and ask[ACTING]
    price = f"{cost} blood over {count(turns, 'turn')}"
    answer = Answer(
        price,
        figures=[
            Figure("cost", "Blood spent", cost),
            Figure("turns", "Turns", turns),
            Figure("affordable", "Enough blood", cost <= held),
            Figure("blood_max", "Most in the pool", most),
            Figure("per_turn", "Most in a turn", per_turn),
            roll_needed(needed=must_roll),
        ],
        chance=1,
        ruling=f"Not enough blood: {cost - held} short." * (cost > held),
        detail=f"Leaves {held - cost} in the pool." * (cost <= held),
        notes=only((held > most, f"{held} blood is more than this generation’s {most} at most.")),
        chart=Chart("Generation", ("Generation", "Pool", "A turn"), ROWS, 13 - generation),
        cost=in_use(Term("Blood", cost)),
    )
    if not must_roll:
        return answer
    attempt = Simple(pool(ask, STAMINA, SURVIVAL, wounds=False), ask[NEEDED], WORDING)
    return answer._replace(headline="to heal while acting", attempt=attempt, detail=f"{price}.")
