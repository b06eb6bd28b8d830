"""What reaches the sheet, and taking it off again."""

import pytest

from tests.tabs import Tab, stored, table

FALL, THREE_LETHAL = "vampire/falling?height=30&sharp=1", "8 8 8  2 2"


def fallen(tab):
    tab.play(FALL, "Mira")
    tab.roll(THREE_LETHAL)


def test_harm_waits_to_be_applied_and_then_takes_dice_from_the_next_roll(tab):
    fallen(tab)
    assert "Mira takes 3 lethal. That leaves: Injured" in tab.text
    assert tab.sheet("m").wounds == (0, 0, 0)
    tab.press("Apply to Mira")
    assert tab.sheet("m").wounds == (0, 3, 0)
    tab.open("").press("Jumping")
    assert tab.values["pool"] == 6


def test_applying_twice_applies_once_wherever_it_is_tapped(tab):
    fallen(tab)
    others = [tab.another().open(tab.link), tab.another().open("log")]
    buttons = [(each, each.buttons("Apply to Mira")[0]) for each in (tab, tab, *others)]
    for each, button in buttons:
        each.tap(button)
    assert (tab.sheet("m").wounds, len(tab.rolls())) == ((0, 3, 0), 1)
    tab.reload()
    assert not tab.buttons("Apply")


def test_clearing_the_log_does_not_make_a_result_new_again(tab):
    fallen(tab)
    tab.press("Apply to Mira")
    link = tab.link
    tab.open("log").press("Clear the log")
    assert not tab.open(link).buttons("Apply")


@pytest.mark.parametrize("page", ["result", "log"])
def test_undo_takes_back_that_result_once_and_leaves_what_came_after(tab, page):
    fallen(tab)
    tab.press("Apply to Mira")
    tab.another().open("characters?id=m").press("Mauled")
    if page == "log":
        tab.open("log")
    *_, undo = tab.buttons("Undo")
    tab.tap(undo)
    tab.tap(undo)
    assert tab.sheet("m").wounds == (1, 0, 0)
    tab.press("Apply to Mira")
    assert tab.sheet("m").wounds == (1, 3, 0)


@pytest.mark.parametrize(
    ("who", "key", "kind", "levels", "state"),
    [
        ("Mira", "m", "lethal", 8, "In torpor"),
        ("Mira", "m", "aggravated", 8, "Final Death"),
        ("Guard", "extra-vampire-guard", "lethal", 8, "Dead"),
        ("Updraft", "u", "lethal", 7, "Dying"),
        ("Updraft", "u", "aggravated", 7, "Dead"),
    ],
)
def test_torpor_dying_and_death_are_marked_and_undone(tab, who, key, kind, levels, state):
    before = tab.sheet(key)
    dice = "&damage=0" if before.game == "vampire" else ""
    tab.play(f"{before.game}/damage?auto_levels={levels}&damage_type={kind}{dice}", who)
    if before.game == "vampire":
        tab.app.host.loaded = [2] * 9
        tab.press("Roll")
    tab.press(f"Apply to {who}")
    assert tab.sheet(key).gauges()[0].text.startswith(state)
    tab.press("Undo")
    assert tab.sheet(key) == before


def test_healing_spends_blood_and_closes_the_lightest_wounds_first(tab):
    tab.put(tab.sheet("m").record() | {"wounds": {"bashing": 1, "lethal": 2}})
    tab.open("").press("Heal Mira")
    tab.set(heal=2)
    tab.press("Apply to Mira")
    assert (tab.sheet("m").wounds, tab.sheet("m").left("Blood")) == ((0, 1, 0), 4)
    tab.app.act("apply")
    assert tab.sheet("m").left("Blood") == 4
    tab.press("Again")
    assert tab.screen.solution.ask.given["blood"] == 4


def test_an_aggravated_level_takes_five_points(tab):
    tab.put(tab.sheet("m").record() | {"wounds": {"aggravated": 2}})
    tab.open("").press("Heal Mira", "Apply to Mira")
    assert (tab.sheet("m").wounds, tab.sheet("m").left("Blood")) == ((0, 0, 1), 1)


