"""What to say of a name in a link that no input has."""

import re
from collections.abc import Container

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.game import game_of
from dramatics.inputs.common import DICE_MOD, DIFFICULTY_MOD, SPEND_WILLPOWER
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.places import MEMBERS, owner_of, prefix_of
from dramatics.inputs.refusal import quoted

_OF_A_POOL = (DICE_MOD.name, DIFFICULTY_MOD.name, SPEND_WILLPOWER.name)
# What chats, mail, search engines and advertisers add to an address that passes through them.
_TRACKER = re.compile(
    r"(?i)(?:utm|mc|mtm|pk|hsa|gad|ref|vero|oly)_.*|_(?:ga|gl|hs.*|_hs.*|branch_.*)|.*clid|"
    r"[gw]braid|gclsrc|igsh(?:id)?|mibextid|mkt_tok|srsltid|li_fat_id|rdt_cid|share_id|si|ref"
)
# Players' own words for an input, whose spelling is no guide to its name.
_SHORTHAND = {
    **dict.fromkeys(("wp", "will", "willpower", "usewp"), SPEND_WILLPOWER.name),
    **dict.fromkeys(("dc", "tn", "diff"), "difficulty"),
    **dict.fromkeys(("mod", "modifier", "bonus"), DICE_MOD.name),
}


def is_noise(name: str) -> bool:
    """Whether this name was never meant for us: it is blank, or a tracker's."""
    return not name.strip() or bool(_TRACKER.fullmatch(name.strip()))


def explain_ignored(calculator: Calculator, name: str, values: Container[str]) -> str:
    """Say that a name was ignored, and why. `values` are the keys of what is worked out."""
    typed, game = squeezed(name[:40]), game_of(calculator.game_id)
    if typed in (squeezed(rule.name) for rule in game.house_rules):
        return ""  # it is the table's, and only has no bearing on this feat
    if name.strip().lower() in values:
        return f"{quoted(name)} is worked out here, not set, so it was ignored."
    if owner_of(name.strip().lower())[1] in _OF_A_POOL and calculator.together == "order":
        return f"{quoted(name)} was ignored: this is one die and a rating, with no pool."
    if f"{typed[:2]}_" in map(prefix_of, MEMBERS) and name[3:] in calculator.inputs:
        return f"{quoted(name)} was ignored: the whole party shares “{name[3:]}”."
    if meant := _find_meant(calculator, typed):
        return f"{quoted(name)} was ignored. Did you mean “{meant}”?"
    return f"{quoted(name)} was ignored: {calculator.title} has no such input."


def _find_meant(calculator: Calculator, typed: str) -> str:
    from difflib import get_close_matches  # noqa: PLC0415

    shorthand = _SHORTHAND | {"wounds": game_of(calculator.game_id).health.name}
    if shorthand.get(typed) in calculator.inputs:
        return shorthand[typed]
    known = {squeezed(name): name for name in calculator.inputs}
    near = get_close_matches(typed, known, n=1, cutoff=0.75)
    near += [word for word in known if len(typed) >= 3 and word.startswith(typed.removesuffix("s"))]
    return known[near[0]] if near else ""
