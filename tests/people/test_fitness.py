"""Who is down, and whom a feat cannot apply to."""

import pytest

from dramatics.calculator.character import Character, Wounds, game_of

VAMPIRE, NOVA = Character("v", "V", "vampire", {}), Character("n", "N", "nova", {"stamina": 1})
FLAT, TORPID, DEAD = (
    VAMPIRE.at_level("incapacitated"),
    VAMPIRE.under("torpor", 1),
    VAMPIRE.under("dead", 1),
)
MORTAL, GHOUL = VAMPIRE._replace(kind="mortal"), VAMPIRE._replace(kind="ghoul")


@pytest.mark.parametrize(
    ("character", "feat", "why"),
    [
        (VAMPIRE.at_level("crippled"), "jumping", ""),
        (FLAT, "jumping", "is incapacitated"),
        (FLAT._replace(extra_boxes={"bruised": 1}), "jumping", ""),
        (TORPID, "initiative", "is in torpor"),
        (TORPID, "damage", ""),
        (DEAD, "damage", "is dead"),
        (FLAT, "blood", ""),
        (GHOUL, "blood", ""),
        (MORTAL, "blood", "is a mortal"),
        (GHOUL, "hunting", "is a ghoul"),
        (MORTAL, "awakening", "is a mortal"),
        (MORTAL, "frenzy", "is a mortal"),
        (FLAT, "degeneration", ""),
        (TORPID, "frenzy", "is in torpor"),
        (NOVA._replace(wounds=Wounds(5)), "jumping", ""),
        (NOVA._replace(wounds=Wounds(6)), "jumping", "is down"),
        (NOVA._replace(wounds=Wounds(0, 6)), "jumping", "is dying"),
        (NOVA._replace(wounds=Wounds(0, 6)), "falling", ""),
        (NOVA._replace(wounds=Wounds(0, 0, 6)), "damage", "is dead"),
    ],
)
def test_a_feat_says_why_it_leaves_someone_out(character, feat, why):
    assert game_of(character.game).calculator(feat).unfit(character) == why
