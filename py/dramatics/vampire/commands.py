"""Vampire's dice commands: Tzimisce's `/mm` family, and Dice Maiden's `4wod8`."""

import re
from collections.abc import Sequence

from dramatics.attempts.pool import Pool
from dramatics.calculator.character import Character
from dramatics.calculator.commands import Code, Dialect, Inputs, Opener
from dramatics.calculator.switches import (
    AMOUNT,
    EVERY_GAMES,
    FIGURE,
    LATER_FIGURE,
    NEGATED,
    NO_WOUNDS,
    alone,
    anywhere,
)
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
    ONES,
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
    "humanity": "hum",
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
_KINDS = "(?:bashing|lethal|aggravated|agg)"
_HURTS = ("bruised", "hurt", "injured", "wounded", "mauled", "crippled")
_SUCCESSES = "(?:success|successes|sux|hits?)"
_AUTOS = f"(?:(?:auto|automatic|free)[ _-]?{_SUCCESSES}|autos?)"
_SPECIALTY, _TENS_WORD = "spec(?:ialty|iality)?", "(?:10'?s|tens)"
_TENS = {"reroll": "a 10 adds a die", "double": "a 10 is two hits"}
# 1s are failures; 10s count twice; 10s explode.
_MODIFIER = r"d?f<?=?1|t10|ds10|ie(?:10)?"
_COUNTED = re.compile(
    r"(?i)(\d+) ?d10s? ?(cs>(?!=)|(?:cs)?(?:>=|≥|=>|>|t|@|vs?\.?|dif+(?:iculty)?)) ?(\d+)"
    rf"((?: ?(?:{_MODIFIER}))*)(?!\w)"
)


def _tzimisce(text: str) -> Opener | None:
    """`w` spends Willpower and `z` cannot botch. `c` only shortens the bot's reply."""
    if not (bot := re.match(r"(?i)[/!]?c?z?m[mw]\b|[/!]m[cwz]{0,3}\b", text)):
        return None
    letters = {"w": "wp", "z": "no botch"}
    return Opener([letters[each] for each in bot[0].lower() if each in letters], text[bot.end() :])


def _dice_maiden(text: str) -> Code | None:
    if not (bot := re.match(r"(?i)(\d+) ?wod ?(\d*)(c?)(?: ?([+-]) ?(\d+)(?! ?d))?(?!\w)", text)):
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


def _counted(text: str) -> Code | None:
    """Read Roll20's, Foundry's and the bots' `7d10>6f1`.

    Roll20's `>` takes in the figure itself, and Foundry's `cs>6` does not.
    """
    bot = _COUNTED.match(text)
    if not bot:
        return None
    pool, comparison, figure, modifiers = bot[1], bot[2].lower(), bot[3], bot[4].lower()
    inputs: dict[str, object] = {POOL.name: pool}
    for modifier in re.findall(_MODIFIER, modifiers):
        if "f" in modifier:
            inputs[ONES.name] = "cancel"
        elif TENS.name in inputs or (modifier == "t10" and comparison == "t"):
            raise Refusal(f"{quoted(bot[0])} has two targets, or two rules for a 10.")
        else:
            inputs[TENS.name] = "reroll" if modifier.startswith("ie") else "double"
    least = int(figure) + (comparison == "cs>")
    remark = f">{figure} is taken as {least} or more" if comparison.endswith(">") else ""
    return Code(inputs, f" {least}{text[bot.end() :]}", has_a_tail=True, remark=remark)


def _brought(character: Character, traits: Sequence[str]) -> Inputs:
    inputs: dict[str, object] = {}
    if STRENGTH.name in traits and POTENCE.name not in traits:  # or else it is in the pool
        inputs[POTENCE.name] = character.ratings()[POTENCE.name]
    if WILLPOWER.name in traits or HUMANITY.name in traits:
        inputs[HEALTH.name] = ""
    return inputs


def _check(inputs: Inputs, traits: Sequence[str]) -> None:
    if POTENCE.name in inputs and STRENGTH.name not in traits:
        raise Refusal("Potence adds only to Strength. For other successes, type +2 autos.")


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
        *EVERY_GAMES,
        alone(
            rf"(?:to |for )?(?:{_KINDS} )?(?:soak|soaking|damage|dmg)(?: roll| {_KINDS})?", _HARM
        ),
        anywhere(r"\b(?:no|never|can'?t|cannot)[ _-]?botch(?:es)?", {NO_BOTCH.name: 1}),
        anywhere(rf"\+ ?{FIGURE} ?(?:{_AUTOS}|{_SUCCESSES})", {EXTRA_AUTOS.name: AMOUNT}),
        anywhere(
            rf"{LATER_FIGURE} (?!auto (?!{_SUCCESSES})[a-z]){_AUTOS}", {EXTRA_AUTOS.name: AMOUNT}
        ),
        anywhere(rf"\b{_AUTOS} ?[:=] ?{FIGURE}", {EXTRA_AUTOS.name: AMOUNT}),
        anywhere(rf"(?:\+ ?|\bwith )?\bpotence ?[:=]? ?{FIGURE}", {POTENCE.name: AMOUNT}),
        anywhere(rf"(?:\+ ?|(?<=\d )){FIGURE} potence", {POTENCE.name: AMOUNT}),
        anywhere(NO_WOUNDS, {HEALTH.name: HEALTH.default}),
        *(alone(rf"(?:while )?{level}(?! ?[-+]\d+$)", {HEALTH.name: level}) for level in _HURTS),
        anywhere(rf"{NEGATED}{_SPECIALTY}", {SPECIALTY.name: 0}),
        alone(rf"(?:with |use )?{_SPECIALTY}", {SPECIALTY.name: 1}),
        anywhere(rf"\bdouble {_TENS_WORD}|\b{_TENS_WORD} double", {TENS.name: "double"}),
        # Dice Maiden's modifiers.
        anywhere(r"(?<= )(?-i:ds10)", {TENS.name: "double"}),
        anywhere(r"(?<= )(?-i:ie(?:10)?)", {TENS.name: "reroll"}),
        anywhere(r"(?<= )(?-i:f1)", {ONES.name: "cancel"}),
        anywhere(
            rf"\b(?:reroll|explode|exploding) {_TENS_WORD}|\b{_TENS_WORD} explode"
            r"|(?<=\d )10[ -]?again",
            {TENS.name: "reroll"},
        ),
    ],
    code=lambda text: _dice_maiden(text) or _counted(text),
    brought=_brought,
    said=_said,
    opener=_tzimisce,
    specialty=SPECIALTY,
    autos=EXTRA_AUTOS,
    check=_check,
    of_rolls=(
        "soak",
        "damage",
        "dmg",
        "potence",
        "celerity",
        "fortitude",
        "frenzy",
        "frenzied",
        "daytime",
        "hunger",
    ),
)
