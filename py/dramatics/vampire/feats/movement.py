from dramatics.calculator.answer import Answer, Figure, Lead
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.kinds import Measure
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import YARDS
from dramatics.inputs.words import count
from dramatics.vampire.traits import DEXTERITY, HEALTH

DISTANCE = Measure("distance", "Distance", 100, YARDS, 100_000)
# The most yards a turn at each health level. The injured manage half their run.
HOBBLED = {"wounded": 7, "mauled": 3, "crippled": 1, "incapacitated": 0}


def paces(ask: Question) -> tuple[int, int, int]:
    """Yards a turn at a walk, a jog and a run."""
    jog, run = 12 + ask[DEXTERITY], 20 + 3 * ask[DEXTERITY]
    most = run // 2 if ask[HEALTH] == "injured" else HOBBLED.get(ask[HEALTH], run)
    return min(7, most), min(jog, most), min(run, most)


def pace(ask: Question, key: str, label: str, gait: str) -> Figure:
    """One of the three paces, with its working."""
    dexterity = ask.dots(DEXTERITY)
    rules = {
        "walk": "7 yards",
        "jog": f"12 + {dexterity} yards",
        "run": f"20 + 3 × {dexterity} yards",
    }
    yards = dict(zip(rules, paces(ask), strict=True))
    how = rules[gait]
    if ask[HEALTH] == "injured" or ask[HEALTH] in HOBBLED:
        how += f", and at most {yards['run']} when {ask[HEALTH]}"
    return Figure(key, label, yards[gait], YARDS, how=f"{how}.")


@calculator(
    "Movement",
    "How far a walk, a jog or a run goes in a turn.",
    inputs=[DEXTERITY, DISTANCE, HEALTH.but(section="main")],
    metric_example={"distance": "100m"},
    keywords="run running walk jog sprint speed distance yards",
    text=[
        "In a turn of about three seconds, a walk covers 7 yards, a jog 12 + Dexterity, and a run "
        "20 + three times Dexterity. Over a long way, the Storyteller may bring in Stamina.",
        book(
            "Wounds slow every pace. The injured manage half a run, the wounded 7 yards, the "
            "mauled 3 and the crippled 1. The incapacitated cannot move."
        ),
    ],
)
def movement(ask: Question) -> Answer:
    run, distance = paces(ask)[-1], ask[DISTANCE]
    how = f"{ask.say(distance, YARDS)} ÷ {ask.say(run, YARDS)}, rounded up."
    turns = steps_to_cover(distance, run) if run else None
    return Answer(
        f"{count(turns, 'turn')} to run {ask.say(distance, YARDS)}"
        if turns is not None
        else "Cannot move at all",
        figures=[
            *(pace(ask, gait, f"{gait.title()}, a turn", gait) for gait in ("walk", "jog", "run")),
            Figure(
                "turns", "Turns at a run", turns, text="Never" if turns is None else "", how=how
            ),
        ],
        detail=f"{ask.say(run, YARDS)} a turn at full speed.",
        leads=[Lead("Give chase", "pursuit", {"dexterity": ask[DEXTERITY], "health": ask[HEALTH]})],
    )
