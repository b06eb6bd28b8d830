"""Several chronicles on one device."""

import json

import pytest

from dramatics.chronicle import characters, settings
from tests.tabs import Tab


def names(tab):
    tab.app.catch_up()
    return [each.name for each in characters.roster(tab.journal)]


def start(tab, name):
    tab.open("settings").press("Chronicles")
    tab.set(new_chronicle=name)
    tab.press("Start it")


@pytest.mark.parametrize("page", ["", "characters", "characters?id=m", "log", "vampire/roll"])
def test_someone_with_one_never_meets_the_word(tab, page):
    assert "chronicle" not in tab.open(page).text.lower()


def test_each_has_its_own_things_and_switching_takes_two_taps(tab):
    tab.open("settings").set(edition="v20", units="metric")
    tab.open("vampire/roll").press("Roll")
    start(tab, "Berlin")
    assert (names(tab), tab.rolls(), tab.app.units) == ([], [], "metric")
    assert not settings.house_rules(tab.journal, "vampire")["edition"]
    assert names(tab.another()) == []
    tab.open("vampire/jumping").press("Berlin", "First chronicle")
    assert (len(names(tab)), len(tab.rolls())) == (3, 1)


def test_a_tab_stays_in_its_own_through_a_reload(tab):
    start(other := tab.another(), "Berlin")
    tab.reload()
    assert (len(names(tab)), names(other)) == (3, [])


@pytest.mark.parametrize(("name", "said"), [(" ", "is empty"), ("BERLIN", "already")])
def test_a_name_must_tell_it_from_the_others(tab, name, said):
    start(tab, "Berlin")
    start(tab, name)
    assert said in tab.text
    assert len(tab.app.device.names()) == 2


def test_a_copy_in_another_is_a_new_person(tab):
    start(tab, "Berlin")
    tab.press("Berlin", "First chronicle")
    tab.open("characters?edit=m").press("Copy to", "Berlin", "Edit")
    tab.set(wits=5)
    tab.press("First chronicle", "Berlin")
    (copy,) = characters.roster(tab.journal)
    assert (copy.name, copy.id != "m", copy.ratings()["wits"]) == ("Mira", True, 2)


def test_one_exported_alone_is_restored_beside_those_here_and_only_once(tab):
    tab.open("chronicles").set(chronicle_name="Chicago")
    start(tab, "Berlin")
    tab.press("Berlin", "Chicago", "Chicago", "Export it alone")
    export = tab.app.download
    assert export.name.startswith("dramatics-chicago-")
    assert [each["name"] for each in json.loads(export.text)["chronicles"]] == ["Chicago"]
    other = Tab(seed=2)
    other.open("characters").press("New for Nova")
    assert "a chronicle of its own" in other.restore(export.text.encode())
    assert other.restore(export.text.encode()) == "Nothing in that file was new."
    assert (names(other), len(other.app.device.names())) == (["New character"], 2)


def test_everything_moves_to_a_new_phone(tab):
    start(tab, "Berlin")
    other = Tab(seed=2)
    other.restore(tab.export())
    assert sorted(other.app.device.names().values()) == ["", "Berlin"]
    assert len(names(other)) == 3


@pytest.mark.parametrize("others", [0, 1])
def test_deleting_one_erases_it_in_every_tab(tab, others):
    other = tab.another().open("characters?id=m")
    for _ in range(others):
        start(tab, "Berlin")
        tab.press("Berlin", "First chronicle")
    tab.open("chronicles").press("Delete", "Delete for good")
    other.app.refresh()
    assert "No such character" in other.text
    assert (names(tab), names(other), len(tab.app.device.names())) == ([], [], 1)
    assert "Mira" not in repr((tab.storage.rows, tab.storage.notes))
