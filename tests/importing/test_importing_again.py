"""A sheet that is imported again offers to update the character who is here."""

import pytest

from dramatics.chronicle import characters
from tests.live_table.room import wound
from tests.tabs import Tab

NADIA = "Name: Nadia\nClan: Brujah\nGeneration: 10\nStrength {}, Dexterity 3, Brawl 2, Willpower 5"
OSKAR = "Name: Oskar\nClan: Gangrel\nStrength 2, Dexterity 4, Brawl 1, Willpower 3"


def paste(tab, *sheets):
    tab.open("import").set(sheet="\n\n".join(sheets))
    return tab


def strengths(tab):
    return sorted((one.name, one.traits["strength"]) for one in characters.roster(tab.journal))


@pytest.fixture
def tab():
    """Nadia is one of the Storyteller's, and has been through a fight."""
    tab = paste(Tab(), NADIA.format(3))
    tab.press("The Storyteller’s", "Save", "Edit")
    tab.set(blood=4, willpower_left=2)
    tab.nadia = tab.screen.id
    tab.wound = wound(tab, tab.nadia, 2)
    return tab


def test_it_shows_the_new_ratings_and_keeps_what_happened_in_play(tab):
    before = tab.sheet(tab.nadia)
    assert "would change:Strength3 → 4Update mine" in paste(tab, NADIA.format(4)).text
    tab.press("Update my Nadia")
    assert characters.roster(tab.journal) == [before.rated("strength", 4)]
    assert not characters.in_the_party(tab.journal, tab.nadia)
    tab.journal.undo(tab.wound.id)
    assert tab.sheet(tab.nadia).wounds == (0, 0, 0)
    tab.press("Undo")
    assert strengths(tab) == [("Nadia", 3)]


def test_blood_and_willpower_that_the_sheet_gives_are_taken(tab):
    paste(tab, NADIA.format(3).replace("Willpower 5", "Willpower 4/6, Blood 9"))
    tab.press("Update my Nadia")
    assert (tab.sheet(tab.nadia).left("Blood"), tab.sheet(tab.nadia).left("Willpower")) == (9, 4)


@pytest.mark.parametrize("strength", [3, 4])
def test_both_can_be_kept_even_after_a_reload(tab, strength):
    paste(tab, NADIA.format(strength)).press("Keep both")
    tab.reload()
    tab.press("Save to my roster")
    assert strengths(tab) == [("Nadia", 3), ("Nadia", strength)]


def test_the_same_sheet_again_adds_nobody(tab):
    paste(tab, NADIA.format(3)).press("Save to my roster")
    assert (strengths(tab), tab.app.toast) == ([("Nadia", 3)], "Nadia is in your roster already.")


def test_one_is_updated_while_another_is_added(tab):
    paste(tab, NADIA.format(4), OSKAR).press("Update my Nadia, and save 1")
    assert strengths(tab) == [("Nadia", 4), ("Oskar", 2)]
    assert tab.app.toast == "Nadia is updated. Oskar is in your roster."


def test_sheets_with_no_name_are_different_people():
    tab = Tab()
    for strength in (2, 3):
        paste(tab, f"Strength {strength}, Dexterity 3, Brawl 2").press("Save to my roster")
    assert strengths(tab) == [("Unnamed", 2), ("Unnamed", 3)]
