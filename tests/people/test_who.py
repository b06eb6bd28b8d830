"""Who is in the party, who is left out, and what stays with whom."""

import pytest

from dramatics.chronicle import characters
from dramatics.solve import solve
from tests.tabs import Tab

BLOCK = "Name: {}\nClan: Brujah\nStrength 3\nDexterity 4\nAthletics 2\nBrawl 3"


def inputs(tab):
    return dict(tab.screen.link.pairs)


def names(tab):
    return [member.name for member in tab.screen.solution.members]


def imported(tab, name, *taps):
    tab.open("import").set(sheet=BLOCK.format(name))
    tab.press(*taps, "Save to my roster")
    return tab.screen.character.id


def party(tab):
    return [each.name for each in characters.party(tab.app.journal, "vampire")]


def edit(tab, key, **values):
    tab.another().open(f"characters?edit={key}").set(**values)
    tab.app.refresh()


def mark_away(tab, key):
    tab.another().open(f"characters?edit={key}").press("Away tonight")
    tab.app.refresh()


def the_party_on_home(tab):
    return next(part.text for part in tab.open("").page.elements if part.get("id") == "party")


def test_an_import_joins_the_party_unless_one_tap_says_otherwise(tab):
    imported(tab, "Ann")
    imported(tab, "Rask", "The Storyteller’s")
    assert party(tab) == ["Ann", "Mira", "Theo"]
    assert "Rask" not in the_party_on_home(tab)
    tab.press("Who is here?")
    assert "Rask" not in tab.text
    tab.open("vampire/hunting").press("Everyone")
    assert names(tab) == ["Ann", "Mira", "Theo"]


def test_the_ninth_is_shown_as_the_storytellers_before_she_is_saved(tab):
    for number in range(6):
        imported(tab, f"Ann {'ABCDEF'[number]}")
    tab.open("import").set(sheet=BLOCK.format("Zed"))
    assert tab.buttons("The Storyteller’s")[0]["aria-pressed"] == "true"
    tab.press("Save to my roster", "Edit", "In the party")
    assert "is away tonight" in tab.app.toast
    assert len(party(tab)) == 8


def test_the_roster_and_the_sheet_move_her_in_one_tap_that_can_be_undone(tab):
    tab.open("characters").press("In the party: Theo")
    assert party(tab) == ["Mira"]
    tab.press("Undo")
    assert party(tab) == ["Mira", "Theo"]
    tab.open("characters?edit=m").press("The Storyteller’s")
    assert party(tab) == ["Theo"]
    assert not tab.buttons("Away tonight")


def test_a_copy_of_an_extra_is_the_storytellers_and_no_extra_is_in_the_party(tab):
    tab.open("characters?edit=extra-vampire-neonate").set(health="hurt")
    tab.press("Copy to my roster")
    assert party(tab) == ["Mira", "Theo"]
    assert "Neonate" not in the_party_on_home(tab)
    hers, extras = tab.text.split("Other sheets")[1].split("Extras")
    assert hers.count("Neonate") == extras.count("Neonate") == 1  # the copy, and the extra itself


def test_only_those_of_the_party_who_are_here_and_can_wake_pay_for_a_night(tab):
    ann, rask = imported(tab, "Ann"), imported(tab, "Rask", "The Storyteller’s")
    mark_away(tab, "t")
    edit(tab, ann, fate="torpor")
    assert "Away tonight: Theo." in tab.open("").text
    tab.press("Next night")
    assert [tab.sheet(key).left("Blood") for key in ("m", "t", ann, rask)] == [5, 4, 10, 10]
    assert "Ann is in torpor" in tab.app.toast
    assert "Theo" in tab.app.toast


def test_someone_unticked_no_longer_hunts_and_hunts_again_on_her_return(tab):
    tab.open("vampire/hunting").press("Everyone")
    place = tab.here()
    tab.open("").press("Who is here?", "Theo", "Done", "Hunting")
    for _ in ("by its card", "by Back"):
        assert names(tab) == ["Mira"]
        assert "Left out: Theo is away tonight." in tab.text
        tab.back_to(place)
    mark_away(tab, "t")
    assert names(tab) == ["Mira", "Theo"]
    assert "Left out" not in tab.text


def test_the_one_last_played_is_not_brought_in_while_she_is_away(tab):
    tab.play("vampire/roll", "Theo")
    mark_away(tab, "t")
    tab.open("").press("Hunting")
    assert names(tab) == [""]
    assert "Theo is away tonight" in tab.text


