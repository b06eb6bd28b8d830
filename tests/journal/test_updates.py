"""An update from a link: what came before it can be undone, and a restore counts nothing twice."""

import json

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.journal import folded
from dramatics.chronicle.journal.folding import Folding, readable
from dramatics.chronicle.own_systems import SYSTEMS
from tests.journal.phones import HOUR, her_link, opened_later, swap
from tests.live_table.room import Room, wound
from tests.tabs import MIRA, Tab, sheet


@pytest.fixture(autouse=True, params=[1, 100], ids=["checkpoints", "no checkpoint"])
def recent(request, monkeypatch):
    monkeypatch.setattr(folded, "RECENT", request.param)


def update(tab, link):
    tab.open(link).press("Update my Mira")


def undo(tab, words):
    buttons = tab.open("log").buttons("Undo")
    tab.tap(next(button for button in buttons if words in button.inside[-1].text))


def state(tab):
    mira = tab.sheet("m")
    return mira.wounds.bashing, mira.left("Blood"), mira.traits["strength"]


@pytest.mark.parametrize("seated", [False, True], ids=["alone", "at a live table"])
def test_what_came_before_an_update_can_be_undone(tab, seated):
    room = Room().seat_everyone() if seated else None
    tab = room.storyteller if room else tab
    wound(tab, "m", 2)
    tab.open("characters?edit=m").set(blood=4, wits=4)
    other = opened_later(her_link(tab))
    other.press("Edit")
    other.set(strength=5, blood=3)
    wound(other, "m")
    update(tab, her_link(other))
    assert state(tab) == (3, 3, 5)
    for words in ("m is hurt", "Blood in the pool goes", "Wits goes"):
        undo(tab, words)
    assert state(tab) == (1, 5, 5)
    assert "wits" not in tab.sheet("m").traits
    undo(tab, "updated from a link")
    assert state(tab) == state(tab.another()) == (0, 6, 4)
    if room:
        room.agree()


def test_an_update_of_a_namesake_leaves_earlier_wounds_to_undo(tab):
    other = Tab(seed=2).put(sheet("own", "Mira", **MIRA))
    earlier = wound(other, "own")
    wound(tab, "m", 3)
    update(other, her_link(tab))
    other.journal.undo(earlier.id)
    assert other.sheet("own").wounds == (2, 0, 0)


@pytest.mark.parametrize("hours", [0, 1], ids=["her own wound first", "the link first"])
def test_a_restore_after_an_update_adds_only_what_the_link_lacked(tab, hours):
    other = opened_later(her_link(tab), hours)
    wound(other, "m", 1)
    tab.app.host.time += HOUR // 2
    wound(tab, "m", 2)
    tab.open("characters?edit=m").set(blood=4)
    link = her_link(tab)
    wound(tab, "m", 3)
    other.app.host.time += HOUR
    update(other, link)
    assert state(other) == (2, 4, 4)
    assert {state(phone) for phone in swap(tab, other)} == {(5, 4, 4)}


def test_an_update_that_is_undone_and_taken_again_counts_once(tab):
    other = opened_later(her_link(tab))
    wound(tab, "m", 2)
    update(other, link := her_link(tab))
    other.press("Undo")
    assert state(other) == (0, 6, 4)
    update(other, link)
    assert {state(phone) for phone in swap(tab, other)} == {(2, 6, 4)}


def test_two_phones_that_took_the_same_update_count_it_once(tab):
    phones = [opened_later(her_link(tab), hours) for hours in (1, 2)]
    wound(tab, "m", 2)
    for phone in phones:
        update(phone, her_link(tab))
    assert {state(phone) for phone in swap(*phones)} == {(2, 6, 4)}


def test_a_release_that_folds_an_update_where_it_stands_gets_the_links_sheet(tab):
    other = opened_later(her_link(tab))
    wound(other, "m", 1)
    wound(tab, "m", 2)
    update(other, her_link(tab))
    folding = Folding(("characters", "m"), None, ())
    for entry in (readable(json.loads(text)) for text in other.journal.texts()):
        for change in (change for change in entry.changes if change.id == "m"):
            folding.make(change, entry.clock)
    assert folding.sheet() == other.sheet("m") == tab.sheet("m")


def test_undoing_a_bashing_wound_after_the_health_menu_leaves_the_rest(tab):
    earlier = wound(tab, "m", 2)
    tab.open("characters?edit=m").set(health="injured")
    assert tab.sheet("m").wounds == (2, 1, 0)
    tab.journal.undo(earlier.id)
    assert tab.sheet("m").wounds == (0, 1, 0)


def test_the_health_menu_still_ends_torpor(tab):
    tab.open("characters?edit=m").set(fate="torpor", health="hurt")
    assert (tab.sheet("m").health, tab.sheet("m").down) == ("hurt", "")


def add_power(tab, name):
    tab.open("characters?id=m").press("Add a power")
    tab.set(name=name)
    tab.press("Save and open")
    return SYSTEMS.all(tab.journal)[0].id


def powers(tab):
    return sorted(power.texts["name"] for power in SYSTEMS.all(tab.journal))


@pytest.mark.parametrize("for_good", [False, True])
@pytest.mark.parametrize("on_its_makers_phone", [False, True])
def test_a_link_carries_the_removal_of_a_power(tab, for_good, on_its_makers_phone):
    ward = add_power(tab, "Ward")
    other = opened_later(her_link(tab))
    sender, reader = (tab, other) if on_its_makers_phone else (other, tab)
    add_power(reader, "Hex")
    the_bin.delete(sender.journal, SYSTEMS.name, ward)
    if for_good:
        the_bin.empty(sender.journal, [(SYSTEMS.name, ward)])
    assert "Wardone of her powers → in the bin" in reader.open(her_link(sender)).text
    reader.press("Update my Mira")
    assert powers(reader) == ["Hex"]
    reader.press("Undo")
    assert powers(reader) == ["Hex", "Ward"]
