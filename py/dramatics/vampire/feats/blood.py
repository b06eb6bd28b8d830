from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Aftermath, Answer, Chart, Figure, Wording, only, roll_needed
from dramatics.calculator.calculator import book, calculator
from dramatics.dice.roll import Outcome
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Choice, Count, Flag
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.words import count
from dramatics.vampire.fitness import with_blood
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.tracks import (
    BLOOD_LIMITS,
    FATE,
    HEALABLE,
    HEALABLE_AGGRAVATED,
    MOST_DOTS,
    lasting_boost,
)
from dramatics.vampire.traits import (
    BLOOD,
    DEXTERITY,
    GENERATION,
    HUMANITY,
    PHYSICAL,
    STAMINA,
    STRENGTH,
    SURVIVAL,
)
from dramatics.vampire.wounds import AGGRAVATED_COST, DEAD, TORPOR, rising

HEAL = Count("heal", "Levels to heal", 1, (0, 20), hint="Bashing or lethal.")
BOOST = Count("boost", "Physical dots to gain", 0, (0, 30))
BOOSTED = Choice("boosted", "In", {trait.name: trait.label for trait in PHYSICAL})
HEAL_AGGRAVATED = Count(
    "heal_aggravated", "Aggravated levels to heal", 0, (0, 10), hint="Five points and a day each."
)
THIN_BLOODED, THIN_BLOOD = 14, 8
POWERS = Count("powers", "Points for Disciplines", 0, (0, 50))
ACTING = Flag("acting", "Doing something else meanwhile")

ROWS = [
    ("13th–15th" if generation == 13 else f"{generation}th", str(most), str(a_turn))
    for generation, (most, a_turn) in BLOOD_LIMITS.items()
]
WORDING = Wording(
    success="The wounds close without breaking stride.",
    failure="The blood is spent, and nothing heals.",
    botch="The blood is wasted, and the wound tears: one more level of damage.",
)


def _there(ask: Question, wanted: Count, marked: Count) -> int:
    """The levels to heal, of those that are marked."""
    return ask[wanted] and min(ask[wanted], ask[marked])


def _no_more_than(levels: int, kind: str) -> str:
    return f"Only {count(levels, kind)} to heal." if levels else f"There is no {kind} to heal."


def _wasted(ask: Question) -> str:
    """A warning, if some of the boost would come to nothing or soon be gone."""
    if not ask[BOOST]:
        return ""
    trait = next(each for each in PHYSICAL if each.name == ask[BOOSTED])
    reached, lasting = ask[trait] + ask[BOOST], lasting_boost(ask[GENERATION])
    if ask[FATE] == TORPOR:
        return "A boost is wasted in torpor."
    if reached > MOST_DOTS:
        return (
            f"{trait.label} cannot pass {MOST_DOTS}: {reached - MOST_DOTS} blood would be wasted."
        )
    return f"{trait.label} above {lasting} lasts only three turns." if reached > lasting else ""


