from functools import cache

from dramatics.attempts.pool import Pool
from dramatics.calculator.answer import Answer, WhatIf, only
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.inputs.common import SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.kinds import Count
from dramatics.inputs.question import Question
from dramatics.inputs.words import count
from dramatics.vampire.feats.hunting import AREA, AREAS, FEEDING, grounds_chart, hunting, search_of
from dramatics.vampire.fitness import still_waking
from dramatics.vampire.harm import BOXES_LEFT, level_with
from dramatics.vampire.nightly import Body, Nights
from dramatics.vampire.rolling import (
    DAYTIME,
    DIFFICULTY,
    FRENZIED,
    IGNORE_WOUNDS,
    looked_up_difficulty,
    rolling,
)
from dramatics.vampire.tracks import MOST_BOXES, NIGHT_ENDS, PASSING, most_blood
from dramatics.vampire.traits import BLOOD, FAME, GENERATION, HEALTH, HERD, PERCEPTION, SELF_CONTROL

NIGHTS = Count(
    "nights", "Nights", 7, (1, 60), presets={"A week": 7, "Two weeks": 14, "A month": 30}
)
HOURS = Count("hours", "Hours a night", 3, (0, 12))
HEALABLE = Count("healable", "Bashing and lethal levels", 0, (0, MOST_BOXES)).but(personal=True)
AGGRAVATED = HEALABLE.but(name="healable_aggravated", label="Aggravated levels")
# No Willpower is spent, and her wounds follow her boxes.
_NOT_CHOSEN = {field.name for field in (SPEND_WILLPOWER, WILLPOWER_LEFT, IGNORE_WOUNDS, HEALTH)}


def _body(ask: Question) -> Body:
    most, marked = most_blood(ask[GENERATION]), ask[HEALABLE] + ask[AGGRAVATED]
    if ask[BLOOD] > most:
        raise ask.refusal(BLOOD, f"cannot be more than this generation holds, which is {most}")
    left = ask.get(BOXES_LEFT, max(0, BOXES_LEFT.default - marked))
    boxes = MOST_BOXES if ask.was_given(BOXES_LEFT) else BOXES_LEFT.default
    if marked + left > boxes:
        field = HEALABLE if ask[HEALABLE] else AGGRAVATED
        raise ask.refusal(
            field, f"do not fit: that takes {marked + left} boxes, of {boxes} at most"
        )
    return Body(ask[BLOOD], ask[HEALABLE], ask[AGGRAVATED], left)


def _what_would_help(ask: Question) -> list[WhatIf]:
    hours, (_, difficulty) = ask[HOURS], AREAS[ask[AREA]]
    longer = {min(more, HOURS.limits[1]) for more in (hours + 1, hours + 3)} - {hours}
    changes = [WhatIf(f"{count(n, 'hour')} a night", HOURS.name, n) for n in sorted(longer)]
    easier = [area for area, (_, theirs) in AREAS.items() if theirs < difficulty]
    if hours and easier and not ask.was_given(DIFFICULTY):
        nearest = max(easier, key=lambda area: AREAS[area][1])
        best = min(easier, key=lambda area: AREAS[area][1])
        changes += [WhatIf(AREAS[a][0], AREA.name, a) for a in dict.fromkeys((nearest, best))]
    return changes


@calculator(
    "Nights passing",
    "A week or a month of waking, hunting and healing.",
    inputs=[
        *(NIGHTS, HOURS, AREA),
        *(BLOOD, GENERATION, HEALABLE, AGGRAVATED),
        *(PERCEPTION, HERD, FAME, SELF_CONTROL.but(label="Self-Control or Instinct")),
        *(BOXES_LEFT.but(section="modifiers"), PASSING),
        looked_up_difficulty(),
        *(field for field in rolling() if field.name not in _NOT_CHOSEN),
    ],
    example={"nights": 14, "hours": 1, "blood": 3, "healable": 2},
    unfit=still_waking,
    idle=lambda *_: {DAYTIME.name, FRENZIED.name},
    keywords="downtime night week weeks month days time passes skip rest sleep recover starve",
    text=[
        book(
            "Waking costs a point of blood, or a lethal level if there is none. With no box left "
            "for that, it is torpor. A bashing or lethal level heals for a point, and an "
            "aggravated one for five and a day’s sleep."
        ),
        Reading(
            "Each night the vampire wakes, heals bashing and lethal levels while more than a point "
            "is left, and hunts, feeding at most once. Then, with 6 blood or more, one aggravated "
            "level heals by day."
        ),
        Reading(
            "The hunt is rolled as in Hunting, with no Willpower. Wounds take dice by the boxes "
            "left that night, and with none left there is no hunt."
        ),
        book("A vampire is hungry with less blood than 7 less Self-Control."),
    ],
)
def nights(ask: Question) -> Answer:
    @cache
    def hunt(boxes_left: int) -> Pool:
        given = {**ask.given, HEALTH.name: level_with(boxes_left)}
        hunter = Question(hunting.inputs, given, ask.units)
        hunter.kinds = ask.kinds
        search = search_of(hunter)
        ask.used |= {name: value for name, value in hunter.used.items() if name in ask.inputs}
        return search

    body = _body(ask)
    attempt = Nights(
        body,
        ask[NIGHTS],
        ask[HOURS],
        hunt,
        catch=FEEDING.pool,
        most_blood=most_blood(ask[GENERATION]),
        self_control=ask[SELF_CONTROL],
        passing=[NIGHT_ENDS] if ask[PASSING] else [],
    )
    wounded = body.healable or body.aggravated
    return Answer(
        f"never to run dry in {count(ask[NIGHTS], 'night')}",
        attempt,
        chart=grounds_chart(ask),
        for_all="that nobody runs dry",
        beside=["hungry", *only((wounded, "healed"), (ask[NIGHTS] > body.boxes_left, "torpor"))],
        helps=_what_would_help(ask),
    )
