"""The exports here are made up, in the shapes that each program writes."""

import json

from pytest import mark

from dramatics.importing import read_character, read_characters

ATTRIBUTES = {
    "strength": {"value": 3, "total": 5, "speciality": "Wiry"},
    "composure": {"value": 1, "isvisible": False},
}
ADVANTAGES = {
    "willpower": {"permanent": 6, "temporary": 4},
    "path": {"permanent": 7, "value": 2},
    "bloodpool": {"temporary": 9},
}
POTENCE = [
    {"name": "Potence", "type": "Power", "system": {"type": "wod.types.discipline", "value": 2}},
    {
        "name": "Potence",
        "type": "Power",
        "system": {"type": "wod.types.disciplinepower", "value": 0},
    },
]
CRAFT = {"craft": {"value": 2}, "drive": {"value": 0}}
ACTORS = {
    "nested": {
        "system": {
            "attributes": ATTRIBUTES,
            "abilities": {"skill": CRAFT},
            "advantages": ADVANTAGES,
            "path": {"permanent": 1},
            "generation": "12",
            "generationmod": 1,
        },
        "items": POTENCE,
    },
    "earliest": {
        "data": {"attributes": ATTRIBUTES, "abilities": CRAFT, "generation": 11, **ADVANTAGES},
        "items": [{"name": "Potence", "type": "Power", "data": POTENCE[0]["system"]}],
    },
    "PC": {
        "system": {
            "attributes": ATTRIBUTES,
            "bio": {"splatfields": {"generation": {"value": "13", "mod": 2}}},
        },
        "items": [
            *POTENCE,
            {"name": "Handwerk", "type": "Ability", "system": {"id": "craft", "value": 2}},
            *(
                {"name": "?", "type": "Advantage", "system": {"id": k, **v}}
                for k, v in ADVANTAGES.items()
            ),
        ],
    },
    "vtm-v20": {
        "system": {
            "attributes": {"strength": 3},
            "abilities": {"crafts": 2},
            "humanity": 7,
            "generation": 11,
            "willpower": {"value": 4, "max": 6},
            "blood": {"value": 9, "max": 12},
        },
        "items": [{"name": "Potence", "type": "discipline", "system": {"level": 2}}],
    },
}


@mark.parametrize("shape", ACTORS)
def test_foundry(shape):
    character, unread, _, _ = read_character(json.dumps({"name": "Ana", **ACTORS[shape]}))
    expected = {"strength": 3, "crafts": 2, "willpower": 6, "humanity": 7, "blood": 9}
    assert character.traits == expected | {"generation": 11, "potence": 2}
    assert (character.name, character.game, character.left("Willpower"), unread) == (
        "Ana",
        "vampire",
        4,
        [],
    )


def test_health_is_worked_out_from_the_damage():
    health = {"damage": {"bashing": 1, "lethal": 2, "aggravated": 1, "woundpenalty": 0}}
    actor = {"system": {"attributes": ATTRIBUTES, "health": health}}
    assert read_character(json.dumps(actor)).character.health == "wounded"


def test_chronicles_of_darkness_is_nova():
    system = {
        "attributes_physical": {"strength": {"value": 4}},
        "skills_physical": {"larceny": {"value": 2, "specialties": ["Locks", "Safes"]}},
        "willpower": {"value": 3, "max": 5},
    }
    character = read_character(json.dumps({"system": system})).character
    assert (character.game, character.specialties) == ("nova", {"larceny": "Locks, Safes"})
    assert character.traits == {"strength": 4, "larceny": 2, "willpower": 5}


def test_foundry_keeps_an_appearance_of_0_and_gives_a_mortal_no_blood():
    system = {"attributes": {**ATTRIBUTES, "appearance": {"value": 0}}}
    character = read_character(json.dumps({"type": "Mortal", "system": system})).character
    assert (character.kind, character.traits) == (
        "mortal",
        {"strength": 3, "appearance": 0, "blood": 0},
    )


def test_several_foundry_actors():
    actors = [{"name": name, **ACTORS[name]} for name in ("nested", "vtm-v20")]
    assert [each.character.name for each in read_characters(json.dumps(actors))] == [
        "nested",
        "vtm-v20",
    ]


CORE = {"strength": 3, "wits": 2}


@mark.parametrize(
    ("more", "traits"),
    [
        (
            {"powers": [{"name": "Auspex", "level": 2, "has": [{"name": "Sight", "level": 1}]}]},
            {"auspex": 2},
        ),
        ({"skills": [["Brawl", 2], ["Law", "●●●○○"]]}, {"brawl": 2, "law": 3}),
        ({"animalKen": [True, True, False]}, {"animal_ken": 2}),
        ({"brawl": {"dots": 2, "max": 5}}, {"brawl": 2}),
        ({"talents": "Alertness 2, Brawl 1"}, {"alertness": 2, "brawl": 1}),
        ({"backgrounds": {"generation": 4, "herd": 0}}, {"generation": 9}),
        ({"generation": "10th", "sire": {"name": "Odo", "generation": 9}}, {"generation": 10}),
        ({"roadName": "Road of Kings", "roadValue": 5}, {"humanity": 5}),
        ({"path": {"name": "Path of Night", "value": 4}}, {"humanity": 4}),
        ({"thaumaturgy": 2, "paths": [{"name": "Path of Blood", "level": 2}]}, {"thaumaturgy": 2}),
        ({"bloodPool": {"current": 7, "max": 13}}, {"blood": 7}),
        ({"megaAttributes": {"strength": 1, "wits": 0}}, {"mega_strength": 1}),
    ],
)
def test_a_creators_traits_at_any_depth(more, traits):
    export = {
        "name": "The chronicle",
        "system": {"id": "v20"},
        "character": {"name": "Ana", "attributes": CORE, **more},
    }
    (found,) = read_characters(json.dumps(export))
    assert (found.character.name, found.character.traits, found.questions) == (
        "Ana",
        CORE | traits,
        [],
    )


@mark.parametrize(
    "willpower",
    [
        {"willpower": {"permanent": 6, "current": 4, "max": 10}},
        {"willpower": {"value": 4, "max": 6}},
        {"willpower": 4, "willpower_max": 6},
        {"willpowerRating": 6, "willpowerPool": 4},
        {"willpower": 6, "willpowerSpent": 2},
        {"willpower": "4/6"},
    ],
)
def test_willpower_and_its_points(willpower):
    character = read_character(json.dumps(CORE | willpower)).character
    assert (character.traits["willpower"], character.left("Willpower")) == (6, 4)


@mark.parametrize(
    "export",
    [
        [{"name": "Ana", **CORE}, {"name": "Bo", **CORE}],
        {"name": "The chronicle", "npcs": [{"name": "Ana", "a": CORE}, {"name": "Bo", "a": CORE}]},
        {"Ana": CORE, "Bo": CORE},
    ],
)
def test_several_characters(export):
    assert [each.character.name for each in read_characters(json.dumps(export))] == ["Ana", "Bo"]


def test_json_within_a_string():
    row = {"name": "Ana", "attributes": json.dumps(CORE)}
    assert read_character(json.dumps(row)).character.traits == CORE


def test_specialties_listed_apart():
    export = CORE | {"specialties": [{"attribute": "Wits", "name": "Ambushes"}]}
    assert read_character(json.dumps(export)).character.specialties == {"wits": "Ambushes"}
