"""A power as someone's action."""

from pytest import fixture, raises

from dramatics.calculator.combat.fighters import Intent
from dramatics.calculator.combat.rules import POWER
from dramatics.chronicle import own_systems
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting.prospect import Prospect
from dramatics.inputs.refusal import Refusal
from dramatics.systems import System
from tests.fight.ring import ring


@fixture
def fight():
    """Mira is up."""
    tab = ring()
    dots = {"dominate": "1", "protean": "2", "vicissitude": "4", "intimidation": "3"}
    tab.journal.change(CHARACTERS.change("edit", "m", dots | {"in_hand": "punch"}))
    tab.reload()
    return tab


def test_it_takes_her_action_and_its_difficulty_from_her_target(fight):
    fight.press("Powers", "Command")
    assert "Tap a target" in fight.text
    fight.target("Brujah")
    assert (fight.pool, fight.screen.turns.prospect.solution.values()["difficulty"]) == (5, 5)
    fight.roll("9 9 2 2 2")
    assert (fight.last, fight.up) == ("Command works. A moderate success.", "Theo")
    assert not fight.buttons("Powers")


def test_feral_claws_give_her_the_weapon_and_undo_takes_it_back(fight):
    fight.press("Powers", "Feral Claws", "Do it")
    assert fight.sheet("m").left("Blood") == 9
    assert fight.fight.ready(fight.fighter("Mira")).weapon == "claws"
    fight.press("Undo")
    assert (fight.sheet("m").left("Blood"), fight.sheet("m").lasting) == (10, {})


def test_horrid_form_warns_of_her_blood_a_turn_and_adds_its_dots(fight):
    fight.press("Powers", "Horrid Form")
    assert "blood" in fight.screen.turns.prospect.warning
    fight.press("Do it")
    fight.passes()
    fight.begin()
    fight.target("Brujah")
    assert (fight.up, fight.asked["strength"], fight.asked["dexterity"]) == ("Mira", "6", "6")


def test_her_own_move_works_there_too(fight):
    texts = {"name": "Hex", "trait": "wits", "against": "stamina", "willpower_cost": "1"}
    own_systems.save(
        fight.journal, System.read({"id": "x", "game": "vampire", "owner": "m"} | texts)
    )
    fight.target("Brujah")
    fight.press("Powers", "Hex")
    fight.roll("3 2 2")
    assert "It works: 1 success." in fight.last
    assert fight.sheet("m").left("Willpower") == 4


def test_only_a_power_that_she_has(fight):
    with raises(Refusal, match="not one of Mira’s powers"):
        Prospect(fight.journal, fight.fight, Intent("m", f"{POWER}majesty"))
