"""Reopening, sharing and repeating what is in the log."""

import time

from tests.tabs import Tab


def test_an_entry_reopens_and_is_shared_with_its_dice(tab):
    tab.play("vampire/roll?pool=2&difficulty=7&spend_willpower=1", "Mira")
    tab.roll("7 8")
    link = tab.link
    tab.open("log").press("Open")
    assert (tab.link, tab.values["successes"]) == (link, 3)
    assert Tab().open(tab.open("log").shared()).values["successes"] == 3
    tab.press("Share")
    assert all(words in tab.text for words in ("**Mira**", "difficulty 7", "spends 1 Willpower"))


def test_roll_again_rolls_the_same_inputs(tab):
    tab.open("vampire/roll?pool=9").press("Roll")
    tab.open("log").press("Roll again")
    inputs = [each.link.partition("&rolled")[0] for each in tab.rolls()]
    assert inputs == ["vampire/roll/?pool=9"] * 2


def test_roll_again_feels_a_wound_taken_since_and_keeps_what_was_set_by_hand(tab):
    tab.open("characters?edit=m").set(health="hurt")
    tab.play("vampire/jumping?gap=30&drop=20&sharp=1", "Mira")
    tab.set(strength=5)
    tab.roll("2 2 2 2  2 2 2 2  8 8  2 2")
    tab.open("log").press("Open", "Apply to Mira")
    place = tab.here()
    tab.open("log").press("Roll again")
    assert tab.values["pool"] == 3
    tab.back_to(place)
    tab.press("Clear the roll")
    assert tab.values["pool"] == 3


def test_a_round_leads_back_to_its_scene_and_charges_nothing(tab):
    tab.play("vampire/extended?needed=40&rolls=8&spend_willpower=1", "Theo")
    tab.press("Round by round", "Roll")
    assert not tab.open("log").buttons("Roll again")
    tab.press("Open the scene")
    assert (len(tab.screen.scene.rounds), tab.sheet("t").left("Willpower")) == (1, 4)


def test_a_cleared_log_waits_in_the_bin(tab):
    tab.open("vampire/roll").press("Roll", "Roll again")
    tab.open("log").press("Clear the log")
    assert not tab.rolls()
    tab.open("bin").press("Restore the log")
    assert len(tab.rolls()) == 2


def test_a_partys_roll_is_logged_under_the_partys_odds(tab):
    tab.play("vampire/hunting", "Mira", "Theo")
    tab.press("Roll")
    assert "that all make it" in tab.rolls()[0].what


def test_roll_again_does_not_roll_a_stranger_in_place_of_someone_deleted(tab):
    tab.play("vampire/jumping", "Mira", "Theo")
    tab.press("Roll")
    tab.open("characters?edit=m").press("Delete", "Log", "Roll again")
    assert ("has been deleted" in tab.app.toast, len(tab.rolls())) == (True, 1)


def test_it_is_grouped_by_evening_and_play_past_midnight_is_the_same_one(tab):
    nine_at_night = time.mktime((2027, 3, 5, 21, 0, 0, 0, 0, -1)) * 1000
    for hours in (0, 4, 24):
        tab.app.host.time = int(nine_at_night) + hours * 3_600_000
        tab.open("vampire/roll").press("Roll")
    headings = [each.text for each in tab.open("log").page.elements if each.tag == "h2"]
    assert headings == ["Saturday 6 March 2027", "Friday 5 March 2027"]


def test_it_is_searched_by_any_of_its_words(tab):
    tab.open("characters?edit=t").set(name="Théo")
    for feat, name in (("jumping", "Mira"), ("sneaking", "Théo"), ("jumping", "Théo")):
        tab.play(f"vampire/{feat}", name)
        tab.press("Roll")
    for query, rolls in (("THÉO", 2), ("jump théo", 1), ("self", 0), ("", 3)):
        tab.open("log").set(q=query)
        assert len(tab.buttons("Roll again")) == rolls