@pytest.mark.parametrize(("faces", "lethal"), [("9 9", 0), ("2 2", 2), ("1 2", 3)])
def test_healing_while_acting_spends_the_blood_whatever_comes_of_it(tab, faces, lethal):
    tab.open("characters?edit=m").set(health="hurt")
    tab.play("vampire/blood?heal=2&acting=1", "Mira")
    tab.roll(faces)
    assert tab.sheet("m").left("Blood") == 4
    for button in tab.buttons("Apply to Mira"):
        tab.tap(button)
    assert tab.sheet("m").wounds == (0, lethal, 0)
    tab.press("Undo")
    assert (tab.sheet("m").wounds, tab.sheet("m").left("Blood")) == ((0, 2, 0), 6)


def test_an_undone_healing_cannot_be_applied_again_without_the_blood(tab):
    tab.open("characters?edit=m").set(health="hurt")
    tab.play("vampire/blood?heal=2", "Mira")
    tab.press("Apply to Mira", "Undo")
    tab.open("characters?edit=m").set(blood=1)
    tab.open("log").press("Apply to Mira")
    assert "Mira has 1 blood left, and this takes 2." in tab.text
    assert tab.sheet("m").wounds == (0, 2, 0)


def test_a_boost_is_in_every_roll_until_the_scene_ends(tab):
    tab.play("vampire/blood?heal=0&boost=2&boosted=strength", "Mira")
    tab.press("Apply to Mira")
    assert "Strength +2 for the scene" in tab.open("characters?id=m").text
    tab.open("").press("Jumping")
    assert tab.values["pool"] == 9
    place = tab.here()
    tab.open("").press("End the scene")
    tab.back_to(place)
    assert (tab.values["pool"], tab.sheet("m").left("Blood")) == (7, 4)


@pytest.mark.parametrize(("die", "blood"), [(3, 9), (9, 10)])
def test_a_hunt_gives_one_die_of_blood_up_to_the_most_she_holds(tab, die, blood):
    tab.play("vampire/hunting", "Mira")
    tab.roll(f"10 2  {die}")
    tab.press("Apply to Mira")
    assert tab.sheet("m").left("Blood") == blood
    tab.press("Undo")
    assert tab.sheet("m").left("Blood") == 6


def test_a_refund_after_a_hunt_cannot_overfill_her(tab):
    tab.play("vampire/blood?heal=0&powers=2", "Mira")
    tab.press("Apply to Mira")
    place = tab.here()
    tab.play("vampire/hunting", "Mira")
    tab.roll("10 2  9")
    tab.press("Apply to Mira")
    tab.back_to(place)
    tab.press("Undo")
    assert tab.sheet("m").left("Blood") == 10


@pytest.mark.parametrize(("method", "lethal", "willpower"), [("physical", 2, 4), ("mental", 0, 2)])
def test_each_turn_of_torture_takes_its_toll_on_the_subject(tab, method, lethal, willpower):
    tab.play(f"vampire/interrogation?method={method}", "Mira", against="Guard")
    tab.roll("2 2  2 2 2 2 2 2    8 8  2 2 2 2 2 2")
    tab.press("Apply to Guard")
    guard = tab.sheet("extra-vampire-guard")
    assert (guard.wounds.lethal, guard.left("Willpower")) == (lethal, willpower)
    assert tab.sheet("m").wounds == (0, 0, 0)


def test_a_subject_who_spends_willpower_lasts_as_long_round_by_round(tab):
    tab.play("vampire/interrogation?method=mental&opp_spend_willpower=1", "Mira", against="Guard")
    tab.press("Round by round")
    for _ in range(2):
        tab.roll("2 2  2 2 2 2 2 2")
    tab.press("Apply to Guard")
    assert "It took 2 turns" in tab.text
    assert tab.sheet("extra-vampire-guard").left("Willpower") == 0


def test_waking_by_day_caps_the_pool_until_she_sleeps(tab):
    tab.open("characters?edit=m").set(humanity=3)
    tab.play("vampire/awakening", "Mira")
    tab.roll("9 9  9 2 2")
    tab.press("Apply to Mira")
    tab.open("").press("Jumping")
    assert tab.values["pool"] == 3
    tab.open("").press("Next night", "Jumping")
    assert tab.values["pool"] == 7


def test_a_burden_outlasts_sleep_until_it_is_put_down(tab):
    tab.play("vampire/encumbrance?load=175", "Mira")
    tab.press("Apply to Mira")
    tab.open("").press("Next night", "Climbing")
    assert tab.values["difficulty"] == 8
    tab.open("characters?id=m").press("Put the burden down")
    tab.open("").press("Climbing")
    assert tab.values["difficulty"] == 6


