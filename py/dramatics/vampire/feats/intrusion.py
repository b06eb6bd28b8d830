from dramatics.attempts.extended import Extended
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Figure, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, Reading, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.kinds import Choice, Count, Pick
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import HARDEST, pool, rolling
from dramatics.vampire.traits import DEXTERITY, PERCEPTION, SECURITY

MODE = Choice("mode", "Job", {"lock": "Pick a lock", "alarm": "Beat an alarm", "setup": "Set up"})
ATTRIBUTE = Pick("attribute", DEXTERITY, PERCEPTION)
TRIES = Count("tries", "Tries", 1, (1, 50))
STANDARD_LOCK = 5
BOTCH = "The tools break, or something worse goes wrong."
LOCK = Wording("The lock gives.", "The lock holds.", BOTCH)
ALARM = Wording("The alarm never stirs.", "An alarm, a noise, or someone looks up.", BOTCH)
SETUP = Wording("The security is in place.", "The system is not finished.", BOTCH)


@calculator(
    "Intrusion",
    "Picking locks, beating alarms, and setting them up.",
    inputs=[
        MODE,
        ATTRIBUTE,
        DEXTERITY,
        PERCEPTION,
        SECURITY,
        TRIES,
        ROLLS,
        NEEDED,
        ON_BOTCH,
        *rolling(STANDARD_LOCK, {"Standard lock": 5, "Good safe": 8, "Fort Knox": 10}),
    ],
    keywords="lockpick lock pick break-in burglary alarm security safe larceny",
    text=[
        "Roll Dexterity or Perception + Security. A lock can be tried again until a botch ends "
        "the attempts. Active security allows one try, and a failure gives the intruder away.",
        "With the right equipment, the same roll builds a security system, as an extended action.",
        Reading(
            "Each success built in makes it 1 harder to breach than a standard lock, up to 10."
        ),
        BOTCH_PART_WAY,
    ],
)
def intrusion(ask: Question) -> Answer:
    hands, needed = pool(ask, ask.picked(ATTRIBUTE), SECURITY), ask[NEEDED]
    if ask[MODE] == "alarm":
        return Answer("to get past the alarm", Simple(hands, needed, ALARM))
    if ask[MODE] == "setup":
        breach = min(STANDARD_LOCK + needed, HARDEST)
        how = f"A standard lock’s {STANDARD_LOCK} + {needed} built in, and {HARDEST} at most."
        return Answer(
            f"to build security of difficulty {breach}",
            Extended(hands, needed, ask[ROLLS], ask[ON_BOTCH], SETUP),
            [Figure("breach_difficulty", "Difficulty to breach", breach, how=how)],
        )
    tries = ask[TRIES]
    picking = Extended(hands, needed, tries, "end", LOCK, adds=False, step="attempt")
    return Answer(
        f"to open the lock in {tries} tries" if tries > 1 else "to open the lock", picking
    )