@pytest.mark.parametrize("feat", ["initiative", "sneaking", "attack"])
def test_one_in_torpor_holds_nobody_else_up(tab, feat):
    imported(tab, "Ann")
    edit(tab, "m", fate="torpor")
    tab.open(f"vampire/{feat}").press("Everyone")
    assert "Left out: Mira is in torpor." in tab.text
    tab.press("Roll")
    assert list(tab.rolls()[-1].report.names.values()) == ["Ann", "Theo"]


def test_a_mortal_is_left_out_of_a_hunt_but_not_of_the_next_feat(tab):
    edit(tab, "t", kind="mortal")
    tab.open("vampire/hunting").press("Everyone")
    assert (names(tab), "Left out: Theo is a mortal." in tab.text) == (["Mira"], True)
    tab.press("Who should try?")
    assert not tab.buttons("Theo")
    assert "Theo is a mortal" in tab.text
    tab.open("").press("Sneaking")
    assert names(tab) == ["Mira", "Theo"]


def test_someone_who_falls_sits_out_the_next_roll_and_takes_her_modifiers_with_her(tab):
    tab.play("vampire/jumping", "Mira", "Theo")
    tab.set(dice_mod=3, p2_dice_mod=1)
    tab.press("Roll")
    edit(tab, "m", health="incapacitated")
    assert names(tab) == ["Mira", "Theo"]  # the result stands
    tab.open("log").press("Roll again")
    assert (names(tab), inputs(tab)["dice_mod"]) == (["Theo"], "1")


def test_an_opponent_does_not_join_the_next_hunt(tab):
    imported(tab, "Rask")
    tab.open("vampire/sneaking").press("Everyone", "Choose an opponent", "Rask")
    tab.open("").press("Hunting")
    assert names(tab) == ["Mira", "Theo"]


def test_nor_does_an_ally_who_came_along_once(tab):
    tab.play("vampire/sneaking", "Mira", "Theo", "Neonate")
    tab.open("").press("Hunting")
    assert names(tab) == ["Mira", "Theo"]


def test_an_opponent_who_is_down_can_be_struck_but_opposes_nothing(tab):
    tab.play("vampire/attack", "Mira", against="Neonate")
    edit(tab, "extra-vampire-neonate", health="incapacitated")
    tab.app.go("vampire/initiative", carry="all")
    assert "opp_name" not in inputs(tab)
    tab.app.go("vampire/attack", carry="all")
    assert inputs(tab)["opp_name"] == "Neonate"


def test_what_was_set_for_one_opponent_does_not_pass_to_the_next(tab):
    tab.play("vampire/sneaking", "Mira", against="Guard")
    tab.set(opp_dice_mod=3, opp_difficulty=8)
    tab.press("Guard", "Ghoul")
    assert ("opp_dice_mod" in inputs(tab), inputs(tab)["opp_difficulty"]) == (False, "8")


# Helpers.

TEAM = "vampire/teamwork?traits=strength,athletics"


def helped(tab, link, leader, *helpers):
    tab.play(link, leader)
    tab.press("Choose helpers", *helpers, "Done")


def test_a_named_helper_replaces_typed_pools_and_the_link_stands_alone(tab):
    helped(tab, f"{TEAM}&helpers=6,6", "Theo", "Mira")
    assert (inputs(tab)["helpers"], inputs(tab)["helper_names"]) == ("7", "Mira")
    reader = Tab().open(tab.link)
    assert reader.values == tab.values == solve("vampire/teamwork?pool=2&helpers=7").values()
    assert "Mira" in reader.text
    reader.set(helpers="1")
    assert "helper_names" not in inputs(reader)


def test_the_examples_helpers_go_as_soon_as_anyone_real_is_there(tab):
    tab.open("").press("Teamwork")
    assert inputs(tab)["helpers"] == "4,3"
    tab.press("Choose a character", "Mira")
    assert "helpers" not in inputs(tab)
    tab.open("").press("Teamwork")
    assert (names(tab), "helpers" in inputs(tab)) == (["Mira"], False)


def test_each_helps_once_and_never_herself(tab):
    helped(tab, TEAM, "Theo", "Mira", "Guard", "Mira", "Mira")
    assert inputs(tab)["helper_names"] == "Guard|Mira"
    tab.press("Theo", "Mira")
    assert (names(tab), inputs(tab)["helpers"]) == (["Mira"], "5")
    tab.press("Guard, 5 dice: remove")
    assert "helpers" not in inputs(tab)


@pytest.mark.parametrize(("link", "dice"), [(TEAM, 7), ("vampire/lifting?weight=900", 4)])
def test_a_helpers_dice_follow_her_sheet(tab, link, dice):
    helped(tab, link, "Theo", "Mira")
    edit(tab, "m", strength=5)
    assert inputs(tab)["helpers"] == str(dice + 1)
    tab.press("Roll")
    assert "Mira" in [each.name for each in tab.rolls()[-1].report.throws]
    edit(tab, "m", health="wounded")
    tab.open("log").press("Roll again")
    assert inputs(tab)["helpers"] == str(dice - 1)
    edit(tab, "m", fate="torpor")
    tab.press("Roll again")
    assert "helpers" not in inputs(tab)
    assert "Left out: Mira is in torpor." in tab.text


