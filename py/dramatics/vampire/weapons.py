"""The weapon chart."""

from functools import cache
from typing import NamedTuple

from dramatics.calculator.answer import Chart
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.kinds import Choice, Trait
from dramatics.inputs.question import Question
from dramatics.inputs.units import YARDS
from dramatics.vampire.traits import BRAWL, FIREARMS, MELEE

_ABILITIES = {trait.name: trait for trait in (BRAWL, MELEE, FIREARMS)}


class Weapon(NamedTuple):
    name: str
    ability: Trait
    difficulty: int
    damage: int
    adds_strength: bool
    damage_type: str
    range_yards: int  # 0 for a weapon with no range


WEAPONS = {
    row["id"]: Weapon(
        row["name"],
        _ABILITIES[row["ability"]],
        int(row["difficulty"]),
        int(row["damage"]),
        row["adds_strength"] == "1",
        row["damage_type"],
        int(row["range_yards"] or 0),
    )
    for row in chart_rows("dramatics.vampire", "weapons")
}
WEAPON = Choice("weapon", "Weapon", {key: each.name for key, each in WEAPONS.items()}).but(
    resets=["difficulty"]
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
