"""An extended action or a chase, a round at a time."""

import pytest

from dramatics.chronicle.saved_scenes import SCENES
from dramatics.inputs.words import percent
from dramatics.screens.scenes.screen import MOVED_ON
from dramatics.solve import solve
from tests.tabs import Tab

LONG = "vampire/extended?pool=1&needed=40&rolls=20&spend_willpower=1"


def start(tab, address, *names, **other):
    tab.play(address, *names, **other)
    tab.press("Round by round")


def rounds(tab):
    return len(tab.screen.scene.rounds)


def stored(tab):
    """How many rounds each stored scene has."""
    return [len(each.scene.rounds) for each in SCENES.all(tab.another().journal)[::-1]]


def five_rounds(tab):
    """Returns the view after two of them."""
    start(tab, LONG, "Theo")
    tab.press("Roll", "Roll")
    older = tab.here()
    tab.press("Roll", "Roll", "Roll")
    return older


def test_real_dice_changing_modifiers_and_undo(tab):
    start(tab, "vampire/extended?pool=2&needed=9&rolls=4", "Mira")
    tab.press("Enter dice")
    tab.use("7")
    assert "wants 2 faces" in tab.text
    tab.use("7 8")
    tab.set(spend_willpower=1)
    tab.use("7 2")
    assert "4 of 9 successes" in tab.text
    assert tab.sheet("m").left("Willpower") == 1
    assert Tab().open(tab.shared()).screen.announcement() == tab.screen.announcement()
    tab.press("Undo round")
    assert "2 of 9 successes" in tab.text
    assert tab.sheet("m").left("Willpower") == 2


def test_the_odds_from_here_are_those_of_what_is_left(tab):
    start(tab, "nova/pursuit?speed=2&opp_speed=2")
    tab.press("Enter dice")
    tab.use("2 2")
    assert "Quarry: the faces of 2 dice" in tab.text
    tab.use("8 9")
    rest = solve("nova/pursuit?speed=2&opp_speed=2&distance=30&rounds=9").values()["caught"]
    stage = tab.screen.playing
    assert stage.attempt.chance_from(stage.standings[0]) == pytest.approx(rest)
    assert f"{percent(rest)} from here" in tab.text


def test_what_would_help_and_the_chat_text_speak_of_the_middle(tab):
    start(tab, "vampire/extended?pool=5&needed=8&rolls=3")
    tab.roll("7 7 2 2 2")
    tab.roll("2 2 2 2 2")
    assert "3.1% Spend Willpower" in tab.text
    tab.press("Share")
    assert "Extended action: 2 of 8 successes. 0% from here." in tab.text


@pytest.mark.parametrize("who", [["Mira"], []], ids=["on a sheet", "counted by hand"])
def test_the_odds_kept_with_a_scene_know_what_willpower_is_left(tab, who):
    start(tab, "vampire/extended?pool=1&needed=5&rolls=3&spend_willpower=1&willpower_left=2", *who)
    tab.roll("7")
    assert "2 of 5 successes. 25% from here." in tab.another().text
    tab.roll("2")
    tab.press("Undo round")
    assert "25% from here" in tab.text


def test_time_passes_by_the_feats_own_step(tab):
    start(tab, "vampire/repair?needed=20&rolls=9")
    tab.press("Roll", "Roll", "Roll")
    assert "So far: 3 rolls" in tab.text
    assert "9 seconds" not in tab.text


@pytest.mark.parametrize("way", ["Back", "the first chat link"])
def test_an_older_view_opens_as_the_scene_stands(tab, way):
    link, memory = five_rounds(tab)
    tab.back_to((link, memory if way == "Back" else "{}"))
    assert (rounds(tab), tab.app.toast) == (5, MOVED_ON)
    tab.press("Undo round")
    assert (stored(tab), tab.sheet("t").left("Willpower")) == ([4], 1)


@pytest.mark.parametrize("button", ["Roll", "Undo round", "Reset"])
def test_a_tap_in_a_tab_left_behind_only_brings_it_up_to_date(tab, button):
    start(tab, LONG, "Theo")
    tab.press("Roll", "Roll")
    other = tab.another().open(tab.link)
    tab.press("Roll", "Roll", "Roll")
    other.press(button)
    assert (rounds(other), stored(tab), tab.sheet("t").left("Willpower")) == (5, [5], 0)


def test_an_undone_round_is_refunded_once_and_marked_in_the_log(tab):
    start(tab, LONG, "Theo")
    tab.press("Roll", "Roll")
    place = tab.here()
    tab.press("Undo round")
    tab.back_to(place)
    assert (rounds(tab), tab.sheet("t").left("Willpower")) == (1, 4)
    assert tab.open("log").text.count("Undone") == 1


def test_playing_on_a_deleted_scene_brings_it_back_whole(tab):
    older = five_rounds(tab)
    tab.open("").press("Delete the scene")
    assert stored(tab) == []
    tab.back_to(older)
    tab.press("Roll")
    assert stored(tab) == [6]


