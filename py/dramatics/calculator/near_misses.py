"""Names in a link that no input has, and that look like a slip."""

from collections.abc import Container

from dramatics.calculator.calculator import Calculator
from dramatics.inputs.common import DICE_MOD, DIFFICULTY_MOD, SPEND_WILLPOWER
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.places import MEMBERS, owner_of, prefix_of
from dramatics.inputs.refusal import quoted

_OF_A_POOL = (DICE_MOD.name, DIFFICULTY_MOD.name, SPEND_WILLPOWER.name)


def near_miss(calculator: Calculator, name: str, values: Container[str]) -> str:
    """A warning, or nothing. `values` are the keys of what is worked out."""
    typed = squeezed(name[:40])
    if name.lower().startswith("utm_") or not typed:
        return ""
    if name.strip().lower() in values:
        return f"{quoted(name)} is worked out here, not set, so it was ignored."
    if owner_of(name.strip().lower())[1] in _OF_A_POOL and calculator.together == "order":
        return f"{quoted(name)} was ignored: this is one die and a rating, with no pool."
    if f"{typed[:2]}_" in map(prefix_of, MEMBERS) and name[3:] in calculator.inputs:
        return f"{quoted(name)} was ignored: the whole party shares “{name[3:]}”."
    from difflib import get_close_matches  # noqa: PLC0415

    known = {squeezed(each): each for each in calculator.inputs}
    near = get_close_matches(typed, known, n=1, cutoff=0.75)
    near += [each for each in known if len(typed) >= 3 and each.startswith(typed)]
    return f"{quoted(name)} was ignored. Did you mean “{known[near[0]]}”?" if near else ""
