"""What her sheet says of a power: before it is used, once it has worked, and in a plan."""

from pytest import mark

from tests.powers.coterie import LANTERN, MIRA, her_phone
from tests.tabs import Tab, sheet


def mira(**traits):
    return MIRA | {"traits": MIRA["traits"] | {"obtenebration": 4} | traits}


@mark.parametrize("power", ["Horrid Form", "Black Metamorphosis"])
def test_the_page_says_beforehand_that_she_cannot_pay(power):
    tab = her_phone(mira(blood=1))
    tab.press(power)
    assert tab.text.count("Mira has 1 blood left, and this takes 2.") == 1
    assert "That leaves" not in tab.text


def test_spending_her_last_blood_is_not_called_a_shortage():
    tab = her_phone(mira(blood=2))
    tab.press("Black Metamorphosis")
    assert "and this takes" not in tab.text
    tab.press("Roll")
    assert "and this takes" not in tab.text


def test_the_page_says_that_it_is_in_use_already():
    tab = her_phone()
    tab.press("Feral Claws", "Apply to Mira")
    assert "in use already" not in tab.text
    tab.press("Again")
    assert "Mira has Feral Claws in use already." in tab.text


@mark.parametrize(("faces", "marked"), [("9 9 2 2 2", True), ("2 2 2 2 2", False)])
def test_a_roll_that_works_marks_the_power_and_undo_takes_it_all_back(faces, marked):
    tab = her_phone(mira())
    tab.press("Black Metamorphosis")
    tab.roll(faces)
    assert (tab.sheet("m").left("Blood"), bool(tab.sheet("m").lasting)) == (4, marked)
    assert not tab.buttons("Apply")
    tab.press("Undo")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").lasting) == (6, {})


def test_correcting_real_dice_takes_the_mark_back():
    tab = her_phone(mira())
    tab.press("Black Metamorphosis", "Enter dice")
    tab.set(dice="9 9 2 2 2")
    tab.app.act("submit", "dice")
    assert tab.sheet("m").lasting
    tab.press("Correct the dice")
    tab.set(dice="2 2 2 2 2")
    tab.press("Log it")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").lasting) == (4, {})


def test_who_should_try_leaves_out_those_without_the_power():
    tab = Tab().put(MIRA, sheet("z", "Zed", manipulation=5, intimidation=5))
    tab.play("vampire/power?power=command", "Mira")
    tab.press("Who should try?")
    assert "Left out: Zed does not have Command." in tab.text
    assert not [each for each in tab.buttons("") if "Zed" in each.text]


def plan_of(tab, *powers):
    for number, power in enumerate(powers):
        tab.play(f"vampire/power?power={power}", "Mira")
        tab.press("Add to a plan")
        if number:
            tab.tap(tab.buttons("")[1])
    return tab


@mark.parametrize(("blood", "warned"), [(2, True), (3, False)])
def test_a_plan_adds_up_her_blood(blood, warned):
    tab = plan_of(her_phone(mira(blood=blood)), "feral-claws", "horrid-form")
    assert ("blood left, and this takes 3" in tab.text) == warned


def test_a_plan_says_that_she_lacks_a_steps_power():
    assert "Mira does not have Majesty." in plan_of(her_phone(), "majesty").text


@mark.parametrize(("blood", "advised"), [(0, False), (1, True)])
def test_nobody_is_advised_to_take_a_step_that_she_cannot_pay_for(blood, advised):
    tab = Tab().put(mira(), sheet("z", "Zed", obtenebration=3, manipulation=5, blood=blood))
    assert ("Zed takes step 1" in plan_of(tab, "arms-of-the-abyss").text) == advised


def test_no_willpower_is_advised_while_another_step_cannot_work():
    tab = plan_of(her_phone(), "aura-perception")
    assert "Where Willpower does most" in tab.text
    tab.play("vampire/power?power=command&opp_generation=7", "Mira")
    tab.press("Add to a plan", "Aura Perception")
    assert "Where Willpower does most" not in tab.text


def test_search_says_why_a_power_cannot_be_tapped():
    tab = her_phone(MIRA | {"wounds": {"lethal": 7}})
    tab.set(q="claws")
    assert "Mira is incapacitated." in tab.text


def test_a_novas_sheet_says_how_a_rating_becomes_a_power():
    assert "To make a power of a rating" in her_phone(LANTERN).open("characters?id=l").text