@calculator(
    "Blood use",
    "What healing, boosting and Disciplines cost, and how long they take.",
    inputs=[
        GENERATION,
        BLOOD,
        HEAL,
        HEAL_AGGRAVATED,
        BOOST,
        BOOSTED,
        POWERS,
        ACTING,
        *(STRENGTH, DEXTERITY, STAMINA),
        FATE.but(section="modifiers", personal=True),
        SURVIVAL,
        HEALABLE,
        HEALABLE_AGGRAVATED,
        MORE_NEEDED,
        *rolling(8),
    ],
    example={"heal": 0},
    unfit=with_blood,
    keywords="heal healing vitae buff boost generation wounds spend",
    text=[
        "Healing takes a whole turn of doing nothing else, and then needs no roll. To heal while "
        "acting, roll Stamina + Survival at difficulty 8; wounds take no dice from that roll. "
        "Boosting an Attribute or fuelling a Discipline needs no concentration.",
        "Spent blood shows: a pulse, swelling veins, a flush in the skin.",
        book(
            "A health level or a dot costs one point, and generation limits the pool and the "
            "spending. An aggravated level costs five points and a day’s rest. "
            "Wounds heal lightest first, and a boost lasts the scene. More than a dot over the "
            "generation’s limit, it lasts three turns, and it never passes 10."
        ),
    ],
)
def blood(ask: Question) -> Answer:
    generation, held = min(ask[GENERATION], 13), ask[BLOOD]
    heal, days = _there(ask, HEAL, HEALABLE), _there(ask, HEAL_AGGRAVATED, HEALABLE_AGGRAVATED)
    most, per_turn = BLOOD_LIMITS[generation]
    at_once = heal + ask[BOOST] + ask[POWERS]
    cost, turns = at_once + AGGRAVATED_COST * days, steps_to_cover(at_once, per_turn)
    must_roll = heal > 0 and ask[ACTING]
    spans = only((turns or not days, count(turns, "turn")), (days, count(days, "day")))
    price = f"{cost} blood over {' and '.join(spans)}"
    healing = in_effect(Effect("health", "healed", heal))
    sure = in_effect(Effect("health", "healed_aggravated", days))
    if ask[BOOST]:
        sure += (Effect("lasting", f"boost_{ask[BOOSTED]}", ask[BOOST]),)
    uses = only(
        (heal, f"{heal} to heal"),
        (days, f"{AGGRAVATED_COST} × {days} aggravated"),
        (ask[BOOST], f"{ask[BOOST]} to boost"),
        (ask[POWERS], f"{ask[POWERS]} for Disciplines"),
    )
    row = f"The chart, at the {ask[GENERATION]}th generation."
    unwounded = only(
        (heal < ask[HEAL], _no_more_than(heal, "bashing or lethal level")),
        (days < ask[HEAL_AGGRAVATED], _no_more_than(days, "aggravated level")),
    )
    dead, short = (
        ask[FATE] == DEAD,
        f"Not enough blood: {cost - held} short." if cost > held else "",
    )
    asleep = rising(ask[HUMANITY]) if ask[FATE] == TORPOR and (heal or days) else ""
    leaves = f"Leaves {held - cost} in the pool."
    answer = Answer(
        price if cost else "No blood spent",
        figures=[
            Figure("cost", "Blood spent", cost, how=f"{' + '.join(uses) or 0}."),
            Figure("turns", "Turns", turns, how=f"{at_once} at {per_turn} a turn, rounded up."),
            Figure("affordable", "Enough blood", cost <= held, how=f"{cost} of {held} held."),
            Figure("blood_max", "Most in the pool", most, how=row),
            Figure("per_turn", "Most in a turn", per_turn, how=row),
            roll_needed(needed=must_roll),
        ],
        chance=1,
        ruling="The dead spend no blood." if dead else short or _wasted(ask),
        detail=" ".join([*unwounded, *only((cost <= held, leaves), (asleep, asleep))]),
        notes=only(
            (held > most, f"{held} blood is more than this generation’s {most} at most."),
            (
                ask[GENERATION] >= THIN_BLOODED,
                f"From the 14th generation, only {THIN_BLOOD} of the 10 points go this way.",
            ),
        ),
        chart=Chart("Generation", ("Generation", "Pool", "A turn"), ROWS, 13 - generation),
        cost=in_effect(Effect("blood", "spent", cost)),
        aftermath=Aftermath(effects=[*healing, *sure]) if cost else None,
        barred=dead or cost > held,
    )
    if not must_roll:
        return answer

    def sequel(outcome: Outcome, _: int) -> Aftermath:
        comes_of_it = {"success": healing, "failure": (), "botch": [Effect("health", "lethal", 1)]}
        return Aftermath(effects=[*comes_of_it[outcome], *sure])

    mending = pool(ask, STAMINA, SURVIVAL, wounds=False)
    attempt = Simple(mending, ask[NEEDED], WORDING._replace(sequel=sequel))
    detail = " ".join([*unwounded, f"{price}."])
    return answer._replace(
        headline="to heal while acting", attempt=attempt, aftermath=None, detail=detail
    )
