"""Export and restore."""

import json

import pytest
from dramatics.chronicle.saved import Saved

from dramatics.backup import export as backup
from dramatics.chronicle import characters
from dramatics.inputs.refusal import Refusal
from tests.tabs import Tab, sheet, table


def exported(tab):
    tab.open("settings").press("Export everything")
    return tab.app.download.text.encode("utf-8-sig")


def test_restoring_overwrites_nothing_and_can_be_repeated():
    tab = table()
    tab.open("settings").set(units="metric")
    saved = exported(tab)
    tab.set(units="imperial")
    tab.open("characters?id=m").set(health="hurt")
    assert "both are kept" in backup.restore(tab.journal, saved)
    assert "Nothing in that file was new" in backup.restore(tab.journal, saved)
    found = [(each.name, each.health) for each in characters.roster(tab.journal)][:2]
    assert found == [("Mira", "hurt"), ("Mira (restored)", "unhurt")]
    assert tab.app.units == "imperial"


@pytest.mark.parametrize("already_here", [False, True])
def test_a_restored_roll_is_undone_on_the_sheet_that_paid_for_it(already_here):
    tab, other = table(), table(seed=2) if already_here else Tab()
    if already_here:
        other.open("characters?id=t").set(willpower_left=2)
    tab.play("vampire/roll?spend_willpower=1", "Theo")
    tab.press("Roll")
    other.open("settings").screen.receive(exported(tab))
    other.open("log").press("Undo")
    left = [
        each.left("Willpower") for each in characters.roster(other.journal) if "Theo" in each.name
    ]
    assert left == ([2, 5] if already_here else [5])


def test_a_restored_copy_of_a_scene_is_a_scene_of_its_own():
    tab = Tab().open("vampire/extended?needed=50&rolls=9")
    tab.press("Round by round", "Roll")
    place, saved = tab.here(), exported(tab)
    tab.back_to(place)
    tab.press("Roll", "Roll")
    backup.restore(tab.journal, saved)
    tab.open("").press("Extended action (restored)", "Roll")
    assert [len(each.scene().rounds) for each in tab.journal.read("scenes", Saved.read)] == [3, 2]


@pytest.mark.parametrize("version", [1, 2])
def test_one_damaged_item_does_not_refuse_the_rest(app, version):
    people = [{"name": "No id"}, sheet("m", "Mira")]
    data = json.dumps({"format": "dramatics", "version": version, "characters": people})
    said = backup.restore(app.journal, data.encode())
    assert said == "Restored 1 character. 1 damaged item could only be set aside."
    assert "No id" in backup.export(app.journal)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"Strength 3", "not a Dramatics export"),
        (b'{"format": "dramatics", "version": 3}', "newer release"),
    ],
)
def test_a_foreign_or_newer_file_restores_nothing(app, data, said):
    with pytest.raises(Refusal, match=said):
        backup.restore(app.journal, data)
    assert not app.host.storage
