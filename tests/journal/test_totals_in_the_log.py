"""The totals beside a roll in the log are those of its time."""

import re

import pytest

from dramatics import catalog
from dramatics.chronicle.journal import folded
from tests.live_table.room import wound


@pytest.fixture(autouse=True, params=[1, 100], ids=["checkpoints", "no checkpoint"])
def recent(request, monkeypatch):
    monkeypatch.setattr(folded, "RECENT", request.param)


def heal_a_level(tab):
    tab.app.enter(catalog.at("vampire/blood"), {"heal": "1"}, cast={"self": "m"})
    tab.press("Apply to Mira")


def totals(tab):
    return re.findall(r"Now: (.*?)\.", tab.open("log").text)[::-1]


def test_later_changes_leave_them_alone(tab):
    wound(tab, "m", 3)
    heal_a_level(tab)
    assert totals(tab) == ["Hurt (−1) · Blood 5/10"]
    heal_a_level(tab)
    tab.open("characters?edit=m").set(blood=9, health="mauled")
    assert (
        totals(tab)
        == totals(tab.another())
        == ["Hurt (−1) · Blood 5/10", "Bruised · Blood 4/10, hungry"]
    )


def test_they_follow_the_undoing_of_something_earlier(tab):
    wound(tab, "m", 2)
    mistake = wound(tab, "m", 1)
    heal_a_level(tab)
    assert totals(tab) == ["Hurt (−1) · Blood 5/10"]
    tab.journal.undo(mistake.id)
    assert totals(tab) == ["Bruised · Blood 5/10"]
