"""An unshown note, and a foe's mark, leave the phone by no road."""

import json
import re
from urllib.parse import unquote

import pytest

from dramatics.chronicle import notes, rolls, secrets
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.sending import character_link
from dramatics.inputs.records import unpack
from dramatics.inputs.refusal import Refusal
from tests.live_table.room import Room, told, wound
from tests.live_table.test_fighting import begin, prepared
from tests.notes.test_notes import edit, texts, write
from tests.tabs import Tab, sheet

PRESENCE = {"appearance": 4, "empathy": 2, "presence": 3}
THE_MARK = re.compile("(?i)entranc|a year|power_mark|secrets")


def opened_out(text):
    """With whatever is packed in it."""
    unpacked = []
    for packed in re.findall(r"[\w-]{60,}", text):
        try:
            unpacked.append(json.dumps(unpack(packed)))
        except Refusal:
            continue
    return "\n".join([unquote(text), *unpacked])


def all_that_leaves(room, phone):
    """What the relays carry, what the other phones keep, and this phone's links to its sheets."""
    room.settle()
    phone.app.catch_up()
    sheets = map(phone.sheet, CHARACTERS.records(phone.journal))
    links = [str(character_link(phone.journal, character)) for character in sheets]
    kept = [other.export().decode() for other in room.phones if other is not phone]
    return opened_out("\n".join([room.readable(), *links, *kept]))


def stir(room):
    """Make the Storyteller's phone send Mira's sheet again, in every way that it can."""
    storyteller = room.storyteller
    entry = wound(storyteller, "m")
    for party in (False, True):
        storyteller.journal.change(CHARACTERS.set("m", party=party))
        room.settle()
    storyteller.journal.undo(entry.id)
    storyteller.reload()
    return room.settle()


def test_the_search_looks_inside_a_link():
    room = Room().open()
    assert "Rask" not in room.readable()
    assert "Rask" in all_that_leaves(room, room.storyteller)


def test_the_storytellers_unshown_notes_stay_with_her():
    room = Room()
    storyteller = write(room.storyteller, "Zebedee before", "m")
    room.seat_everyone()
    for on in ("m", "r", ""):
        write(storyteller, f"Zebedee on {on}", on)
    edit(storyteller, "Zebedee on m").set(text="Zebedee changed")
    edit(storyteller, "Zebedee before").press("Delete")
    storyteller.open("bin/").press("Restore Zebedee")
    storyteller.restore(storyteller.export())
    stir(room).join()
    assert len(texts(storyteller)) == 4
    assert "Zebedee" not in all_that_leaves(room, storyteller)
    assert '"notes"' not in room.readable()
    assert "Zebedee" not in "".join(told(storyteller))


def test_only_the_present_words_of_a_shown_note_go_and_it_can_be_withdrawn():
    room = Room().seat_everyone()
    storyteller = write(room.storyteller, "Zebedee did it", "m")
    edit(storyteller, "Zebedee").set(text="Somebody did it", shown=1)
    room.settle()
    assert "Somebody did itFrom the Storyteller" in room.theo.open("characters?id=m").text
    assert not edit(room.theo, "Somebody").page.having("name")
    storyteller.set(shown=0, text="Zebedee after all")
    assert "Zebedee" not in all_that_leaves(room, storyteller)
    assert texts(room.theo) == []


def test_a_shown_note_on_a_foe_has_only_her_name():
    room = prepared().seat_everyone()
    write(room.storyteller, "Limps", "secret-id", show=True)
    room.settle()
    assert "LimpsBrujah · From the Storyteller" in room.mira.open("notes/").text
    assert "secret-id" not in room.readable()


def test_a_players_unshown_note_stays_with_her_and_outlives_snapshots():
    room = Room().seat_everyone()
    for on in ("m", "t", ""):
        write(room.mira, f"Zebedee on {on}", on)
    edit(room.mira, "Zebedee on m").set(text="Zebedee changed")
    stir(room).mira.reload()
    room.storyteller.table.take_back("m")
    assert "Zebedee" not in all_that_leaves(room, room.mira)
    assert '"note"' not in room.readable()
    assert texts(room.mira, "m") == ["Zebedee changed"]
    assert len(texts(room.mira)) == 3


def test_a_player_shows_a_note_changes_it_and_withdraws_it():
    room = Room().seat_everyone()
    write(room.mira, "Zebedee", "m")
    edit(room.mira, "Zebedee").set(text="I saw him", shown=1)
    room.settle()
    phones = room.storyteller, room.mira, room.theo
    assert [texts(phone, "m") for phone in phones] == [["I saw him"]] * 3
    assert "From Mira" in room.theo.open("notes/").text
    room.mira.set(text="I saw them")
    room.settle()
    assert [texts(phone) for phone in phones] == [["I saw them"]] * 3
    room.mira.set(shown=0, text="Zebedee again")
    room.mira.reload()
    assert "Zebedee" not in all_that_leaves(room, room.mira)
    assert [texts(phone) for phone in phones] == [[], ["Zebedee again"], []]


def test_a_player_who_brings_her_character_keeps_her_notes_to_herself():
    room = Room().open()
    player = room.phone().put(sheet("p", "Piet"))
    write(write(player, "Zebedee", "p"), "A sailor", "p", show=True)
    room.join("Bring Piet", player)
    (piet,) = player.table.characters
    assert "Zebedee" not in all_that_leaves(room, player)
    assert sorted(texts(player, piet.id)) == ["A sailor", "Zebedee"]
    assert texts(room.storyteller, piet.id) == ["A sailor"]


