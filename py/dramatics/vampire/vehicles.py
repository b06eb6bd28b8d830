"""The vehicle chart, for driving and for chases."""

from functools import cache
from typing import NamedTuple

from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Chart
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.kinds import Choice
from dramatics.inputs.question import Question
from dramatics.inputs.units import MPH


class Vehicle(NamedTuple):
    name: str
    safe_mph: int
    max_mph: int
    maneuver: int

    @property
    def cap(self) -> Term:
        return Term(f"{self.name}’s Maneuver", self.maneuver)


VEHICLES = {
    row["id"]: Vehicle(row["name"], int(row["safe_mph"]), int(row["max_mph"]), int(row["maneuver"]))
    for row in chart_rows("dramatics.vampire", "vehicles")
}
VEHICLE = Choice("vehicle", "Vehicle", {key: each.name for key, each in VEHICLES.items()}).but(
    default="sedan"
)


@cache
def _rows(units: str) -> list[tuple[str, ...]]:
    say = Question({}, {}, units).say_limit
    return [
        (name, say(safe, MPH), say(top, MPH), str(maneuver))
        for name, safe, top, maneuver in VEHICLES.values()
    ]


def vehicle_chart(ask: Question) -> Chart:
    columns = ("Vehicle", "Safe", "Top", "Maneuver")
    return Chart("Vehicles", columns, _rows(ask.units), list(VEHICLES).index(ask[VEHICLE]))
