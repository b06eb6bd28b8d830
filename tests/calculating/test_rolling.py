"""Rolling with the app's dice and with real ones, and what that costs."""

import pytest

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.chronicle.report import Report
from tests.tabs import Tab


def test_willpower_comes_off_the_sheet_with_undo_until_it_runs_out(tab):
    tab.play("vampire/jumping?gap=1&spend_willpower=1", "Mira")
    tab.press("Roll")
    assert tab.sheet("m").left("Willpower") == 1
    tab.press("Undo")
    assert tab.sheet("m").left("Willpower") == 2
    tab.press("Roll again", "Roll again", "Roll again")
    assert tab.sheet("m").left("Willpower") == 0
    assert [each.report.throws[0].autos for each in tab.rolls()] == [2, 2, 2]
    assert tab.app.toast == "Mira has 0 Willpower left, and this takes 1."


def test_willpower_that_the_sheet_lacks_cannot_be_claimed_by_hand(tab):
    tab.open("characters?edit=m").set(willpower_left=0)
    tab.play("vampire/jumping?gap=1&spend_willpower=1", "Mira")
    tab.set(willpower_left=3)
    tab.press("Roll")
    assert "Mira has 0 Willpower left" in tab.app.toast
    tab.press("Enter dice")
    tab.set(dice="7 7 7 7")
    tab.press("Log it")
    assert "Mira has 0 Willpower left" in tab.app.toast
    assert not tab.rolls()


def test_a_long_action_spends_only_the_willpower_that_there_is(tab):
    tab.open("characters?edit=m").set(willpower_left=1)
    tab.play("vampire/extended?traits=wits&needed=8&rolls=8&spend_willpower=1", "Mira")
    assert tab.values["chance"] < 0.5
    tab.roll("2 2 " * 8)
    assert "Mira spends 1 Willpower." in tab.text


def test_healing_that_there_is_no_blood_for_cannot_be_played(tab):
    tab.open("characters?edit=t").set(health="crippled")
    tab.play("vampire/blood?heal=5&acting=1", "Theo")
    assert "Not enough blood" in tab.text
    assert not tab.buttons("Roll")
    tab.app.act("roll")
    assert (tab.rolls(), tab.sheet("t").left("Blood")) == ([], 4)
    tab.set(acting=0)
    assert not tab.buttons("Apply")


def test_every_button_that_spends_or_deletes_ignores_a_double_tap(tab):
    tab.play("vampire/climbing?spend_willpower=1&rolls=9&height=90", "Mira")
    found = tab.buttons("Roll")
    tab.press("Round by round", "Roll")
    found += tab.buttons("Roll") + tab.buttons("Undo round")
    found += tab.open("").buttons("Delete the scene") + tab.buttons("Next night")
    found += tab.open("characters?edit=m").buttons("Delete")
    tab.play("vampire/blood?boost=1", "Mira")
    found += tab.buttons("Apply")
    assert ["data-once" in each for each in found] == [True] * 7


def test_a_rolled_result_travels_in_the_link(tab):
    tab.open("vampire/credibility?marks=3").press("Roll")
    result = tab.screen.solution.result
    assert len(result.throws) == 4
    assert Tab().open(tab.shared()).screen.solution.result.verdict == result.verdict


def test_a_whole_attempt_is_told_round_by_round(tab):
    tab.open("vampire/climbing?dexterity=1&athletics=0&height=20&rolled=727")
    told = [throw.after.replace("\xa0", " ") for throw in tab.screen.solution.result.throws]
    assert told == [f"Roll {n}: {feet} ft up, of 20 ft." for n, feet in ((1, 10), (2, 10), (3, 20))]


def test_real_dice_wait_for_the_other_side_and_are_logged_once(tab):
    tab.open("vampire/resisted?pool=2&opp_pool=1").press("Enter dice")
    tab.set(dice="7 8")
    assert "It is enough, whatever is rolled." in tab.text
    tab.set(opp_dice="9")
    tab.press("Log it")
    tab.app.act("log")
    tab.reload()
    tab.app.act("log")
    tab.another().open(tab.link).app.act("log")
    assert [each.report.text for each in tab.rolls()] == ["Wins by 1."]