def entrance(storyteller, faces="9 9 9 9 9 9"):
    storyteller.put(sheet("r", "Rask", **PRESENCE) | {"party": False})
    storyteller.play("vampire/power?power=entrancement&difficulty=6", "Rask", against="Mira")
    storyteller.roll(faces)
    assert "stays secret until you show it" in storyteller.text
    storyteller.press("Apply to Mira")
    return storyteller


def hidden(phone):
    phone.app.catch_up()
    return [state.label for state in secrets.on(phone.journal, phone.sheet("m"))]


def shown(phone):
    return [state.label for state in phone.sheet("m").states()]


@pytest.mark.parametrize("before_the_table", [True, False])
def test_a_foes_mark_is_secret_until_it_is_shown(before_the_table):
    room, label = Room(), "Rask’s Entrancement: lasts a year"
    storyteller = room.storyteller
    if before_the_table:
        entrance(storyteller)
    room.seat_everyone()
    if not before_the_table:
        entrance(storyteller)
        storyteller.table.show_dice(rolls.key_of(storyteller.rolls()[-1].id))
    stir(room).join()
    storyteller.open("").press("Next night")
    assert not THE_MARK.search(all_that_leaves(room, storyteller))
    assert (hidden(storyteller), shown(storyteller)) == ([label], [])

    storyteller.open("characters?id=m").press("Secret", "Show it")
    room.agree()
    assert (hidden(storyteller), shown(room.mira)) == ([], [label])
    storyteller.press("Undo")
    room.agree()
    assert (hidden(storyteller), shown(room.mira)) == ([label], [])


@pytest.mark.parametrize("at_a_table", [True, False])
def test_undoing_the_roll_takes_a_shown_mark_off_the_sheet(at_a_table):
    room = Room().seat_everyone() if at_a_table else Room()
    storyteller = entrance(room.storyteller)
    result = storyteller.here()
    storyteller.open("characters?id=m").press("Secret", "Show it")
    storyteller.back_to(result)
    storyteller.press("Undo")
    assert hidden(storyteller) == shown(storyteller) == []
    if at_a_table:
        room.agree()
        assert shown(room.mira) == []


def test_a_foe_who_is_only_typed_in_leaves_a_secret_mark_too():
    room = Room().seat_everyone()
    storyteller = room.storyteller.open("vampire/power?power=entrancement&appearance=4")
    storyteller.roll("9 9 9 9 9 9")
    storyteller.press("Apply to…", "Mira")
    assert hidden(storyteller) == ["Entrancement: lasts a year"]
    assert not THE_MARK.search(all_that_leaves(room, storyteller))


def test_a_secret_mark_is_undone_or_ended_in_secret():
    room = Room().seat_everyone()
    storyteller = room.storyteller
    for ending in (["Undo"], ["Secret", "End it"], ["Next night"]):
        entrance(storyteller, "9 2 2 2 2 2")
        assert hidden(storyteller)
        if ending != ["Undo"]:
            storyteller.open("characters?id=m" if "Secret" in ending else "")
        storyteller.press(*ending)
        assert hidden(storyteller) == []
    assert not THE_MARK.search(all_that_leaves(room, storyteller))


def test_a_foes_mark_in_a_fight_is_in_none_of_its_words():
    room = begin(prepared(**PRESENCE).seat_everyone())
    storyteller = room.storyteller
    storyteller.press("Pass", "Powers", "Entrancement")
    storyteller.tap(
        next(e for e in storyteller.page.having("data-do") if e.get("data-with") == "m")
    )
    storyteller.roll("9 9 9 9 9 9")
    assert hidden(storyteller) == ["Brujah’s Entrancement: lasts a year"]
    storyteller.app.act("end")
    for_chat = [element["data-copy"] for element in storyteller.page.having("data-copy")]
    assert for_chat
    assert not THE_MARK.search(all_that_leaves(room, storyteller) + "".join(for_chat))


def test_chat_text_has_neither_and_sharing_the_foes_own_roll_warns():
    tab = write(entrance(Room().storyteller), "Zebedee", "m")
    tab.play("vampire/jumping", "Mira")
    tab.press("Roll", "Share")
    chat = opened_out("".join(element["data-copy"] for element in tab.page.having("data-copy")))
    assert "Mira" in chat
    assert not THE_MARK.search(chat)
    assert "Zebedee" not in chat
    assert "secret" not in tab.text
    entrance(tab).press("Share")
    assert "This roll leaves a secret mark." in tab.text


def test_her_own_link_does_not_wipe_the_mark_and_an_export_keeps_it():
    storyteller, player, new_phone = entrance(Room().storyteller), Tab(seed=5), Tab(seed=6)
    link = str(character_link(storyteller.journal, storyteller.sheet("m")))
    player.open(link).press("Save to my roster")
    wound(player, "m")
    storyteller.open(str(character_link(player.journal, player.sheet("m")))).press("Update my Mira")
    new_phone.restore(storyteller.export())
    assert hidden(storyteller) == hidden(new_phone) == ["Rask’s Entrancement: lasts a year"]


def test_a_foe_who_is_renamed_keeps_her_old_name_on_a_shown_mark():
    storyteller = entrance(Room().storyteller)
    storyteller.open("characters?id=m").press("Secret", "Show it")
    storyteller.journal.change(CHARACTERS.change("edit", "r", {"name": "The Prince"}))
    assert shown(storyteller) == ["Rask’s Entrancement: lasts a year"]


def test_damaged_notes_and_secrets_are_set_aside():
    tab = Room().storyteller
    damaged = {"effects": 3, "versions": 3, "on": "m"}
    tab.journal.change(*(Change("put", s, "m", damaged) for s in ("secrets", notes.NOTES.name)))
    assert "Mira" in tab.open("characters?id=m").text
    assert len(tab.journal.skipped()) == 2
