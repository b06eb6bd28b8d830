"""Real dice on a bare keypad, and presets that leave a sheet's figures alone."""

import pytest

from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve


@pytest.mark.parametrize(
    ("pool", "typed", "faces"),
    [
        (3, "713", [7, 1, 3]),
        (3, "703", [7, 10, 3]),
        (3, "7103", [7, 10, 3]),
        (4, "7103", [7, 1, 10, 3]),
        (2, "1010", [10, 10]),
        (1, "10", [10]),
        (3, "7.10.3", [7, 10, 3]),
    ],
)
def test_faces_need_nothing_between_them(tab, pool, typed, faces):
    tab.open(f"vampire/roll?pool={pool}").press("Enter dice")
    tab.set(dice=typed)
    assert [die.face for die in solve(tab.link).result.main.dice] == faces


@pytest.mark.parametrize("typed", ["10", "713", "7,11"])
def test_a_run_that_cannot_be_the_pools_is_refused(typed):
    with pytest.raises(Refusal, match=r"wants 2 faces|from 1 to 10"):
        solve(f"vampire/roll?pool=2&dice={typed}")


def test_a_scene_takes_them_too(tab):
    tab.open("vampire/extended?pool=3&needed=9&rolls=4").press("Round by round", "Enter dice")
    tab.use("7108")
    assert tab.screen.scene.rounds[0].standing.score == 3


def test_armor_is_no_help_against_fire_and_is_back_for_the_next_blow(tab):
    tab.open("characters?edit=m").set(armor=3)
    tab.play("vampire/damage?damage=5&damage_type=lethal", "Mira")
    armored = tab.values["unharmed"]
    tab.unfold()
    tab.press("Torch")
    assert tab.values["unharmed"] == 0
    tab.set(damage_type="lethal", damage=5, auto_levels=0, soak_difficulty=6)
    assert tab.values["unharmed"] == armored
