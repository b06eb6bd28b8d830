"""How two versions of a sheet differ, in words."""

from dramatics.calculator.character import Character
from dramatics.calculator.stats import other_trait
from dramatics.chronicle.journal.sheet_changes import controls
from dramatics.inputs.words import listed
from dramatics.screens.widgets.differences import Difference, in_words

_TOLD_BY_CONTROLS = ("id", "name", "game", "traits", "willpower_spent", "kind", "extra_boxes")


def _said(value: object) -> str:
    """Any other field of a sheet's record."""
    if isinstance(value, dict):
        parts = [f"{name} {_said(each)}" for name, each in value.items() if each]
    elif isinstance(value, list):
        parts = [_said(each) for each in value]
    else:
        parts = [str(value)] if value else []
    return listed(parts).replace("_", " ") or "none"


def _lasting(character: Character) -> str:
    return listed([gauge.text for gauge in character.gauges() if gauge.lasting]) or "none"


def differences(before: Character, after: Character) -> list[Difference]:
    was, now = controls(before), controls(after)
    rated = {*before.rules.sheet, *(field.name for field in before.rules.details)}
    rated |= {other_trait(label).name for label in before.others}
    found = [
        Difference(
            field.label, in_words(field, was[name][1]), in_words(field, value), name in rated
        )
        for name, (field, value) in now.items()
        if name in was and was[name][1] != value
    ]
    rated_once = before.others.keys() ^ after.others.keys()
    for label in (each for each in (*before.others, *after.others) if each in rated_once):
        dots = (str(each.others.get(label, "none")) for each in (before, after))
        found.append(Difference(label, next(dots), next(dots), rating=True))
    if _lasting(before) != _lasting(after):
        found.append(Difference("In effect", _lasting(before), _lasting(after)))
    old, new = (each._replace(lasting={}, others={}).record() for each in (before, after))
    for name in dict.fromkeys([*old, *new]):
        if name not in (*_TOLD_BY_CONTROLS, *now) and _said(old.get(name)) != _said(new.get(name)):
            label = name.replace("_", " ").capitalize()
            found.append(Difference(label, _said(old.get(name)), _said(new.get(name))))
    return found
