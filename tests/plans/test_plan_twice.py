"""Keeping a link again, and steps that play otherwise than their chance says."""

import pytest

from dramatics.chronicle.plans import PLANS
from dramatics.inputs.link import Link
from tests.tabs import table


def plan(step):
    return str(Link.to("vampire/plan", {"note": "Heist", "step": step}))


def test_no_two_kept_links_have_one_name():
    tab = table()
    for step in ("sneaking", "sneaking", "intrusion", "intrusion"):
        tab.open(plan(step)).press("Keep this plan")
    assert sorted(each.name for each in PLANS.all(tab.journal)) == ["Heist", "Heist (2)"]


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("pursuit?party=2", True),
        ("pursuit", False),
        ("interrogation?party=2", True),
        ("interrogation?party=2&enough=any", False),
    ],
)
def test_a_step_says_where_play_is_easier_than_its_chance(step, says):
    assert ("In play," in table().open(plan(step)).text) == says
