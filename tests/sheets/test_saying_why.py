"""A full party, the bin, and someone who is down are each mentioned where they matter."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.own_systems import SYSTEMS
from tests.tabs import Tab, sheet, table


def test_the_ninth_is_told_that_the_party_is_full():
    tab = Tab().put(*(sheet(str(n), f"No. {n}") for n in range(7)))
    for full in (False, True):
        tab.open("characters").press("New for Vampire", "Brujah")
        assert ("The party is full" in tab.app.toast) == full
    tab.open("import").set(sheet="Name: Thug\nStrength 3, Brawl 2")
    tab.press("Save")
    assert "and Thug is one of the Storyteller’s" in tab.app.toast


def test_a_link_to_someone_in_the_bin_offers_her_back():
    tab = table()
    link = tab.open("characters?edit=m").shared()
    the_bin.delete(tab.journal, "characters", "m")
    tab.open(link).press("Restore from the bin")
    assert "in your roster already" in tab.text
    assert sorted(characters.roster_ids(tab.journal)) == ["m", "t", "u"]


def test_a_link_to_a_system_in_the_bin_offers_it_back():
    tab = table()
    tab.open("vampire/custom").set(name="Ritual", trait="wits")
    tab.press("Save and open")
    link = tab.link
    tab.press("Edit", "Delete")
    tab.open(link).press("Save", "Restore from the bin")
    assert len(SYSTEMS.all(tab.journal)) == len(tab.journal.records(SYSTEMS.name)) == 1


def test_someone_who_is_down_wastes_no_round():
    tab = table()
    tab.open("characters?edit=m").set(health="incapacitated")
    tab.play("vampire/extended?needed=9&rolls=4", "Mira")
    tab.press("Round by round", "Roll")
    assert not tab.screen.scene.rounds
    assert tab.app.toast == "Mira is incapacitated."
