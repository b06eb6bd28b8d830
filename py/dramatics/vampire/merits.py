"""The Merits, Flaws and clan weaknesses that touch a roll most often."""

from dramatics.calculator.charts import chart_rows
from dramatics.calculator.merits import Merit

MERIT_CHART = {
    row["id"]: Merit(
        row["name"],
        int(row["points"]),
        tuple(row["applies_to"].split()),
        int(row["dice"]),
        int(row["difficulty"]),
        row["when"],
        row["note"],
        row["id"],
    )
    for row in chart_rows("dramatics.vampire", "merits")
}
