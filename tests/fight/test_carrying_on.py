"""What a fight carries from one step to the next, and what it will not drop unsaid."""

import pytest

from dramatics.chronicle.fighting.state import RELIED_ON
from dramatics.screens.fight.turns import DROPPED
from tests.fight.ring import Ring, ring
from tests.tabs import sheet


@pytest.mark.parametrize(
    ("names", "dice", "order", "acting"),
    [
        (["Mira"], "1 9", "opp,self", ["Foe", "Mira"]),
        (["Mira"], "9 1", "self,opp", ["Mira", "Foe"]),
        (["Mira", "Theo"], "1 5 9", "p2,opp,self", ["Theo", "Foe", "Mira"]),
    ],
)
def test_a_rolled_order_reaches_the_odds_and_the_fight(names, dice, order, acting):
    tab = Ring().put(sheet("m", "Mira"), sheet("t", "Theo"))
    tab.play("vampire/initiative", *names)
    tab.roll(dice)
    assert len(tab.buttons("On to the fight")) == 1
    tab.press("On to the fight")
    assert tab.screen.solution.texts["order"] == order
    tab.press("Start this fight")
    assert ([name.split()[0] for name in tab.order], tab.fight.round) == (acting, 1)


def test_someone_who_is_defending_goes_on_with_her_defence():
    tab = ring()
    tab.target("Brujah")
    tab.press("Brujah blocks", "Brujah dodges")
    tab.app.host.loaded = [2] * 30
    tab.press("Roll")
    tab.target("Brujah")
    assert tab.screen.turns.intent.defence == "dodge"
    tab.press("Brujah dodges")
    assert tab.screen.turns.intent.defence == ""
    tab.target("Ghoul 1")
    assert tab.screen.turns.intent.defence == ""


def test_steps_that_later_ones_rest_on_offer_no_undo():
    tab = ring()
    *joins, begins = (move.id for move in tab.fight.moves)
    assert tab.fight.relied_on == set(joins)
    tab.press("Pass")
    tab.unfold()
    assert {e["data-with"] for e in tab.buttons("Undo")} <= {tab.fight.moves[-1].id}
    tab.app.act("undo", begins)
    assert (tab.app.toast, tab.fight.round) == (RELIED_ON, 1)
    assert not {e["data-with"] for e in tab.open("log").buttons("Undo")} & {*joins, begins}


def test_with_everyone_down_there_is_no_next_round():
    tab = ring(ghouls=0)
    tab.put(*(tab.sheet(who).record() | {"wounds": {"lethal": 7}} for who in "mtb"))
    assert "Nobody is left standing." in tab.text
    assert tab.buttons("End the fight")
    assert not tab.buttons("Next round") + tab.buttons("Begin round")


def test_half_entered_dice_are_not_dropped_unsaid():
    tab = ring()
    tab.target("Brujah")
    tab.press("Enter dice")
    tab.use("9 " * tab.pool)
    assert DROPPED not in tab.text
    tab.app.act("later", "t")
    assert DROPPED in tab.text


def test_a_nova_attack_is_named_for_its_style():
    tab = Ring().put(sheet("u", "Updraft", "nova"), sheet("v", "Vex", "nova") | {"party": False})
    tab.open("").press("Fights", "New Nova fight", "Add foes", "Vex")
    tab.roll("9 1", "Roll initiative")
    tab.app.act("more")
    tab.set(style="firearms")
    tab.app.close()
    assert tab.buttons("Firearms")
    assert not tab.buttons("Fists")
    assert "Fists" not in tab.screen.turns.prospect.title


def test_a_foe_who_has_not_rolled_goes_where_an_average_die_would():
    tab = Ring().put(sheet("m", "Mira"), sheet("t", "Theo"))
    tab.play("vampire/initiative", "Mira", "Theo")
    tab.roll("1 1 10")
    tab.press("On to the fight")
    assert tab.screen.solution.texts["order"] == "p2,opp,self"
