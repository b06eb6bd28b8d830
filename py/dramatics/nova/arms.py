"""The weapons on a Nova sheet. The source has none, so their dice are a Reading."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import Arms


class NovaWeapon(NamedTuple):
    name: str
    style: str
    dice: int
    sharp: bool = False

    def inputs(self) -> dict[str, int | str]:
        return {"style": self.style, "weapon_dice": self.dice, "sharp": int(self.sharp)}


WEAPONS = {
    "fists": NovaWeapon("Fists", "brawl", 0),
    "knuckles": NovaWeapon("Brass knuckles", "brawl", 1),
    "claws": NovaWeapon("Claws", "brawl", 1, sharp=True),
    "club": NovaWeapon("Club", "weaponry", 2),
    "knife": NovaWeapon("Knife", "weaponry", 1, sharp=True),
    "sword": NovaWeapon("Sword", "weaponry", 3, sharp=True),
    "axe": NovaWeapon("Axe", "weaponry", 3, sharp=True),
    "light-pistol": NovaWeapon("Light pistol", "firearms", 2),
    "heavy-pistol": NovaWeapon("Heavy pistol", "firearms", 3),
    "smg": NovaWeapon("Submachine gun", "firearms", 3),
    "shotgun": NovaWeapon("Shotgun", "firearms", 4),
    "assault-rifle": NovaWeapon("Assault rifle", "firearms", 4),
    "rifle": NovaWeapon("Rifle", "firearms", 5),
}


class NovaArms(Arms):
    bare = "fists"

    @cached_property
    def names(self) -> Mapping[str, str]:
        return {key: each.name for key, each in WEAPONS.items()}

    def inputs(self, character: Character) -> dict[str, int | str]:
        return WEAPONS[self.in_hand(character)].inputs() if character.weapons else {}
