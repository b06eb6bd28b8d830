"""A chronicle's name is saved as it is typed."""

import pytest


def keys(word):
    return [word[:length] for length in range(1, len(word) + 1)]


@pytest.mark.parametrize("before", ["", "Chicago"])
@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (keys("Berlin"), "called Berlin already"),
        (["Chi", "C", ""], "empty"),
        (keys("x" * 61), "60"),
    ],
)
def test_a_refused_name_leaves_the_one_from_before_the_typing(tab, before, typed, said):
    device = tab.app.device
    device.add("Berlin")
    device.rename(tab.journal.id, before)
    tab.open("chronicles").type("chronicle_name", *typed)
    assert said in tab.text
    assert device.names()[tab.journal.id] == before


def test_typing_on_past_a_refused_name_saves_it_and_it_is_then_the_one_to_go_back_to(tab):
    tab.app.device.add("Berlin")
    tab.open("chronicles").type("chronicle_name", *keys("Berlin 2"))
    tab.type("chronicle_name", "Berlin ", "Berlin")
    assert sorted(tab.app.device.names().values()) == ["Berlin", "Berlin 2"]
