"""Bringing a character, losing one, and the table passing to another phone."""

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, consequences, notes, own_systems
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.live_table import moving
from dramatics.chronicle.live_table.storyteller import MOVED, SPENT
from dramatics.inputs.refusal import Refusal
from dramatics.screens.live_table.live import TAKEN_OVER
from dramatics.systems import System
from tests.live_table import test_fighting as fighting
from tests.live_table.room import Room, shared, wound
from tests.tabs import sheet

PIET = sheet("p", "Piet", strength=3, blood=6)


def edit(journal, key, **texts):
    journal.change(CHARACTERS.change("edit", key, texts), what="Edited.")


@pytest.mark.parametrize("made_at_the_table", [True, False])
@pytest.mark.parametrize("online", [True, False])
def test_what_she_does_while_she_waits_for_accept_is_kept(made_at_the_table, online):
    room = Room().open()
    player = room.phone()
    if made_at_the_table:
        room.join(phone=player)
    home = player.put(PIET | {"party": not made_at_the_table}).journal
    own_systems.save(home, System("hex", "vampire", {"name": "Hex", "owner": "p"}))
    room.join(phone=player).press("Bring Piet")
    assert "Waiting for the Storyteller to accept Piet" in room.settle().phones[-1].open("").text
    player.online = online
    edit(home, "p", strength="4")
    home.change(
        CHARACTERS.change("mark", "p", {"lethal": 2}), CHARACTERS.change("move", "p", {"blood": -1})
    )
    for key, name in (("hex", "Jinx"), ("eye", "Evil eye")):
        own_systems.save(home, System(key, "vampire", {"name": name, "owner": "p"}))
    home.change(*notes.adding(home, "p", "Owes a boon."))
    room.settle().storyteller.press("Accept")
    room.settle()
    player.online = True
    room.settle()
    player.reload()
    room.agree()
    piet = room.storyteller.sheet(player.table.characters[0].id)
    assert (piet.traits["strength"], piet.wounds.lethal, piet.left("blood")) == (4, 2, 5)
    assert [note.text for note in notes.every(player.journal, piet.id)] == ["Owes a boon."]
    assert "boon" not in room.readable()
    for phone in room.phones:
        powers = own_systems.SYSTEMS.all(phone.journal)
        assert sorted(power.texts["name"] for power in powers) == ["Evil eye", "Jinx"]


def test_she_is_told_why_one_of_the_party_is_not_yet_hers_to_change():
    room = Room().open()
    player = room.join()
    player.press("Mira")
    room.settle()
    with pytest.raises(Refusal, match="yet to accept you as Mira"):
        wound(player, "m")


def test_her_own_character_is_hers_and_any_page_leads_to_bringing_her():
    room = Room().open()
    player = room.join().put(PIET | {"party": False})
    player.open("vampire/jumping/").press("Choose a character")
    assert "Only on this phone" in player.text
    assert "The Storyteller’s" not in player.text
    player.open("log/").press("Bring Piet to the table")
    room.settle().storyteller.press("Accept")
    assert [each.name for each in room.settle().phones[-1].table.characters] == ["Piet"]
    assert not player.buttons("Bring")


def test_she_is_told_when_her_character_is_taken_given_away_or_deleted(room):
    room.mira.online = False
    wound(room.mira, "m")
    room.storyteller.table.take_back("m")
    room.storyteller.table.give("t", room.odile.table.seat.me)
    the_bin.delete(room.storyteller.journal, "characters", "o")
    room.settle().mira.online = True
    room.settle().mira.reload()
    assert "taken Mira back. 1 change of yours came too late to count: m is hurt." in room.mira.text
    assert "given Theo to another phone" in room.theo.open("log/").text
    assert "has deleted Odile" in room.odile.text
    room.mira.press("Dismiss")
    assert "taken Mira back" not in room.mira.text
    the_bin.restore(room.storyteller.journal, "characters", "o")
    assert "has deleted Odile" not in room.settle().odile.text


