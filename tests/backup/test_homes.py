"""Where each chronicle in a file goes, and what a restore says before it changes anything."""

import json
from itertools import permutations

import pytest

from dramatics.chronicle import characters, settings
from dramatics.command.sheets import characters_in
from tests.backup.exports import STORED
from tests.tabs import Tab, sheet, stored

SAMPLES = [STORED / "one-chronicle.json", STORED / "the-same-beside-an-empty-one.json"]


def rosters(tab):
    device = tab.app.device
    return {
        name: [character.name for character in characters.roster(device.journal(key))]
        for key, name in device.names().items()
    }


def choose_file(tab, data):
    tab.open("settings").screen.receive(data)


def edition(tab):
    return settings.house_rules(tab.journal, "vampire")["edition"]


@pytest.fixture
def stranger():
    other = Tab(seed=2).put(sheet("z", "Zed"))
    other.open("settings").set(edition="v20")
    return other


@pytest.mark.parametrize("paths", list(permutations(SAMPLES)))
def test_a_chronicle_beside_an_empty_one_is_not_doubled(paths):
    found = characters_in([str(path) for path in paths])
    assert [(one.name, one.wounds.bashing) for one in found] == [("Mira", 2), ("Theo", 0)]
    tab = Tab()
    for path in paths:
        tab.restore(path.read_bytes())
    assert rosters(tab) == {"Chicago": ["Mira", "Theo"]}


def test_a_copy_gets_its_home_though_another_in_the_file_comes_first(tab):
    tab.app.device.rename(tab.journal.id, "Chicago")
    document = json.loads(tab.export())
    linked = json.loads(Tab(seed=2).put(sheet("m", "Mira")).export())["chronicles"]
    document["chronicles"] = [*linked, *document["chronicles"]]
    tab.restore(json.dumps(document).encode())
    assert rosters(tab) == {"Chicago": ["Mira", "Theo", "Updraft"], "Restored": ["Mira"]}


@pytest.mark.parametrize("has_characters", [True, False])
def test_a_rule_at_its_default_is_not_changed_unasked(tab, has_characters):
    other = Tab(seed=2)
    if has_characters:
        other.restore(tab.export())
    tab.open("settings").set(edition="v20")
    choose_file(other, tab.export())
    assert "Revised → V20" in other.text
    assert not edition(other)
    other.press("Restore")
    assert edition(other) == "v20"


def test_a_strangers_chronicle_with_no_name_stays_apart(tab, stranger):
    before = stored(tab.app)
    choose_file(tab, stranger.export())
    assert "A chronicle with no name becomes a new chronicle, “Restored”." in tab.text
    assert "It adds 1 character. New here: Zed." in tab.text
    assert stored(tab.app) == before
    tab.press("Restore")
    assert tab.restore(stranger.export()) == "Nothing in that file was new."
    assert rosters(tab) == {"": ["Mira", "Theo", "Updraft"], "Restored": ["Zed"]}
    assert not edition(tab)


def test_a_roll_from_a_link_or_an_old_setting_in_common_does_not_make_it_a_copy(tab, stranger):
    old = {"format": "dramatics", "version": 2, "settings": [{"id": "game", "value": "nova"}]}
    for phone in (tab, stranger):
        choose_file(phone, json.dumps(old).encode())
        phone.press("Add it to", "Restore")
    tab.open("vampire/damage?damage=9&soak=0").roll("9 " * 9)
    stranger.open(tab.shared())
    stranger.press("Apply", "Zed")
    assert stranger.rolls()
    tab.restore(stranger.export())
    assert rosters(tab)["Restored"] == ["Zed"]


def test_it_can_be_added_to_the_open_one_after_seeing_what_that_changes(tab, stranger):
    choose_file(tab, stranger.export())
    tab.press("Add it to “First chronicle” instead")
    assert "goes into your “First chronicle”." in tab.text
    assert "Revised → V20" in tab.text
    tab.press("Restore")
    assert (rosters(tab), edition(tab)) == ({"": ["Mira", "Theo", "Updraft", "Zed"]}, "v20")


def test_a_copy_can_be_made_a_new_chronicle(tab):
    other = Tab(seed=2)
    other.restore(tab.export())
    other.open("chronicles").set(chronicle_name="Chicago")
    other.screen.submit("chronicle_name")
    other.open("characters?edit=m").set(blood=2)
    choose_file(tab, other.export())
    assert "“Chicago” goes into your “First chronicle”, which takes its name." in tab.text
    assert "6 → 2" in tab.text
    tab.press("Make it a new chronicle instead", "Restore")
    assert (list(rosters(tab)), tab.sheet("m").left("Blood")) == (["", "Chicago"], 6)


@pytest.mark.parametrize(("theirs", "chronicles"), [("", 1), ("Chicago", 1), ("Berlin", 2)])
def test_a_character_in_common_makes_it_a_copy_unless_their_names_differ(tab, theirs, chronicles):
    other = Tab(seed=2).put(sheet("m", "Mira"))
    tab.app.device.rename(tab.journal.id, "Chicago")
    other.app.device.rename(other.journal.id, theirs)
    tab.restore(other.export())
    assert len(rosters(tab)) == chronicles


def test_a_home_that_another_tab_deletes_meanwhile_is_not_written_to(tab):
    device = tab.app.device
    berlin = device.add("Berlin")
    characters.add(device.journal(berlin), [tab.sheet("m")._replace(id="b")])
    other = Tab(seed=2)
    other.restore(tab.export())
    other.open("chronicles").press("Berlin")
    other.put(sheet("z", "Zed"))
    choose_file(tab, other.export())
    tab.another().app.device.delete(berlin)
    tab.press("Restore")
    assert rosters(tab)["Berlin"] == ["Mira", "Zed"]
