"""A character who has gone by link, and whose two phones later swap exports."""

import zlib

import pytest

from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal import folded
from dramatics.chronicle.journal.entries import text_of
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.records import pack
from tests.backup.exports import STORED
from tests.journal.phones import HOUR, entries_in, her_link, opened_later, swap, take
from tests.live_table.room import Room, wound
from tests.tabs import Tab

PIETS = ("wounded-after-the-link.json", "link-opened-later.json")


@pytest.fixture(autouse=True, params=[1, 100], ids=["checkpoints", "no checkpoint"])
def recent(request, monkeypatch):
    monkeypatch.setattr(folded, "RECENT", request.param)


@pytest.mark.parametrize("files", [PIETS, PIETS[::-1]])
def test_files_already_written_keep_the_wound_in_either_order(files):
    tab = Tab()
    for name in files:
        tab.journal.take(entries_in((STORED / name).read_bytes()))
    assert tab.sheet("piet").wounds == tab.another().sheet("piet").wounds == (2, 0, 0)


def test_a_checkpoint_that_wiped_her_wounds_is_discarded():
    tab = Tab()
    for name in PIETS:
        tab.journal.take(entries_in((STORED / name).read_bytes()))
    unhurt = tab.journal.records("characters")["piet"] | {"wounds": {}}
    kept = {"mark": 101800000605000, "count": 4, "newer": False, "undone": {}, "damaged": []}
    text = text_of(kept | {"shelves": {"characters": {"piet": unhurt}}})
    tab.storage.keep_note("checkpoint first", f"3-{zlib.crc32(text.encode()):08x} {text}")
    assert tab.another().sheet("piet").wounds == (2, 0, 0)


def test_what_happens_on_either_phone_after_the_link_was_made_counts(tab):
    wound(tab, "m")
    link = her_link(tab)
    tab.set(blood=2)
    wound(tab, "m", 2)
    wound(other := opened_later(link), "m")
    for phone in swap(tab, other):
        assert (phone.sheet("m").wounds, phone.sheet("m").left("Blood")) == ((4, 0, 0), 2)


def test_a_wound_from_before_the_link_can_still_be_undone(tab):
    earlier = wound(tab, "m", 2)
    take(tab, opened_later(her_link(tab)))
    tab.journal.undo(earlier.id)
    assert tab.sheet("m").wounds == tab.another().sheet("m").wounds == (0, 0, 0)


def test_a_foe_who_went_by_link_stays_the_storytellers(tab):
    tab.open("characters?edit=m").press("The Storyteller’s")
    tab.set(strength=5)
    take(tab, opened_later(her_link(tab)))
    assert not characters.in_the_party(tab.journal, "m")


def test_a_link_made_after_a_restore_counts_from_her_last_wound(tab):
    link = her_link(tab)
    wound(tab, "m", 2)
    take(other := opened_later(link), tab)
    for phone in swap(tab, opened_later(her_link(other), hours=2)):
        assert phone.sheet("m").wounds == (2, 0, 0)


def test_a_link_with_no_clock_wipes_nothing(tab):
    link = f"characters?character={pack(tab.sheet('m').record())}"
    wound(tab, "m", 2)
    for phone in swap(tab, opened_later(link)):
        assert phone.sheet("m").wounds == (2, 0, 0)


def test_a_stored_update_stays_where_it_was_written(tab):
    other = opened_later(her_link(tab))
    as_of = wound(tab, "m", 2).clock
    wound(other, "m", 2)
    update = CHARACTERS.put("m", tab.sheet("m").record() | {"as_of": as_of})
    other.journal.change(update, what="Mira is updated from a link.")
    for phone in swap(tab, other):
        assert phone.sheet("m").wounds == (2, 0, 0)


def test_an_update_that_format_3_stored_leaves_what_it_could_not_read(tab):
    other, as_it_read_her = opened_later(her_link(tab)), tab.sheet("m").rated("brawl", 3).record()
    newer = {"clan": "brujah", "experience": 7, "merits": {"acute-sense": 1}}
    as_of = tab.journal.change(CHARACTERS.change("set", "m", newer)).clock
    update = CHARACTERS.put("m", as_it_read_her | {"as_of": as_of})
    other.journal.change(update, what="Mira is updated from a link.")
    for phone in swap(tab, other):
        her = phone.sheet("m")
        assert (her.clan, her.experience, her.merits) == tuple(newer.values())
        assert her.traits["brawl"] == 3


@pytest.mark.parametrize("with_her", [True, False])
def test_a_power_that_changed_after_the_link_stays_changed(tab, with_her):
    tab.open("characters?id=m").press("Add a power")
    tab.set(name="Ward")
    tab.press("Save and open")
    alone = tab.link
    link = her_link(tab)
    tab.open(alone).press("Edit")
    tab.set(name="Great Ward")
    tab.press("Save and open")
    if with_her:
        other = opened_later(link)
    else:
        other = Tab(seed=2)
        other.app.host.time += HOUR
        other.open(alone).press("Save")
    for phone in swap(tab, other):
        assert [power.texts["name"] for power in SYSTEMS.all(phone.journal)] == ["Great Ward"]


def test_players_keep_her_wounds_when_it_is_restored_at_a_live_table():
    room = Room().seat_everyone()
    link = her_link(room.storyteller)
    wound(room.storyteller, "m", 2)
    take(room.storyteller, opened_later(link))
    room.agree()
    assert room.mira.sheet("m").wounds == (2, 0, 0)
