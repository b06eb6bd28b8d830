"""Dice on the table: what they mean so far, what they cost, and where they lead."""

import pytest
from pytest import approx, mark

from dramatics.attempts.effects import Effect
from dramatics.attempts.rounds import Standing
from dramatics.attempts.table import Table
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal
from dramatics.nova import rolling as nova
from dramatics.nova import traits as nova_traits
from dramatics.solve import solve
from dramatics.vampire import rolling as vampire
from dramatics.vampire import traits as vampire_traits


def test_a_covered_trail_is_scored_at_the_raised_difficulty():
    solution = solve("vampire/tracking?covered=1&dice=6,6,7,7&opp_dice=8,8,8,8")
    assert (solution.values()["successes"], solution.values()["outcome"]) == (0, "failure")
    assert solution.result.verdict.text == "The trail goes cold."


def test_one_watcher_who_has_seen_it_settles_the_odds():
    result = solve("vampire/sneaking?watchers=2&dice=7,2,2,2&opp_dice=8,8,8,8").result
    assert (result.chance, result.verdict.text) == (0, "Someone notices.")


def test_a_later_member_is_weighed_against_the_roll_already_made():
    link = "vampire/sneaking?party=2&p2_dexterity=1&p2_stealth=0&dice=2,2,2,2&opp_dice="
    assert solve(link + "8,8,8,8").result.lines[1].text.startswith("It fails")
    assert solve(link + "8,2,2,2").result.lines[1].text == "50% that it is enough."


def test_the_last_point_of_willpower_is_spent_once():
    link = "vampire/extended?pool=1&needed=7&rolls=8&spend_willpower=1&willpower_left=1&ones=ignore"
    solution = solve(link + "&on_botch=ignore")
    assert solution.values()["chance"] == approx((28 + 8 + 1) / 256)  # six or more of eight dice
    assert solution.play("2" * 8).cost == (Effect("willpower", "spent", 1),)


def test_with_three_points_the_second_roll_buys_the_success_and_bears_the_wounds():
    link = "vampire/extended?needed=9&health=wounded&spend_willpower=1&ignore_wounds=1"
    result = solve(f"{link}&willpower_left=3").play(d10=lambda: 2)
    rolls = [(throw.pool.roll.dice, throw.pool.roll.autos) for throw in result.throws]
    assert rolls == [(5, 1), (3, 1), (3, 0)]
    assert result.cost == (Effect("willpower", "spent", 3),)


def test_each_member_has_a_specialty_and_willpower_of_their_own():
    solution = solve("vampire/roll?party=2&specialty=1&spend_willpower=1&needed=3")
    assert solution.values()["chance_2"] == solve("vampire/roll?needed=3").values()["chance"]


def test_healing_without_the_blood_keeps_its_chance_but_cannot_be_played():
    solution = solve("vampire/blood?blood=1&heal=3&acting=1&dice=8,8,8,8")
    assert solution.values()["chance"] == solve("vampire/blood?acting=1").values()["chance"]
    assert solution.result is None
    with pytest.raises(Refusal, match="Not enough blood"):
        solution.throw(Table(d10=lambda: 8))


def test_what_would_help_starts_from_where_the_scene_stands():
    solution = solve("vampire/extended?needed=8&rolls=3")
    helps = {each.name: each.chance for each in solution.helps(Standing(2, 2))}
    assert helps["spend_willpower"] == approx(1 / 32)  # all five dice must hit


def test_a_long_torture_is_nearly_certain_but_not_certain():
    link = "vampire/interrogation?method=physical&opp_boxes_left=20&dice_mod=20&spend_willpower=1"
    torture = solve(link).attempt
    assert 1 - 1e-12 < torture.chance_from(torture.start) < 1


def test_a_repair_takes_its_own_time_and_not_three_seconds_a_roll():
    repair = solve("vampire/repair?needed=5&rolls=3").attempt
    assert repair.time_taken(Standing(3, 5)) == "3 rolls, and 50 minutes of work"


def test_a_relabelled_trait_keeps_potence_and_its_mega():
    might = vampire_traits.STRENGTH.but(label="Might")
    inputs = {field.name: field for field in (might, *vampire.rolling())}
    assert vampire.pool(Question(inputs, {"potence": 3}), might).roll.autos == 3

    might = nova_traits.STRENGTH.but(label="Might")
    megas = nova_traits.megas_of([might])
    inputs = {field.name: field for field in (might, *megas, *nova.ROLLING)}
    assert nova.pool(Question(inputs, {"mega_strength": 2}), might, megas=megas).roll.autos == 2


def test_potence_does_not_follow_a_hacker_into_a_bare_pool():
    solution = solve("vampire/hacking?potence=3&health=hurt&dice=8,8,2")
    link = solution.link_to(solution.result.verdict.lead)
    assert dict(link.pairs) == {"pool": "2", "health": "hurt"}


@mark.parametrize("flag", ["specialty", "spend_willpower", "ignore_wounds", "potence_blood"])
def test_what_was_chosen_for_one_feat_is_not_taken_on_to_the_next(flag):
    solution = solve(f"vampire/driving?drive=4&{flag}=1")
    assert dict(solution.link_to(solution.answer.leads[0]).pairs) == {
        "mode": "vehicle",
        "drive": "4",
    }
