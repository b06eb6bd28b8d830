"""A game's charts, kept as CSV beside its rules."""

import csv
from functools import cache
from pkgutil import get_data


@cache
def chart_rows(game_package: str, name: str) -> list[dict[str, str]]:
    data = get_data(game_package, f"charts/{name}.csv")
    if data is None:
        raise FileNotFoundError(name)
    return list(csv.DictReader(data.decode().splitlines()))
