"""What a Storyteller would otherwise find out too late."""

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fights import FIGHTS
from tests.fight.ring import Ring, ring
from tests.tabs import sheet


def next_round(tab):
    tab.passes()
    tab.begin()


def novas(**traits):
    tab = Ring().put(sheet("u", "Updraft", "nova", dexterity=5, **traits))
    tab.open("").press("Fights", "New Nova fight", "Add foes", "Guard")
    tab.begin("Roll initiative")
    return tab


@pytest.mark.parametrize(
    ("fleeing", "verdict"),
    [("mt", "The party flees"), ("t", "The rest of the party flees"), ("", "The party is beaten")],
)
def test_a_party_that_runs_is_not_down(fleeing, verdict):
    tab = ring()
    for key in "mt":
        if key in fleeing:
            tab.on(tab.sheet(key).name, "Flees")
        else:
            tab.journal.change(CHARACTERS.set(key, wounds={"lethal": 7}))
    assert f"{verdict}." in tab.text
    tab.press("End the fight")
    assert f"{verdict} after 1 round." in tab.text


def test_a_target_who_changes_sides_is_not_attacked_unawares():
    tab = ring()
    tab.target("Ghoul 1")
    assert "Mira’s side" not in tab.text
    tab.on("Ghoul 1", "Changes sides")
    assert "Ghoul 1 is on Mira’s side." in tab.text


def test_it_says_who_is_away_and_who_is_left_out():
    tab = ring(begun=False)
    characters.attend(tab.journal, tab.sheet("t"), here=False)
    tab.put(sheet("o", "Odile"), sheet("p", "Piet"))
    assert "Theo is away tonight. Odile and Piet are here, but not in this fight." in tab.text


@pytest.mark.parametrize(("grip", "crushes"), [("Clinch", True), ("Hold", False)])
def test_only_a_clinch_does_damage_and_both_keep_her_from_others(grip, crushes):
    tab = ring()
    tab.target("Brujah")
    tab.press("Sword", grip)
    tab.hit("2 2 2" * crushes)
    next_round(tab)
    assert (bool(tab.buttons("Crush")), bool(tab.buttons("Break free"))) == (crushes, True)
    assert "must break free" not in tab.text
    tab.target("Ghoul 1")
    assert "Mira is held, and must break free to attack anyone else." in tab.text
    tab.on("Mira", "Held")
    assert not tab.buttons("Crush")


def test_nobody_is_said_to_be_held_by_the_clinch_that_drops_her():
    tab = ring(ghouls=0)
    tab.journal.change(CHARACTERS.set("b", wounds={"lethal": 6}))
    tab.press("Sword", "Clinch")
    tab.hit("9 9 2", "2 2 2")
    assert tab.last == "A hit. 1 bashing. Incapacitated."


def test_three_blood_is_a_turns_drinking_and_not_an_actions():
    tab = ring(ghouls=0)
    tab.on("Brujah", "Prone")
    tab.press("Split", "Sword", "Bite and drink")
    tab.hit("")
    assert tab.last == "A hit. Mira is full, so none is drunk."
    tab.journal.change(CHARACTERS.change("move", "m", {"blood": -8}))
    next_round(tab)
    tab.press("Split")
    tab.hit("")
    tab.press("Pass", "Pass")
    assert "Mira has drunk 3 blood this turn, which is the most." in tab.text
    next_round(tab)
    assert "has drunk" not in tab.text


def test_whoever_gives_up_her_turn_is_marked_as_defending():
    tab = ring(ghouls=0)
    tab.press("Brujah dodges")
    tab.roll("2 " * 9)
    assert "Defending · Punch" in tab.text
    next_round(tab)
    assert "Defending" not in tab.text


@pytest.mark.parametrize("defense", [0, 2])
def test_a_nova_is_warned_of_a_dodge_that_doubles_nothing(defense):
    warning = "A dodge doubles Defense, and Updraft’s sheet has none."
    tab = novas(defense=defense)
    tab.press("Dodge all round")
    assert (warning in tab.text) == (not defense)
    tab = novas(defense=defense)
    tab.press("More", "Wait", "Updraft dodges")
    assert (warning in tab.text) == (not defense)


def test_healing_tells_its_price_once():
    tab = ring()
    tab.on("Mira", "Add a lethal wound")
    tab.press("Heal 1")
    assert tab.last == "Mira spends 1 blood and heals 1 level."


def test_too_few_real_dice_are_told_plainly():
    tab = ring(ghouls=0)
    tab.press("Enter dice")
    tab.use("9 2")
    assert "This roll wants 6 faces, not 2." in tab.text


@pytest.mark.parametrize("make", [ring, lambda: ring(begun=False, edition="v20"), novas])
def test_a_fights_own_odds_lead_back_to_it_and_not_to_a_second(make):
    tab = make()
    link = tab.link
    tab.press("Win")
    tab.set(rounds=2)
    tab.reload()
    assert not tab.buttons("Start this fight")
    tab.press("Back to the fight")
    assert (tab.link, len(FIGHTS.all(tab.journal))) == (link, 1)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"strength": 5}, "A fight goes by the sheet, not what you typed for Mira."),
        ({"p2_potence": 2}, "A fight goes by the sheet, not what you typed for Theo."),
        ({"weapon": "axe"}, ""),
    ],
)
def test_it_says_when_what_was_typed_over_a_sheet_is_left_behind(typed, told):
    tab = ring()
    tab.journal.change(CHARACTERS.set("m", wounds={"lethal": 2}, lasting={"boost_stamina": 1}))
    tab.press("Win")
    for name, value in typed.items():
        tab.app.change(name, str(value))
    tab.press("Start this fight")
    assert tab.app.toast == told


def test_foes_are_restored_and_erased_as_part_of_their_fight():
    tab = ring()
    fight, (kept, other) = tab.fight.id, (tab.fighter(f"Ghoul {n}").id for n in (1, 2))
    tab.press("More for the fight", "End the fight", "Keep Ghoul 1", "Delete the fight")
    the_bin.restore(tab.journal, FIGHTS.name, fight)
    assert Ring().restore(tab.export()) == "Restored 4 characters and 1 fight."
    the_bin.delete(tab.journal, FIGHTS.name, fight)
    the_bin.empty(tab.journal, [(FIGHTS.name, fight)])
    assert tab.sheet(kept)
    assert "name" not in tab.journal.records(CHARACTERS.name)[other]


def test_an_attack_with_no_dice_left_says_that_it_is_a_chance_die():
    tab = novas()
    tab.app.change("dice_mod", "-20")
    assert "10% to hit" in tab.text
    assert "one chance die" in tab.text
    assert " 0 dice" not in tab.text
