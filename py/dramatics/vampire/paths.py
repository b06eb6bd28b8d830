"""The paths of blood magic. A sheet may also have others, by any name."""

from functools import cache

from dramatics.calculator.charts import chart_rows
from dramatics.calculator.stats import Stats
from dramatics.inputs.numbers import squeezed

THAUMATURGY, NECROMANCY = "thaumaturgy", "necromancy"


@cache
def paths() -> dict[str, str]:
    """Give each path's Discipline, by the path's name: {"Path of Blood": "thaumaturgy"}."""
    rows = chart_rows("dramatics.vampire", "paths")
    return {row["path"]: row["discipline"].lower() for row in rows if row["path"]}


@cache
def _plain(name: str) -> str:
    return squeezed(name.lower().strip().removeprefix("the "))


def dots_in(path: str, sheet: Stats) -> int:
    return max(
        (dots for name, dots in sheet.paths.items() if _plain(name) == _plain(path)), default=0
    )


def dots_in_rituals(sheet: Stats) -> int:
    return max(sheet.traits.get(THAUMATURGY, 0), sheet.traits.get(NECROMANCY, 0))


def dots_in_any_path(sheet: Stats) -> int:
    """Count her best path that the chart lacks. Thaumaturgy serves if she has none that it has."""
    discipline = sheet.traits.get(THAUMATURGY, 0)
    if not (discipline and sheet.paths):
        return discipline
    charted = {_plain(name): its for name, its in paths().items()}
    hers = [(charted.get(_plain(name)), dots) for name, dots in sheet.paths.items() if dots]
    uncharted = [dots for its, dots in hers if its is None]
    has_a_path = any(its == THAUMATURGY for its, _ in hers)
    return max([*uncharted, 0 if has_a_path else discipline])
