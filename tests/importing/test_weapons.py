import json

from pytest import mark

from dramatics.importing import read_character

SHEET = "Mira\nStrength 3\nDexterity 3\nStamina 2\nMelee (Swords) 3\n"


@mark.parametrize(
    ("lines", "weapons"),
    [
        ("", ""),
        ("Weapons: sword, heavy pistol", "sword heavy-pistol"),
        ("WEAPON: Shotgun (8 dice, 20 yd)", "shotgun"),
        ("**Weapons:** Pistol, Hvy.; two knives", "heavy-pistol knife"),
        ("Equipment: phone, an assault rifle and a wooden stake", "assault-rifle stake"),
        ("Gear\n\n- Leather jacket\n- Baseball bat\n- Shotgun shells\n- SMG", "club smg"),
        ("Weapons\nRevolver (hvy.)\n\nHistory\nHer sire’s axe", "heavy-revolver"),
        ("Gear\nA coat\nShe was killed on her porch by a man with a shotgun.", ""),
        ("History: shot with a rifle", ""),
        ("| Weapon | Damage |\n|---|---|\n| Axe | Str+3 |\n| Crossbow | 5 |", "axe crossbow"),
        ("Weapons: none", ""),
    ],
)
def test_a_sheet_lists_its_weapons(lines, weapons):
    found = read_character(SHEET + lines)
    assert found.character.weapons == tuple(weapons.split())
    assert found.character.in_hand == weapons.partition(" ")[0]
    assert not [text for text in found.unread if "weapons" in text]


def test_a_guess_is_told_and_an_unknown_weapon_is_not_read():
    found = read_character(SHEET + "Weapons: katana, flamethrower")
    assert found.character.weapons == ("sword",)
    assert "“katana” is read as: sword." in found.notes
    assert found.unread == ["flamethrower (not one of the game’s weapons)"]


def test_each_game_takes_the_nearest_that_it_has():
    nova = read_character("Ace\nStrength 3\nMega-Strength 1\nWeapons: revolver, brass knuckles")
    assert nova.character.weapons == ("light-pistol", "knuckles")


def test_foundry_has_the_equipped_one_in_hand():
    items = [
        {"type": "Melee Weapon", "name": "Claw", "system": {"isnatural": True}},
        {"type": "Melee Weapon", "name": "Axe", "system": {"isequipped": False}},
        {"type": "Ranged Weapon", "name": "Pistol (hvy.)", "system": {"isequipped": True}},
    ]
    actor = {"name": "Rask", "system": {"attributes": {"strength": {"value": 3}}}, "items": items}
    found = read_character(json.dumps(actor))
    assert (found.character.weapons, found.unread) == (("heavy-pistol", "axe"), [])


def test_other_json_lists_them_by_name():
    sheet = {"name": "Rask", "strength": 3, "dexterity": 2, "wits": 2}
    sheet |= {"weapons": [{"name": "Shotgun", "damage": 8}, {"name": "Knife"}], "notes": "a sword"}
    assert read_character(json.dumps(sheet)).character.weapons == ("shotgun", "knife")
