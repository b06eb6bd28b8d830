from collections.abc import Mapping

from dramatics.attempts.extended import Extended
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Figure, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, Reading, calculator
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS
from dramatics.inputs.kinds import Choice, Count, Pick, Trait
from dramatics.inputs.question import Question
from dramatics.vampire.persona import is_v20
from dramatics.vampire.rolling import EDITION, HARDEST, pool, rolling
from dramatics.vampire.traits import DEXTERITY, LARCENY, PERCEPTION, SECURITY

MODE = Choice("mode", "Job", {"lock": "Pick a lock", "alarm": "Beat an alarm", "setup": "Set up"})
ATTRIBUTE = Pick("attribute", DEXTERITY, PERCEPTION)
TRIES = Count("tries", "Tries", 1, (1, 50))
STANDARD_LOCK = 5
BOTCH = "The tools break, or something worse goes wrong."
LOCK = Wording("The lock gives.", "The lock holds.", BOTCH)
ALARM = Wording("The alarm never stirs.", "An alarm, a noise, or someone looks up.", BOTCH)
SETUP = Wording("The security is in place.", "The system is not finished.", BOTCH)


def _skill(ask: Question) -> Trait:
    """Choose the edition's own Skill, unless only the other is given or has dots."""
    own, other = (LARCENY, SECURITY) if ask[EDITION] == "v20" else (SECURITY, LARCENY)
    if ask.was_given(other) and not (ask.was_given(own) and ask[own]):
        return other
    return own


def _not_from_a_sheet(_: str, texts: Mapping[str, str]) -> set[str]:
    return {(SECURITY if is_v20(texts) else LARCENY).name}


@calculator(
    "Intrusion",
    "Picking locks, beating alarms, and setting them up.",
    inputs=[
        MODE,
        ATTRIBUTE,
        DEXTERITY,
        PERCEPTION,
        *(trait.but(looked_up=True) for trait in (SECURITY, LARCENY)),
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
        "V20 calls the Skill Larceny. Either serves for the other, if that has no dots.",
        BOTCH_PART_WAY,
    ],
    idle=_not_from_a_sheet,
)
def intrusion(ask: Question) -> Answer:
    hands, needed = pool(ask, ask.picked(ATTRIBUTE), _skill(ask)), ask[NEEDED]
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
