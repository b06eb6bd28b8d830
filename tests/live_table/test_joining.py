"""Opening a table, taking a seat, and leaving it."""

import pytest

from dramatics.chronicle import characters, own_systems, settings
from dramatics.chronicle.live_table.invite import CUT_SHORT, Invite
from dramatics.chronicle.live_table.relays import read_relays
from dramatics.inputs.refusal import Refusal
from dramatics.systems import System
from tests.live_table.room import RELAY, Room, shared, told, wound
from tests.tabs import sheet

JUMP = "vampire/jumping/?gap=10"


def test_nothing_is_sent_until_each_has_seen_the_relays_and_agreed():
    room = Room()
    assert RELAY in room.storyteller.open("table/").text
    assert "Mira, Odile and Theo" in room.storyteller.text
    assert not room.storyteller.calls
    player = room.open().phone().follow(room.invite)
    assert RELAY in player.text
    assert not player.calls
    assert not player.storage.rows.get("device")


def test_a_roll_and_its_cost_reach_every_phone_and_say_who_threw(room):
    room.mira.play(JUMP + "&spend_willpower=1", "Mira")
    room.mira.press("Roll")
    room.agree()
    assert room.storyteller.sheet("m").willpower_spent == 1
    for phone in room.phones:
        assert phone.rolls() == room.mira.rolls() != []
        assert "thrown on Mira’s phone" in phone.open("log/").text
    assert "Last rolls" in room.theo.open("").text


def test_house_rules_reach_every_phone(room):
    room.storyteller.open("settings/").set(untrained=1)
    room.agree()
    assert any(shared(room.theo)[1].values())
    assert any("house rules change" in each for each in told(room.theo))


def test_a_player_brings_a_character_who_cannot_be_taken_for_a_foe():
    room = Room().open()
    player = room.phone().put(sheet("r", "Piet", strength=3))
    room.join("Bring Piet", player)
    (piet,) = player.table.characters
    assert room.storyteller.sheet(piet.id).name == "Piet"
    assert room.storyteller.sheet("r").name == "Rask"
    wound(player, piet.id)
    room.agree()


def test_a_character_made_after_joining_is_not_there_twice():
    room = Room().open()
    player = room.join()
    characters.add(player.journal, [room.storyteller.sheet("m")._replace(id="p", name="Piet")])
    player.open("table/").press("Bring Piet")
    room.settle().storyteller.press("Accept")
    room.agree()
    assert [each.name for each in characters.roster(player.journal)].count("Piet") == 1


def test_a_players_home_has_her_powers_and_those_that_she_brings():
    room = Room().open()
    player = room.phone().put(sheet("p", "Piet", dominate=1))
    move = System("move", "vampire", {"name": "Evil eye", "owner": "p"})
    player.journal.change(own_systems.putting(move))
    room.join("Bring Piet", player)
    assert player.open("").buttons("Command")
    assert player.buttons("Evil eye")
    (piet,) = player.table.characters
    assert own_systems.owned_by(room.storyteller.journal, piet)


def test_a_request_can_be_declined_and_made_again():
    room = Room().open()
    player = room.join()
    player.press("Mira")
    room.settle()
    assert "Waiting for the Storyteller" in player.text
    room.storyteller.open("").press("Decline")
    room.settle()
    assert "has declined" in player.text
    player.press("Theo")
    room.settle().storyteller.press("Accept")
    room.settle()
    assert [each.name for each in player.table.characters] == ["Theo"]


def test_a_second_tab_can_be_a_player_at_the_first_tabs_table():
    room = Room().open()
    player = room.join("Mira", room.storyteller.another())
    wound(player, "m")
    room.agree()
    assert player.journal.id != room.storyteller.journal.id
    assert player.sheet("r") is None


def test_opening_the_link_again_keeps_her_place(room):
    chronicle = room.mira.journal.id
    room.join(phone=room.mira)
    assert room.mira.journal.id == chronicle
    assert room.mira.table.seat.plays == ["m"]