def test_she_is_told_what_never_arrived_before_the_table_closed(room):
    room.storyteller.online = room.mira.online = False
    wound(room.theo, "t")  # which the Storyteller's phone reads before it closes
    wound(room.mira, "m")
    room.settle().storyteller.open("table/").press("Close the table", "Close it")
    room.settle().storyteller.online = True
    room.settle().mira.online = True
    room.settle()
    assert "1 change of yours never reached the Storyteller: m is hurt." in room.mira.text
    assert "never reached" in room.mira.open("table/").text
    assert "has closed" in room.theo.text
    assert "never reached" not in room.theo.text
    assert room.storyteller.sheet("t").wounds.bashing == 1


def fall(room):
    room.mira.play("vampire/damage/?damage=6&spend_willpower=1", "Mira")
    room.mira.app.host.loaded = [9] * 6 + [2] * 8
    room.mira.press("Roll")


def test_she_cannot_apply_again_what_the_storyteller_undid(room):
    fall(room)
    room.mira.press("Apply")
    assert room.settle().storyteller.sheet("m").wounds != room.storyteller.sheet("t").wounds
    room.mira.press("Undo", "Apply")  # her own undo is hers to think better of
    room.settle().storyteller.open("log/").press("Undo")
    room.settle()
    assert not room.mira.buttons("Apply") + room.mira.open("log/").buttons("Apply")
    with pytest.raises(Refusal, match="Only the Storyteller"):
        consequences.apply(room.mira.journal, room.mira.rolls()[-1])
    room.storyteller.press("Apply")
    room.agree()
    assert any(room.mira.sheet("m").wounds)


def test_nor_by_applying_it_before_she_has_heard(room):
    fall(room)
    room.mira.press("Apply")
    room.settle().mira.online = False
    room.storyteller.open("log/").press("Undo")
    room.mira.press("Undo", "Apply")
    room.settle().mira.online = True
    room.agree()
    assert not any(room.mira.sheet("m").wounds)


def save(room, *buttons):
    for button in buttons:
        room.storyteller.open("table/").press(*button.split(" > "))
        room.settle()
    return room.storyteller.app.download.text.encode()


def move_file(room):
    return save(room, "Move to a new phone > Move", "Save the file")


def take_over(room, file, backup=None):
    phone = room.phone()
    if backup:
        phone.restore(backup)
    phone.open("table/").screen.receive(file)
    if phone.app.dialog:
        phone.press("Take over without one")
    room.settle()
    return phone


def test_a_fight_and_a_waiting_defence_stay_on_the_players_phones_through_a_move():
    room = fighting.begin(fighting.prepared().seat_everyone())
    room.storyteller.press("Pass")
    fighting.foe_aims_at(room, "t")
    room.storyteller.press("Roll")
    file = move_file(room)
    room.storyteller.online = False
    room.storyteller = take_over(room, file)
    room.theo.press("Dodges")
    room.settle()
    assert fighting.seen(room.odile).up == fighting.handle(room.odile, "Ghoul 1")


def test_a_move_can_be_cancelled_and_its_file_then_opens_nothing(room):
    old, file = room.storyteller, move_file(room)
    assert not old.buttons("Stop")
    assert "now run from" not in old.text
    wound(room.mira, "m")
    room.settle()
    old.reload()
    old.press("Cancel the move")
    wound(old, "t")
    room.agree()
    late = take_over(room, file)
    assert (late.table, late.app.toast) == (None, SPENT)
    room.storyteller = take_over(room, move_file(room))
    assert old.app.toast == MOVED
    wound(room.storyteller, "o")
    room.agree()


def test_a_file_serves_one_phone(room):
    file = move_file(room)
    room.storyteller = take_over(room, file)
    assert take_over(room, file).app.toast == SPENT
    room.storyteller.open("table/").screen.receive(file)  # chosen twice
    wound(room.storyteller, "m")
    room.agree()