def test_a_helper_rolls_whatever_traits_are_chosen(tab):
    tab.open("vampire/teamwork").press("Everyone")
    assert (names(tab), inputs(tab)["helper_names"]) == (["Mira"], "Theo")
    tab.set(traits="willpower")
    assert inputs(tab)["helpers"] == "5"


def test_a_deleted_helper_brings_nothing(tab):
    helped(tab, TEAM, "Theo", "Mira")
    tab.another().open("characters?edit=m").press("Delete")
    tab.app.refresh()
    assert "helpers" not in inputs(tab)


# House rules.


def test_a_house_rule_lasts_through_a_calculator_that_has_no_use_for_it(tab):
    tab.play("vampire/driving", "Mira")
    tab.set(harm_ones="ignore")
    tab.press("Give chase")
    tab.reload()
    tab.press("Round by round")
    tab.roll("1 2  8 2 2 2")
    tab.press("The pursuer crashes")
    assert inputs(tab)["harm_ones"] == "ignore"


def test_so_does_setting_one_of_the_tables_rules_aside(tab):
    tab.open("settings").set(harm_ones="ignore")
    tab.app.go("vampire/driving", carry="all")
    tab.set(harm_ones="cancel")
    tab.press("Give chase", "Round by round")
    tab.roll("1 2 2 2 2  8 2 2 2")
    tab.press("The pursuer crashes")
    assert "harm_ones" not in inputs(tab)


# Scenes.

CHASE = "vampire/pursuit?distance=6&chase=printed&opp_dexterity=1&opp_athletics=0"


def leads(tab):
    return {
        name: at.score for name, at in zip(names(tab), tab.screen.playing.standings, strict=True)
    }


@pytest.fixture
def chase(tab):
    """After a round, Mira is 1 behind and Theo 3."""
    tab.play(CHASE, "Mira", "Theo")
    tab.press("Round by round")
    tab.roll("9 9 9 2 2  8  9 2")
    assert leads(tab) == {"Mira": 1, "Theo": 3}
    return tab


def test_a_lead_stays_with_its_pursuer_when_they_change_places(chase):
    chase.press("Mira and Theo", "In the party: Mira")
    assert leads(chase) == {"Theo": 3}
    chase.press("In the party: Guard", "In the party: Mira", "Done")
    now = {"Theo": 3, "Guard": 3, "Mira": 1}
    assert leads(chase) == now
    assert {at.rounds for at in chase.screen.playing.standings} == {1}
    assert leads(Tab().open(chase.link)) == now
    other = chase.another().open("")
    other.press("Pursuit: ")
    assert leads(other) == now


def test_rounds_played_and_undone_after_a_change_keep_each_ones_own(chase):
    chase.press("Mira and Theo", "In the party: Mira", "In the party: Mira", "Done")
    chase.roll("9 9  2  2 2 2 2 2")
    assert leads(chase) == {"Theo": 1, "Mira": 1}
    chase.press("Undo round")
    assert leads(chase) == {"Theo": 3, "Mira": 1}


def test_whoever_takes_over_alone_starts_from_the_head_start(chase):
    chase.press("Mira and Theo", "Guard")
    assert leads(chase) == {"Guard": 3}
    chase.press("Guard", "Mira")
    assert leads(chase) == {"Mira": 1}


def test_a_pursuer_who_goes_down_drops_out_and_leaves_the_rest_their_leads(chase):
    edit(chase, "m", fate="torpor")
    assert leads(chase) == {"Theo": 3}
    assert "Mira is in torpor" in chase.text
    edit(chase, "m", fate="active")
    assert leads(chase) == {"Theo": 3, "Mira": 1}


def test_a_player_who_picks_her_sheet_in_a_sent_scene_keeps_its_progress(tab):
    sender = Tab().open(CHASE)
    sender.press("Round by round")
    sender.roll("9 9 2 2  2")
    tab.play(sender.link, "Mira")
    assert leads(tab) == {"Mira": 1}


def test_what_a_round_cost_goes_back_to_whoever_paid(tab):
    tab.play(CHASE, "Mira", "Theo")
    tab.set(spend_willpower=1)
    tab.press("Round by round")
    tab.roll("9 2 2 2 2  8  9 2")
    tab.press("Mira and Theo", "In the party: Mira", "Done", "Undo round")
    assert [tab.sheet(key).left("Willpower") for key in "mt"] == [2, 5]
