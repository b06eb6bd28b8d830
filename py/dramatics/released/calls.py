"""Calls in the forms that they were released with, made in today's."""

from collections.abc import Callable
from typing import Any

from dramatics.calculator.character import Character, Wounds


def _character(cls: type[Character], *fields: Any, **named: Any) -> Character:
    """The first release had a health level where there are now wounds."""
    if len(fields) > 5 and isinstance(fields[5], str):
        named["health"], fields = fields[5], (*fields[:5], Wounds(), *fields[6:])
    if isinstance(named.get("wounds"), dict):  # `Character(**character.record())`
        named["wounds"] = Wounds(**named["wounds"])
    health = named.pop("health")
    return _replace(cls(*fields, **named), health=health)


def _replace(character: Character, health: str, **changes: Any) -> Character:
    changed, level = character._replace(**changes), health.strip().lower()
    return changed if changed.health == level else changed.at_level(level)


FORMS: dict[str, Callable[..., Any]] = {
    "Character.__new__": _character,
    "Character._replace": _replace,
    "Character.left": lambda character, resource: character.left(resource),
}