def test_a_latecomer_sees_the_table_while_every_other_phone_is_off(room):
    wound(room.theo, "t", 2)
    room.settle()
    for phone in room.phones:
        phone.online = False
    assert shared(room.join()) == shared(room.storyteller)


def test_a_latecomer_is_told_of_a_gap_until_a_phone_fills_it(room):
    lost, _ = wound(room.theo, "t"), wound(room.theo, "t")
    room.settle()
    room.events = {each: None for each in room.events if lost.id not in each[1]}
    for phone in room.phones:
        phone.online = False
    late = room.join()
    assert "missing 1 entry from Theo’s phone" in late.text
    room.odile.online = True
    room.settle()
    assert "missing" not in late.text
    assert late.sheet("t").wounds.bashing == 2


def test_a_link_cut_short_anywhere_is_refused():
    room = Room().open()
    link, player = room.invite, room.phone()
    for end in range(link.index("#join") + 5, len(link)):
        with pytest.raises(Refusal, match="cut short"):
            Invite.read(link[:end])
    assert CUT_SHORT in player.follow(link[:-9]).text
    assert not player.buttons("Join")
    player.type("link", f"Join us: <{link}>.")
    assert player.buttons("Join")


@pytest.mark.parametrize(
    "typed", ["wss://a.org\nwss://b.org/x", " A.org/, HTTPS://b.org/x;\n\na.org ", "a.org b.org/x"]
)
def test_relays_are_read_as_people_type_them(typed):
    assert read_relays(typed) == ["wss://a.org", "wss://b.org/x"]


@pytest.mark.parametrize(
    "typed", ["", "my relay", "ftp://a.org", "ws://a.org:99999", "ws://u@a.org"]
)
def test_what_is_no_relay_is_refused_before_anything_is_sent(typed):
    storyteller = Room().storyteller.open("table/")
    storyteller.type("relays", typed)
    storyteller.press("Open the table")
    assert storyteller.page.having("aria-invalid")
    assert not storyteller.calls


def test_settings_tests_each_relay():
    room = Room()
    room.storyteller.open("settings/").press("Test the relays")
    assert "Works, and answered in 7 ms" in room.settle().storyteller.text


def test_leaving_and_closing_keep_everything(room):
    wound(room.mira, "m")
    room.settle().mira.open("table/").press("Leave the table", "Leave")
    room.settle().storyteller.open("table/").press("Close the table", "Close it")
    room.settle()
    for phone in room.phones:
        assert (phone.state, phone.journal.seat, dict(phone.kept)) == ("", "", {})
        assert phone.sheet("m").wounds.bashing == 1
    wound(room.theo, "m")
    assert "has closed the table" in room.theo.open("table/").text


def test_deleting_the_chronicle_forgets_its_keys(room):
    chronicle = room.mira.journal.id
    room.mira.app.device.delete(chronicle)
    room.mira.open("")
    room.settle()
    assert (room.mira.state, dict(room.mira.kept)) == ("", {})
    assert not any("secret" in note for note in room.mira.storage.notes.values())


def test_moving_to_a_new_phone_hands_over_the_role_and_the_secrets(room):
    old, link = room.storyteller, room.invite
    old_secret = old.table.seat.secret
    old.press("Move to a new phone", "Move")
    room.settle()
    with pytest.raises(Refusal, match="moving to a new phone"):
        wound(old, "m")
    old.press("Save the file")
    room.settle()
    assert old_secret not in old.app.download.text
    late = wound(room.mira, "m")
    room.storyteller = new = room.phone().open("table/")
    new.screen.receive(old.app.download.text.encode())
    room.agree()
    assert (old.table, room.invite, new.sheet("r").name) == (None, link, "Rask")
    wound(new, "t", 3)
    new.journal.undo(late.id)
    settings.choose(new.journal, {settings.rule_key("vampire", "untrained"): "1"})
    room.join("Odile")
    room.agree()
    assert (room.theo.sheet("t").wounds.bashing, room.theo.sheet("m").wounds.bashing) == (3, 0)
