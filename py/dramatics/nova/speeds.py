"""The movement chart, for running and for swimming."""

from typing import NamedTuple

from dramatics.calculator.charts import chart_rows

SWIMMING = 0.25  # of the combat rate


class Pace(NamedTuple):
    m_per_turn: float
    kph: float
    mph: float


PACES = {
    kind: {
        int(row["speed"]): Pace(*(float(row[f"{column}_{name}"]) for name in Pace._fields))
        for row in chart_rows("dramatics.nova", "movement")
    }
    for kind, column in (("nova", "nova"), ("baseline", "human"))
}
