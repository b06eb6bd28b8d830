"""A copy of a character in another chronicle."""

import pytest

from dramatics.chronicle import characters


@pytest.mark.parametrize("side", ["In the party", "The Storyteller’s"])
def test_she_is_on_the_same_side_there(tab, side):
    berlin = tab.app.device.journal(tab.app.device.add("Berlin"))
    tab.open("characters?edit=m").press(side, "Copy", "Berlin")
    (copy,) = characters.roster(berlin)
    assert characters.in_the_party(berlin, copy.id) == (side == "In the party")
