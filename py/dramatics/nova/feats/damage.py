from dramatics.calculator.answer import Answer, Chart
from dramatics.calculator.calculator import calculator, when_dead
from dramatics.calculator.character import Wounds
from dramatics.inputs.kinds import Choice, Count
from dramatics.inputs.question import Question
from dramatics.nova.harm import THE_TRACK, NovaVictim, hurt_inputs

LEVELS = Count("auto_levels", "Levels of damage", 3, (0, 100))
DAMAGE_TYPE = Choice("damage_type", "Type", {kind: kind.title() for kind in Wounds._fields})
NEARBY = 4


def _chart(victim: NovaVictim, damage_type: str, levels: int) -> Chart:
    """This blow among slightly lighter and heavier ones."""
    nearby = range(max(0, levels - NEARBY), levels + NEARBY + 1)
    rows = [(str(each), victim.hit(damage_type, each).text) for each in nearby]
    return Chart("Lighter and heavier blows", ("Levels", "Result"), rows, nearby.index(levels))


@calculator(
    "Damage",
    "What a blow does, once soak has taken its share.",
    inputs=[LEVELS, DAMAGE_TYPE, *hurt_inputs("main")],
    example={"auto_levels": 6, "damage_type": "lethal", "stamina": 3, "mega_stamina": 1, "soak": 1},
    presets={"A common harm": {"A turn of drowning": {LEVELS.name: 1, DAMAGE_TYPE.name: "lethal"}}},
    unfit=when_dead,
    keywords="soak hurt wound punch brawl shoot fire drown health hit",
    text=["There is no roll: the levels that get past soak are marked on the track.", THE_TRACK],
)
def damage(ask: Question) -> Answer:
    victim = NovaVictim(ask)
    taken = victim.hit(ask[DAMAGE_TYPE], ask[LEVELS])
    return Answer(
        taken.text.removesuffix("."),
        detail=f"{ask[LEVELS]} {ask[DAMAGE_TYPE]}, against a soak of {victim.track.soak}.",
        chart=_chart(victim, ask[DAMAGE_TYPE], ask[LEVELS]),
        peril=victim.peril(),
        aftermath=taken,
    )