def test_the_same_faces_thrown_a_second_time_are_a_second_roll(tab):
    tab.play("vampire/roll?pool=2&spend_willpower=1", "Theo")
    for _ in range(2):
        tab.press("Enter dice")
        tab.set(dice="7 8")
        tab.press("Log it")
    assert (len(tab.rolls()), tab.sheet("t").left("Willpower")) == (2, 3)


@pytest.mark.parametrize("reloaded", [False, True])
def test_ticking_a_specialty_keeps_typed_dice(tab, reloaded):
    tab.open("vampire/roll?pool=2&edition=v20").press("Enter dice")
    tab.set(dice="10 8")
    if reloaded:
        tab.reload()
    tab.set(specialty=1)
    assert tab.values["successes"] == 3
    assert tab.buttons("Log it")


def test_bad_dice_for_a_side_that_does_not_roll_are_still_told(tab):
    assert "faces from 1 to 10" in tab.open("vampire/tracking?opp_dice=7,11").text


def test_a_covered_trail_is_scored_at_its_own_difficulty(tab):
    tab.open("vampire/tracking?covered=1&dice=6,6,7,7&opp_dice=8,8,8,8")
    assert (tab.values["successes"], tab.values["outcome"]) == (0, "failure")


def test_someone_already_seen_has_no_chance_left(tab):
    tab.open("vampire/sneaking?watchers=2&dice=7,2,2,2&opp_dice=8,8,8,8")
    assert tab.screen.solution.result.chance == 0
    assert "20% that it is enough" not in tab.text


def test_real_dice_for_the_second_watcher(tab):
    tab.open("vampire/sneaking?watchers=2").press("Enter dice")
    tab.set(dice="7 7 2 2", opp_dice="2 2 2 2")
    tab.use("8 8")
    assert "wants 4 faces" in tab.text
    tab.use("8 8 8 2")
    (entry,) = tab.rolls()
    assert [each.thrown.successes for each in entry.report.throws] == [2, 0, 3]
    assert entry.report.outcome == "failure"


def test_real_dice_for_the_jump_the_grab_the_fall_and_the_soak(tab):
    tab.play("vampire/jumping?gap=6&drop=40", "Theo")
    tab.press("Enter dice")
    tab.set(dice="7 2")
    for faces in ("2 2", "8 8 8 8", "2 2"):
        assert not tab.rolls()
        tab.use(faces)
    typed = tab.rolls()[0].report
    tab.press("Apply to Theo")
    assert tab.sheet("t").wounds == (2, 0, 0)
    tab.press("Undo")
    tab.roll("7 2  2 2  8 8 8 8  2 2", "Roll again")
    assert tab.rolls()[1].report == typed


def test_the_app_can_roll_the_rest_after_real_dice(tab):
    tab.play("vampire/jumping?gap=30&drop=20&spend_willpower=1", "Theo")
    tab.press("Enter dice")
    tab.set(dice="2 2")
    tab.roll("2 2  8 8  2 2", "Roll the rest")
    assert "Theo spends 1 Willpower and takes 1 bashing." in tab.text
    assert (len(tab.rolls()), tab.sheet("t").left("Willpower")) == (1, 4)


def test_real_dice_for_each_member_of_a_party(tab):
    tab.play("vampire/jumping?gap=4", "Theo", "Mira")
    tab.press("Enter dice")
    tab.set(dice="7 7")
    assert "Mira · Strength: the faces of 4 dice" in tab.text
    tab.use("7 7 7 7")
    assert tab.rolls()[0].report.text == "Everyone makes it."


def test_two_costs_are_told_with_one_verb():
    costs = [Effect("willpower", "spent", 1), Effect("blood", "spent", 2)]
    said = Report(None, "", names={"self": "Mira"}).doings(catalog.game("vampire"), costs)
    assert said == {"self": "Mira spends 1 Willpower and 2 blood."}
