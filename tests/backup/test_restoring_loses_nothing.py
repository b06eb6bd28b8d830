"""An export from a phone where things have been deleted, or named as they are here."""

import pytest

from tests.tabs import Tab, sheet

FOR_GOOD = ("Empty the bin", "Delete for good")


@pytest.fixture
def friend(tab):
    """A second phone, with the same chronicle."""
    other = Tab(seed=2)
    other.restore(tab.export())
    other.app.host.time += 10**6
    return other


def start(tab, name):
    tab.open("chronicles").set(new_chronicle=name)
    tab.press("Start it")


@pytest.mark.parametrize("emptying", [(), FOR_GOOD], ids=["in the bin", "for good"])
def test_what_was_deleted_there_is_asked_about_and_only_goes_in_the_bin(tab, friend, emptying):
    tab.open("characters?edit=m").set(wits=5)
    mira = tab.sheet("m")
    friend.open("characters?edit=m").press("Delete", "The bin", *emptying)
    tab.open("settings").screen.receive(friend.export())
    assert "It would put Mira in the bin." in tab.text
    assert tab.sheet("m")
    tab.press("Restore")
    assert tab.app.toast == "Restored. What was here is brought up to date. In the bin: Mira."
    assert not tab.sheet("m")
    tab.open("bin").press("Restore Mira")
    assert tab.restore(friend.export()) == "Nothing in that file was new."
    assert tab.another().sheet("m") == mira


def test_a_log_erased_there_can_be_had_back_here(tab):
    tab.open("vampire/roll").press("Roll")
    friend = Tab(seed=2)
    friend.restore(tab.export())
    friend.open("log").press("Clear the log")
    friend.open("bin").press(*FOR_GOOD)
    tab.restore(friend.export())
    tab.open("bin").press("Restore the log")
    assert len(tab.rolls()) == 1


def test_an_export_from_before_a_deletion_says_where_she_is(tab):
    earlier = tab.export()
    tab.open("characters?edit=m").press("Delete")
    assert tab.restore(earlier) == "Nothing in that file was new. In the bin: Mira."


def test_no_two_chronicles_end_up_with_one_name(tab):
    other = Tab(seed=2).put(sheet("z", "Zed"))
    for each, key in ((tab, "a"), (other, "b")):
        start(each, "Berlin")
        each.put(sheet(key, "Bert"))
    start(other, "Empty")
    for _ in range(2):
        tab.restore(other.export())
        names = list(tab.app.device.names().values())
        assert names == ["", "Berlin", "Berlin (2)", "Empty", "Restored"]
    start(tab, "first chronicle")
    assert "already" in tab.text
