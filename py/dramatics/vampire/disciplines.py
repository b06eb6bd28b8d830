"""The charts of the Disciplines' powers, and of the paths and rituals."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from dramatics.calculator.character import Character
from dramatics.calculator.charts import chart_rows
from dramatics.calculator.moves import Move, Power, Price
from dramatics.calculator.stats import Stats
from dramatics.inputs.kinds import OPP, Trait
from dramatics.inputs.link import Link
from dramatics.vampire.paths import THAUMATURGY, dots_in, dots_in_any_path, dots_in_rituals
from dramatics.vampire.power_results import TARGET, results_in
from dramatics.vampire.rolling import EDITION
from dramatics.vampire.traits import BLOOD, SELF_CONTROL, SHEET, WILLPOWER

_TRAITS = {t.name: t for group in SHEET.values() for t in group if isinstance(t, Trait)}
# Powers that take several rolls: the target's trait, and the successes for each dot of it.
_GATHERED = {"quell-the-beast": (WILLPOWER, 1), "conditioning": (SELF_CONTROL, 5)}


def _traits(names: str) -> list[Trait]:
    return [_TRAITS[name] for name in names.split("+") if name]


def _branch(row: dict[str, str]) -> tuple[str, Callable[[Stats], int] | None]:
    """Give the part of its Discipline that a power is in, and how a sheet's dots in that count."""
    if path := row.get("path"):
        return path, partial(dots_in, path)
    if "path" in row:
        return "Rituals", dots_in_rituals
    return "", dots_in_any_path if row["discipline"].lower() == THAUMATURGY else None


def _power(row: dict[str, str], edition: str) -> Power:
    if edition == "v20":
        row = row | dict(change.split("=") for change in row["v20"].split())
    results = results_in(edition, row["id"])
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
        bool(results and (results.on == TARGET or results.deals)),
    )
    link = Link.to("vampire/power", {"power": row["id"]})
    discipline = _TRAITS[row["discipline"].lower()]
    return Power(row["id"], move, link, row["hint"], discipline, int(row["dots"]), *_branch(row))


@cache
def powers(edition: str = "") -> dict[str, Power]:
    """By id. V20 changes some rolls and costs."""
    charts = (chart_rows("dramatics.vampire", name) for name in ("powers", "paths"))
    return {row["id"]: _power(row, edition) for rows in charts for row in rows}


def under(texts: Mapping[str, str]) -> dict[str, Power]:
    """In the edition that these inputs or house rules name."""
    return powers(EDITION.or_default(texts.get(EDITION.name, "")))


def as_target(move: Move, character: Character, texts: Mapping[str, str]) -> dict[str, int]:
    """In V20 the difficulty is the Willpower that she has left, unless she gets to roll."""
    by_points = EDITION.or_default(texts.get(EDITION.name, "")) == "v20" and not move.resisted_by
    if by_points and any(trait.name == WILLPOWER.name for trait in move.against):
        return {OPP + WILLPOWER.name: character.left(WILLPOWER.name)}
    return {}
