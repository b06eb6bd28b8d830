"""Vampire's dice commands: Tzimisce's `/mm` family, and Dice Maiden's `4wod8`."""

import re
from collections.abc import Sequence

from dramatics.attempts.pool import Pool
from dramatics.calculator.character import Character
from dramatics.calculator.commands import WILLPOWER_SWITCH, Code, Dialect, Inputs, Opener, alone
from dramatics.inputs import words
from dramatics.inputs.common import POOL
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.vampire.roll import Roll
from dramatics.vampire.rolling import (
    BURDEN,
    CANCEL_AUTOS,
    DAYTIME,
    DIFFICULTY,
    EXTRA_AUTOS,
    NO_BOTCH,
    SPECIALTY,
    TENS,
)
from dramatics.vampire.traits import HEALTH, HUMANITY, POTENCE, STRENGTH, WILLPOWER

# As players spell them, on sheets and in dice commands.
SHORT_NAMES = {
    "strength": "str",
    "dexterity": "dex",
    "stamina": "sta, stam",
    "charisma": "cha, chr",
    "manipulation": "man, manip",
    "appearance": "app",
    "perception": "per, perc, percep",
    "intelligence": "int, intel",
    "wits": "wit",
    "presence": "pre",
    "willpower": "wp",
    "crafts": "craft",
    "computer": "computers",
    "drive": "driving",
    "finance": "finances",
    "firearms": "firearm",
    "science": "sciences",
    "conscience": "conviction, conscience/conviction, conviction/conscience",
    "self_control": "instinct, instincts, self-control/instinct, self-control/instincts",
    "generation": "gen",
}
# Damage and soak are not actions, so nothing that hinders an action touches them.
_HARM = {NO_BOTCH.name: 1, HEALTH.name: "", BURDEN.name: "", DAYTIME.name: ""}
_TENS = {"reroll": "a 10 adds a die", "double": "a 10 is two hits"}


def _tzimisce(text: str) -> Opener | None:
    """`w` spends Willpower and `z` cannot botch. `c` only shortens the bot's reply."""
    if not (bot := re.match(r"(?i)[/!]?c?z?m[mw]\b|[/!]m[cwz]{0,3}\b", text)):
        return None
    letters = {"w": "wp", "z": "no botch"}
    return Opener([letters[each] for each in bot[0].lower() if each in letters], text[bot.end() :])


def _dice_maiden(text: str) -> Code | None:
    if not (bot := re.match(r"(?i)(\d+) ?wod ?(\d*)(c?)(?: ?([+-]) ?(\d+))?(?!\w)", text)):
        return None
    pool, difficulty, tens_cancel, sign, amount = bot.groups()
    if tens_cancel:
        raise Refusal(
            f"{quoted(bot[0])} has 10s cancel 1s, and we have no such rule. Leave out the c."
        )
    if sign == "-":
        raise Refusal(
            f"{quoted(bot[0])} takes successes away, and no Vampire roll does. "
            "Roll fewer dice, or raise the difficulty."
        )
    inputs: dict[str, object] = {POOL.name: pool, DIFFICULTY.name: difficulty, TENS.name: "plain"}
    if amount:  # the bot adds it to hits less 1s, so 1s can take it away
        inputs |= {EXTRA_AUTOS.name: amount, CANCEL_AUTOS.name: 1}
    return Code(inputs, text[bot.end() :])


def _brought(character: Character, traits: Sequence[str]) -> Inputs:
    inputs: dict[str, object] = {}
    if STRENGTH.name in traits:
        inputs[POTENCE.name] = character.ratings()[POTENCE.name]
    if WILLPOWER.name in traits or HUMANITY.name in traits:
        inputs[HEALTH.name] = ""
    return inputs


def _said(pool: Pool) -> tuple[str, list[str]]:
    roll = pool.roll
    assert isinstance(roll, Roll)
    special = [_TENS[roll.rules.tens]] if roll.rules.tens in _TENS else []
    if not roll.rules.can_botch:
        special.append("cannot botch")
    if not roll.rules.ones_cancel:
        special.append("1s cancel nothing")
    elif roll.rules.ones_cancel_potence and roll.potence:
        special.append("1s can cancel automatic successes")
    return f"{words.dice(roll.dice)} at difficulty {roll.difficulty}", special


DIALECT = Dialect(
    SHORT_NAMES,
    switches=[
        WILLPOWER_SWITCH,
        alone("(?:(?:bashing|lethal|aggravated|agg) )?(?:soak|damage|dmg)(?: roll)?", _HARM),
        alone("no[ _-]?botch", {NO_BOTCH.name: 1}),
    ],
    code=_dice_maiden,
    brought=_brought,
    said=_said,
    opener=_tzimisce,
    specialty=SPECIALTY,
    autos=EXTRA_AUTOS,
)
