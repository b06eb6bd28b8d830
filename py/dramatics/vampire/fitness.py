"""Whom a feat leaves out. Each gives the reason, to follow her name, or nothing."""

from dramatics.calculator.calculator import when_dead
from dramatics.calculator.character import Character
from dramatics.vampire.restraint import Restraint, is_staked
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.wounds import DEAD, TORPOR


def _unless(character: Character, *kinds: str) -> str:
    kind = kind_of(character)
    return "" if kind in kinds else f"is a {kind}"


def vampires_only(character: Character) -> str:
    return _unless(character, "vampire") or character.down


def with_blood(character: Character) -> str:
    """Spending it is how someone who is down gets up again."""
    return (
        _unless(character, "vampire", "ghoul")
        or when_dead(character)
        or Restraint().down(character)
    )


def while_aware(character: Character) -> str:
    """For a Virtue, which even the incapacitated roll in full."""
    return character.down if character.lasting.keys() & {TORPOR, DEAD} else ""


def still_waking(character: Character) -> str:
    """For nights that pass: the incapacitated wake too, but not the staked."""
    staked = "is staked" if is_staked(character) else ""
    return _unless(character, "vampire") or while_aware(character) or staked


def with_a_beast(character: Character) -> str:
    return _unless(character, "vampire", "ghoul") or while_aware(character)
