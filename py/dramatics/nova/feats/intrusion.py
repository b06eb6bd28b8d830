from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Term
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, Reading, as_printed, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.kinds import Choice
from dramatics.inputs.question import Question
from dramatics.inputs.words import signed
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING, pool
from dramatics.nova.traits import DEXTERITY, INTELLIGENCE, LARCENY, MEGA, WITS, with_megas

MODE = Choice(
    "mode", "Job", {"mechanical": "Mechanical", "electronic": "Electronic", "setup": "Set up"}
)
LOCKS = {
    "padlock": Term("Standard padlock", 1),
    "home": Term("Home security system", 3),
    "scanner": Term("ID scanner", 5),
    "other": Term("Something else", 0),
}
LOCK = Choice("lock", "Lock", {key: f"{name} ({signed(by)})" for key, (name, by) in LOCKS.items()})
# Each job's Attribute, and whose Mega it takes.
POOLS = {
    "mechanical": (DEXTERITY, DEXTERITY),
    "electronic": (INTELLIGENCE, WITS),
    "setup": (INTELLIGENCE, INTELLIGENCE),
}
BREAKING = Wording("It opens.", "It stays shut.", "It jams, or an alarm goes off.")
BUILDING = Wording(
    success=lambda built: f"Secured: +{built} Difficulty to get past.",
    failure="It is not secure yet.",
    botch="It only looks secure.",
)


@calculator(
    "Intrusion",
    "Padlocks, alarms and scanners, and fitting your own.",
    inputs=[
        MODE,
        LOCK,
        *with_megas(DEXTERITY, INTELLIGENCE),
        MEGA[WITS],
        LARCENY,
        NEEDED,
        ROLLS,
        ON_BOTCH,
        FOLDED_DIFFICULTY,
        *ROLLING,
    ],
    keywords="lockpick lock pick padlock break-in burglary alarm security larceny",
    text=[
        "A mechanical lock is Dexterity + Larceny, with Mega-Dexterity. An electronic one is "
        "Intelligence + Larceny. A tough job can be an extended action.",
        "Securing one door or window is Intelligence + Larceny, and each success is +1 Difficulty "
        "for an intruder. A whole building also takes Technology rolls, for devices and design.",
        as_printed(
            "Electronic locks take Mega-Wits, though Mega-Intelligence may have been meant."
        ),
        Reading("Setting up takes Mega-Intelligence."),
        BOTCH_PART_WAY,
    ],
)
def intrusion(ask: Question) -> Answer:
    attribute, mega = POOLS[ask[MODE]]
    setup = ask[MODE] == "setup"
    lock = [] if setup else [LOCKS[ask[LOCK]]]
    work = pool(ask, attribute, LARCENY, megas=[MEGA[mega]], harder=lock)
    attempt = Extended(
        work, ask[NEEDED], ask[ROLLS], ask[ON_BOTCH], BUILDING if setup else BREAKING
    )
    return Answer("to secure it" if setup else "to get in", attempt)
