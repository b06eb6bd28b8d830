"""What any release has stored opens whole. Each release wrote its own files: never edit them."""

import json
from pathlib import Path

import pytest

from dramatics.chronicle import characters, settings
from tests.backup.exports import EXPORTS, STORED, texts_of
from tests.tabs import Storage, Tab, sheet

VERSION_1, VERSION_2 = EXPORTS
VERSION_2_STORAGE = json.loads((STORED / "version-2-storage.json").read_bytes())
EVENING = json.loads((Path(__file__).parents[1] / "released/evening.json").read_bytes())
LINKS = EVENING["links"]
either_way = pytest.mark.parametrize("restored", [True, False], ids=["exported", "in storage"])


def opened(storage, export, restored):
    tab = Tab(None if restored else Storage(storage))
    if restored:
        tab.restore(export.encode())
    return tab.open("")


def evening(restored=False):
    return opened(EVENING["storage"], EVENING["export"], restored)


def in_the_old_tab(tab, shelf, change):
    """The first release rereads a shelf, changes its items and writes it back."""
    document = json.loads(tab.storage.earlier_texts[f"dramatics:{shelf}"])
    change(document["items"])
    tab.storage.earlier_texts[f"dramatics:{shelf}"] = json.dumps(document)
    tab.app.refresh()


@either_way
def test_version_1_opens_whole(restored):
    tab = opened(texts_of(VERSION_1), json.dumps(VERSION_1), restored)
    odile, updraft = characters.roster(tab.journal)
    assert (odile.health, odile.wounds, odile.left("Willpower")) == ("hurt", (0, 2, 0), 6)
    assert odile.specialties == {"athletics": "Parkour"}
    assert [updraft.traits, odile.traits] == [each["traits"] for each in VERSION_1["characters"]]
    assert tab.app.units == "metric"
    assert all(words in tab.text for words in ("Scenes", "Pinned", "Most used", "Ritual"))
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
    assert tab.restore(json.dumps(VERSION_2).encode()) == "Nothing in that file was new."
    assert {each.id for each in tab.rolls()} == {each["id"] for each in VERSION_2["log"]}
    tab.open("")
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
    tab.open("characters?edit=mira").set(health="unhurt")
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
    assert "in your roster already" in tab.open(LINKS["character"]).text


def test_the_first_releases_history_still_knows_who_was_playing():
    tab = evening()
    tab.open("characters?edit=mira").set(health="hurt")
    memory = {"cast": {"main": "mira"}, "filled": {"strength": "3", "health": "wounded"}}
    tab.app.open("vampire/jumping?strength=5&health=wounded&spend_willpower=1", memory)
    assert tab.values["pool"] == 4
    tab.press("Roll")
    assert tab.sheet("mira").left("Willpower") == 3


def test_the_first_releases_keys_are_never_written_and_its_export_adds_nothing():
    tab = evening()
    assert tab.restore(EVENING["export"].encode()) == "Nothing in that file was new."
    tab.open("")
    tab.press("Extended action: Mira", "Roll")
    tab.open("characters?edit=mira").press("Delete", "The bin", "Empty the bin", "Delete for good")
    assert tab.storage.earlier() == EVENING["storage"]
    assert not tab.another().sheet("mira")


def test_what_an_old_tab_adds_or_changes_comes_through_and_what_it_deletes_stays():
    tab = evening()
    tab.open("characters?edit=mira").set(wits=4)
    in_the_old_tab(tab, "characters", lambda items: items.append(items[1] | {"id": "new"}))
    in_the_old_tab(tab, "characters", lambda items: items[1].update(willpower_spent=5))
    in_the_old_tab(tab, "characters", lambda items: items.pop(0))
    later = tab.another()
    assert [later.sheet(key).left("Willpower") for key in ("new", "updraft")] == [3, 0]
    assert later.sheet("mira").traits["wits"] == 4


def test_a_sheet_changed_in_both_tabs_has_both_changes():
    tab = evening()
    tab.open("characters?edit=mira").set(wits=4, blood=7)
    in_the_old_tab(tab, "characters", lambda items: items[0]["traits"].update(brawl=5, blood=6))
    (mira,) = [each for each in characters.roster(tab.another().journal) if "Mira" in each.name]
    assert [mira.traits[name] for name in ("wits", "brawl", "blood")] == [4, 5, 5]


def test_what_a_tab_of_format_2_writes_afterwards_comes_through():
    tab = Tab(Storage(VERSION_2_STORAGE)).open("characters?edit=m")
    tab.set(wits=4)
    table = json.loads(VERSION_2_STORAGE["dramatics:2:table"])
    for lethal in (3, 0, 3):
        table["characters"][0]["wounds"]["lethal"] = lethal
        tab.storage.earlier_texts["dramatics:2:table"] = json.dumps(table)
        assert (tab.sheet("m").wounds.lethal, tab.sheet("m").traits["wits"]) == (lethal, 4)


def test_todays_party_is_the_party():
    people = [sheet(str(n), f"No. {n}") for n in range(11)]
    export = {"version": 2, "characters": people, "settings": [{"id": "away", "value": "0 3"}]}
    party = characters.party(Tab(Storage(texts_of(export))).journal, "vampire")
    assert [each.id for each in party] == list("12456789")


@pytest.mark.parametrize("text", ['{"version": 2, "cha', '{"version": 7, "rows": []}'])
def test_an_old_key_that_cannot_be_read_is_kept_and_offered(text):
    tab = Tab(Storage({"dramatics:2:table": text}))
    tab.press("Download them")
    assert json.loads(tab.app.download.text)["text"] == text


def test_a_deleted_chronicle_does_not_come_back_from_the_old_keys():
    tab = evening()
    tab.open("chronicles").press("Delete", "Delete for good")
    in_the_old_tab(tab, "characters", lambda items: items.append(items[1] | {"id": "new"}))
    assert [each.id for each in characters.roster(tab.another().journal)] == ["new"]


def test_an_old_tabs_rolls_are_each_logged_once_whatever_becomes_of_their_scene():
    tab = evening()
    tab.open("vampire/roll").press("Roll")
    in_the_old_tab(tab, "log", lambda items: items.append(items[0] | {"id": "same dice"}))
    tab.press("Roll again")
    in_the_old_tab(tab, "scenes", list.clear)
    in_the_old_tab(tab, "log", lambda items: items.append(items[3] | {"id": "later"}))
    assert len(tab.another().rolls()) == 4 + 2 + 2


def test_a_round_that_an_old_tab_plays_is_added_and_can_be_refunded():
    earlier = Tab(Storage(EVENING["storage"]))
    in_the_old_tab(earlier, "scenes", lambda items: items[0].update(link=LINKS["scene_after_one"]))
    in_the_old_tab(earlier, "characters", lambda items: items[0].update(willpower_spent=1))
    tab = Tab(Storage(earlier.storage.earlier())).open("characters?edit=mira")
    tab.set(wits=4)
    tab.storage.earlier_texts.update(EVENING["storage"])  # the old tab plays the second round
    tab.open("").press("Extended action: Mira")
    assert (len(tab.screen.scene.rounds), tab.sheet("mira").left("Willpower")) == (2, 4)
    tab.press("Undo round")
    assert tab.sheet("mira").left("Willpower") == 5
