"""Nova's dice commands: Dice Maiden's `4cod`, and Tzimisce's `/chance`."""

import re
from collections.abc import Sequence

from dramatics.attempts.pool import Pool
from dramatics.calculator.character import Character
from dramatics.calculator.commands import Code, Dialect, Inputs
from dramatics.calculator.switches import EVERY_GAMES, NO_WOUNDS, alone, anywhere
from dramatics.inputs import words
from dramatics.inputs.common import POOL
from dramatics.nova.house_rules import AGAIN, DIFFICULTY_RULE, MEGA_AUTOS, TARGET
from dramatics.nova.roll import NEVER, Roll
from dramatics.nova.rolling import DIFFICULTY, MEGA_DOTS, ROTE, WOUND_PENALTY
from dramatics.nova.traits import MEGA

# As players spell them, on sheets and in dice commands.
# Aberrant's Perception, Appearance and Charisma are not Nova's, but Megas line up under them.
ATTRIBUTE_NAMES = {
    "strength": "strength, str",
    "dexterity": "dexterity, dex",
    "stamina": "stamina, sta, stam",
    "intelligence": "intelligence, int",
    "wits": "wits, wit",
    "resolve": "resolve, res",
    "presence": "presence, pre",
    "manipulation": "manipulation, man, manip",
    "composure": "composure, com",
    "perception": "perception, per",
    "appearance": "appearance, app",
    "charisma": "charisma, cha",
}
SHORT_NAMES = {
    **ATTRIBUTE_NAMES,
    "willpower": "wp",
    "crafts": "craft",
    "computer": "computers",
    "drive": "driving",
    "socialize": "socialise",
}


def _code(text: str) -> Code | None:
    if bot := re.match(r"(?i)/chance\b", text):
        return Code({POOL.name: 0}, text[bot.end() :])
    cod = r"(?i)(\d+) ?cod ?(r?)(10|9|8|)(r?)(?: ?([+-]) ?(\d+)(?! ?d))?(?!\w|[ -]again)"
    if not (bot := re.match(cod, text)):
        return None
    inputs: dict[str, object] = {
        POOL.name: bot[1],
        ROTE.name: int(bool(bot[2] or bot[4])),
        AGAIN.name: bot[3] or 10,
        TARGET.name: 8,
        DIFFICULTY_RULE.name: "dice",
    }
    # The bot adds to the successes, as a Mega dot does, or takes from them, as Difficulty can.
    if bot[5] == "+":
        inputs |= {MEGA_DOTS.name: bot[6], MEGA_AUTOS.name: 1}
    elif bot[5] == "-":
        inputs |= {DIFFICULTY.name: bot[6], DIFFICULTY_RULE.name: "successes"}
    return Code(inputs, text[bot.end() :])


def _brought(character: Character, traits: Sequence[str]) -> Inputs:
    ratings, megas = character.ratings(), MEGA.by_name
    return {MEGA_DOTS.name: sum(ratings[megas[name].name] for name in traits if name in megas)}


def _said(pool: Pool) -> tuple[str, list[str]]:
    assert isinstance(pool.roll, Roll)
    roll = pool.roll.as_thrown()
    special = [] if roll.again == NEVER else [f"{roll.again}-again"]
    if roll.rote:
        special.append("rote")
    if roll.toll:
        special.append(f"less {words.successes(roll.toll)}")
    thrown = words.dice(roll.dice) if pool.roll.dice else "a chance die"
    return f"{thrown} at target {roll.target}", special


DIALECT = Dialect(
    SHORT_NAMES,
    switches=[
        *EVERY_GAMES,
        anywhere(r"\bno[ -](?:10[ -]?)?again", {AGAIN.name: "none"}),
        *(anywhere(rf"\b{n}[ -]?again", {AGAIN.name: n}) for n in (8, 9, 10)),
        anywhere(NO_WOUNDS, {WOUND_PENALTY.name: 0}),
        alone("rote", {ROTE.name: 1}),
    ],
    code=_code,
    brought=_brought,
    said=_said,
    of_rolls=("mega", "megas", "rote", "chance"),
)
