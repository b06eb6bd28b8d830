"""The chart of the Disciplines' powers."""

from collections.abc import Mapping
from functools import cache

from dramatics.calculator.character import Character
from dramatics.calculator.charts import chart_rows
from dramatics.calculator.moves import Move, Power, Price
from dramatics.inputs.kinds import OPP, Trait
from dramatics.inputs.link import Link
from dramatics.vampire.rolling import EDITION
from dramatics.vampire.traits import BLOOD, SELF_CONTROL, SHEET, WILLPOWER

_TRAITS = {t.name: t for group in SHEET.values() for t in group if isinstance(t, Trait)}
# Powers that take several rolls: the target's trait, and the successes for each dot of it.
_GATHERED = {"quell-the-beast": (WILLPOWER, 1), "conditioning": (SELF_CONTROL, 5)}


def _traits(names: str) -> list[Trait]:
    return [_TRAITS[name] for name in names.split("+") if name]


def _power(row: dict[str, str], edition: str) -> Power:
    if edition == "v20":
        row = row | dict(change.split("=") for change in row["v20"].split())
    move = Move(
        row["name"].replace("'", "’"),
        _traits(row["traits"]),
        int(row["difficulty"]) if row["difficulty"] else None,
        _traits(row["against"]),
        _traits(row["opp_traits"]),
        [
            Price(BLOOD.name, "blood", int(row["blood"])),
            Price(WILLPOWER.name, "Willpower", int(row["willpower"])),
        ],
        row["id"] if row["lasts"] else "",
        _GATHERED.get(row["id"]),
    )
    link = Link.to("vampire/power", {"power": row["id"]})
    return Power(
        row["id"], move, link, row["hint"], _TRAITS[row["discipline"].lower()], int(row["dots"])
    )


@cache
def powers(edition: str = "") -> dict[str, Power]:
    """By id. V20 changes some rolls and costs."""
    return {row["id"]: _power(row, edition) for row in chart_rows("dramatics.vampire", "powers")}


def under(texts: Mapping[str, str]) -> dict[str, Power]:
    """In the edition that these inputs or house rules name."""
    return powers(EDITION.or_default(texts.get(EDITION.name, "")))


def as_target(move: Move, character: Character, texts: Mapping[str, str]) -> dict[str, int]:
    """In V20 the difficulty is the Willpower that she has left, unless she gets to roll."""
    by_points = EDITION.or_default(texts.get(EDITION.name, "")) == "v20" and not move.resisted_by
    if by_points and any(trait.name == WILLPOWER.name for trait in move.against):
        return {OPP + WILLPOWER.name: character.left(WILLPOWER.name)}
    return {}
