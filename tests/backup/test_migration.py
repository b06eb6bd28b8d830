"""What any release has stored opens whole. Each release wrote its own files: never edit them."""

import json
from pathlib import Path

import pytest
from dramatics.chronicle.saved import Saved

from dramatics.backup import export as backup
from dramatics.chronicle import characters, settings
from tests.backup.exports import EXPORTS, STORED, as_storage
from tests.tabs import Storage, Tab

VERSION_1, VERSION_2 = EXPORTS
VERSION_2_STORAGE = json.loads((STORED / "version-2-storage.json").read_bytes())
EVENING = json.loads((Path(__file__).parents[1] / "released/evening.json").read_bytes())
LINKS = EVENING["links"]
either_way = pytest.mark.parametrize("restored", [True, False], ids=["exported", "in storage"])


def opened(storage, export, restored):
    tab = Tab(None if restored else Storage(storage))
    if restored:
        tab.open("settings").screen.receive(export.encode())
    return tab.open("")


def evening(restored=False):
    return opened(EVENING["storage"], EVENING["export"], restored)


def in_the_old_tab(tab, shelf, change):
    """The first release rereads a shelf, changes its items and writes it back."""
    document = json.loads(tab.storage[f"dramatics:{shelf}"])
    change(document["items"])
    tab.storage[f"dramatics:{shelf}"] = json.dumps(document)
    tab.app.refresh()


@either_way
def test_version_1_opens_whole(restored):
    tab = opened(as_storage(VERSION_1), json.dumps(VERSION_1), restored)
    odile, updraft = characters.roster(tab.journal)
    assert (odile.health, odile.wounds, odile.left("Willpower")) == ("hurt", (0, 2, 0), 6)
    assert odile.specialties == {"athletics": "Parkour"}
    assert [updraft.traits, odile.traits] == [each["traits"] for each in VERSION_1["characters"]]
    assert tab.app.units == "metric"
    assert all(words in tab.text for words in ("Scenes", "Pinned", "Recent", "Ritual"))
    tab.press("Jumping")
    assert {("edition", "v20"), ("name", "Odile Marchetti")} <= set(tab.screen.link.pairs)
    tab.open("").press("Climbing: Odile")
    assert [each.standing.score for each in tab.screen.scene.rounds] == [2, 4]
    assert dict(tab.screen.link.pairs)["athletics"] == "1"  # set by hand, against her 4
    tab.open("log")
    assert [len(tab.buttons(each)) for each in ("Roll again", "Open the scene")] == [1, 2]
    assert all(each["text"].replace("\xa0", " ") in tab.text for each in VERSION_1["log"])
    assert not tab.journal.skipped()


@either_way
def test_version_2_opens_whole(restored):
    tab = opened(VERSION_2_STORAGE, json.dumps(VERSION_2), restored)
    assert json.loads(backup.export(tab.journal)) == VERSION_2
    mira, guard = tab.sheet("m"), "extra-vampire-guard"
    assert (mira.wounds, mira.extra_boxes) == ((1, 0, 0), {"bruised": 1})
    assert (mira.lasting, mira.specialties) == ({"boost_strength": 1}, {"athletics": "Parkour"})
    assert (mira.left("Blood"), mira.left("Willpower")) == (5, 1)
    assert tab.sheet(guard).wounds == (0, 2, 0)
    assert (tab.app.units, settings.house_rules(tab.journal, "nova")["target"]) == ("metric", "7")
    assert all(words in tab.text for words in ("Pinned", "Ritual", "Past the doorman"))
    tab.press("Climbing: Mira", "Undo round")
    assert tab.sheet("m").left("Willpower") == 2
    tab.open("").press("Pursuit: Mira and Theo")
    assert "Quarry: the faces of 4 dice" in tab.text
    for undo in tab.open("log").buttons("Undo"):
        tab.tap(undo)
    assert (tab.sheet(guard).wounds, tab.sheet("m").left("Blood")) == ((0, 0, 0), 6)
    tab.open("bin").press("Restore Updraft")
    assert tab.sheet("u").traits["strength"] == 4
    assert not tab.journal.skipped()


@either_way
def test_an_evenings_people_and_settings(restored):
    tab = evening(restored)
    found = {e.name: (e.offers()["kind"], e.wounds.lethal) for e in characters.roster(tab.journal)}
    assert found.items() >= {"Mira": ("vampire", 4), "Doorman": ("mortal", 0)}.items()
    assert (found["Neonate"], len(found)) == (("vampire", 0), 5)
    assert (tab.sheet("mira").left("Blood"), tab.sheet("mira").left("Willpower")) == (8, 4)
    assert settings.house_rules(tab.journal, "vampire")["across_rate"] == "3"
    assert settings.house_rules(tab.journal, "nova")["target"] == "7"
    assert settings.cast(tab.journal, "nova") == {"self": "updraft", "opp": "extra-nova-guard"}
    assert (tab.app.units, settings.game(tab.journal)) == ("imperial", "nova")
    tab.press("Stare")
    assert dict(tab.screen.link.pairs).items() >= {"target": "7", "opp_name": "Guard"}.items()


@either_way
def test_a_round_that_the_first_release_charged_for_is_refunded_once(restored):
    tab = evening(restored)
    tab.press("Extended action: Mira", "Undo round")
    assert tab.sheet("mira").left("Willpower") == 5
    tab.open(LINKS["scene"]).press("Undo round")
    assert (tab.sheet("mira").left("Willpower"), tab.screen.scene.rounds) == (6, [])
    assert tab.another().open("log").text.count("Undone") == 2


