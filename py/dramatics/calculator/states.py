"""A state: a fact on a sheet, such as a frenzy or a hold, with what ends it."""

from __future__ import annotations

import zlib
from collections.abc import Collection, Iterable
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.inputs.places import OTHER_SIDE

# What ends a state. A hand can end any. What lasts for some rounds is a fight's `Mark`.
FALL = "fall"  # hers, or that of whoever did it
SCENE, NIGHT, HAND = "scene", "night", "hand"
WITH_THE_SCENE = (FALL, SCENE)
WITH_THE_NIGHT = (*WITH_THE_SCENE, NIGHT)
BY = "@"  # in a state's stored name, before who did it
POWER_MARK = "power_mark"  # the track of what powers leave on a sheet, signed when applied
_LONGEST_NAME = 40


class Doer(NamedTuple):
    """Whoever put a state on someone. Players see their sheets, so this has no foe's id."""

    tag: str
    name: str

    @classmethod
    def of(cls, character_id: str, name: str) -> Doer:
        return cls(tag_of(character_id), name[:_LONGEST_NAME])

    @classmethod
    def read(cls, stored_name: str) -> Doer | None:
        tag, _, name = stored_name.partition(BY)[2].partition(" ")
        return cls(tag, name) if tag else None

    def sign(self, state: str) -> str:
        """Give the name that a state of hers is stored under."""
        return f"{state}{BY}{self.tag} {self.name}"


def tag_of(character_id: str) -> str:
    return f"{zlib.crc32(character_id.encode(errors='replace')):08x}"


def is_a_mark(effect: Effect) -> bool:
    """Say whether it is what a power leaves on its target."""
    return effect.track == POWER_MARK and effect.who == OTHER_SIDE


class SheetState(NamedTuple):
    label: str
    until: str
    ending: Effect  # the effect that takes it off her sheet
    by: Doer | None = None
    grapple: bool = False  # it lasts only while they are in one fight, and both in this state


def endings(states: Iterable[SheetState], ends: Collection[str]) -> list[Effect]:
    """List the effects that end whichever of these states last until one of `ends`."""
    return list(dict.fromkeys(state.ending for state in states if state.until in ends))
