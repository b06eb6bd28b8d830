"""What a sheet says is read, asked about or listed as unread. It is never lost or misplaced."""

import json

from hypothesis import given
from hypothesis import strategies as st
from pytest import mark

from dramatics import catalog
from dramatics.importing import read_character, read_characters
from dramatics.inputs.numbers import squeezed

WHOLE = "Str 2, Dex 2, Sta 2\nCha 2, Man 2, App 2\nPer 2, Int 2, Wits 2\n"
SETTINGS = [
    *("{} {}", "{}: {}", "{} ({})", "{1} {0}", "{}", "{} is {}", "{} +{}", "{} {}.5", "{} {} dice"),
    "{}: {} She came by it the hard way, over many years on the boats of the northern fleet.",
    "It is said in the town that the old woman has {} {} and has never once needed it.",
    *("Combat\n{} {}", "History\n{} {}: a long tale.", "Notes: maybe {} {} later", "{} {}-5"),
    *("Wants: {}, for {} sessions", "Retainer (with {} {})", "| {} | | {} |", "{}\n\n\n{}"),
]


def accounted_for(found):
    said = " ".join(
        squeezed(text) for each in found for text in (*each.unread, *each.character.others)
    )
    asked = {question.about for each in found for question in each.questions}
    read = {name for each in found for name in each.character.traits}
    return lambda trait: trait.name in read | asked or squeezed(trait.label) in said


@st.composite
def sheets(draw):
    """Its first line, which settles the game, and traits of that game with a rating each."""
    game = draw(st.sampled_from(catalog.GAMES))
    traits = st.sampled_from(list(catalog.game(game).sheet.values()))
    chosen = draw(st.lists(traits, min_size=1, max_size=8, unique_by=lambda trait: trait.name))
    ratings = [(trait, draw(st.integers(1, 5))) for trait in chosen]
    return {"vampire": "Clan", "nova": "Eruption"}[game], ratings


@given(sheet=sheets(), data=st.data())
def test_every_trait_named_in_text(sheet, data):
    fact, ratings = sheet
    pieces = [data.draw(st.sampled_from(SETTINGS)).format(t.label, n) for t, n in ratings]
    between = data.draw(st.sampled_from(["\n", "\n\n", ", ", " ", " | "]))
    is_told = accounted_for(read_characters(f"{fact}: Old\n{WHOLE}" + between.join(pieces)))
    assert [trait.label for trait, _ in ratings if not is_told(trait)] == []


@given(sheet=sheets(), data=st.data())
def test_every_trait_named_in_json(sheet, data):
    fact, ratings = sheet
    shapes = st.sampled_from(
        [
            lambda label, dots: {label: dots},
            lambda label, dots: {label: {"pips": dots}},
            lambda label, dots: {label: f"about {dots}"},
            lambda label, dots: {"name": label, "bought": dots},
            lambda label, dots: {"notes": f"She has {label} {dots}."},
            lambda label, dots: {"sire": {label: dots}},
        ]
    )
    more = [data.draw(shapes)(trait.label, dots) for trait, dots in ratings]
    root = {fact: "Old", "strength": 2, "wits": 2, "more": more}
    is_told = accounted_for(read_characters(json.dumps(root)))
    assert [trait.label for trait, _ in ratings if not is_told(trait)] == []


def test_traits_with_no_rating_are_listed_but_ordinary_words_are_not():
    found = read_character("Wits 2\nDisciplines: Auspex, Celerity\nShe studied law, as a man did.")
    assert found.unread == ["Auspex and Celerity (no rating found)"]


