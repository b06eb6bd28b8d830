"""A table's own systems as powers, and the ratings that a game does not list."""

from dramatics.chronicle.own_systems import SYSTEMS
from tests.powers.coterie import LANTERN, MIRA, coterie, her_phone, tiles
from tests.tabs import Tab


def with_a_bolt():
    tab = her_phone(LANTERN).open("characters?edit=l")
    tab.unfold()
    tab.press("Roll Quantum Bolt", "Make it a power")
    tab.set(trait="dexterity", quantum_cost=3, lasts=1)
    tab.press("Save and open")
    return tab


def test_an_imported_rating_becomes_a_power_that_costs_quantum_and_lasts():
    tab = with_a_bolt()
    assert tab.values["pool"] == 7
    assert "Our own systems" not in tab.open("nova").text
    tab.press("Quantum Bolt")
    tab.roll("9 2 2 2 2 2 2")
    assert tab.sheet("l").left("Quantum") == 23
    assert tab.open("nova").buttons("End Quantum Bolt")
    tab.press("End the scene", "Refill Quantum")
    assert (tab.sheet("l").lasting, tab.sheet("l").left("Quantum")) == ({}, 26)


def test_it_follows_her_dots_and_goes_back_to_the_table_if_she_is_deleted():
    tab = with_a_bolt().open("characters?edit=l")
    tab.set(own_quantum_bolt=5)
    tab.press("Done", "Quantum Bolt")
    assert tab.values["pool"] == 8
    tab.open("characters?edit=l").press("Delete")
    assert "Our own systems" in tab.open("nova").text


def test_a_ritual_takes_its_difficulty_from_the_target():
    tab = coterie().open("characters?id=m")
    tab.press("Add a power")
    tab.set(name="Hex", trait="manipulation", against="willpower", blood_cost=2)
    assert not any(each["name"] == "difficulty" for each in tab.page.having("name"))
    tab.press("Save and open")
    tab.open("").set(q="hex rask")
    tab.app.act("submit", "q")
    assert (tab.values["pool"], tab.values["difficulty"]) == (3, 7)
    assert tab.sheet("m").left("Blood") == 4


def test_a_move_with_no_roll_only_pays():
    tab = her_phone().open("characters?id=m")
    tab.press("Add a power")
    tab.set(name="Ward", kind="none", willpower_cost=1)
    tab.press("Save and open", "Apply to Mira")
    assert tab.sheet("m").left("Willpower") == 4


def test_her_moves_travel_in_her_link():
    tab = with_a_bolt()
    other = Tab().open(tab.open("characters?edit=l").shared())
    other.press("Save to my roster")
    assert tiles(other) == ["Quantum Bolt"]
    tab.press("Done", "Quantum Bolt", "Edit")
    tab.set(quantum_cost=5)
    tab.press("Save and open")
    link = tab.open("characters?edit=l").shared()
    other.open(link).press("Update my Lantern")
    assert [each.texts["quantum_cost"] for each in SYSTEMS.all(other.journal)] == ["5"]
    assert "already" in other.open(link).text
    tab.open("characters?edit=l").set(dexterity=4)
    other.open(tab.shared()).press("Keep both")
    assert (tiles(other), len(SYSTEMS.all(other.journal))) == (["Quantum Bolt"], 2)


def test_another_trait_is_added_rolled_and_removed():
    tab = her_phone(MIRA | {"wounds": {"lethal": 2}}).open("characters?edit=m")
    for typed, told in (("", "name first"), ("Stamina 2", "on the sheet already")):
        tab.set(new_trait=typed)
        tab.press("Add it to Other")
        assert told in tab.text
    tab.set(new_trait="Street Cred 3")
    tab.press("Add it to Other", "Roll Street Cred", "Manipulation")
    assert (tab.values["pool"], "Manipulation + Street Cred" in tab.text) == (5, True)
    tab.open("characters?edit=m").unfold()
    tab.press("Remove Street Cred")
    assert tab.sheet("m").others == {}
    tab.press("Undo")
    assert tab.sheet("m").others == {"Street Cred": 3}


def test_a_rating_with_an_inputs_name_fills_no_input():
    tab = her_phone(MIRA | {"others": {"Claws": 3, "Burden": 2}})
    tab.press("Climbing")
    assert tab.values["difficulty"] == Tab().open(tab.link.partition("?")[0]).values["difficulty"]


def test_an_extended_ritual_played_round_by_round_pays_once():
    tab = her_phone().open("characters?id=m")
    tab.press("Add a power")
    tab.set(name="Rite", kind="extended", trait="manipulation", blood_cost=4, lasts=1)
    tab.press("Save and open", "Play it round by round")
    for _ in range(2):
        tab.app.host.loaded = [9, 9, 9]
        tab.press("Roll")
    assert tab.sheet("m").left("Blood") == 2
    tab.press("Apply to Mira")
    assert tab.open("").buttons("End Rite")