@pytest.mark.parametrize(("faces", "humanity", "conscience"), [("2 2", 6, 2), ("1 2", 6, 1)])
def test_degeneration_takes_its_dots(tab, faces, humanity, conscience):
    tab.open("characters?edit=m").set(conscience=2)
    tab.play("vampire/degeneration", "Mira")
    tab.roll(faces)
    tab.press("Apply to Mira")
    traits = tab.sheet("m").ratings()
    assert (traits["humanity"], traits["conscience"]) == (humanity, conscience)


def test_a_nights_sleep_costs_each_vampire_a_point_and_can_be_undone(tab):
    tab.open("").press("Next night")
    assert [tab.sheet(key).left("Blood") for key in "mt"] == [5, 3]
    tab.press("Undo")
    assert [tab.sheet(key).left("Blood") for key in "mt"] == [6, 4]


def test_an_extra_is_hurt_without_joining_the_roster_and_a_fresh_one_is_a_tap_away(tab):
    tab.play("vampire/attack?weapon=heavy-pistol", "Theo", against="Guard")
    tab.roll("8 2  8 8 2 2 2")
    tab.press("Apply to Guard")
    assert tab.sheet("extra-vampire-guard").wounds == (0, 2, 0)
    assert tab.open("characters").text.count("Guard Mortal") == 1
    tab.press("Guard", "Edit", "Start with a fresh one")
    assert tab.sheet("extra-vampire-guard").wounds == (0, 0, 0)
    tab.press("Undo")
    assert tab.sheet("extra-vampire-guard").wounds == (0, 2, 0)


def test_a_blow_goes_on_the_opponents_own_sheet(tab):
    tab.play("vampire/attack?weapon=heavy-pistol", "Theo", against="Mira")
    tab.roll("8 2  8 8 8 8 2  2 2")
    tab.press("Apply to Mira")
    assert (tab.sheet("m").wounds, tab.sheet("t").wounds) == ((2, 0, 0), (0, 0, 0))


def test_a_thrown_thing_meets_the_targets_defense_and_not_the_throwers(tab):
    tab.open("characters?edit=u").set(defense=4, armor=3)
    tab.play("nova/throwing?purpose=attack", "Updraft")
    assert not {"defense", "armor"} & dict(tab.screen.link.pairs).keys()
    tab.play("nova/throwing?purpose=attack", against="Updraft")
    assert dict(tab.screen.link.pairs).items() >= {"defense": "4", "armor": "3"}.items()


def test_someones_link_changes_nothing_until_asked_and_then_only_once(tab):
    tab.play("vampire/jumping?gap=30&drop=20&spend_willpower=1", "Theo")
    tab.roll("2 2  2 2  8 8  2 2")
    link, reader = tab.shared(), table(seed=2)
    before = stored(reader.app)
    assert "Theo spends 1 Willpower and takes 1 bashing." in reader.open(link).text
    assert stored(reader.app) == before
    reader.press("Apply to Theo")
    assert not reader.another().open(link).buttons("Apply")
    assert (reader.sheet("t").wounds, reader.sheet("t").left("Willpower")) == ((1, 0, 0), 4)


def test_a_result_with_no_sheet_can_be_given_one(tab):
    nobody = Tab().open(FALL)
    nobody.roll(THREE_LETHAL)
    tab.open(nobody.link).press("Apply to…", "Theo")
    assert tab.sheet("t").wounds == (0, 3, 0)
    assert not tab.open(nobody.link).buttons("Apply")
    tab.open("log").press("Undo")
    assert tab.sheet("t").wounds == (0, 0, 0)


def test_a_party_hunts_in_one_tap_and_feeds_in_another(tab):
    tab.open("").press("Hunting", "Everyone")
    tab.roll("10 2  10 2  1  2")
    tab.press("Apply to all")
    assert [tab.sheet(key).left("Blood") for key in "mt"] == [7, 6]
    tab.press("Undo")
    assert [tab.sheet(key).left("Blood") for key in "mt"] == [6, 4]


def test_a_party_sneaks_past_one_roll_and_each_pays_her_own_willpower(tab):
    tab.play("vampire/sneaking", "Mira", "Theo", against="Guard")
    tab.set(p2_spend_willpower=1)
    tab.roll("2 2  8 2 2 2 2  8 8")
    assert [line.outcome for line in tab.rolls()[0].report.lines] == ["failure", "success"]
    assert [tab.sheet(key).left("Willpower") for key in "mt"] == [2, 4]