def test_a_scene_played_two_ways_is_kept_as_two(tab):
    start(tab, LONG)
    tab.press("Roll")
    friend = Tab(seed=2).open(tab.shared())
    friend.press("Roll", "Roll")
    tab.press("Roll")
    theirs = friend.shared()
    tab.open(theirs).press("Roll")
    tab.open(theirs).press("Roll")
    assert stored(tab) == [2, 5]


def test_a_friends_round_carries_on_with_the_sheets_here(tab):
    start(tab, LONG, "Theo")
    tab.press("Roll")
    friend = Tab(seed=2).open(tab.shared())
    friend.press("Roll")
    tab.open(friend.shared()).press("Roll")
    assert (stored(tab), tab.sheet("t").left("Willpower")) == ([3], 2)


def test_inputs_changed_between_rounds_are_there_on_resuming(tab):
    start(tab, LONG, "Theo")
    tab.press("Roll")
    tab.set(difficulty=9)
    other = tab.another()
    other.press("Extended action: Theo")
    assert (other.values["difficulty"], rounds(other)) == (9, 1)


def test_changing_the_quarry_keeps_the_pursuers_entered_dice(tab):
    start(tab, "nova/pursuit?speed=2&opp_speed=2")
    tab.press("Enter dice")
    tab.use("8 9")
    tab.type("opp_speed", "", "3")
    tab.reload()
    tab.use("2 2 2")
    assert [each.thrown.successes for each in tab.rolls()[0].report.throws] == [2, 0]


def test_entered_dice_that_a_wound_has_made_wrong_are_asked_for_again(tab):
    start(tab, "vampire/pursuit", "Mira")
    tab.press("Enter dice")
    tab.use("8 8 8 8 8")
    tab.another().open("characters?edit=m").set(health="wounded")
    tab.app.refresh()
    assert "the faces of 3 dice" in tab.text


def test_a_fall_at_the_end_is_applied_and_undone_with_its_round(tab):
    start(tab, "vampire/climbing?height=90&rolls=9&sharp=1", "Theo")
    tab.roll("8 8")
    tab.roll("1 2  8 8  2 2")
    tab.press("Apply to Theo")
    assert tab.sheet("t").wounds == (0, 2, 0)
    assert not tab.another().open("log").buttons("Apply")
    tab.press("Undo round")
    assert tab.sheet("t").wounds == (0, 0, 0)


def test_a_fall_given_to_a_sheet_afterwards_is_hers_in_the_log_and_on_resuming(tab):
    start(tab, "vampire/climbing?dexterity=2&athletics=0&height=90&rolls=9&sharp=1")
    tab.roll("8 8")
    tab.roll("1 2  8 8  2 2")
    tab.press("Apply to…", "Theo")
    assert "Theo takes 2 lethal. Now: Hurt" in tab.open("log").text
    tab.press("Open the scene")
    assert "Theo takes 2 lethal. Now: Hurt" in tab.text


def test_several_pursuers_face_one_roll_and_the_first_to_catch_ends_it(tab):
    start(tab, "vampire/pursuit?distance=1", "Mira", "Theo")
    tab.roll("8 2 2 2 2  8 2 2 2  2 2")
    assert [each.end for each in tab.screen.playing.standings] == [None, "escaped"]
    tab.reload()
    tab.roll("9 9 9 9 9  2 2 2 2")
    assert tab.rolls()[-1].report.text.startswith("Mira: ")
    assert (tab.rolls()[-1].report.outcome, tab.buttons("Roll")) == ("success", [])


@pytest.mark.parametrize(("crashes", "key"), [("pursuer", "t"), ("quarry", "extra-vampire-guard")])
def test_a_botch_at_the_wheel_offers_that_drivers_crash(tab, crashes, key):
    start(tab, "vampire/pursuit?mode=vehicle", "Theo", against="Guard")
    tab.roll("1 2  2 2 2" if crashes == "pursuer" else "2 2  1 2 2")
    tab.press(f"The {crashes} crashes")
    assert (tab.screen.link.path, tab.screen.memory.cast) == ("vampire/falling", {"self": key})
    tab.app.host.loaded = [8] * 4 + [2] * 20
    tab.press("Roll", "Apply")
    assert any(tab.sheet(key).wounds)


def test_a_scene_whose_inputs_make_no_rounds_can_still_be_rolled(tab):
    start(tab, LONG)
    tab.open(tab.link.replace("extended", "roll")).press("Roll")
    assert len(tab.rolls()) == 1


def test_bringing_a_character_into_someones_scene_keeps_its_rounds(tab):
    friend = Tab(seed=2)
    start(friend, LONG)
    friend.press("Roll")
    tab.open("characters?id=t").press("Play as")
    tab.open(friend.shared()).press("Use Theo", "Roll")
    assert (stored(tab), tab.sheet("t").left("Willpower")) == ([2], 4)