@either_way
def test_a_chase_keeps_the_dice_that_were_entered_for_its_next_round(restored):
    tab = evening(restored)
    tab.press("Pursuit: Updraft against Guard")
    assert "Quarry: the faces of 10 dice" in tab.text
    tab.use("2 " * 10)
    assert len(tab.screen.scene.rounds) == 2
    assert len(tab.journal.records("scenes")) == 2


def test_an_old_roll_is_rolled_again_with_the_sheet_as_it_is_now():
    tab = evening()
    tab.open("characters?id=mira").set(health="unhurt")
    tab.open("log").press("Roll again")
    assert (tab.values["pool"], dict(tab.screen.link.pairs)["gap"]) == (3, "6")
    assert len(tab.rolls()) == 5


def test_packed_links_open_on_a_device_with_nothing_on_it():
    tab = Tab()
    assert "4 of 30 successes" in tab.open(LINKS["scene"]).text
    assert "Quarry: the faces of 10 dice" in tab.open(LINKS["chase"]).text
    assert "Stare" in tab.open(LINKS["system"]).text
    tab.open(LINKS["character"]).press("Save to my roster")
    assert [each[1:] for each in characters.roster(tab.journal)] == [evening().sheet("mira")[1:]]


def test_packed_links_know_the_things_that_they_were_made_from():
    tab = evening()
    assert len(tab.open(LINKS["scene_after_one"]).screen.scene.rounds) == 2
    assert tab.open(LINKS["system"]).buttons("Edit")
    tab.open(LINKS["character"]).press("Save to my roster")
    assert "already" in tab.app.toast


def test_the_first_releases_history_still_knows_who_was_playing():
    tab = evening()
    tab.open("characters?id=mira").set(health="hurt")
    memory = {"cast": {"main": "mira"}, "filled": {"strength": "3", "health": "wounded"}}
    tab.app.open("vampire/jumping?strength=5&health=wounded&spend_willpower=1", memory)
    assert tab.values["pool"] == 4
    tab.press("Roll")
    assert tab.sheet("mira").left("Willpower") == 3


def test_the_first_releases_keys_are_never_written_and_its_export_adds_nothing():
    tab = evening()
    assert (
        backup.restore(tab.journal, EVENING["export"].encode()) == "Nothing in that file was new."
    )
    tab.press("Extended action: Mira", "Roll")
    tab.open("characters?id=mira").press("Delete", "The bin", "Empty the bin", "Delete for good")
    assert tab.storage.items() >= EVENING["storage"].items()
    assert not tab.another().sheet("mira")


def test_what_an_old_tab_adds_or_changes_comes_through_and_what_it_deletes_stays():
    tab = evening()
    tab.open("characters?id=mira").set(wits=4)
    in_the_old_tab(tab, "characters", lambda items: items.append(items[1] | {"id": "new"}))
    in_the_old_tab(tab, "characters", lambda items: items[1].update(willpower_spent=5))
    in_the_old_tab(tab, "characters", lambda items: items.pop(0))
    later = tab.another()
    assert [later.sheet(key).left("Willpower") for key in ("new", "updraft")] == [3, 0]
    assert later.sheet("mira").traits["wits"] == 4


def test_a_sheet_changed_in_both_tabs_is_kept_twice_and_the_copy_is_safe_too():
    tab = evening()
    tab.open("characters?id=mira").set(wits=4)
    in_the_old_tab(tab, "characters", lambda items: items[0]["traits"].update(wits=1))
    tab.open("characters").press("Mira (from an older tab)")
    tab.set(wits=5)
    in_the_old_tab(tab, "characters", lambda items: items[0]["traits"].update(wits=3))
    miras = [each for each in characters.roster(tab.another().journal) if "Mira" in each.name]
    assert [each.traits["wits"] for each in miras] == [4, 5, 3]


def test_a_scene_changed_in_both_tabs_is_kept_as_two_scenes():
    tab = evening()
    tab.press("Extended action: Mira", "Roll")
    in_the_old_tab(tab, "scenes", lambda items: items[0].update(link=LINKS["scene_after_one"]))
    tab.open("").press("Extended action: Mira (from")
    assert len(tab.screen.scene.rounds) == 1
    assert [len(each.scene().rounds) for each in tab.journal.read("scenes", Saved.read)] == [
        3,
        1,
        1,
    ]


def test_an_old_tabs_rolls_are_each_logged_once_whatever_becomes_of_their_scene():
    tab = evening()
    tab.open("vampire/roll").press("Roll")
    in_the_old_tab(tab, "log", lambda items: items.append(items[0] | {"id": "same dice"}))
    tab.press("Roll again")
    in_the_old_tab(tab, "scenes", list.clear)
    in_the_old_tab(tab, "log", lambda items: items.append(items[3] | {"id": "later"}))
    assert len(tab.another().rolls()) == 4 + 2 + 2


def test_a_round_paid_for_by_an_old_tabs_copy_is_refunded_to_that_copy():
    storage = Storage(EVENING["storage"])
    tab = Tab(storage)
    in_the_old_tab(tab, "scenes", lambda items: items[0].update(link=LINKS["scene_after_one"]))
    in_the_old_tab(tab, "characters", lambda items: items[0].update(willpower_spent=1))
    tab.open("characters?id=mira").set(wits=4)
    storage.update(EVENING["storage"])  # the old tab plays the second round
    tab.open("").press("Extended action: Mira", "Undo round")
    miras = [each for each in characters.roster(tab.journal) if "Mira" in each.name]
    assert [each.left("Willpower") for each in miras] == [5, 5]
