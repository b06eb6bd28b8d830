"""Foundry VTT actors. Version stamps are often missing, so each system is known by its shape."""

import re
from collections.abc import Iterator
from typing import Any

from dramatics.calculator.numbers import squeezed
from dramatics.calculator.refusal import Refusal
from dramatics.play.importing.findings import READABLE, Findings, Imported
from dramatics.vampire.traits import HEALTH

_GROUPS = ("physical", "social", "mental")


def _at(node: object, path: str) -> Any:
    for key in path.split("."):
        node = node.get(key) if isinstance(node, dict) else None
    return node


def _entries(node: object) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    return value if isinstance(value, str) else ""


def _number(value: object) -> int | None:
    """3, "3" or "10th"."""
    match = re.fullmatch(r"(?i)\s*(-?\d{1,6})(?:\.0|th)?\s*", str(value))
    return int(match[1]) if match else None


def _rate(found: Findings, label: str, value: object, specialty: object = "") -> None:
    """Exports list every trait there is, so a 0 is one that the character lacks."""
    if rating := _number(value):
        found.rate(label, rating, _text(specialty))
    elif rating is None and value not in (None, ""):
        found.unread.append(f"{label} (its rating is not a number)")


def _items(actor: object) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each item's type, name and fields."""
    items = _at(actor, "items")
    for item in items if isinstance(items, list) else []:
        fields = _entries(_at(item, "system") or _at(item, "data"))
        yield _text(_at(item, "type")).lower(), _text(_at(item, "name")), fields


def read_foundry(actor: object) -> Imported:
    system = _entries(_at(actor, "system") or _at(actor, "data"))
    strength = _at(system, "attributes.strength")
    if "hunger" in system or ("skills" in system and _at(system, "attributes.composure")):
        raise Refusal(f"That is a 5th edition (V5) character, whose dice are different. {READABLE}")
    if "attributes_physical" in system:
        game, reader = "nova", _chronicles
    elif isinstance(strength, dict) and "value" in strength:
        game, reader = "vampire", _world_of_darkness
    elif _number(strength) is not None:
        game, reader = "vampire", _v20
    else:
        raise Refusal(f"That is {_described(actor, system)}. {READABLE}")
    found = Findings(game, _text(_at(actor, "name")))
    reader(found, system, actor)
    return found.imported()


def _described(actor: object, system: dict[str, Any]) -> str:
    if _at(actor, "format") == "dramatics":
        return "a Dramatics export, which Restore in Settings opens"
    if system:
        return "a Foundry export from another game system, or not an actor"
    keys = ", ".join(ascii(key[:20]) for key in list(_entries(actor))[:4])
    return f"JSON with {keys}, not a character" if keys else "JSON, but not a character"


def _world_of_darkness(found: Findings, system: dict[str, Any], actor: object) -> None:
    for key, attribute in _entries(system.get("attributes")).items():
        if _at(attribute, "isvisible") is not False and key not in ("composure", "resolve"):
            _rate(found, key, _at(attribute, "value"), _at(attribute, "speciality"))
    abilities = _entries(system.get("abilities"))
    nested = [_entries(abilities.get(group)) for group in ("talent", "skill", "knowledge")]
    for group in (abilities, *nested):
        for key, ability in group.items():
            _rate(found, key, _at(ability, "value"), _at(ability, "speciality"))

    # Later files keep stale copies where the earliest had the real ones.
    advantages = _entries(system.get("advantages")) or system
    for key, advantage in (advantages | _entries(advantages.get("virtues"))).items():
        _advantage(found, key, advantage)
    for kind, name, fields in _items(actor):
        label = _text(fields.get("id")) if found.trait(_text(fields.get("id"))) else name
        if kind == "advantage":
            _advantage(found, label, fields, every=True)
        elif kind in ("ability", "trait") or fields.get("type") == "wod.types.discipline":
            _rate(found, label, fields.get("value"), fields.get("speciality"))
        elif fields.get("type") == "wod.types.background":
            _rate(found, name, fields.get("level") or fields.get("value"))
        elif name and fields.get("type") != "wod.types.disciplinepower":
            found.unread.append(name)

    splat = _at(system, "bio.splatfields.generation")
    if generation := _number(_at(splat, "value") or system.get("generation")):
        lowered = _number(_at(splat, "mod") or system.get("generationmod")) or 0
        found.rate("generation", generation - lowered)
    damage = _entries(_at(system, "health.damage"))
    wounds = sum(_number(damage.get(kind)) or 0 for kind in ("bashing", "lethal", "aggravated"))
    levels = list(HEALTH.options)
    found.health = levels[min(max(wounds, 0), len(levels) - 1)]


def _advantage(found: Findings, key: str, advantage: object, *, every: bool = False) -> None:
    word, left = squeezed(key), _number(_at(advantage, "temporary"))
    if word == "bloodpool":
        if left is not None:
            found.rate("blood", left)
    elif every or found.trait(key) or word in ("rage", "gnosis"):
        _rate(found, key, _at(advantage, "permanent"))
    if word == "willpower":
        found.willpower_left = left


def _v20(found: Findings, system: dict[str, Any], actor: object) -> None:
    for group in ("attributes", "abilities", "virtues"):
        for key, rating in _entries(system.get(group)).items():
            _rate(found, key, rating)
    for key in ("humanity", "generation"):
        _rate(found, key, system.get(key))
    _willpower(found, system)
    if (blood := _number(_at(system, "blood.value"))) is not None:
        found.rate("blood", blood)
    for kind, name, fields in _items(actor):
        if kind in ("discipline", "background"):
            _rate(found, name, fields.get("level"))
        elif name:
            found.unread.append(name)


def _chronicles(found: Findings, system: dict[str, Any], actor: object) -> None:
    for section in (f"{kind}_{group}" for kind in ("attributes", "skills") for group in _GROUPS):
        for key, trait in _entries(system.get(section)).items():
            _rate(found, key, _at(trait, "value"), _at(trait, "specialties"))
    _willpower(found, system)
    found.unread += [name for _, name, _ in _items(actor) if name]


def _willpower(found: Findings, system: dict[str, Any]) -> None:
    _rate(found, "willpower", _at(system, "willpower.max"))
    found.willpower_left = _number(_at(system, "willpower.value"))