@mark.parametrize(
    "block",
    [
        *("{}\n{}, {}\n", "{}\n{}\n{}\n", "{}\n{}, {}", "{}: {}, {}", "{} - {}, {}", "{} / {}, {}"),
        *("{} ({}, {})", "1. {}: {}, {}", "- **{}:** {}, {}", "### {}\n{}\n{}", "Name: {}\n{}\n{}"),
        "{}\n{}\n{}",
    ],
)
@mark.parametrize("names", [("Bouncer", "Sniper", "Cop"), ("Guard 1", "Guard 2", "Guard 3")])
def test_short_blocks_stay_apart(block, names):
    rated = [("Strength 4", "Stamina 3"), ("Dexterity 4", "Firearms 4"), ("Drive 2", "Law 1")]
    text = "\n".join(block.format(name, *two) for name, two in zip(names, rated, strict=True))
    assert [(each.name, each.traits) for each, *_ in read_characters(text)] == [
        (names[0], {"strength": 4, "stamina": 3}),
        (names[1], {"dexterity": 4, "firearms": 4}),
        (names[2], {"drive": 2, "law": 1}),
    ]


@mark.parametrize(
    "text",
    [
        "Ana\nStrength 4\nBrawny\nDexterity 3\nGraceful\nStamina 2",
        "Ana\nStrength 2\nDexterity 4\nGraceful\nStamina 2\nBrawl 1",
        "Ana\nWits 2\nAuspex 1\nHeightened Senses\nCelerity 1\nPotence 2",
        "Ana\nStr 2\nIn-Clan: Potence 2\nOut of Clan: Auspex 1",
        "Ana\nStr 2\n\nSecondary Abilities\nLaw 2, Drive 1",
        "Ana\nStr 2\n\nOdo was her sire.\nLaw 2, Drive 1",
    ],
)
def test_one_character_stays_whole(text):
    assert [each.character.name for each in read_characters(text)] == ["Ana"]


def test_a_title_that_may_be_a_name_or_a_heading_is_pointed_out():
    (found,) = read_characters(f"Ana\n{WHOLE}\nGifts\nAuspex 2, Celerity 1")
    assert found.character.traits["auspex"] == 2
    assert "under “Gifts” are counted as this character’s" in found.notes[0]


def test_attributes_after_an_ability_are_someone_elses():
    found = read_characters("Thug\nStrength 3\nBrawl 4\nSniper\nDexterity 4\nFirearms 3")
    assert [each.character.name for each in found] == ["Thug", "Sniper"]


def test_a_word_that_may_be_a_name_or_a_specialty_is_pointed_out():
    (found,) = read_characters("Thug\nMelee 2\nBrawl 4\nSniper\nFirearms 4\nStealth 3")
    assert "under “Sniper” are counted as this character’s" in found.notes[0]


@mark.parametrize(
    ("line", "asked"),
    [("Armor 4", []), ("Armour: 4", []), ("Powers: Flight 2, Armor 4", ["armor"])],
)
def test_a_novas_armor(line, asked):
    found = read_character(f"Quantum 3\nStrength 2\n{line}")
    assert (found.character.traits["armor"], found.unread) == (4, [])
    assert [question.about for question in found.questions] == asked


def test_a_novas_soak_is_not_dropped_without_a_word():
    assert read_character("Quantum 3\nSoak 5").unread == ["Soak 5"]


@mark.parametrize("written", ["4/M1", "4 / M1", "4 M1", "4 m 1", "4 (M1)"])
def test_a_mega_in_short(written):
    traits = read_character(f"Quantum 3\nDexterity {written}\nWits 2").character.traits
    assert traits == {"dexterity": 4, "wits": 2, "mega_dexterity": 1, "quantum": 3}


@mark.parametrize("between", [",", ";", "\t"])
@mark.parametrize(("on", "off"), [("1", "0"), ("TRUE", "FALSE")])
@mark.parametrize("after_the_first", ["\n", "{0}{0}"])
def test_a_cell_for_each_dot(between, on, off, after_the_first):
    rated = {"strength": 3, "dexterity": 5, "brawl": 1}
    first, *rows = [between.join([name, *[on] * n, *[off] * (5 - n)]) for name, n in rated.items()]
    text = first + after_the_first.format(between) + "\n".join(rows)
    assert read_character(text).character.traits == rated


