"""Someone, or the whole chronicle, is deleted in the middle of things."""

import pytest

from tests.tabs import sheet, stored


@pytest.mark.parametrize(("gone", "stays"), [("m", "Theo"), ("t", "Mira")])
def test_a_scene_goes_on_without_a_deleted_member(tab, gone, stays):
    tab.play("vampire/extended?needed=30&rolls=9", "Mira", "Theo")
    tab.press("Round by round", "Roll")
    place = tab.here()
    tab.open(f"characters?edit={gone}").press("Delete")
    tab.back_to(place)
    tab.press("Roll")
    assert dict(tab.screen.link.pairs)["name"] == stays
    assert "p2_name" not in tab.link


def test_a_tab_says_that_its_chronicle_is_gone_and_writes_nothing(tab):
    tab.open("chronicles").set(new_chronicle="Berlin")
    tab.press("Start it")
    other = tab.another().open("vampire/roll")
    tab.open("chronicles").press("Delete", "Delete for good")
    before = stored(tab.app)
    other.press("Roll")
    assert "has been deleted. This is First chronicle." in other.text
    assert stored(tab.app) == before
    other.press("Roll")
    assert len(tab.rolls()) == 1


def test_a_night_names_whoever_has_no_blood_to_wake_with(tab):
    tab.put(sheet("d", "Dry", blood=0)).open("").press("Next night")
    assert "Dry has no blood to wake with, and takes a lethal level." in tab.app.toast
    assert tab.sheet("d").wounds.lethal == 1
    assert tab.sheet("m").left("Blood") == 5
