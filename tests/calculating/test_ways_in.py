"""Every way into a calculator brings the table's rules and the sheets as they are now."""

import pytest

from dramatics.solve import solve
from tests.tabs import Tab, stored


def with_rules(tab, **rules):
    tab.open("settings").set(**rules)


def inputs(tab):
    return dict(tab.screen.link.pairs)


def test_a_character_fills_in_wounds_and_potence_and_the_link_carries_them(tab):
    tab.open("characters?edit=m").set(health="hurt")
    tab.play("vampire/jumping?running=1", "Mira")
    assert (tab.values["pool"], tab.values["autos"]) == (6, 1)
    tab.unfold()
    assert "Hurt −1" in tab.text
    assert Tab().open(tab.link).values == tab.values


def test_a_change_in_a_calculator_leaves_the_sheet_alone(tab):
    tab.play("vampire/jumping", "Mira")
    tab.set(strength=1)
    assert (tab.values["pool"], tab.sheet("m").traits["strength"]) == (1, 4)


def test_a_bare_address_shows_the_defaults_and_offers_the_table_in_one_tap(tab):
    with_rules(tab, edition="v20")
    tab.open("characters?id=m").press("Play as")
    before = stored(tab.app)
    tab.open("vampire/jumping?gap=9")
    assert tab.values == solve("vampire/jumping?gap=9").values()
    assert stored(tab.app) == before
    tab.press("Use Mira and our house rules")
    assert inputs(tab).items() >= {"strength": "4", "edition": "v20", "gap": "9"}.items()


def test_a_card_brings_the_rules_and_its_example_gives_way_to_the_sheet(tab):
    with_rules(tab, edition="v20")
    tab.open("characters?id=m").press("Play as", "Jumping")
    assert inputs(tab).items() >= {"strength": "4", "edition": "v20", "drop": "40"}.items()


def test_a_card_tapped_while_python_loads_brings_them_too(tab):
    with_rules(tab, edition="v20")
    tab.open("vampire/jumping?gap=9").app.go(tab.link, carry="all")
    assert inputs(tab).items() >= {"edition": "v20", "gap": "9"}.items()


@pytest.mark.parametrize(
    ("start", "button", "rule", "value"),
    [
        ("vampire/starting-car", "Drive off", "edition", "v20"),
        ("vampire/movement", "Give chase", "edition", "v20"),
        ("vampire/driving", "Give chase", "chase", "book"),
        ("nova/movement", "Give chase", "target", "7"),
        ("nova/falling", "Work out the standing jump", "target", "7"),
    ],
)
def test_a_button_between_calculators_keeps_the_house_rules(tab, start, button, rule, value):
    with_rules(tab, **{rule: value})
    tab.app.go(start, carry="all")
    tab.press(button)
    assert tab.screen.link.path != start
    assert inputs(tab)[rule] == value


def test_a_wound_taken_meanwhile_applies_on_coming_back(tab):
    tab.play("vampire/jumping", "Mira")
    tab.set(strength=5)
    place = tab.here()
    tab.open("characters?edit=m").set(health="wounded")
    tab.back_to(place)
    assert tab.values["pool"] == 3


def test_a_second_wound_just_applied_follows_her_into_a_party(tab):
    tab.open("characters?edit=m").set(health="bruised")
    tab.play("vampire/jumping?gap=30&drop=30&sharp=1", "Mira")
    tab.roll("2 2 2 2  2 2 2 2 2  8 8 8  2 2")
    tab.press("Apply to Mira", "Mira", "In the party: Theo", "Done")
    assert inputs(tab)["health"] == "wounded"


def test_whoever_stays_in_a_party_keeps_her_own_inputs(tab):
    tab.play("vampire/jumping", "Mira", "Theo")
    tab.set(p2_dice_mod=3, p2_strength=1)
    tab.press("Mira and Theo", "In the party: Mira", "Done")
    assert (tab.values["pool"], inputs(tab)["name"]) == (4, "Theo")
    assert not [name for name in inputs(tab) if name.startswith(("p2_", "party"))]


def test_a_sheet_fills_a_general_roll_with_its_dice_and_its_potence(tab):
    tab.play("vampire/roll", "Mira")
    tab.set(traits="strength,athletics")
    assert (tab.values["pool"], tab.values["autos"]) == (7, 1)
    tab.set(traits="dexterity,athletics")
    assert (tab.values["pool"], tab.values["autos"]) == (5, 0)


def test_who_should_try_gives_each_her_own_willpower_and_specialty(tab):
    tab.play("vampire/extended?traits=wits,alertness&needed=8&rolls=8&spend_willpower=1", "Theo")
    tab.set(specialty=1)
    bare = "vampire/extended?pool=2&needed=8&rolls=8&spend_willpower=1"
    assert tab.values["chance"] == solve(f"{bare}&willpower_left=5&specialty=1").values()["chance"]
    tab.press("Who should try?")
    mira = solve(f"{bare}&willpower_left=2").headline().split()[0]
    assert 0 < tab.text.index("Theo") < tab.text.index(f"{mira} Mira")


def test_an_emptied_box_asks_for_a_value_and_shows_no_answer(tab):
    tab.open("vampire/jumping?gap=9").set(gap="", strength=3)
    assert "is empty" in tab.text
    assert not tab.page.having("data-key")
    assert not tab.buttons("Roll")
    tab.set(gap=4)
    assert tab.values == solve("vampire/jumping?gap=4&strength=3").values()


def test_metric_typing_is_metric_in_the_link(tab):
    with_rules(tab, units="metric")
    assert tab.open("vampire/jumping").control("gap")["value"] == "3.05"
    tab.set(gap=3)
    assert tab.link == "vampire/jumping/?gap=3m"
    assert tab.screen.solution.headline().endswith("3\xa0m")


def test_reset_keeps_the_sheet_and_can_be_undone(tab):
    tab.play("vampire/jumping?gap=9", "Mira")
    tab.set(strength=1)
    link = tab.link
    tab.press("Reset")
    assert (tab.values["pool"], inputs(tab).get("gap")) == (4, None)
    tab.press("Undo")
    assert tab.link == link


@pytest.mark.parametrize("strength", [2, 3], ids=["the usual", "another"])
def test_a_button_between_calculators_keeps_dots_that_were_set_by_hand(tab, strength):
    tab.play("vampire/encumbrance?load=400", "Mira")
    tab.set(strength=strength)
    tab.press("Budge it")
    assert tab.screen.solution.ask.used["strength"] == strength


def test_a_party_rolls_without_someone_deleted_meanwhile(tab):
    tab.play("vampire/jumping", "Mira", "Theo")
    place = tab.here()
    tab.open("characters?edit=m").press("Delete")
    tab.back_to(place)
    tab.press("Roll")
    (roll,) = tab.rolls()
    assert (roll.cast, roll.report.names) == ({"self": "t"}, {"self": "Theo"})
