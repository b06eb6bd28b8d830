"""Blood is spent only where there is some, and on something. Only a vampire drinks it."""

import pytest

from dramatics.solve import solve


def effects(link, rolled=""):
    solution = solve(link)
    result = solution.play(rolled, d10=lambda: 8)
    return [tuple(each) for each in (*result.cost, *result.effects)]


def test_blood_use_opens_with_nothing_to_pay_for(tab):
    tab.play("vampire/roll", "Mira")
    tab.open("").press("Blood use")
    assert tab.values["cost"] == 0
    assert not tab.buttons("Apply")
    tab.set(boost=2)
    tab.press("Apply to Mira")
    assert tab.sheet("m").left("Blood") == 4


@pytest.mark.parametrize("asked", ["", "heal=3&acting=1", "heal=0&heal_aggravated=1"])
def test_the_unhurt_are_not_charged_for_healing(tab, asked):
    tab.play(f"vampire/blood?{asked}", "Mira")
    assert (tab.values["cost"], tab.values["roll_needed"]) == (0, False)
    assert "level to heal." in tab.text
    assert solve(tab.link).values()["cost"] == 0


def test_no_more_is_charged_than_there_is_to_heal(tab):
    tab.open("characters?id=m").set(health="hurt")
    tab.play("vampire/blood?heal=5", "Mira")
    assert "Only 2 bashing or lethal levels to heal." in tab.text
    tab.press("Apply to Mira")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").wounds) == (4, (0, 0, 0))


def test_with_no_sheet_a_level_is_taken_to_be_there():
    assert solve("vampire/blood").values()["cost"] == 1


@pytest.mark.parametrize(
    ("kind", "drinks"), [("vampire", True), ("ghoul", False), ("mortal", False)]
)
def test_only_a_vampire_feeds(kind, drinks):
    assert effects(f"vampire/hunting?kind={kind}") == [("blood", "gained", 8, "self")] * drinks


def test_a_mortal_who_hunts_from_her_sheet_drinks_nothing(tab):
    tab.play("vampire/hunting", "Average mortal")
    tab.roll("8 8")
    assert "Drinks" not in tab.text
    assert not tab.buttons("Apply")
