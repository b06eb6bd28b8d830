from dramatics.attempts.pool import terms_in_words, total
from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Figure, Wording, only, roll_needed
from dramatics.calculator.calculator import Reading, as_printed, calculator
from dramatics.inputs.kinds import Flag, Pick
from dramatics.inputs.lists import HELPER_NAMES, Conditions, Helpers
from dramatics.inputs.question import Question
from dramatics.nova.rolling import (
    FOLDED_DIFFICULTY,
    ROLLING,
    conditions_of,
    helpers,
    opposing,
    pool,
)
from dramatics.nova.traits import (
    COMPOSURE,
    DEXTERITY,
    DRIVE,
    INTELLIGENCE,
    MEGA,
    STEALTH,
    WITS,
    with_megas,
)

ABILITY = Pick("ability", STEALTH, DRIVE)
HELPERS = Helpers("Other shadowers’ pools", 100, hint="One pool for each: 4, 5")
CONDITIONS = Conditions(
    "Conditions",
    {"bustling-city": 3, "acute-sense": 2, "long-distance": 2, "night-vision": 1}
    | {"empty-road": -1, "darkness": -2, "paranoia": -2},
    hint="These change the watcher’s Difficulty: plus helps the shadower.",
)
TRACKED = Flag("tracked", "By tracker or satellite")
WARY = Flag("wary", "The target is wary")
WORDING = Wording(
    success="The target never looks twice.",
    failure="The tail is spotted.",
    botch="The tail blunders into plain view.",
)
DARKNESS = "As printed, darkness helps the watcher, not the shadower."


@calculator(
    "Shadowing",
    "Tailing someone, alone, as a team or by satellite.",
    inputs=[
        ABILITY,
        *with_megas(DEXTERITY),
        STEALTH,
        DRIVE,
        CONDITIONS,
        TRACKED,
        WARY,
        HELPERS,
        HELPER_NAMES,
        FOLDED_DIFFICULTY,
        *ROLLING,
        *opposing(*with_megas(WITS, INTELLIGENCE, COMPOSURE)),
    ],
    keywords="tail follow stalk surveillance spotted tracker",
    opponent="The watcher",
    text=[
        "Roll Dexterity + Stealth on foot, or + Drive in a vehicle, with Mega-Dexterity. Other "
        "shadowers add their successes. The watcher rolls Wits + Composure, with Mega-Wits.",
        "With a tracker or a satellite there is no roll, unless the target is wary or paranoid. "
        "Then the watcher rolls Intelligence + Composure, with both Megas.",
        Reading("The watcher needs more successes than the shadowers. The leader’s botch fails."),
        as_printed(
            "The conditions keep their signs. So the two senses are the shadower’s, and darkness "
            "helps the watcher."
        ),
    ],
)
def shadowing(ask: Question) -> Answer:
    conditions = conditions_of(ask, CONDITIONS)
    how = terms_in_words(conditions) or "0, with no conditions."
    detection = Figure("detection", "Added to the watcher’s Difficulty", total(conditions), how=how)
    if ask[TRACKED] and not (ask[WARY] or "paranoia" in ask[CONDITIONS]):
        return Answer("Followed, with no roll", None, [detection, roll_needed(needed=False)], 1)
    mind = INTELLIGENCE if ask[TRACKED] else WITS
    megas = [MEGA[mind], MEGA[COMPOSURE]] if ask[TRACKED] else [MEGA[mind]]
    others = ask[HELPERS]
    tail = Resisted(
        pool(ask, DEXTERITY, ask.picked(ABILITY), megas=[MEGA[DEXTERITY]]),
        pool(ask.opp, mind, COMPOSURE, megas=megas, name="Watcher", harder=conditions),
        "hold",
        WORDING,
        helpers=helpers(ask, others),
    )
    notes = only(("darkness" in ask[CONDITIONS], DARKNESS))
    return Answer("to follow unseen", tail, [detection, roll_needed(needed=True)], notes=notes)
