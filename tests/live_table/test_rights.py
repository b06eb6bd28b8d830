"""What a player may not do is refused on her phone, and ignored on the others."""

import pytest

from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.live_table.letters import LARGEST
from dramatics.chronicle.live_table.seat import tag_of
from dramatics.inputs.refusal import Refusal
from tests.live_table.room import shared, told, wound

RULE = settings.rule_key("vampire", "untrained")


def hurt(key):
    return CHARACTERS.change("mark", key, {"lethal": 3})


FORBIDDEN = {
    "another's sheet": [hurt("t")],
    "hers and another's": [hurt("m"), hurt("t")],
    "the rules": [settings.SETTINGS.set(RULE, value="1")],
    "her place in the party": [CHARACTERS.set("m", party=None)],
    "deleting her": [CHARACTERS.set("m", binned=1)],
    "erasing her": [Change("erase", CHARACTERS.name, "m")],
}


def forge(phone, entry, kind="entry"):
    phone.post(kind, entry.id, entry.record())


@pytest.mark.parametrize("changes", FORBIDDEN.values(), ids=FORBIDDEN)
def test_what_is_not_hers_to_change(room, changes):
    before = shared(room.storyteller)
    entry = room.mira.journal.draft(*changes, what="Forged")
    with pytest.raises(Refusal, match="Storyteller"):
        room.mira.journal.write(entry)
    forge(room.mira, entry)
    forge(room.mira, entry._replace(id="second"), "snapshot")
    room.agree()
    assert shared(room.storyteller) == before


def test_she_cannot_pass_as_the_storyteller(room):
    me = room.mira.table.seat.me
    entry = room.mira.journal.draft(hurt("m"), what="Forged")
    forge(room.mira, entry._replace(author=tag_of(room.storyteller.table.seat.me)))
    room.mira.post("order", "x", {"do": "give", "phone": me, "character": "t", "after": 0})
    room.mira.post("order", "y", {"do": "close"})
    forge(room.mira, room.mira.journal.draft(hurt("t"), what="Forged"))
    room.agree(*room.phones)
    assert told(room.theo) == told(room.storyteller) == []


def test_someone_with_only_the_link_changes_nothing(room):
    stranger = room.join()
    forge(stranger, stranger.journal.draft(what="Forged"))
    room.agree()
    assert told(room.storyteller) == []


def test_she_can_undo_her_own_entries_and_no_others(room):
    hers, theirs = wound(room.mira, "m"), wound(room.storyteller, "m", 2)
    room.settle()
    with pytest.raises(Refusal, match="your own phone"):
        room.mira.journal.undo(theirs.id)
    forge(room.mira, room.mira.journal.undoing(theirs.id))
    room.mira.journal.undo(hers.id)
    room.agree()
    assert room.theo.sheet("m").wounds.bashing == 2


def test_she_cannot_take_the_place_of_anothers_entry(room):
    theirs = [wound(room.theo, "t"), wound(room.storyteller, "t"), wound(room.storyteller, "r")]
    room.settle()
    for entry in theirs:
        forge(
            room.mira,
            room.mira.journal.draft(hurt("m"))._replace(id=entry.id, clock=entry.clock - 9),
        )
    room.settle().served = lambda: list(room.events)[::-1]
    room.join()
    room.agree()
    assert room.phones[-1].sheet("t").wounds.bashing == 2
    assert room.phones[-1].sheet("m").wounds.lethal == 0


def test_what_two_phones_both_apply_counts_once(room):
    for phone, boxes in ((room.mira, 1), (room.storyteller, 2)):
        change = CHARACTERS.change("mark", "m", {"bashing": boxes})
        phone.journal.write(phone.journal.draft(change, key="roll self effects"))
    room.agree()
    assert room.mira.sheet("m").wounds.bashing == 2


def test_taking_a_character_back_names_her_last_entry_that_counts(room):
    wound(room.mira, "m")
    room.settle().mira.online = False
    wound(room.mira, "m", 2)
    room.storyteller.open("table/").press("Theo", "Give Mira")
    room.settle().mira.online = True
    wound(room.theo, "m", 3)
    room.agree()
    assert room.mira.sheet("m").wounds.bashing == 4
    with pytest.raises(Refusal, match="not your character"):
        wound(room.mira, "m")
    room.mira.reload()
    room.agree()


def test_an_entry_that_others_took_before_they_heard_of_the_order_is_withdrawn(room):
    room.storyteller.online = False
    room.storyteller.open("table/").press("Mira", "Take back Mira")
    wound(room.mira, "m")
    second = room.theo.another()
    room.settle()
    assert second.sheet("m").wounds.bashing == 1
    room.storyteller.online = True
    room.agree()
    assert second.sheet("m").wounds.bashing == 0


def test_a_removed_player_reads_nothing_new_and_the_others_rejoin(room):
    old_link, seat = room.invite, room.mira.table.seat
    wound(room.mira, "m")
    room.settle().storyteller.press("Mira", "Remove from the table", "Remove")
    room.settle()
    assert room.invite != old_link
    assert (room.mira.table, room.mira.sheet("m").wounds.bashing) == (None, 1)
    assert (room.theo.state, "new link" in room.theo.text) == ("offline", True)

    late, locked_out = wound(room.storyteller, "o"), wound(room.theo, "t")
    forged = room.mira.journal.draft(hurt("m"))._replace(author=tag_of(seat.me))
    for number in (2, 99):  # one that she has used, and one that she has not
        text = str(forged._replace(id=f"f{number}").record()).replace("'", '"')
        room.events[seat.keys[0], f"{seat.me} {number} entry f{number} {text}"] = None
    stranger = room.settle().phone().follow(old_link)
    stranger.press("Join")
    room.settle()
    for phone in (room.theo, room.odile):
        room.join(phone=phone)
    newcomer = room.join("Mira")
    room.agree(room.theo, room.odile, newcomer)
    assert [newcomer.sheet(key).wounds for key in "mto"] == [(1, 0, 0)] * 3
    readable = " ".join(line for key, line in room.events if key in seat.keys)
    assert late.id not in readable
    assert locked_out.id not in readable
    assert stranger.table.seat.me not in room.storyteller.table.phones()


def test_what_is_too_large_or_damaged_is_ignored_and_leaves_no_gap(room):
    large = room.mira.journal.draft(hurt("m"), what="x" * (LARGEST - 10))
    with pytest.raises(Refusal, match="too large"):
        room.mira.journal.write(large)
    forge(room.mira, large)
    for number, record in enumerate([[], {}, {"v": 3, "id": "1", "clock": "soon"}]):
        for kind in ("entry", "ask", "message", "order"):
            room.mira.post(kind, str(number), record)
    wound(room.mira, "m")
    room.agree()
    assert room.theo.sheet("m").wounds == (1, 0, 0)
    assert not room.theo.table.gaps


def test_an_entry_from_a_newer_release_is_skipped_and_the_page_says_so(room):
    entry = room.mira.journal.draft(hurt("m"))
    room.mira.post("entry", entry.id, entry.record() | {"v": 99})
    room.agree()
    room.theo.reload()
    room.settle()
    assert room.theo.sheet("m").wounds.lethal == 0
    assert "newer release" in room.theo.text
