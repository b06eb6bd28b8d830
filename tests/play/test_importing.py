"""The Foundry actors here are made up, in the shapes that each system exports."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import mark

from dramatics.calculator.refusal import Refusal
from dramatics.play.characters import Character
from dramatics.play.importing import read_character
from dramatics.play.records import LARGEST_FILE, text_of

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n \n")).encode(),
    "a title": lambda text: f"[My character sheet]\n{text}".encode(),
    "a code fence": lambda text: f"```text\n{text}```".encode(),
    "lost spacing": lambda text: "\n".join(" ".join(n.split()) for n in text.split("\n")).encode(),
    "bullets": lambda text: text.replace("●", "•").encode(),
    "stars": lambda text: text.replace("●", "*").replace("○", "o").encode(),
    "letters": lambda text: text.replace("●", "O").replace("○", "").encode(),
}


@mark.parametrize("saved", SAVED_AS)
@mark.parametrize("name", EXPECTED)
def test_samples(name, saved):
    text = (SAMPLES / name).read_text("utf-8")
    character = read_character(text_of(SAVED_AS[saved](text))).character
    assert character.game == EXPECTED[name]["game"]
    assert character.traits.items() >= EXPECTED[name]["traits"].items()
    assert character.traits == read_character(text).character.traits
    assert character.name.lower() in ("odile marchetti", "updraft")


@mark.parametrize(
    ("text", "traits"),
    [
        ("Dexterity3, STRENGTH: 4 Wits - 2", {"dexterity": 3, "strength": 4, "wits": 2}),
        ("**Strength:** *** **Wits** ●●○○○", {"strength": 3, "wits": 2}),
        ("Strength **  Dexterity ***", {"strength": 2, "dexterity": 3}),
        ("Strength XXOOO\nDrive OOOOO", {"strength": 2, "drive": 0}),
        (
            "Brawl 1, Animal\nKen 2, Occult\n3, Law 1",
            {"brawl": 1, "animal_ken": 2, "occult": 3, "law": 1},
        ),
        ("9th generation Ventrue, Path of Night 6", {"generation": 9, "humanity": 6}),
        ("Thaumaturgy 3 (Path of Blood 3)\nPath of Honor 5", {"thaumaturgy": 3, "humanity": 5}),
        ("Backgrounds: Generation 4, Herd 2", {"generation": 9, "herd": 2}),
        ("Kindred Law 3, Computer Science 2, Wits 2", {"wits": 2}),
        ("Security 2", {"security": 2, "larceny": 2}),
        ("Strength 3, Mega-Strength 2", {"strength": 3, "mega_strength": 2}),
        ("Strength ●●   Wits ●\n              Mega ●●", {"strength": 2, "wits": 1, "mega_wits": 2}),
        ("Strength 14, Wits 2, Wits 3, Drive 2.5", {"wits": 2}),
        ("| Strength | 3 |\n| Wits | 4 |", {"strength": 3, "wits": 4}),
        ("Strength [X][X][ ][ ] Wits (•)(•)(•)( )", {"strength": 2, "wits": 3}),
        ("Strength * * *, Wits X X O O", {"strength": 3, "wits": 2}),
        ("Strength OOOoo\nWits Ooooo\nDrive ooooo", {"strength": 3, "wits": 1, "drive": 0}),
        ("Strength Ooo\nWits Oo", {"strength": 3, "wits": 2}),
        ("Strength.....●●○○○  Brawl_____●○○○○", {"strength": 2, "brawl": 1}),
        ("Humanity    Willpower\n●●●●●●●○○○  ●●●●○○○○○○\n□□□□", {"humanity": 7, "willpower": 4}),
        (
            "Str 3, DEX: 2, Man 1, WP 5",
            {"strength": 3, "dexterity": 2, "manipulation": 1, "willpower": 5},
        ),
        ("Wits 2\nMet an old man 3 nights ago", {"wits": 2}),
        ("Strength 3\nM-Str 1", {"strength": 3, "mega_strength": 1}),
        ("Physical: 3 Strength 2 Dexterity", {"strength": 3, "dexterity": 2}),
        ('"Strength","3"\nWits;2;Drive;1', {"strength": 3, "wits": 2, "drive": 1}),
        ("Strength 3, Drive: -1, Wits 2-3, Melee 000, Law ooOOO", {"strength": 3}),
        ("Strength -3, Wits -2", {"strength": 3, "wits": 2}),
    ],
)
def test_pasted(text, traits):
    assert read_character(text).character.traits == traits


@mark.parametrize("name", ["Name: Mara", "Name\tMara", "name,Mara", '"Name";"Mara"', "**Mara**"])
def test_name_wounds_and_spent_willpower(name):
    character, unread, _ = read_character(f"{name}\nWillpower: 8 (current 6)\nHealth: Hurt")
    assert (character.name, character.health, character.left("Willpower")) == ("Mara", "hurt", 6)
    assert unread == []


@mark.parametrize("filler", ["*", "x", "●", "-", " x", "[x]", "**a", "path of ", "3 abc "])
def test_the_longest_sheet_of_one_mark(filler):
    """A pattern that rescans from every mark takes minutes over these."""
    text = "Strength 2\n" + filler * (99_000 // len(filler))
    assert read_character(text).character.traits == {"strength": 2}


@mark.parametrize(
    ("text", "game", "unread"),
    [
        ("M. Strand\nStrength 3", "vampire", []),
        ("M. Strand\nStr 3, Cha 2, Res 3", "vampire", ["Res 3"]),
        ("M. Strand\nStr 3, Com 2", "vampire", ["Com 2"]),
        ("M. Strand\nStr 3, Res 2, Com 3", "nova", []),
    ],
)
def test_only_a_sure_short_form_makes_a_nova(text, game, unread):
    read = read_character(text)
    assert (read.character.name, read.character.game, read.unread) == ("M. Strand", game, unread)


def test_what_was_not_read_is_told():
    character, unread, notes = read_character(
        "Jo O’Hara\nAthletics (Parkour) 4, Basket Weaving 2, Strength 14\nWillpower 4/7, Larceny 1"
    )
    assert (character.name, character.specialties) == ("Jo O'Hara", {"athletics": "Parkour"})
    assert (character.traits["willpower"], character.left("Willpower")) == (7, 4)
    assert unread == ["Strength 14 (it takes a whole number from 0 to 10)", "Basket Weaving 2"]
    assert "Larceny serves" in notes[0]
    assert character.ratings()["stealth"] == 0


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
    character, unread, _ = read_character(json.dumps({"name": "Ana", **ACTORS[shape]}))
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


@mark.parametrize(
    ("data", "said"),
    [
        (b'{"system": {"attributes": {"strength": {"value": 2}}, "hunger": {}}}', "V5"),
        (b"Strength 2, Charisma 3, Composure 2", "V5"),
        (b'{"system": {"abilities": {"str": {"value": 18}}}}', "another game system"),
        (b'{"name": "x", "version": "1"}', "'name', 'version'"),
        (b"[1, 2]", "not a character"),
        (b'{"name": ', "cannot be read"),
        (b"Dear diary, nothing happened.", "No traits"),
        (b"", "nothing in it"),
        (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (LARGEST_FILE + 1), "5 MB"),
    ],
    ids=lambda value: str(value[:30]),
)
def test_a_foreign_file_is_refused_with_the_reason(data, said):
    with pytest.raises(Refusal, match=said):
        read_character(text_of(data))


PIECES = "Strength|Mega|Path of |Willpower|generation|Name:|Wits|temp |"
PIECES += "●●|○|**|O|3|10th|/|(|)|,|:| |\n|x|İ|ſ|K"
KEYS = (
    "system data items name type attributes abilities advantages strength value permanent "
    "temporary "
    "willpower bloodpool health damage lethal generation id level attributes_physical virtues max"
)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["3", "Advantage", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
)
ACTOR = st.fixed_dictionaries(
    {"system": st.dictionaries(st.sampled_from(KEYS.split()), JSON), "items": JSON, "name": JSON}
).map(lambda actor: actor | {"system": {"attributes": ATTRIBUTES} | actor["system"]})


@given(
    st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=2)).map("".join)
    | (JSON | ACTOR).map(json.dumps)
)
def test_any_text_gives_a_character_that_can_be_stored_or_a_refusal(text):
    character = None
    with suppress(Refusal):
        character = read_character(text).character
    if character:
        assert Character.read(json.loads(json.dumps(character.record()))) == character