def test_a_spare_key_is_named_for_what_it_is_and_apart_from_the_backup(room):
    file, storyteller = save(room, "Save a spare key"), room.storyteller
    assert storyteller.app.download.name == "dramatics-spare-key-keep-private.json"
    seat = storyteller.table.seat
    assert [word for word in ("Mira", "Rask", seat.secret) if word.encode() in file] == []
    assert not [e for e in storyteller.page.elements if "spare" in e.get("data-share", "")]
    assert seat.keys[0].encode() not in storyteller.export()
    assert "Open it under Live table" in room.phone().restore(file)
    with pytest.raises(Refusal, match=moving.RUNS_IT):
        storyteller.open("table/").screen.receive(file)


@pytest.mark.parametrize("restored", [True, False])
def test_a_spare_key_from_before_a_removal_catches_up_and_shuts_out_the_rest(room, restored):
    old, file = room.storyteller, save(room, "Save a spare key")
    backup = old.export()
    old.table.remove(room.odile.table.seat.me)
    eavesdropper = room.odile.table.seat.keys
    for phone in (room.mira, room.theo):
        room.settle().join(phone=phone)
    wound(room.mira, "m", 2)
    characters.belong(old.journal, old.sheet("o"), party=False)
    old.put(sheet("n", "Newcomer", strength=4))
    wound(old, "n")
    before = shared(room.settle().storyteller)
    old.online = False
    wound(old, "t", 3)  # too late
    room.storyteller = new = take_over(room, file, restored and backup)
    assert shared(new) == before
    assert bool(new.sheet("r")) == restored
    assert "new link" in room.mira.text
    hurt = wound(new, "m")
    old.online = True
    room.settle()
    assert (old.table, old.app.toast, old.journal.has(hurt.id)) == (None, MOVED, False)
    assert not [line for key, line in room.events if key in eavesdropper and hurt.id in line]
    for phone in (room.mira, room.theo):
        room.join(phone=phone)
    wound(room.mira, "m")
    room.join("Newcomer")
    room.agree()
    assert [new.sheet(key).wounds.bashing for key in "mt"] == [4, 0]
    assert "Rask" not in room.readable()
    assert take_over(room, file).app.toast == SPENT


def test_it_takes_over_only_once_it_has_caught_up_and_outlives_a_move(room):
    file = save(room, "Save a spare key")
    room.storyteller = second = take_over(room, move_file(room))
    second.table.remove(room.odile.table.seat.me)
    room.settle().up = False
    third = take_over(room, file)
    assert "first catches up" in third.text
    room.up = True
    room.settle().storyteller = third
    for phone in (room.mira, room.theo):
        room.join(phone=phone)
    room.agree()
    assert second.table is None
    assert "no spare key yet" in third.open("table/").text


def test_the_new_phone_says_once_that_it_has_taken_over(room):
    new = take_over(room, move_file(room))
    assert new.app.toast == TAKEN_OVER
    new.reload()
    room.settle()
    assert not new.app.toast


def test_a_player_is_not_offered_a_delete_that_would_be_refused(room):
    assert not room.mira.open("characters/?edit=m").buttons("Delete")
    assert room.mira.put(PIET | {"party": False}).open("characters/?edit=p").buttons("Delete")


def test_what_a_backup_has_that_was_never_sent_reaches_the_players(room):
    file = save(room, "Save a spare key")
    room.storyteller.online = False
    wound(room.storyteller, "t", 2)
    room.storyteller = take_over(room, file, room.storyteller.export())
    room.agree(room.join(phone=room.theo))
    assert room.theo.sheet("t").wounds.bashing == 2


def test_she_is_led_to_the_installed_app_and_a_player_is_told_how_to_join_there(room):
    assert "Add to Home Screen" in room.storyteller.open("table/").text
    room.storyteller.open("").press("Keep the table safe")
    player = room.phone().follow(room.invite)
    assert "installed app" in player.text
    copied = player.page.having("data-copy")[0]["data-copy"]
    installed = room.phone().put(PIET).open("")
    installed.press("Live table")
    installed.type("link", copied)
    installed.press("Join")
    assert room.settle().phones[-1].buttons("Bring Piet")
