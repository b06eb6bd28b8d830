"""A state is on a sheet, and what ends it ends it for good."""

from pathlib import Path

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from tests.fight.ring import BRUJAH, Ring, ring
from tests.live_table.room import wound
from tests.live_table.test_fighting import aim, begin, prepared
from tests.tabs import sheet, table


def states(tab, key):
    return [state.label for state in tab.sheet(key).states()]


def edit(tab, key, **fields):
    return tab.journal.change(CHARACTERS.set(key, **fields))


def holding():
    tab = ring()
    tab.target("Brujah")
    tab.press("Sword", "Hold")
    tab.hit("")
    assert (states(tab, "m"), states(tab, "b")) == (["Held by Brujah"], ["Held by Mira"])
    return tab


def staked():
    tab = ring()
    tab.target("Brujah")
    tab.press("Sword", "Stake")
    tab.hit("9 9 9 2", "2 2 2")
    return tab


@pytest.mark.parametrize("button", ["End the scene", "Next night"])
def test_a_scenes_states_end_for_everyone_and_come_back_with_undo(button):
    tab, lasting = ring(), {"frenzy": 1, "boost_strength": 2, "power:feral-claws": 1, "burden": 1}
    people = ["t", "b", tab.fighter("Ghoul 1").id, "extra-vampire-ghoul", "binned"]
    tab.put(sheet("binned", "Old foe") | {"party": False})
    for key in people:
        edit(tab, key, lasting=lasting)
    the_bin.delete(tab.journal, CHARACTERS.name, "binned")
    characters.attend(tab.journal, tab.sheet("t"), here=False)

    def everyones():
        return [CHARACTERS.get(tab.journal, key, binned=True).lasting for key in people]

    tab.open("").press(button)
    assert everyones() == [{"burden": 1}] * 5
    assert [tab.sheet(key).left("blood") for key in "tb"] == [12, 10]
    tab.press("Undo")
    assert everyones() == [lasting] * 5


def test_a_hold_says_by_whom_even_after_a_rename():
    tab = holding()
    assert tab.text.count("Held by Brujah") == 1
    tab.open("characters?edit=b").set(name="Smiling Jack")
    assert "Held by Smiling Jack" in tab.open("characters?id=m").text


def fall_and_heal(tab):
    edit(tab, "b", wounds={"lethal": 7})
    edit(tab, "b", wounds={})


def delete_and_restore(tab):
    the_bin.delete(tab.journal, CHARACTERS.name, "b")
    the_bin.restore(tab.journal, CHARACTERS.name, "b")


@pytest.mark.parametrize(
    "interlude",
    [
        fall_and_heal,
        delete_and_restore,
        lambda tab: tab.on("Brujah", "Staked", "Staked"),
        lambda tab: tab.press("More for Brujah", "Flees", "Brujah comes back"),
        lambda tab: tab.on("Brujah", "Held by Mira"),
        lambda tab: tab.open("characters?id=b").press("End the hold"),
        lambda tab: tab.press("More for the fight", "End the fight"),
        lambda tab: tab.press("More for the fight", "Delete the fight"),
        lambda tab: tab.open("").press("End the scene"),
    ],
)
def test_an_ended_hold_stays_ended_for_both(interlude):
    tab = holding()
    address = tab.link
    interlude(tab)
    assert states(tab, "m") + states(tab, "b") == []
    assert "Held" not in tab.open(address).text


def test_undoing_what_ended_a_hold_brings_it_back():
    tab = holding()
    tab.journal.undo(edit(tab, "b", wounds={"lethal": 7}).id)
    tab.press("More for Brujah", "Flees", "Undo")
    tab.press("More for the fight", "End the fight", "Go on fighting")
    assert (states(tab, "m"), states(tab, "b")) == (["Held by Brujah"], ["Held by Mira"])


def test_a_player_sees_who_holds_her_and_her_own_fall_frees_the_foe():
    room = begin(prepared().seat_everyone())
    room.storyteller.app.host.loaded = [9, 2, 2, 2, 2]
    aim(room.mira, "Brujah")
    room.mira.press("Sword", "Hold", "Attack Brujah")
    room.agree()
    assert "Held by Brujah" in room.mira.text
    room.storyteller.press("Pass", "Pass", "Pass", "Pass", "More for Mira", "Give an action back")
    room.settle().mira.press("Break free")
    assert room.settle().storyteller.rolls()[-1].what == "Mira → Brujah · Break free"
    room.storyteller.app.act("undo", room.storyteller.rolls()[-1].id)
    assert states(room.settle().mira, "m") == ["Held by Brujah"]
    wound(room.mira, "m", 7)
    wound(room.settle().mira, "m", -7)
    room.agree()
    assert states(room.mira, "m") + states(room.storyteller, "secret-id") == []
    assert "secret-id" not in room.readable()


def test_a_stake_outlasts_the_fight_and_the_night_until_it_is_pulled_out():
    tab = staked()
    assert "Staked · " in tab.text
    tab.press("More for the fight", "End the fight")
    tab.open("characters?id=b").press("Next night")
    assert (tab.sheet("b").down, tab.sheet("b").left("blood")) == ("is staked", 10)
    tab.press("Pull the stake out")
    assert not tab.sheet("b").down


