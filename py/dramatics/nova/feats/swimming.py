from dramatics.calculator.answer import Answer, Chance, Figure, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.calculator.common import MORE_NEEDED, NEEDED
from dramatics.calculator.inputs import Choice, Measure
from dramatics.calculator.lists import Conditions
from dramatics.calculator.numbers import steps_to_cover
from dramatics.calculator.question import Question
from dramatics.calculator.simple import Simple
from dramatics.calculator.units import METRES, MINUTES
from dramatics.calculator.words import percent
from dramatics.dice.spread import hedged
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING, conditions_of, pool
from dramatics.nova.speeds import KIND, PACES, SWIMMING
from dramatics.nova.traits import ATHLETICS, MEGA, SPEED, STAMINA, with_megas

MODE = Choice("mode", "Aim", {"float": "Stay afloat", "distance": "Swim a distance"})
TIME = Measure("minutes", "Time in the water", 60, MINUTES, 100_000)
MINUTES_A_CHECK = {"float": 60, "distance": 15}
CONDITIONS = Conditions(
    "Conditions",
    dict.fromkeys(("extremely-salty", "life-preserver"), -2)
    | dict.fromkeys(("salt-water", "water-wings"), -1)
    | {"kiddie-pool": 0, "swimming-pool": 1, "low-waves": 1}
    | dict.fromkeys(("frigid-water", "medium-waves", "open-water", "downpour"), 2)
    | {"high-waves": 3, "sub-zero-water": 3, "tsunami": 4},
)
WORDING = Wording(
    success="Keeps going, until the next check.",
    failure="Flounders.",
    botch="Sinks, and starts to suffocate.",
)


@calculator(
    "Swimming",
    "Staying afloat or covering distance, from a pool to a tsunami.",
    inputs=[
        MODE,
        *with_megas(STAMINA),
        ATHLETICS,
        TIME,
        CONDITIONS,
        KIND.but(section="modifiers"),
        SPEED.but(section="modifiers"),
        MORE_NEEDED,
        FOLDED_DIFFICULTY,
        *ROLLING,
    ],
    keywords="swim water float drown waves ocean",
    text=[
        "Roll Stamina + Athletics, with Mega-Stamina: once an hour to float, or every 15 minutes "
        "to swim a distance. A swimmer moves at a quarter of the combat rate. It takes a dot of "
        "Athletics to know how.",
        "Most novas with Mega-Stamina can hold their breath for hours. They will not drown, but "
        "they can still tire and sink.",
        Reading("Conditions add up."),
    ],
)
def swimming(ask: Question) -> Answer:
    water = conditions_of(ask, CONDITIONS)
    stroke = pool(ask, STAMINA, ATHLETICS, megas=[MEGA[STAMINA]], harder=water)
    swim = Simple(stroke, ask[NEEDED], WORDING)
    checks = steps_to_cover(ask[TIME], MINUTES_A_CHECK[ask[MODE]])
    every = hedged(
        swim.chance**checks, possible=swim.chance > 0, certain=swim.chance == 1 or not checks
    )
    pace = PACES[ask[KIND]][ask[SPEED]].m_per_turn * SWIMMING
    return Answer(
        "to pass each check",
        swim,
        [
            Chance("chance_all", "Passes every check", every),
            Figure("checks", "Checks", checks),
            Figure("m_per_turn", "Swims, a turn", pace, METRES),
        ],
        ruling="Without a dot of Athletics, this character cannot swim." * (not ask[ATHLETICS]),
        detail=f"{percent(every)} to pass all {checks}." * (checks > 1),
    )
