"""Figures, titles and chart labels as people would write them."""

from itertools import pairwise

import pytest

from dramatics.attempts.plots import Bar, Bars
from dramatics.inputs.words import percent
from dramatics.screens.widgets.plots import plot
from tests.tabs import Page, Tab, table


@pytest.mark.parametrize(
    ("chance", "said"),
    [(0.00099, "0.1%"), (0.99901, "99.9%"), (0.0005, "0.05%"), (0.05, "5%"), (0.5, "50%")],
)
def test_no_figure_ends_in_a_spare_zero(chance, said):
    assert percent(chance) == said


def test_a_chase_with_no_lead_is_neck_and_neck():
    attempt = table().open("vampire/pursuit").screen.solution.attempt
    assert attempt.position(attempt.start._replace(score=0)) == "Neck and neck"


def test_an_imported_title_keeps_its_small_words_small():
    tab = Tab()
    tab.open("import").set(sheet="Name: Ash\nStrength 3, Brawl 2\nLURE OF FLAMES 2")
    tab.press("Save")
    assert "Lure of Flames" in tab.text


def test_wide_labels_on_narrow_bars_do_not_overlap():
    bars = [Bar(f"{n}00…{n}99", n / 100, "<0.01%", "success") for n in range(1, 13)]
    words = [e for e in Page(plot(Bars("Feet", bars))).elements if "axis" in e.get("class", "")]
    assert len(words) >= 4
    assert all(int(b["x"]) - int(a["x"]) >= 5 * len(a.text) for a, b in pairwise(words))
