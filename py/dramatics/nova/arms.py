"""The weapons on a Nova sheet. The source has none, so their dice are a Reading."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import Arms


class Weapon(NamedTuple):
    name: str
    style: str
    dice: int
    sharp: bool = False

    def inputs(self) -> dict[str, int | str]:
        return {"style": self.style, "weapon_dice": self.dice, "sharp": int(self.sharp)}


WEAPONS = {
    "fists": Weapon("Fists", "brawl", 0),
    "knuckles": Weapon("Brass knuckles", "brawl", 1),
    "claws": Weapon("Claws", "brawl", 1, sharp=True),
    "club": Weapon("Club", "weaponry", 2),
    "knife": Weapon("Knife", "weaponry", 1, sharp=True),
    "sword": Weapon("Sword", "weaponry", 3, sharp=True),
    "axe": Weapon("Axe", "weaponry", 3, sharp=True),
    "light-pistol": Weapon("Light pistol", "firearms", 2),
    "heavy-pistol": Weapon("Heavy pistol", "firearms", 3),
    "smg": Weapon("Submachine gun", "firearms", 3),
    "shotgun": Weapon("Shotgun", "firearms", 4),
    "assault-rifle": Weapon("Assault rifle", "firearms", 4),
    "rifle": Weapon("Rifle", "firearms", 5),
}


class Weapons(Arms):
    bare = "fists"

    @cached_property
    def names(self) -> Mapping[str, str]:
        return {key: each.name for key, each in WEAPONS.items()}

    def inputs(self, character: Character) -> dict[str, int | str]:
        return WEAPONS[self.in_hand(character)].inputs() if character.weapons else {}
