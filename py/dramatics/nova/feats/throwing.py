from dramatics.attempts.plots import Ruler
from dramatics.attempts.pool import Term, in_use
from dramatics.attempts.simple import Scale, Simple
from dramatics.calculator.answer import Answer, Chart, Figure, Wording
from dramatics.calculator.calculator import Reading, as_printed, book, calculator
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Choice, Count, Flag, Measure
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET
from dramatics.inputs.words import listed
from dramatics.nova import traits
from dramatics.nova.harm import THE_TRACK, NovaVictim, hurt_inputs
from dramatics.nova.rolling import (
    FOLDED_DIFFICULTY,
    ROLLING,
    WORTH_READING,
    effective,
    how_effective,
    pool,
)
from dramatics.nova.traits import ATHLETICS, DEXTERITY, MEGA, STRENGTH, with_megas

PURPOSE = Choice("purpose", "Purpose", {"distance": "For distance", "attack": "To hit"})
SIZE = Count(
    "size", "Object’s Size", 1, (0, 30), presets={"Coin": 0, "Brick": 1, "Person": 5, "Sedan": 12}
)
DISTANCE = Measure("distance", "Distance", 30, FEET, 1_000_000)
DEFENSE = traits.DEFENSE.but(label="Target’s Defense", theirs=True, section="opponent")
ARMOR = traits.ARMOR.but(label="Target’s Armor", theirs=True, section="opponent")
SHARP = Flag("sharp", "It is sharp", hint="The damage is lethal.")
HEAVY = 4
HEAVY_FEET = [0, *(int(row["feet"]) for row in chart_rows("dramatics.nova", "heavy_throw"))]
RANGE_DICE = {"short": 0, "medium": -2, "long": -4}
ATTACK = Wording("It hits.", "It misses.", "It hits something that it should not have.")


def _extra_feet(size: int, rolled: int) -> int:
    if size >= HEAVY:
        return HEAVY_FEET[min(rolled, len(HEAVY_FEET) - 1)]
    return 30 * rolled if size else 0


def _needed(size: int, feet_more: float) -> int | None:
    if feet_more <= 0:
        return 0
    if size >= HEAVY:
        return next((rolled for rolled, feet in enumerate(HEAVY_FEET) if feet >= feet_more), None)
    return steps_to_cover(feet_more, 30) if size else None


def _needs(needed: int | None, how: str) -> Figure:
    text = "Out of reach" if needed is None else ""
    return Figure("needed", "Successes needed", needed, text=text, how=how)


def _reach(ask: Question, key: str, label: str, feet: int, how: str) -> Figure:
    return Figure(key, label, feet, FEET, ask.say_limit(feet, FEET), how)


def _for_distance(ask: Question, base: int, outline: Answer) -> Answer:
    size, distance = ask[SIZE], ask[DISTANCE]
    needed, there = _needed(size, distance - base), ask.say(distance, FEET)
    heave = pool(ask, STRENGTH, Term("Size", -size), ATHLETICS, megas=[MEGA[STRENGTH]])
    rate = (
        "by the heavy chart"
        if size >= HEAVY
        else f"at {ask.say(_extra_feet(size, 1), FEET)} a success"
    )
    how = f"{ask.say(max(0, distance - base), FEET)} more than it flies with no roll, {rate}."
    answer = outline._replace(figures=[*outline.figures, _needs(needed, how)])
    if size >= HEAVY:
        rows = [(str(n), f"+{ask.say(feet, FEET)}") for n, feet in enumerate(HEAVY_FEET) if n]
        chart = Chart(
            "Heavy throws", ("Successes", "Distance"), rows, needed - 1 if needed else None
        )
        answer = answer._replace(chart=chart)
    if not needed:
        headline = f"Cannot reach {there}" if needed is None else f"Reaches {there} with no roll"
        return answer._replace(headline=headline, chance=float(needed == 0))

    def flies(rolled: int) -> int:
        return base + _extra_feet(size, rolled)

    wording = Wording(
        success=lambda rolled: f"Gets there: it can fly {ask.say(flies(rolled), FEET)}.",
        failure=lambda rolled: f"Lands {ask.say(distance - flies(rolled), FEET)} short.",
        botch="It slips out of the grip.",
    )
    attempt = Simple(heave, needed, wording, scale=Scale("The throw", flies, FEET))
    return answer._replace(headline=f"to reach {there}", attempt=attempt)