def test_a_stake_from_the_attack_calculator_goes_on_the_sheet_too():
    tab = table()
    tab.play("vampire/attack?weapon=stake", "Mira", against="Theo")
    tab.app.host.d10 = iter([9] * 8 + [2] * 20).__next__
    tab.press("Roll", "Apply")
    assert states(tab, "t") == ["Staked"]


def test_copies_arrive_unhurt_and_calm_and_take_nobodys_name():
    tab = ring(ghouls=0, begun=False)
    worn = {"wounds": {"lethal": 3}, "lasting": {"frenzy": 1}, "willpower_spent": 1}
    tab.put(BRUJAH | worn | {"id": "kept", "name": "Thug 1", "party": False})
    tab.press("Add foes", "×2", "Thug 1")
    tab.press("More for Thug 3", "Remove", "Add foes", "×2", "Thug 1", "Add foes", "Thug 1")
    assert tab.order[3:] == ["Thug 2", "Thug 4", "Thug 5", "Thug 1"]
    copy = tab.fighter("Thug 2").sheet
    assert (sum(copy.wounds), copy.lasting, copy.willpower_spent) == (0, {}, 0)
    edit(tab, "kept", name="thug 2")
    assert tab.order[3:] == ["Thug 2", "Thug 4", "Thug 5", "thug 2 (2)"]


def test_so_do_copies_made_among_the_odds():
    tab = table()
    tab.put(BRUJAH | {"wounds": {"lethal": 3}, "lasting": {"boost_strength": 1}, "party": False})
    tab.open("vampire/fight").press("Everyone", "Add to foes", "Brujah", "Done")
    tab.press("+1: one more like Brujah", "Start this fight")
    _, copy = tab.screen.current.fight.side("foes")
    assert (sum(copy.sheet.wounds), copy.sheet.lasting, copy.sheet.traits["strength"]) == (0, {}, 4)


@pytest.mark.parametrize(
    ("wounds", "blood", "after", "said"),
    [
        ({"lethal": 7}, 0, None, "Theo has 0 blood left, and this takes 1."),
        ({"aggravated": 7}, 3, None, "must heal one before rising"),
        ({"aggravated": 6, "lethal": 1}, 3, (0, 0, 6), "Risen"),
        ({"aggravated": 2, "lethal": 1}, 3, (0, 1, 2), "Risen"),
    ],
)
def test_rising_from_torpor_costs_blood_and_heals_nothing_aggravated(wounds, blood, after, said):
    tab = table()
    edit(tab, "t", wounds=wounds, lasting={"torpor": 1}, traits={"blood": blood})
    before = tab.sheet("t")
    tab.open("characters?id=t").press("Rise from torpor")
    assert said in tab.app.toast
    risen = before._replace(wounds=after, lasting={}, traits={"blood": blood - 1})
    assert tab.sheet("t") == (risen if after else before)


def test_nor_does_it_in_a_fight():
    tab = ring()
    edit(tab, "m", wounds={"aggravated": 7}, lasting={"torpor": 1})
    tab.on("Mira", "Rise from torpor")
    assert (tab.sheet("m").down, tab.sheet("m").wounds.aggravated) == ("is in torpor", 7)


@pytest.fixture
def earlier():
    """Brujah is staked, Theo has Ghoul 1 in a clinch, and Ghoul 2 fell while holding Mira."""
    tab = Ring(seed=2)
    tab.restore(Path(__file__).with_name("stake-and-holds-9b3c349.json").read_bytes())
    if not tab.journal.records("fights"):
        tab.app.switch(next(key for key in tab.app.device.names() if key != tab.journal.id))
    (key,) = tab.journal.records("fights")
    return tab.open(f"fight?id={key}")


def in_the_fight(tab):
    fighters = tab.fight.fighters.values()
    return {each.name: [s.label for s in each.sheet.states()] for each in fighters}


def test_a_fight_from_an_earlier_release_opens_as_it_stood_and_goes_on(earlier):
    stood = {"Mira": [], "Ghoul 2": [], "Brujah": ["Staked"]}
    stood |= {"Theo": ["Held by Ghoul 1"], "Ghoul 1": ["Held by Theo"]}
    assert in_the_fight(earlier) == stood
    earlier.begin()
    earlier.press("Pass")
    assert earlier.buttons("Crush")
    earlier.on("Ghoul 2", "Remove a lethal wound")
    assert in_the_fight(earlier) == stood
    earlier.press("More for the fight", "End the fight")
    assert (states(earlier, "b"), states(earlier, "t")) == (["Staked"], [])


def test_its_stake_can_be_pulled_out(earlier):
    earlier.on("Brujah", "Staked")
    assert "b" in earlier.fight.standing


def test_its_stake_still_goes_with_the_blow_once_it_is_on_the_sheet(earlier):
    blow = next(move for move in earlier.fight.moves if "Staked" in move.text)
    earlier.begin()
    assert states(earlier, "b") == ["Staked"]
    earlier.app.act("correct", blow.id)
    earlier.set(corrected_1="9 2 2 2")
    earlier.press("Correct")
    assert (states(earlier, "b"), earlier.sheet("b").wounds.lethal) == ([], 1)
