"""What a journal stores, keeps and skips."""

import json

import pytest

from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal import folded
from dramatics.chronicle.journal.entries import FIRST_CLOCK
from dramatics.chronicle.journal.storage import Row
from dramatics.inputs.refusal import Refusal
from tests.tabs import Tab, stored

FROM_THE_FUTURE = [
    {"v": 5, "id": "new", "clock": FIRST_CLOCK},
    {"v": 3, "id": "new", "clock": FIRST_CLOCK, "changes": [{"do": "fly", "on": "x", "id": "y"}]},
]


@pytest.mark.parametrize("fields", [{"lasting": {"torpor": "yes"}}, {"name": 7}, {"game": None}])
def test_what_could_not_be_read_back_is_not_stored(tab, fields):
    before = stored(tab.app)
    with pytest.raises(Refusal):
        tab.journal.change(CHARACTERS.set("t", name="Teo"), CHARACTERS.set("m", **fields))
    assert (stored(tab.app), tab.sheet("t").name) == (before, "Theo")


@pytest.mark.parametrize("entry", FROM_THE_FUTURE)
def test_an_entry_from_a_newer_release_is_kept_and_skipped(tab, entry):
    tab.journal.take([entry])
    assert "newer release" in tab.another().text
    assert entry in json.loads(tab.export())["chronicles"][0]["entries"]


@pytest.mark.parametrize("text", ['{"v": 3, "id": "x", "clo', "[]", '{"v":3,"id":"x","clock":0}'])
def test_a_damaged_entry_is_told_of_and_offered_while_the_rest_work(tab, text):
    tab.storage.add(tab.journal.id, [Row("x", 5, text)])
    later = tab.another()
    assert "kept, but not shown" in later.text
    assert later.sheet("m")
    later.press("Download them")
    assert later.app.download.text == text
    assert "1 damaged item" in Tab(seed=3).restore(later.export())
    later.press("Dismiss")
    assert "kept, but not shown" not in later.text


def test_full_storage_is_told_of_with_an_export(tab):
    tab.storage.full = True
    assert "storage is full" in tab.open("vampire/roll").text
    tab.press("Roll", "Export everything")
    assert "Mira" in tab.app.download.text


def test_a_wild_clock_does_not_stop_later_entries(tab):
    tab.journal.take([{"v": 3, "id": "wild", "clock": 2**53 - 1}])
    tab.open("characters?edit=m").set(wits=4)
    assert tab.another().sheet("m").traits["wits"] == 4


def long_evening(tab):
    tab.open("characters?edit=m")
    for number in range(3 * folded.RECENT):
        tab.app.change("wits", str(1 + number % 5))
        tab.screen.settle("wits")
    tab.html()


def test_starting_reads_only_the_recent_entries(tab, monkeypatch):
    long_evening(tab)
    read, readable = [], folded.readable
    monkeypatch.setattr(folded, "readable", lambda each: read.append(each) or readable(each))
    assert tab.another().sheet("m").traits["wits"] == 5
    assert 0 < len(read) < 2.5 * folded.RECENT


@pytest.mark.parametrize("spoil", [lambda text: text.replace("Mira", "Myra"), lambda _: "{"])
def test_a_checkpoint_is_only_a_cache(tab, spoil):
    long_evening(tab)
    tab.storage.notes["checkpoint first"] = spoil(tab.storage.notes["checkpoint first"])
    assert tab.another().sheet("m") == tab.sheet("m")


def test_emptying_the_bin_blanks_her_and_leaves_the_wound_that_she_gave(tab):
    tab.open("characters?edit=m").set(specialty_of="athletics", specialty="Parkour")
    tab.press("Add the specialty")
    tab.play("vampire/attack?weapon=sword&extra_autos=9", "Mira", against="Theo")
    tab.press("Roll", "Apply to Theo")
    wounds, earlier = tab.sheet("t").wounds, tab.export()
    tab.open("characters?edit=m").press("Delete", "The bin", "Empty the bin", "Delete for good")
    assert b"Parkour" not in tab.export()
    assert tab.another().sheet("t").wounds == wounds != (0, 0, 0)

    tab.open("settings").screen.receive(earlier)
    assert "Mira, which you deleted for good" in tab.text
    tab.press("Restore")
    assert not tab.sheet("m")
    assert b"Parkour" not in tab.export()
    tab.screen.receive(earlier)
    tab.press("Restore, and bring back")
    assert tab.sheet("m").specialties == {"athletics": "Parkour"}
