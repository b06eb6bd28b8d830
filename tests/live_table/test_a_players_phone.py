"""What a player does on pages that know little of the table: powers, the bin and the log."""

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.live_table import her_powers
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.refusal import Refusal
from dramatics.screens.own_systems import NOT_SHARED
from tests.live_table.room import told, wound


def save(phone, query, name):
    phone.open(f"vampire/custom/?{query}").set(name=name)
    phone.press("Save and open")


def powers(phone):
    phone.app.catch_up()
    return [(each.owner, each.texts["name"]) for each in SYSTEMS.all(phone.journal)]


def test_a_power_that_she_makes_or_changes_reaches_everyone_once(room):
    mira, storyteller = room.mira, room.storyteller
    mira.app.host.time += 3_600_000
    storyteller.online = False
    save(mira, "owner=m", "Hex")
    room.settle().mira.reload()
    assert powers(mira) == [("m", "Hex")]
    room.settle().storyteller.online = True
    room.agree()
    assert [powers(each) for each in room.phones] == [[("m", "Hex")]] * 4
    edit = f"edit={SYSTEMS.all(mira.journal)[0].id}"
    for phone, name in ((mira, "Jinx"), (storyteller, "Curse")):
        save(phone, edit, name)
        room.agree()
        assert [powers(each) for each in room.phones] == [[("m", name)]] * 4
    assert told(mira) == told(storyteller) == told(room.theo)


def test_she_cannot_make_or_take_over_anothers_power(room):
    save(room.mira, "owner=t", "Hex")
    assert "Theo is not your character" in room.mira.app.toast
    save(room.storyteller, "owner=r", "Dread")
    (foes,) = SYSTEMS.all(room.storyteller.journal)
    for power in (foes.given_to("m"), foes.given_to("t")._replace(id="new")):
        data = {"powers": [power.record()], "entry": ""}
        key = room.mira.table.tell_storyteller(her_powers.MESSAGE, data)
        assert room.settle().mira.table.answer_to(key).refusal
    assert (powers(room.storyteller), powers(room.mira)) == ([("r", "Dread")], [])


def test_a_system_on_no_sheet_says_that_it_stays_here(room):
    save(room.mira, "", "Haggling")
    assert room.mira.app.toast == NOT_SHARED
    assert "Haggling" not in room.settle().readable()


def test_emptying_her_bin_does_not_lose_someone_who_comes_back(room):
    save(room.storyteller, "owner=o", "Hex")
    room.storyteller.open("characters/?edit=o").press("The Storyteller’s")
    assert "It is empty" in room.settle().mira.open("bin/").text
    the_bin.empty(room.mira.journal, [("characters", "o")])
    with pytest.raises(Refusal):
        room.mira.journal.change(Change("erase", "characters", "o", {}))
    room.storyteller.press("In the party", "Show the table")
    room.agree()
    assert powers(room.mira) == [("o", "Hex")]


def test_a_roll_whose_inputs_were_kept_back_is_shared_with_no_odds(room):
    room.storyteller.play("vampire/attack/", "Mira", against="Rask")
    room.storyteller.press("Roll")
    assert not room.settle().mira.open("log/").buttons("Open")
    room.mira.press("Share")
    assert "Mira against Rask" in room.mira.text
    assert "answer=" not in room.mira.app.dialog


def test_a_second_table_has_a_name_of_its_own(room):
    room.storyteller.table.close()
    room.settle().open().join("Mira", room.mira)
    assert sorted(room.mira.app.device.names().values()) == ["", "A live table", "A live table (2)"]


def test_her_log_offers_undo_only_for_what_she_did(room):
    room.mira.play("vampire/jumping/?gap=9&spend_willpower=1", "Mira")
    room.mira.press("Roll")
    wound(room.mira, "m")
    wound(room.storyteller, "t")
    room.settle()
    phones = (room.storyteller, room.mira, room.theo)
    assert [len(each.open("log/").buttons("Undo")) for each in phones] == [3, 2, 0]


def test_one_tap_does_not_send_her_a_foes_sheet(room):
    room.storyteller.open("characters/").press("In the party: Rask", "Keep it secret")
    assert "Rask" not in room.settle().readable()
    room.storyteller.press("In the party: Rask", "Show the table")
    assert not room.storyteller.app.dialog
    assert room.settle().mira.sheet("r").name == "Rask"