def _to_hit(ask: Question, bands: dict[str, int], outline: Answer) -> Answer:
    size, distance = ask[SIZE], ask[DISTANCE]
    band = next((name for name, limit in bands.items() if distance <= limit), "out")
    penalties = in_use(
        Term("Defense", -ask[DEFENSE]),
        Term("Armor", -ask[ARMOR]),
        Term(f"{band.title()} range", RANGE_DICE.get(band, 0)),
    )
    arm, heft = (STRENGTH, [Term("Size", size)]) if size >= HEAVY else (DEXTERITY, [])
    throw = pool(ask, arm, *heft, ATHLETICS, *penalties, megas=[MEGA[arm]])
    target, damage = NovaVictim(ask.opp), "lethal" if ask[SHARP] else "bashing"
    wording = ATTACK._replace(
        sequel=lambda outcome, rolled: target.hit(damage, rolled) if outcome == "success" else None
    )
    ends = listed([ask.say_limit(feet, FEET) for feet in bands.values()])
    how = f"{ask.say(distance, FEET)}, where the bands end at {ends}."
    figures = [Figure("band", "Range band", band, how=how), *outline.figures]
    answer = outline._replace(figures=figures, peril=target.peril())
    if band == "out":
        return answer._replace(
            headline=f"Out of range: {ask.say_limit(bands['long'], FEET)} at most"
        )
    return answer._replace(
        headline=f"to hit at {band} range", attempt=Simple(throw, ask[NEEDED], wording)
    )


@calculator(
    "Throwing",
    "How far anything flies, from a coin to a sedan, and whether it hits.",
    inputs=[
        PURPOSE,
        SIZE,
        DISTANCE,
        *with_megas(STRENGTH, DEXTERITY),
        ATHLETICS,
        DEFENSE,
        ARMOR,
        SHARP,
        *(field.opposing() for field in hurt_inputs()),
        MORE_NEEDED,
        FOLDED_DIFFICULTY,
        *ROLLING,
    ],
    example={"size": 5, "strength": 4, "mega_strength": 2, "athletics": 3, "distance": 120},
    keywords="throw toss hurl car sedan range attack",
    text=[
        "The margin is effective Strength less the object’s Size. Up to Size 3, it flies 30 feet "
        "for each point of margin with no roll; from Size 4, 10 feet. To go further, roll Strength "
        "− Size + Athletics, with Mega-Strength: 30 feet a success, or the heavy chart’s figure. "
        "A coin flies 50 feet for each dot of effective Dexterity and Athletics, and no further.",
        "To hit, roll Dexterity + Athletics with Mega-Dexterity; from Size 4, Strength + Size + "
        "Athletics with Mega-Strength. Short, medium and long range end at 5, 10 and 20 feet for "
        "each point of margin, or at 2, 5 and 10 for a heavy object.",
        WORTH_READING,
        Reading(
            "With no margin, an object cannot be thrown. Size 0 uses the light ranges. The heavy "
            "chart adds to the free distance, heavy ranges use effective Strength where the source "
            "has bare Mega-Strength, and Defense and Armor take dice."
        ),
        as_printed("Size adds dice to a heavy attack."),
        book("Medium range takes 2 dice, and long range 4."),
        "Each success of a hit is a bashing level on the target, or a lethal one if it is sharp.",
        THE_TRACK,
    ],
    opponent="The target",
)
def throwing(ask: Question) -> Answer:
    size, distance, attack = ask[SIZE], ask[DISTANCE], ask[PURPOSE] == "attack"
    margin = max(0, effective(ask, STRENGTH) - size)
    throwable = margin > 0 or size == 0
    spare = f"{how_effective(ask, STRENGTH)} − Size {size} leaves a margin of {margin}."
    rate = 10 if size >= HEAVY else 30
    base, how = margin * rate, f"{spare} Each point is {ask.say(rate, FEET)}."
    if size == 0:
        base = 50 * (effective(ask, DEXTERITY) + ask[ATHLETICS])
        how = f"{ask.say(50, FEET)} × ({how_effective(ask, DEXTERITY)} + {ask.dots(ATHLETICS)})."
    reach = (2, 5, 10) if size >= HEAVY else (5, 10, 20)
    bands = {name: margin * feet for name, feet in zip(RANGE_DICE, reach, strict=True)}
    figures = [
        _reach(ask, "base", "Flies with no roll", base, how),
        *(
            _reach(
                ask,
                name,
                f"{name.title()} range",
                bands[name],
                f"A margin of {margin} × {ask.say(feet, FEET)}.",
            )
            for name, feet in zip(bands, reach, strict=True)
        ),
        Figure("throwable", "Can be thrown", throwable, how=spare),
    ]
    if not throwable:
        detail = f"It takes an effective Strength of {size + 1}."
        beyond = Figure("band", "Range band", "out", how=detail) if attack else _needs(None, detail)
        peril = NovaVictim(ask.opp).peril() if attack else None
        return Answer("Too big to throw", None, [*figures, beyond], 0, detail=detail, peril=peril)
    marks = [(name.title(), feet, ask.say_limit(feet, FEET)) for name, feet in bands.items()]
    ruler = (
        Ruler("Range bands, for an attack", marks, distance, ask.say(distance, FEET))
        if margin
        else None
    )
    outline = Answer("", None, figures, 0, plot=ruler)
    return _to_hit(ask, bands, outline) if attack else _for_distance(ask, base, outline)
