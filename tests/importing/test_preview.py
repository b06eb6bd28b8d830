"""The import screen: asking, correcting and saving."""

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


def test_corrections_survive_a_reload_but_not_another_sheet(pasted):
    pasted.act("answer", "0 strength 5")
    pasted.open("import/", pasted.remembered())
    assert "Strength 5" in pasted.view()
    pasted.change("sheet", SHEETS.replace("Ana", "Cy"))
    pasted.open("import/", pasted.remembered())
    assert "Strength 5" not in pasted.view()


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
