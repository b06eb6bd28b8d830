"""How two versions of a sheet differ, in words."""

from dramatics.calculator.character import Character
from dramatics.calculator.stats import OWN_TRAIT
from dramatics.chronicle.journal.sheet_changes import controls
from dramatics.inputs.words import listed
from dramatics.screens.widgets.differences import Difference, in_words

_TOLD_ALREADY = (
    *("id", "name", "game", "traits", "willpower_spent", "kind", "extra_boxes"),
    *("about", "labels", "backgrounds", "paths", "merits", "others"),
)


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


def _own_ratings(character: Character) -> dict[str, str]:
    """Word what she has under her own labels, by a heading for each."""
    rated = {**character.backgrounds, **character.paths, **character.others}
    merits = {
        name: f"{'Flaw' if character.merits[key] < 0 else 'Merit'} {abs(character.merits[key])}"
        for key, name in character.merit_names().items()
    }
    return {label: str(dots) for label, dots in rated.items()} | merits


def differences(before: Character, after: Character) -> list[Difference]:
    was, now = controls(before), controls(after)
    rated = {*before.rules.sheet, *(field.name for field in before.rules.details)}
    found = [
        Difference(
            field.label,
            in_words(field, was[name][1]) or "none",
            in_words(field, value) or "none",
            name in rated,
        )
        for name, (field, value) in now.items()
        if name in was and was[name][1] != value and not name.startswith(OWN_TRAIT)
    ]
    had, has = _own_ratings(before), _own_ratings(after)
    found += [
        Difference(label, had.get(label, "none"), has.get(label, "none"), rating=True)
        for label in had | has
        if had.get(label) != has.get(label)
    ]
    if _lasting(before) != _lasting(after):
        found.append(Difference("In effect", _lasting(before), _lasting(after)))
    old, new = (each._replace(lasting={}).record() for each in (before, after))
    for name in dict.fromkeys([*old, *new]):
        if name not in (*_TOLD_ALREADY, *now) and _said(old.get(name)) != _said(new.get(name)):
            label = name.replace("_", " ").capitalize()
            found.append(Difference(label, _said(old.get(name)), _said(new.get(name))))
    return found
