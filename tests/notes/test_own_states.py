"""States in a player's own words, and ending any state from the sheet."""

import pytest

from dramatics.attempts.effects import Effect
from dramatics.chronicle import characters
from tests.fight.ring import ring
from tests.live_table.room import Room, told
from tests.tabs import table


def states(tab, key="m"):
    return [state.label for state in tab.sheet(key).states()]


def add(tab, words, until="hand"):
    tab.press("Add a state")
    tab.set(state_words=words, state_until=until)
    tab.press("Add the state")
    return tab


@pytest.mark.parametrize("key", ["m", "u", "extra-vampire-ghoul"])
def test_a_state_is_added_once_and_ended(key):
    tab = table().open(f"characters?id={key}")
    add(add(tab, "blinded"), "  Blinded ").app.act("add_state")
    assert states(tab, key) == ["Blinded"]
    tab.press("End Blinded")
    assert states(tab, key) == []
    tab.press("Undo")
    assert states(tab, key) == ["Blinded"]


def test_each_ends_when_it_says():
    tab = table().open("characters?id=m")
    add(add(add(tab, "Cursed"), "Drunk", "night"), "Soaked", "scene")
    tab.open("").press("End the scene")
    assert states(tab) == ["Cursed", "Drunk"]
    tab.press("Next night")
    assert states(tab) == ["Cursed"]


def test_a_novas_ends_with_the_scene_and_she_has_no_nights():
    tab = table().open("characters?id=u")
    tab.press("Add a state")
    assert "The night" not in tab.text
    tab.press("Close")
    add(tab, "Glowing", "scene").press("End the scene")
    assert states(tab, "u") == []


@pytest.mark.parametrize(("words", "why"), [(" ", "Say what state"), ("x" * 41, "holds 40")])
def test_words_that_will_not_do_stay_in_the_box(words, why):
    tab = add(table().open("characters?id=m"), words)
    assert why in tab.text
    assert (tab.control("state_words")["value"], states(tab)) == (words, [])


@pytest.mark.parametrize("words", ["staked", "torpor", "held@0 x", "<b>é</b> 😀", "passion@ x"])
def test_her_words_are_never_taken_for_one_of_the_games_states(words):
    tab = add(table().open("characters?id=m"), words)
    assert (states(tab), tab.sheet("m").down) == ([words], "")
    tab.press(f"End {words}")
    assert not tab.sheet("m").lasting


def test_ending_one_boost_leaves_the_rest_of_the_scene():
    tab = table()
    effects = [Effect("lasting", name, 1) for name in ("boost_strength", "boost_stamina", "frenzy")]
    tab.journal.change(characters.effects_on("m", effects))
    tab.open("characters?id=m").press("End Strength +1")
    assert states(tab) == ["Stamina +1 for the scene", "In frenzy"]


def test_a_player_sets_her_own_at_a_table_and_nobody_elses():
    room = Room().seat_everyone()
    add(room.mira.open("characters?id=m"), "Blinded")
    room.agree()
    assert "Mira is “Blinded”." in told(room.storyteller)
    assert "not your character" in add(room.mira.open("characters?id=t"), "Silly").text


def test_in_a_fight_it_is_on_her_row_and_outlasts_the_fight():
    tab = ring()
    tab.press("More for Mira")
    add(tab, "Blinded")
    assert "Blinded" in tab.buttons("More for Mira")[0].inside[-1].text
    assert states(tab) == ["Blinded"]
    tab.press("More for Mira", "End Blinded")
    assert states(tab) == []


def test_in_a_fight_one_can_last_for_rounds():
    tab = ring()
    for words, rounds in (("Dazzled", "1"), ("Deafened", "2"), ("Slipping", "2")):
        tab.press("More for Ghoul 1")
        add(tab, words, rounds)
    tab.press("More for Ghoul 1", "End Slipping")
    for left in (["Dazzled", "Deafened"], ["Deafened"], []):
        assert tab.fighter("Ghoul 1").own_states == left
        row = tab.buttons("More for Ghoul 1")[0].inside[-1].text
        assert [words for words in ("Dazzled", "Deafened") if words in row] == left
        tab.app.act("round", tab.screen.current.version)
