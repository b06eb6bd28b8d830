"""The paths of blood magic. A sheet may also have others, by any name."""

from functools import cache

from dramatics.calculator.charts import chart_rows


@cache
def paths() -> dict[str, str]:
    """Give each path's Discipline, by the path's name: {"Path of Blood": "thaumaturgy"}."""
    rows = chart_rows("dramatics.vampire", "paths")
    return {row["path"]: row["discipline"].lower() for row in rows if row["path"]}
