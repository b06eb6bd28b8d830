"""Editing, deleting and passing on a character."""

import pytest

from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from tests.tabs import MIRA, Tab, stored


def names(tab):
    return [each.name for each in characters.roster(tab.another().journal, "vampire")]


def test_a_sheet_takes_specialties_and_refuses_bad_dots(tab):
    tab.open("characters?edit=m").set(wits="lots", specialty_of="athletics", specialty="Parkour")
    tab.press("Add the specialty")
    assert "Wits takes a whole number" in tab.text
    assert (tab.sheet("m").specialties, tab.sheet("m").traits) == ({"athletics": "Parkour"}, MIRA)
    tab.press("Remove Parkour", "Undo")
    tab.play("vampire/climbing", "Mira")
    assert tab.buttons("Specialty: Parkour")


def test_a_refused_12_does_not_leave_its_1_behind(tab):
    tab.open("characters?edit=m").type("strength", "", "1", "12")
    assert (tab.sheet("m").traits["strength"], tab.control("strength")["value"]) == (4, "12")


def test_a_new_characters_name_is_typed_into_an_empty_box(tab):
    tab.open("characters").press("New for Vampire", "Type in a finished sheet")
    assert tab.control("name")["value"] == ""
    tab.type("name", "A", "An", "Ann", "Anna")
    assert names(tab) == ["Anna", "Mira", "Theo"]


def test_blood_is_held_to_the_generations_pool(tab):
    tab.open("characters?edit=m").set(generation=9)
    tab.type("blood", "4", "40")
    assert tab.sheet("m").left("Blood") == 6
    tab.set(blood=14)
    assert tab.sheet("m").left("Blood") == 14


@pytest.mark.parametrize("key", ["m", "u"])
def test_each_kind_of_wound_is_added_and_removed_and_no_other_is_touched(tab, key):
    tab.open(f"characters?id={key}").press(
        "Unhurt", "Add an agg", "Add a lethal", "Add a lethal", "Add a bash"
    )
    assert tab.sheet(key).wounds == (1, 2, 1)
    tab.press("Remove a lethal")
    assert tab.sheet(key).wounds == (1, 1, 1)
    for wounds in ((1, 1, 0), (1, 0, 0), (0, 0, 0), (1, 0, 0)):
        tab.app.act("box", "0")
        assert tab.sheet(key).wounds == wounds


def test_a_novas_speed_can_follow_her_traits_again(tab):
    usual = tab.sheet("u").ratings()["speed"]
    tab.open("characters?edit=u").set(speed=20)
    tab.press("Let Speed follow her traits")
    tab.set(strength=5)
    assert tab.sheet("u").ratings()["speed"] == usual + 1


def test_extra_boxes_have_a_limit(tab):
    tab.open("characters?edit=m")
    tab.set(extra_bruised=2, extra_hurt=12)
    assert tab.control("extra_hurt")["aria-invalid"]
    tab.press("Done")
    assert len(tab.buttons("Bruised")) == 3


def test_two_tabs_keep_each_others_changes(tab):
    other = tab.another().open("characters?edit=m")
    tab.open("characters?edit=m").set(wits=4)
    other.set(health="hurt")
    assert (tab.sheet("m").traits["wits"], tab.sheet("m").health) == (4, "hurt")


def test_a_half_typed_box_gives_way_to_another_tabs_change(tab):
    tab.open("characters?edit=m").app.change("strength", "1")
    tab.another().open("characters?edit=m").set(strength=5)
    tab.app.change("strength", "12")
    assert tab.sheet("m").traits["strength"] == 5
    tab.another().open("characters?edit=m").set(strength=3)
    tab.app.refresh()
    assert tab.control("strength")["value"] == "3"


def test_a_deleted_character_comes_back_by_undo_or_from_the_bin(tab):
    before = tab.sheet("m")
    tab.open("characters?edit=m").press("Delete")
    assert names(tab) == ["Theo"]
    tab.press("Undo", "Mira", "Edit", "Delete")
    tab.reload()
    tab.press("The bin", "Restore Mira")
    assert tab.sheet("m") == before


def test_emptying_the_bin_takes_only_what_was_in_it_when_asked(tab):
    tab.open("characters?edit=m").press("Delete", "The bin", "Empty the bin")
    tab.another().open("characters?edit=t").press("Delete")
    tab.press("Delete for good", "Restore Theo")
    assert [key for key in "mtu" if CHARACTERS.record(tab.journal, key, binned=True)] == ["t", "u"]


def test_a_received_character_is_saved_only_when_asked_and_only_once(tab):
    link = tab.open("characters?edit=m").shared()
    other = Tab().open(link)
    assert "Strength 4" in other.text
    assert not stored(other.app)
    other.press("Save to my roster")
    assert [each[1:] for each in characters.roster(other.journal)] == [tab.sheet("m")[1:]]
    assert "in your roster already" in other.open(link).text
    other.press("Open her sheet", "Bruised")
    assert "This link is older" in other.open(link).text
    assert [each.health for each in characters.roster(other.journal)] == ["bruised"]


def test_a_later_sheet_is_offered_as_an_update(tab):
    other = Tab().open(tab.open("characters?edit=m").shared())
    other.press("Save to my roster")
    tab.set(strength=5)
    other.open(tab.shared()).press("Update my Mira")
    assert [each.traits["strength"] for each in characters.roster(other.journal)] == [5]
    other.press("Undo")
    assert [each.traits["strength"] for each in characters.roster(other.journal)] == [4]


def test_saving_a_link_again_leaves_the_one_in_the_bin_as_she_was(tab):
    link = tab.open("characters?edit=m").shared()
    other = Tab().open(link)
    other.press("Save to my roster", "Bruised", "Edit", "Delete")
    other.open(link).press("Save to my roster")
    other.open("bin").press("Restore Mira")
    assert sorted(each.health for each in characters.roster(other.journal)) == ["bruised", "unhurt"]


def test_whoever_is_away_is_left_out_of_the_party(tab):
    tab.open("").press("Who is here?", "Theo", "Done", "Next night")
    assert [tab.sheet(key).left("Blood") for key in "mt"] == [5, 4]
