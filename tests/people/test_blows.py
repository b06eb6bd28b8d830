"""A party's blows on one target add up."""

from random import Random

import pytest

from dramatics.attempts.attempt import chance_that
from dramatics.calculator.ganging_up import harm_between
from dramatics.inputs.words import percent
from dramatics.solve import solve

# Each has 1 die to hit and 4 of damage, against a target with nothing to soak it.
CLAWS = "vampire/attack?weapon=claws&party=2&" + "&".join(
    f"{who}dexterity=1&{who}brawl=0&{who}strength=3" for who in ("", "p2_")
)
KNIVES = CLAWS.replace("claws", "knife").replace("brawl", "melee") + "&opp_stamina=0"


@pytest.mark.parametrize(
    ("link", "ends"),
    [
        (CLAWS, "4 aggravated. Final Death."),
        (KNIVES, "4 lethal. In torpor."),
        (f"{KNIVES}&opp_kind=mortal", "4 lethal. Dead."),
    ],
)
def test_the_second_blow_lands_on_what_the_first_left(link, ends):
    first, second = solve(link).play(d10=lambda: 8).lines
    assert first.text == f"A hit. {ends.split('.')[0]}."
    assert second.text == f"A hit. {ends}"


def test_thrown_things_add_up_in_nova_too():
    link = "nova/throwing?purpose=attack&distance=5&party=2&sharp=1&opp_stamina=1"
    first, second = solve(link).play(d10=lambda: 8).lines
    assert (first.text, second.text) == (
        "It hits. Takes 4 lethal.",
        "It hits. Takes 4 lethal. Dying.",
    )


def test_those_who_fall_side_by_side_are_hurt_apart():
    lines = (
        solve("vampire/jumping?gap=90&drop=40&sharp=1&party=2&stamina=0&p2_stamina=0")
        .play(d10=lambda: 8)
        .lines
    )
    assert lines[0].text == lines[1].text


@pytest.mark.parametrize(
    "link",
    [
        "vampire/attack?weapon=sword&party=3&opp_kind=mortal&p2_melee=5",
        "vampire/attack?weapon=axe&party=3&defense=dodge&opp_health=injured&p3_dexterity=5",
        "nova/throwing?purpose=attack&distance=5&party=4&opp_stamina=1",
    ],
)
def test_the_odds_of_dropping_the_target_are_what_the_dice_do(tab, link):
    solution, dice = solve(link), Random(1)
    down = chance_that(("down" in each.fates, p) for each, p in harm_between(solution.members))
    assert 0.1 < down < 0.95
    boxes = solution.ask.used["opp_boxes_left"]
    results = [solution.play(d10=lambda: dice.randint(1, 10)) for _ in range(1500)]
    dropped = sum(sum(each.amount for each in r.effects) >= boxes for r in results)
    assert dropped / len(results) == pytest.approx(down, abs=0.035)
    assert f"Target down {percent(down)}" in tab.open(link).text
