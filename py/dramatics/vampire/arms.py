"""The weapons on a Vampire sheet."""

from collections.abc import Mapping
from functools import cached_property

from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import Arms
from dramatics.vampire.tracks import has_claws

CLAWS = "claws"
# Ways to attack that are in the weapon chart, and are nothing to hold.
MOVES = ("kick", "clinch", "tackle", "bite")


class VampireArms(Arms):
    bare = "punch"

    @cached_property
    def names(self) -> Mapping[str, str]:
        from dramatics.vampire.weapons import WEAPONS  # noqa: PLC0415

        return {key: each.name for key, each in WEAPONS.items() if key not in MOVES}

    def held(self, character: Character) -> list[str]:
        """Claws that she has grown are what an empty hand strikes with."""
        held = super().held(character)
        if not has_claws(character):
            return held
        armed = character.in_hand not in ("", self.bare)
        return list(dict.fromkeys([*held[:armed], CLAWS, *held]))

    def wielding(self, character: Character, weapon: str) -> Character:
        grown = weapon == CLAWS and has_claws(character)  # and so not hers to keep
        return super().wielding(character, self.bare if grown else weapon)

    def inputs(self, character: Character) -> dict[str, int | str]:
        armed = character.weapons or has_claws(character)
        return {"weapon": self.in_hand(character)} if armed else {}
