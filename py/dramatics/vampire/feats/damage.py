from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Answer, Chart
from dramatics.calculator.calculator import book, calculator, when_dead
from dramatics.calculator.character import Wounds
from dramatics.inputs.common import DICE, ROLLED
from dramatics.inputs.kinds import Choice, Count, Flag
from dramatics.inputs.question import Question
from dramatics.vampire.blows import taken
from dramatics.vampire.harm import SOAK_DIFFICULTY, SOAKING, Victim, hurt_inputs
from dramatics.vampire.house_rules import HARM_ONES
from dramatics.vampire.traits import HEALTH

DAMAGE = Count("damage", "Damage dice", 5, (0, 50))
DAMAGE_TYPE = Choice("damage_type", "Type", {kind: kind.title() for kind in Wounds._fields})
BURNS = Flag("burns", "Fire or sunlight", hint="Armor is no help.")
AUTO_LEVELS = Count("auto_levels", "Automatic levels", 0, (0, 20))
FIRE = {"Candle": 3, "Torch": 5, "Gas flame": 7, "Electrical": 8, "Chemical": 9, "Molten metal": 10}
SUN = {"Through a curtain": 3, "Heavy clothes": 5, "Indirect": 7, "Under cloud": 9, "Direct": 10}
EXPOSED = {"A little": 1, "Much": 2, "Most": 3}
BURNING = {DAMAGE.name: 0, DAMAGE_TYPE.name: "aggravated", BURNS.name: 1}
ROWS = [(name, str(hard)) for name, hard in FIRE.items()]
ROWS += [(f"Sun: {name.lower()}", str(hard)) for name, hard in SUN.items()]


def _burns(sources: dict[str, int]) -> dict[str, dict[str, object]]:
    return {
        name: {**BURNING, AUTO_LEVELS.name: 1, SOAK_DIFFICULTY.name: hard}
        for name, hard in sources.items()
    }


@calculator(
    "Damage",
    "Damage against soak, from a bruise to fire and sunlight.",
    inputs=[
        DAMAGE,
        DAMAGE_TYPE.but(resets=[BURNS.name]),
        BURNS,
        AUTO_LEVELS,
        SOAK_DIFFICULTY,
        *hurt_inputs("main"),
        HEALTH.but(section="harm"),
        HARM_ONES,
        DICE,
        ROLLED,
    ],
    unfit=when_dead,
    keywords="soak fire sun sunlight burn flame wound hurt aggravated lethal bashing torpor",
    together="alone",
    example={"damage": 8, "damage_type": "lethal", "stamina": 3},
    presets={
        "A turn in fire": _burns(FIRE),
        "A turn in sunlight": _burns(SUN),
        "How much of the body is exposed": {
            name: {**BURNING, AUTO_LEVELS.name: levels} for name, levels in EXPOSED.items()
        },
    },
    text=[
        "Roll the damage, add any automatic levels, and take off the soak.",
        book(
            "Each turn in fire or sunlight is 1, 2 or 3 aggravated levels, by how much of the body "
            "is exposed. There are no dice, armor is no help, and the source sets the soak’s "
            "difficulty."
        ),
        *SOAKING,
    ],
)
def damage(ask: Question) -> Answer:
    victim, kind = Victim(ask), ask[DAMAGE_TYPE]
    blow = victim.blow(
        [Term("Damage dice", ask[DAMAGE])],
        kind,
        levels=[Term("Automatic levels", ask[AUTO_LEVELS])],
        armor=Term("Armor", 0) if kind == "aggravated" and ask[BURNS] else None,
        soak_difficulty=ask[SOAK_DIFFICULTY],
    )
    chart = Chart("Fire and sunlight", ("Source", "Soak difficulty"), ROWS)
    return taken(victim, blow, kind)._replace(chart=chart)
