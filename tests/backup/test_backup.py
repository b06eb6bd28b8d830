"""Exporting, and restoring into what is here."""

import json

import pytest

from dramatics.chronicle import characters
from dramatics.chronicle.saved_scenes import SCENES
from tests.backup.exports import as_storage
from tests.tabs import Tab, sheet, stored

MIRA = sheet("m", "Mira", strength=3)


def old_export(version=2, **shelves):
    return {"format": "dramatics", "version": version, **shelves}


def old_roll(key, time, levels=0):
    effects = [{"track": "health", "type": "lethal", "amount": levels, "who": "self"}]
    told = {"what": "Damage", "link": "vampire/damage/", "throws": [], "effects": effects}
    return {"id": key, "time": time, "who": "Mira", "cast": {"self": "m"}, **told}


def old_change(key, levels):
    return {
        "id": key,
        "parts": {"self effects": {"sheet": "m", "moved": {"wounds.lethal": levels}}},
    }


def hurt(levels):
    return MIRA | {"wounds": {"lethal": levels}}


def restore(tab, export):
    return tab.restore(json.dumps(export).encode())


def test_everything_comes_back_and_twice_is_once(tab):
    tab.open("settings").set(units="metric")
    tab.play("vampire/extended?needed=50&rolls=9&spend_willpower=1", "Theo")
    tab.press("Round by round", "Roll")
    other = Tab(seed=2)
    assert other.restore(tab.export()) == "Restored 3 characters, 1 scene and 1 roll."
    assert other.restore(tab.export()) == "Nothing in that file was new."
    assert (other.app.units, other.rolls()) == ("metric", tab.rolls())
    other.open("").press("Extended action", "Undo round")
    assert other.sheet("t").left("Willpower") == 5


def test_a_later_export_of_the_same_table_brings_it_up_to_date(tab):
    other = Tab(seed=2)
    tab.open("vampire/extended?needed=50&rolls=9").press("Round by round", "Roll")
    place = tab.here()
    other.restore(first := tab.export())
    tab.back_to(place)
    tab.press("Roll")
    tab.open("characters?edit=m").set(health="hurt")
    other.restore(tab.export())
    other.restore(first)
    assert other.sheet("m").health == "hurt"
    assert len(characters.roster(other.journal)) == 3
    assert [len(each.scene.rounds) for each in SCENES.all(other.journal)] == [2]


@pytest.mark.parametrize(
    ("page", "change", "shown"),
    [
        ("characters?edit=m", {"strength": 5}, "Strength4 → 5"),
        ("settings", {"edition": "v20"}, "→ V20"),
    ],
)
def test_a_rating_or_rule_that_would_change_is_shown_first(tab, page, change, shown):
    tab.open("settings").set(edition="second")
    other = Tab(seed=2)
    other.restore(tab.export())
    tab.open(page).set(**change)
    before = stored(other.app)
    other.screen.receive(tab.export())
    assert shown in other.text
    other.press("Cancel")
    assert stored(other.app) == before


def test_a_thousand_newer_rolls_erase_none_of_those_here(tab):
    for _ in range(3):
        tab.open("vampire/roll").press("Roll")
    export = old_export(log=[old_roll(str(n), 1_900_000_000_000 + n) for n in range(1000)])
    tab.open("settings").screen.receive(json.dumps(export).encode())
    tab.press("Add it to", "Restore")
    assert len(tab.rolls()) == 1003


def test_two_thousand_newer_changes_do_not_let_a_wound_be_applied_twice():
    here = old_export(characters=[hurt(2)], log=[old_roll("r", 5, 2)], changes=[old_change("r", 2)])
    tab = Tab(as_storage(here))
    many = [old_change(str(n), 0) for n in range(2000)]
    restore(tab, old_export(characters=[hurt(3)], log=[old_roll("later", 9)], changes=many))
    assert not tab.open("log").buttons("Apply")
    tab.press("Undo")
    assert tab.sheet("m").wounds.lethal == 1


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_old_sheets_the_one_with_the_newer_roll_stands_and_the_other_is_kept(order):
    tab = Tab()
    for levels, time in [(1, 5), (3, 9)][::order]:
        restore(tab, old_export(characters=[hurt(levels)], log=[old_roll(str(time), time)]))
    assert [each.wounds.lethal for each in characters.roster(tab.journal)] == [3]
    tab.open("bin").press("Recover Mira")
    assert [each.wounds.lethal for each in characters.roster(tab.journal)] == [3, 1]
    assert not tab.buttons("Recover")


def test_an_old_wound_and_its_old_healing_undone_oldest_first_leave_nothing():
    rolls = [old_roll("fall", 5, 2), old_roll("heal", 6)]
    tab = Tab()
    restore(
        tab,
        old_export(
            characters=[MIRA], log=rolls, changes=[old_change("fall", 2), old_change("heal", -2)]
        ),
    )
    for undo in tab.open("log").buttons("Undo")[::-1]:
        tab.tap(undo)
    assert tab.sheet("m").wounds == (0, 0, 0)


@pytest.mark.parametrize("version", [1, 2])
def test_one_damaged_item_does_not_refuse_the_rest(version):
    tab = Tab()
    said = restore(tab, old_export(version, characters=[{"name": "No id"}, MIRA]))
    assert said == "Restored 1 character. 1 damaged item could only be set aside."
    assert b"No id" in tab.export()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"Strength 3", "not a Dramatics export"),
        (b'{"format": "dramatics", "version": 5}', "newer release"),
        (b'{"format": "dramatics", "version": 3, "chronicles": [7]}', "damaged"),
    ],
)
def test_a_foreign_or_newer_file_restores_nothing(data, said):
    tab = Tab()
    assert said in tab.restore(data)
    assert not stored(tab.app)
