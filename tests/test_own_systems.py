"""A table's own systems: making, sharing and changing them."""

import pytest

from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.solve import solve
from tests.tabs import Tab, stored


def make(tab, game="vampire", **form):
    tab.open(f"{game}/custom").set(**{"name": "Ritual", "trait": "wits", **form})
    tab.press("Save and open")


def kept(tab):
    systems = SYSTEMS.records(tab.another().journal).values()
    return sorted((each["name"], each["difficulty"]) for each in systems)


@pytest.mark.parametrize(
    ("game", "kind", "twin"),
    [
        ("vampire", "simple", "vampire/roll?pool=4&difficulty=7"),
        ("vampire", "extended", "vampire/extended?pool=4&difficulty=7"),
        ("nova", "resisted", "nova/resisted?pool=4&difficulty=7"),
    ],
)
def test_it_is_a_calculator_like_any_other(tab, game, kind, twin):
    tab.open(f"{game}/custom").press("Save and open")
    assert "cannot be empty" in tab.text
    make(tab, game, name="<b>Ritual", kind=kind, second_trait="occult", difficulty=7)
    assert solve(tab.link).values().items() >= solve(twin).values().items()
    other = Tab().open(tab.link)
    assert "<b>Ritual" not in other.html()
    assert not stored(other.app)
    other.press("Save")
    assert other.open("").buttons("<b>Ritual")


@pytest.mark.parametrize(
    ("choice", "difficulties"), [("Update mine", ["8"]), ("Keep both", ["6", "8"])]
)
def test_it_is_saved_once_and_an_edited_one_is_offered_as_an_update(tab, choice, difficulties):
    make(tab)
    other = Tab().open(tab.link)
    other.press("Save")
    assert not other.open(tab.link).buttons("Save")
    tab.press("Edit")
    tab.set(difficulty=8)
    tab.press("Save and open")
    other.open(tab.link).press("Save", choice)
    assert kept(other) == [("Ritual", each) for each in difficulties]
    assert not other.open(tab.link).buttons("Save")


def test_two_tabs_editing_one_system_keep_each_others_changes(tab):
    make(tab)
    tab.press("Edit")
    other = tab.another().open(tab.link)
    tab.set(difficulty=8)
    other.set(name="Rite")
    tab.press("Save and open")
    other.press("Save and open")
    assert kept(tab) == [("Rite", "8")]


def test_it_can_be_rolled_again_from_the_log_and_restored_from_the_bin(tab):
    make(tab)
    tab.press("Roll", "Edit", "Delete", "Log", "Roll again")
    assert (kept(tab), len(tab.rolls())) == ([], 2)
    tab.open("bin").press("Restore Ritual")
    assert kept(tab) == [("Ritual", "6")]
