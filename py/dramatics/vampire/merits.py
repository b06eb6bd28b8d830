"""The Merits, Flaws and clan weaknesses that touch a roll most often."""

from dramatics.calculator.charts import chart_rows
from dramatics.calculator.merits import TARGET, Merit, Merits
from dramatics.vampire.traits import PHYSICAL, SHEET, VIRTUES

HUGE_SIZE, LIGHT_SLEEPER, IRON_WILL = "huge-size", "light-sleeper", "iron-will"
AWAKENING = "awakening"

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
MERIT_CHART[IRON_WILL] = MERIT_CHART[IRON_WILL]._replace(applies_to=("willpower", TARGET))

_ATTRIBUTES = SHEET["Attributes"]
MERITS = Merits(
    MERIT_CHART,
    {
        "physical": PHYSICAL,
        "social": _ATTRIBUTES[3:6],
        "mental": _ATTRIBUTES[6:],
        "virtue": VIRTUES,
    },
    feats=("frenzy", AWAKENING),
)
