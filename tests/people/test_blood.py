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
    tab.open("characters?edit=m").set(health="hurt")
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


def test_a_mortal_cannot_hunt_from_her_sheet(tab):
    tab.play("vampire/hunting", "Average mortal")
    tab.press("Roll")
    assert (tab.app.toast, tab.rolls()) == ("Average mortal is a mortal.", [])


POTENCE = "edition=v20&potence=2&potence_blood=1"


@pytest.mark.parametrize(
    "feat",
    [
        "attack?",
        "climbing?height=200&rolls=6&claws=1&",
        "extended?needed=99&rolls=6&",
        "jumping?gap=30&",
    ],
)
@pytest.mark.parametrize("held", [0, 1, 3])
def test_potence_spends_no_more_blood_than_there_is(feat, held):
    link = f"vampire/{feat}{POTENCE}"

    def spent(link):
        return sum(amount for track, _, amount, _ in effects(link) if track == "blood")

    assert spent(f"{link}&blood={held}") == min(held, spent(link))


def test_with_no_blood_potence_is_dice_again():
    for feat in ("attack", "extended"):
        plain = solve(f"vampire/{feat}?edition=v20&potence=2").values()
        assert solve(f"vampire/{feat}?{POTENCE}&blood=0").values() == plain
        assert solve(f"vampire/{feat}?{POTENCE}").values() != plain


def test_blood_and_willpower_run_out_each_in_its_own_time():
    link = f"vampire/extended?pool=1&needed=99&rolls=4&{POTENCE}&blood=1"
    link += "&spend_willpower=1&willpower_left=3"
    throws = solve(link).play(d10=lambda: 8).throws
    assert [(t.pool.roll.dice, t.pool.roll.autos) for t in throws] == [
        (1, 3),
        (3, 1),
        (3, 1),
        (3, 0),
    ]


def test_a_sheet_with_no_blood_is_not_charged_for_a_blow(tab):
    tab.open("characters?edit=m").set(blood=0)
    tab.play("vampire/attack?edition=v20&potence_blood=1", "Mira")
    assert "There is no blood left to spend" in tab.text
    tab.roll("8 8  8 8 8 8 8 8  2 2")
    assert "spends" not in tab.text


def test_nor_can_blood_that_the_sheet_lacks_be_claimed_by_hand(tab):
    tab.open("characters?edit=m").set(blood=0)
    tab.play("vampire/attack?edition=v20&potence_blood=1", "Mira")
    tab.set(blood=5)
    tab.press("Roll")
    assert "Mira has 0 blood left" in tab.app.toast
    assert not tab.rolls()
