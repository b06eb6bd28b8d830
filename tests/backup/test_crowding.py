"""A party of more than eight: nobody drops out of sight."""

from dramatics.chronicle import characters
from tests.tabs import Tab, sheet

OURS = [sheet(f"z{number}", f"Ours {number}", blood=5) for number in range(7)]
THEIRS = [sheet(key, name, blood=5) for key, name in zip("abc", ("Ana", "Bo", "Cy"), strict=True)]


def names(found):
    return [character.name for character in found]


def test_a_restore_keeps_those_who_are_here_and_says_who_is_away():
    tab, other = Tab().put(OURS[0]), Tab(seed=2)
    other.restore(tab.export())
    tab.put(*OURS[1:])
    other.put(*THEIRS)
    told = "At most 8 can be here. Away tonight: Bo and Cy."
    tab.open("settings").screen.receive(other.export())
    assert told in tab.text
    tab.press("Restore")
    assert tab.app.toast == f"Restored 3 characters. {told}"
    assert names(characters.party(tab.journal, "vampire")) == ["Ana", *(s["name"] for s in OURS)]
    assert tab.restore(other.export()) == "Nothing in that file was new."
    tab.open("").press("Next night")
    assert "Left out, being away: Bo and Cy." in tab.app.toast


def test_however_there_came_to_be_too_many_the_rest_are_shown_as_away():
    tab = Tab().put(*OURS, *THEIRS)
    assert names(characters.away(tab.journal, "vampire")) == ["Ours 5", "Ours 6"]
    assert [characters.is_away(tab.journal, key) for key in ("z4", "z5")] == [False, True]
    assert "Ours 6" in tab.open("").text
    tab.press("Next night")
    assert "Left out, being away: Ours 5 and Ours 6." in tab.app.toast