@mark.parametrize("old", ["~~2~~", "[s]2[/s]", "<s>2</s>", "<del>2</del>", "[STRIKE]2[/STRIKE]"])
def test_a_rating_struck_out_is_gone(old):
    found = read_character(f"Strength {old} 3\nWits 2")
    assert (found.character.traits, found.questions) == ({"strength": 3, "wits": 2}, [])


@mark.parametrize("bought", ["+1 freebie", "+1 XP", "+1 from freebies"])
def test_a_dot_that_was_bought_is_asked(bought):
    (question,) = read_character(f"Dexterity 3 ({bought})").questions
    assert (question.about, [*question.answers]) == ("dexterity", ["3", "4"])


def test_someone_with_no_ratings_is_listed():
    (found,) = read_characters("## Ana\nStr 2\n## Pell (9th generation)\nAsleep")
    assert found.character.traits == {"strength": 2}
    assert found.unread == ["Pell (no ratings to roll with)"]


@mark.parametrize(
    "written",
    [
        *("8 (3 remaining)", "8, 3 left", "8 - 3 left", "8 (5 spent)", "3 of 8", "8 (currently 3)"),
        *(
            "8 permanent, 3 temporary",
            "8 permanent 3 current",
            "8 [3 points left]",
            "8 with 3 left",
        ),
        *("3 remaining of 8", "8 perm / 3 temp", "●●●●●●●● (3 left)", "Permanent 8, Current 3"),
    ],
)
def test_willpower_left(written):
    character = read_character(f"Willpower: {written}").character
    assert (character.traits, character.willpower_spent) == ({"willpower": 8}, 5)


@mark.parametrize(
    ("line", "unread"),
    [
        ("Willpower 8 (down 3)", ["“down 3”, beside Willpower 8"]),
        ("Health: not injured", ["Health: not injured"]),
        ("Health: OK, -1, -1, -2, -2, -5, Incapacitated", []),
        ("Health: 0/-1/-1/-2/-2/-5/Incapacitated", []),
        ("Health Levels: OK, OK, -1, Incapacitated", []),
    ],
)
def test_a_condition_is_not_guessed(line, unread):
    found = read_character(f"Wits 2\n{line}")
    assert (found.character.health, found.character.willpower_spent) == ("unhurt", 0)
    assert found.unread == unread


@mark.parametrize(
    "remark",
    [" {}.", " - {}", ", {}", " ({})", ". {}."],
)
@mark.parametrize("repeats", [1, 8])
def test_a_remark_is_neither_a_doubt_nor_a_specialty(remark, repeats):
    words = "She hauled nets as a girl " * repeats
    found = read_character("Strength 2" + remark.format(words.strip()))
    assert (found.character.traits, found.character.specialties) == ({"strength": 2}, {})
    assert found.questions == []


@mark.parametrize(
    ("more", "kind"),
    [
        ({"pets": [{"type": "Ghoul"}]}, ""),
        ({"driver": {"name": "Wick", "type": "Ghoul"}}, ""),
        ({"sire": {"kind": "mortal", "generation": 7}}, ""),
        ({"info": {"type": "Ghoul"}}, "ghoul"),
    ],
)
def test_only_her_own_type_is_her_kind(more, kind):
    character = read_character(json.dumps({"strength": 2, "wits": 3} | more)).character
    assert (character.kind, character.traits) == (kind, {"strength": 2, "wits": 3})


@mark.parametrize(
    "text", ["Generation: 9\nStr 2\nRetainer\nType: Ghoul", "Ana\nHas a ghoul named Wick\nStr 2"]
)
def test_a_kind_that_may_be_anothers_is_asked(text):
    assert [question.about for question in read_character(text).questions] == ["kind"]


@mark.parametrize("error", ["#N/A", "#DIV/0!", "#REF!", "2E+00"])
def test_a_spreadsheets_error_is_no_rating(error):
    found = read_character(f"Name,Strength,Dexterity,Wits\nAna,{error},3,2")
    assert found.character.traits == {"dexterity": 3, "wits": 2}
    assert found.unread[0].startswith("Strength")


def test_humanity_in_short():
    assert read_character("wp 6 hum 5").character.traits == {"humanity": 5, "willpower": 6}
