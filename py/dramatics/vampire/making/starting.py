"""What a new character starts with, and what follows by itself while she is being made."""

from collections.abc import Callable

from dramatics.calculator.character import Character
from dramatics.calculator.making import Origin
from dramatics.vampire.clans import clan_called, clans
from dramatics.vampire.making.budgets import free_dots, starting_ratings
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.traits import APPEARANCE, BLOOD, KIND


def origins(kind: str) -> tuple[str, list[Origin]]:
    if kind == "mortal":
        return "", []
    listed = [
        Origin(clan.id, clan.name, ", ".join(clan.disciplines).title() or "Any Disciplines")
        for clan in clans().values()
    ]
    return "Clan" if kind == "vampire" else "The master’s clan", listed


def _first_blood(kind: str, d10: Callable[[], int]) -> int:
    return d10() if kind == "vampire" else int(kind == "ghoul")


def started(character: Character, kind: str, clan: str, d10: Callable[[], int]) -> Character:
    character = character._replace(
        kind="" if kind == KIND.default else kind, clan=clan_called(clan)
    )
    character = character._replace(traits=free_dots(character))
    blood = {BLOOD.name: _first_blood(kind, d10)}
    return character._replace(traits={**character.traits, **starting_ratings(character), **blood})


def following(before: Character, after: Character, d10: Callable[[], int]) -> dict[str, int]:
    """Move her free dots, Humanity and Willpower. The dots bought on top of them stay."""
    was, now = (free_dots(sheet) | starting_ratings(sheet) for sheet in (before, after))
    ratings, moved = after.ratings(), {}
    for name in was | now:
        if by := now.get(name, 0) - was.get(name, 0):
            moved[name] = max(0, min(ratings[name] + by, 10))
    if was[APPEARANCE.name] > now[APPEARANCE.name]:
        moved[APPEARANCE.name] = 0
    if kind_of(before) != kind_of(after):
        moved[BLOOD.name] = _first_blood(kind_of(after), d10)
    return moved
