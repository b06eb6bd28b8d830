"""The weapon chart."""

from functools import cache
from typing import NamedTuple

from dramatics.calculator.answer import Chart
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.kinds import Choice, Trait
from dramatics.inputs.question import Question
from dramatics.inputs.units import YARDS
from dramatics.vampire.traits import BRAWL, DEXTERITY, FIREARMS, MELEE, STRENGTH

_TRAITS = {trait.name: trait for trait in (BRAWL, MELEE, FIREARMS, STRENGTH, DEXTERITY)}


class Weapon(NamedTuple):
    name: str
    ability: Trait
    difficulty: int
    damage: int
    adds_strength: bool
    damage_type: str
    range_yards: int  # 0 for a weapon with no range
    attribute: Trait = DEXTERITY  # the one rolled to hit
    accuracy: int = 0
    automatic: bool = False


WEAPONS = {
    row["id"]: Weapon(
        row["name"],
        _TRAITS[row["ability"]],
        int(row["difficulty"]),
        int(row["damage"]),
        row["adds_strength"] == "1",
        row["damage_type"],
        int(row["range_yards"] or 0),
        _TRAITS[row["attribute"]],
        int(row["accuracy"]),
        row["automatic"] == "1",
    )
    for row in chart_rows("dramatics.vampire", "weapons")
}
WEAPON = Choice("weapon", "Weapon", {key: each.name for key, each in WEAPONS.items()}).but(
    resets=["difficulty", "fire"]
)


@cache
def _rows(units: str) -> list[tuple[str, ...]]:
    say = Question({}, {}, units).say_limit
    return [
        (
            each.name,
            f"Strength + {each.damage}" if each.adds_strength else str(each.damage),
            each.damage_type.title(),
            say(each.range_yards, YARDS) if each.range_yards else "",
        )
        for each in WEAPONS.values()
    ]


def weapon_chart(ask: Question) -> Chart:
    columns = ("Weapon", "Damage", "Type", "Range")
    return Chart("Weapons", columns, _rows(ask.units), list(WEAPONS).index(ask[WEAPON]))
