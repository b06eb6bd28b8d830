"""Quoted ratings, prefixed keys, traits with no rating, and a nova's worked-out figures."""

import json

from pytest import mark

from dramatics import catalog
from dramatics.importing import read_character, read_characters
from dramatics.importing.corrections import corrected

NOVA = "Updraft\nStrength 4, Dexterity 2, Stamina 2\nMega-Strength 2\n"


@mark.parametrize(
    "text",
    [
        "name: 'Ana O''Neil'\nheight: '5''10\"'\nstrength: '3'\nwits: 2\nskills: ['Brawl 4']",
        "{'name': \"Ana O'Neil\", 'strength': '3', 'wits': 2, 'skills': {'brawl': '4'}}",
        "'Name','Strength','Wits','Brawl'\n'Ana O'Neil','3','2','4'",
        "Name: Ana O’Neil\nHeight 6'\nStrength ‘3’, Wits '2'\nAbilities: 'Brawl 4'",
    ],
)
def test_single_quotes(text):
    found = read_character(text)
    assert found.character.name == "Ana O'Neil"
    assert found.character.traits == {"strength": 3, "wits": 2, "brawl": 4}
    assert (found.unread, found.character.others) == ([], {})


def test_prefixes_say_whose_a_rating_is():
    form = {
        "player_name": "Bob",
        "char_name": "Ana",
        "sire_name": "Old",
        "sire_generation": 6,
        "attr_strength": 3,
        "attr_strength_max": 5,
        "attr_dex": "2",
        "attr_dex_spec": "Swift",
        "char_generation": 9,
        "xp_brawl": 4,
        "skill_brawl": 1,
        "skill_0_carousing": 2,
        "disc1_name": "Potence",
        "disc1_dots": 2,
        "disc2_name": "",
        "disc2_dots": 0,
        "path_name": "Path of Night",
        "path_dots": 6,
        "wp_dots": 7,
        "wp_sq": 4,
        "disciplines": [{"name": "Auspex", "dots": 1}],
    }
    her = read_character(json.dumps(form)).character
    assert her.traits == {
        "strength": 3,
        "dexterity": 2,
        "brawl": 1,
        "auspex": 1,
        "potence": 2,
        "humanity": 6,
        "willpower": 7,
        "generation": 9,
    }
    assert (her.name, her.willpower_spent) == ("Ana", 3)
    assert (her.others, her.specialties) == ({"Carousing": 2}, {"dexterity": "Swift"})


@mark.parametrize(
    "text",
    [
        '{"vtmName": "Ana", "vtmStrength": 3, "vtmDexterity": 4, "vtmAnimalKen": 2}',
        '{"name": "Ana", "strength": 3, "dexterity": 4, "skill_animal_ken": 2}',
        "name: Ana\nvampire_attr_str: 3\nattr_dexterity: 4\nskill_animal_ken: 2",
        "char_name,attr_str,attr_dex,skill_animal_ken\nAna,3,4,2",
    ],
)
def test_prefixed_keys_in_any_format(text):
    her = read_character(text).character
    assert (her.name, her.traits) == ("Ana", {"strength": 3, "dexterity": 4, "animal_ken": 2})


@mark.parametrize("gathered", [dict, lambda sheets: list(sheets.values())])
def test_two_prefixed_sheets_stay_apart(gathered):
    sheets = {
        name: {"nova.name": name, "nova.attr.str": 4, "nova.attr.dex": 3, "nova.mega_str": mega}
        for name, mega in (("Ana", 1), ("Bram", 2))
    }
    people = [found.character for found in read_characters(json.dumps(gathered(sheets)))]
    assert [(her.name, her.traits["mega_strength"]) for her in people] == [("Ana", 1), ("Bram", 2)]


@mark.parametrize("none", ["n/a", "N/A", "none", "-"])
@mark.parametrize(
    ("form", "trait", "usual"),
    [
        ("Dexterity 3\nStrength: {}\nWits 2", "strength", 2),
        ("Name,Strength,Dexterity,Wits\nAna,{},3,2", "strength", 2),
        ('{{"strength": "{}", "dexterity": 3, "wits": 2}}', "strength", 2),
        ("Dexterity 3\nWits 2\nWillpower: {}", "willpower", 5),
        ("Dexterity 3\nWits 2\nHumanity: {}", "humanity", 7),
        ("Dexterity 3\nWits 2\nAppearance: {}", "appearance", 0),
        (NOVA + "Presence: {}", "presence", 2),
    ],
)
def test_a_trait_that_everyone_has_is_asked_if_it_has_no_rating(none, form, trait, usual):
    found = read_character(form.format(none))
    (question,) = found.questions
    assert (question.about, found.character.traits[trait]) == (trait, usual)
    assert "0" in question.answers


def test_an_ability_with_no_rating_is_nobodys_name():
    (found,) = read_characters("Ana\nStrength 3\nDexterity 3\nBrawl n/a\nWillpower 6\nHumanity 5")
    assert (found.character.ratings()["brawl"], found.questions) == (0, [])


@mark.parametrize(
    "text",
    [
        NOVA + "Defense 3\nSpeed 12",
        NOVA + "Combat\nDefence: 3, Speed: 12",
        NOVA + "Powers: Vast Speed 2, Psychic Defense 4\n\nAdvantages\nDefense 3 Speed 12",
        '{"quantum": 2, "strength": 4, "wits": 2, "derived": {"defense": 3, "speed": 12}}',
    ],
)
def test_a_novas_defense_and_speed_fill_calculators(text):
    found, nova = read_character(text), catalog.game("nova")
    assert not found.questions
    assert found.character.fill(nova.calculator("attack"), "opp_")["opp_defense"] == "3"
    assert found.character.fill(nova.calculator("throwing"), "opp_")["defense"] == "3"
    assert found.character.fill(nova.calculator("movement"))["speed"] == "12"


def test_a_speed_that_may_be_a_vehicles_is_asked():
    found = read_character(NOVA + "Equipment: Motorbike (Speed 25)")
    assert [question.about for question in found.questions] == ["speed"]
    assert found.character.ratings()["speed"] == 11
    assert corrected(found.character, "speed", "25").ratings()["speed"] == 25


@mark.parametrize("name", ["'Ana Lind'", '"Ana Lind"', "Ana Lind"])
def test_a_comment_is_no_part_of_a_name(name):
    her = read_character(f"name: {name}  # for now\nstrength: '3' # was 2\nwits: 2").character
    assert (her.name, her.traits) == ("Ana Lind", {"strength": 3, "wits": 2})


@mark.parametrize("written", [int, float, str])
def test_rows_of_squares_and_boxes_for_dots_add_up(written):
    form = {"v_name": "Ana", "v_str": written(3), "v_sta": float("nan"), "v_wits": written(2)}
    form |= {"v_blood_sq1": written(10), "v_blood_sq2": written(1)}
    form |= {f"v_dex_dot{dot}": dot <= 4 for dot in range(1, 6)}
    her = read_character(json.dumps(form)).character
    assert her.name == "Ana"
    assert her.traits == {"strength": 3, "dexterity": 4, "wits": 2, "blood": 11}
