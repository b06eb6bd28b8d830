"""The import screen: asking, correcting and saving."""

import json

import pytest

from dramatics.chronicle import characters

SHEETS = "Name: Ana\nStrength 3 (5), Brawl 2 (Elbows)\nWillpower 6\nName: Bo\nStrength 1, Law 1"


@pytest.fixture
def pasted(app):
    app.open("import/")
    app.change("sheet", SHEETS)
    return app


def saved(app):
    app.act("save")
    return {each.name: each for each in characters.roster(app.journal)}


def test_each_character_is_previewed_and_saved(pasted):
    assert "Save 2 characters" in pasted.view()
    assert not characters.roster(pasted.journal)
    assert {name: each.traits["strength"] for name, each in saved(pasted).items()} == {
        "Ana": 3,
        "Bo": 1,
    }


def test_an_answer_a_correction_and_leaving_one_out(pasted):
    pasted.act("answer", "0 strength 5")
    assert 'data-with="0 strength 5" aria-pressed="true"' in pasted.view()
    pasted.act("leave_out", "1")
    pasted.act("correct", "0")
    corrections = {"name": "Anna", "drive": "2", "health": "hurt", "willpower_left": "4"}
    for name, text in (corrections | {"specialty_brawl": ""}).items():
        pasted.change(name, text)
    (anna,) = saved(pasted).values()
    assert anna.traits == {"strength": 5, "brawl": 2, "drive": 2, "willpower": 6}
    assert (anna.name, anna.health, anna.willpower_spent, anna.specialties) == (
        "Anna",
        "hurt",
        2,
        {},
    )


def test_a_value_that_does_not_fit_holds_up_saving(pasted):
    pasted.act("correct", "1")
    pasted.change("law", "eleven")
    assert "takes a whole number" in pasted.view()
    assert not saved(pasted)


def reload(app):
    app.open("import/", json.loads(json.dumps(app.remembered())))


def strengths(app):
    return {name: each.traits["strength"] for name, each in saved(app).items()}


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([], {"Ana": 5}),
        ([SHEETS + ", Drive 2"], {"Ana": 5}),
        ([SHEETS.replace("Ana", "An"), SHEETS.replace("Ana", "Anna")], {"Anna": 5}),
        ([f"Name: Cy\nStrength 2\n{SHEETS}"], {"Cy": 2, "Ana": 5}),
        (["", "Name:", SHEETS], {"Ana": 5}),
        ([SHEETS.replace("3 (5)", "4")], {"Ana": 4}),
        (["Name: Cy\nStrength 3 (5), Law 2"], {"Cy": 3}),
    ],
    ids=["none", "more", "her name", "one more first", "cut and pasted", "that value", "another"],
)
@pytest.mark.parametrize("reloading", [False, True])
def test_corrections_follow_their_character_through_edits(pasted, edits, expected, reloading):
    pasted.act("answer", "0 strength 5")
    pasted.act("leave_out", "1")
    for text in edits:
        pasted.change("sheet", text)
    if reloading:
        reload(pasted)
    assert strengths(pasted) == expected


def test_a_file_and_its_corrections_survive_a_reload(app):
    app.open("import/")
    app.screen.receive(SHEETS.encode())
    app.act("answer", "0 strength 5")
    app.act("correct", "1")
    app.change("name", "Bob")
    reload(app)
    assert 'data-with="0 strength 5" aria-pressed="true"' in app.view()
    assert strengths(app) == {"Ana": 5, "Bob": 1}


def test_twins_keep_their_own_corrections(app):
    twins = "Name: Ana\nStr 2, Law 1\nName: Bo\nStr 2, Law 1"
    app.open("import/")
    app.change("sheet", twins)
    app.act("correct", "1")
    app.change("strength", "4")
    reload(app)
    assert strengths(app) == {"Ana": 2, "Bo": 4}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Wits 2", "Kind: Vampire. Armor: none."),
        ("Type: Ghoul\nWits 2\nArmor 3", "Kind: Ghoul. Armor: 3."),
        ("Quantum 1\nWits 2\nSpeed 12", "Kind: A nova. Speed: 12. Defense: 2. Armor: none."),
    ],
)
def test_kind_and_armor_are_shown(app, text, shown):
    app.open("import/")
    app.change("sheet", text)
    assert shown in app.view()


def test_a_sheets_words_stay_text(app):
    app.open("import/")
    app.screen.receive(
        b'{"name": "<i>x", "strength": 2, "wits": 1, "a": [{"name": "<u>yy", "dots": 1}]}'
    )
    assert "&lt;i&gt;x" in app.view()
    assert "&lt;u&gt;yy 1" in app.view()


def test_an_answer_that_does_not_fit_says_why(app):
    app.open("import/")
    app.change("sheet", "Wits 2\nBlood Pool 12/4")
    app.act("answer", "0 blood 12")
    assert "from 0 to 10" in app.toast
