"""The words after a dice command's pool that set inputs, and those that every game has."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from dramatics.inputs.common import DICE_MOD, DIFFICULTY_MOD, NEEDED, SPEND_WILLPOWER

AMOUNT = "amount"  # as a switch's value: the figure in its words, with its sign
SIGNED = r"(?P<sign>[-+]|\b(?:plus|minus|add) ) ?(?P<figure>\d+)"
FIGURE = r"(?P<figure>\d+)"
# With no sign, a figure straight after the pool is the difficulty: `7 6 auto` has no six successes.
LATER_FIGURE = rf"(?:(?<=\d )|(?<=\d, )|(?<=\d  )){FIGURE}"
NEGATED = r"\b(?:(?:no|not|without|w/o|never|don'?t|do not)[ _-]|no(?=\w\w))"  # `nowp`, not `now`
ENDS = r"(?![\w'-])"


class Switch(NamedTuple):
    words: re.Pattern[str]
    inputs: Mapping[str, object]

    def sets(self, match: re.Match[str]) -> Mapping[str, object]:
        found = match.groupdict()
        down = (found.get("sign") or "").strip().lower() in ("-", "minus", "fewer", "less")
        amount = int(found.get("figure") or 0) * (-1 if down else 1)
        return {name: amount if value == AMOUNT else value for name, value in self.inputs.items()}


def anywhere(words: str, inputs: Mapping[str, object]) -> Switch:
    return Switch(re.compile(rf"(?i)(?:{words}){ENDS}"), inputs)


def alone(words: str, inputs: Mapping[str, object]) -> Switch:
    """Words that could be part of a specialty, and so count only with no others beside them."""
    ends = r"(?=$|[\d,;+@)]|-\d|(?:willpower|diff|difficulty)\b)"
    return Switch(re.compile(rf"(?i)(?:^|(?<=[\d,;(])) *(?:{words}) *{ends}"), inputs)


_SPENDING = r"(?:\+ ?|\bw/ ?|\b(?:with|spends?|spending|spent|use|using|burns?|burning) )"
_WILLPOWER = r"(?:wp|willpower)"
_DICE = r"(?:dice|die)"
# What a signed figure may count, other than the difficulty.
OF_SOMETHING = r" ?(?:d(?:ice|ie|10)?\b|auto|succ|sux|hits?\b|potence)"
# Not the `-1 diff 7` of `dex+ath-1 diff 7`, where the word has a figure of its own.
_ITS_OWN = rf"\.? ?[:=]? ?(?:\d|[-+] ?\d++(?!{OF_SOMETHING}))"
DIFFICULTY_WORD = rf"(?:to (?:the )?)?(?:difficulty|diff?|dc)\b(?!{_ITS_OWN})"
_SUCCESSES = r"(?: (?:success|successes|hits))"
NO_WOUNDS = (
    rf"(?:{NEGATED}|\bignor(?:e|ing)[ _-]?)(?:wounds?(?:[ _]?penalt(?:y|ies))?|hurt|wounded)"
    r"|\b(?:unhurt|unwounded|uninjured|unharmed|(?:at )?full health)"
)

# In the order that they are taken out, so a refusal to spend comes before spending.
EVERY_GAMES = [
    anywhere(
        rf"{NEGATED}(?:(?:spend|spending|use|using) )?(?:any )?(?:{_WILLPOWER}|w)"
        rf"|\b{_WILLPOWER}(?: off| no$)|\b0{_WILLPOWER}",
        {SPEND_WILLPOWER.name: 0},
    ),
    anywhere(rf"\b(?:use|spend|burn|with)[_-]?{_WILLPOWER}", {SPEND_WILLPOWER.name: 1}),
    # One point, and no success or die besides.
    anywhere(rf"(?:(?<=\d )|(?<=^ )|\+ ?)1(?:{_WILLPOWER}|w)", {SPEND_WILLPOWER.name: 1}),
    # In full it counts only at the start of a phrase, because "Iron Willpower" is a specialty.
    Switch(
        re.compile(
            rf"(?i)(?:{_SPENDING}(?:a |1 |one )?)?(?<![^\W\d])(?:wp\b|(?<![-'.])w(?![^ ,;)]))"
            rf"|(?:{_SPENDING}(?:a |1 |one )?|(?:^|(?<=[\d,;(])) *)willpower\b"
        ),
        {SPEND_WILLPOWER.name: 1},
    ),
    anywhere(rf"(?:\bat )?{SIGNED} ?{DIFFICULTY_WORD},?", {DIFFICULTY_MOD.name: AMOUNT}),
    anywhere(rf"{SIGNED} ?(?:(?:extra |bonus |more )?{_DICE}|d|d10)", {DICE_MOD.name: AMOUNT}),
    anywhere(rf"\b{FIGURE} (?P<sign>extra|bonus|more|fewer|less) {_DICE}", {DICE_MOD.name: AMOUNT}),
    anywhere(rf"\b(?:needs?|threshold) ?[:=]? ?{FIGURE}{_SUCCESSES}?", {NEEDED.name: AMOUNT}),
    anywhere(rf"{LATER_FIGURE}{_SUCCESSES} needed", {NEEDED.name: AMOUNT}),
]
