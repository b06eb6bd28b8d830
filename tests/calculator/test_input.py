"""Input as people type it."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx, mark

from dramatics.inputs.common import DICE, DICE_MOD
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import percent
from dramatics.nova.feats.falling import HEIGHT
from dramatics.nova.house_rules import TARGET
from dramatics.solve import solve
from dramatics.vampire.feats.jumping import GAP


def read(path, name, text):
    return solve(f"{path}?{name}={quote(text)}").ask.given[name]


@mark.parametrize(
    ("text", "feet"),
    [
        *[(text, 12) for text in ("12", " 12 FT ", "12ft.", "12'", "12’", "twelve feet", "１２")],
        *[(text, 12) for text in ("4 yd", "144 in", "12.0", "12,0", "+12", "12-foot")],
        *[(text, 6.5) for text in ("6'6\"", "6’ 6”", "6 ft 6 in", "6½", "6 1/2 ft", "6,5")],
        *[(text, 10) for text in ("3.048m", "304,8 cm", "3.048 metres")],
    ],
)
def test_lengths(text, feet):
    assert read("vampire/jumping", "gap", text) == approx(feet)


@mark.parametrize("text", ["1,200 lb", "1 200", "1\u202f200 lbs", "1.200,0", "1'200", "0.6 tons"])
def test_weights(text):
    assert read("vampire/lifting", "weight", text) == approx(1200)


def test_speeds_and_times():
    assert read("nova/driving", "speed", "80 km/h") == approx(49.7097, abs=1e-4)
    assert read("nova/swimming", "minutes", "1,5 h") == 90


@mark.parametrize("text", ["-2", "−2", "–2", "- 2", "-2.0", "-two"])
def test_signs(text):
    assert read("vampire/roll", "dice_mod", text) == -2


def test_a_plus_in_a_link_is_a_sign_as_well_as_a_space():
    assert solve("vampire/roll?dice_mod=+2").values()["pool"] == 7


@mark.parametrize(
    "text", ["7,1,10", "7 1 0", "7; 1; 10", "7、1、10", "[7, 1, 10]", "7.1.10", "7,1,10,"]
)
def test_lists(text):
    assert solve(f"vampire/roll?pool=3&dice={quote(text)}").ask.given["dice"] == (7, 1, 10)


@mark.parametrize("text", ["Wet Road, blizzard", "wet_road blizzard", "blizzard;wet-road;blizzard"])
def test_conditions(text):
    assert read("nova/driving", "conditions", text) == ("wet-road", "blizzard")


def test_names_and_choices_ignore_case_and_spaces():
    loose = solve(
        "https://example.org/x/Vampire/Fast Talk/index.html?Spend Willpower=YES&EDITION= V20&wits="
    )
    assert loose.values() == solve("vampire/fast-talk?spend_willpower=1&edition=v20").values()


@mark.parametrize(
    ("link", "said"),
    [
        ("vampire/jumping?strength=2.5", "Strength takes a whole number from 0 to 10"),
        ("vampire/jumping?strength=3²", "whole number"),
        ("vampire/jumping?gap=3kg", "Gap takes a length from 0 to 1,000 ft"),
        ("vampire/jumping?gap=-1", "Gap takes"),
        ("vampire/jumping?gap=nan", "Gap takes"),
        ("vampire/jumping?gap=1e3", "Gap takes"),
        ("vampire/jumping?gap=1&gap=2", "given twice"),
        ("vampire/jumping?running=maybe", "1 or 0"),
        ("vampire/lifting?weight=1.200", "could be 1200 or 1.2"),
        ("vampire/roll?edition=v5", "revised, v20 or second"),
        ("vampire/roll?actions=2&action=3", "cannot be more"),
        ("vampire/roll?pool=3&dice=7,8", "wants 3 faces, not 2"),
        ("vampire/roll?pool=2&specialty=1&dice=10,8", "wants 3 faces, not 2"),
        ("vampire/roll?pool=1&dice=-7", "faces from 1 to 10"),
        ("nova/roll?pool=3&rote=1&dice=8,2", "wants 4 faces, not 2"),
        ("nova/roll?target=-8", "8 or 7"),
        ("nova/driving?conditions=hail", "any of light-fog"),
        ("vampire/driving?vehicle=bus&speed=101", "at most 100\\smph"),
        ("vampire/teamwork?helpers=" + "1," * 11, "up to 10"),
        ("vampire/roll?pool=2&rolled=777", "more dice"),
        ("vampire/roll?pool=" + "9" * 60_000, "too long"),
        ("vampire/jumpng", "Did you mean vampire/jumping"),
    ],
    ids=lambda value: value[:50],
)
def test_a_refusal_names_the_cause(link, said):
    with pytest.raises(Refusal, match=said):
        solve(link)


def test_a_needed_that_is_worked_out_in_this_mode_is_warned_of():
    assert "worked out" in solve("nova/throwing?distance=90&needed=5").warnings()[0]
    assert solve("nova/throwing?distance=5&needed=5&purpose=attack").warnings() == []


def test_only_near_misses_are_warned_of():
    warnings = solve("vampire/jumping?strenght=4&dex=3&needed=2&utm_source=a&fbclid=b").warnings()
    assert len(warnings) == 3
    assert all(
        word in said
        for word, said in zip(("strength", "dexterity", "worked out"), warnings, strict=True)
    )


@mark.parametrize(
    ("chance", "said"),
    [
        (0, "0%"),
        (1e-30, "<0.01%"),
        (0.00031, "0.03%"),
        (0.53248, "53%"),
        (0.996, "99.6%"),
        (1 - 1e-15, ">99.99%"),
        (1, "100%"),
    ],
)
def test_percent(chance, said):
    assert percent(chance) == said


@mark.parametrize(
    ("link", "said"),
    [
        ("nova/roll?pool=1&needed=200", "<0.01%"),
        ("vampire/roll?pool=1&needed=2", "0%"),
        ("vampire/extended?pool=100&rolls=50&needed=1", ">99.99%"),
        ("vampire/extended?pool=1&rolls=5&spend_willpower=1", "100%"),
        ("nova/resisted?pool=1&mega=10&mega_autos=5&opp_pool=1", ">99.99%"),
        ("nova/pursuit?speed=1&distance=10000", "<0.01%"),
        ("nova/pursuit?speed=1&distance=10000&again=none", "0%"),
    ],
)
def test_only_the_certain_is_100_and_only_the_impossible_0(link, said):
    assert solve(link).headline().split()[0] == said


TYPED = st.lists(st.sampled_from([*"0123459.,'\"/ -+½²٣e_", "ft", "m", "in", "one", "°"])).map(
    "".join
)


@given(TYPED | st.text())
def test_any_quantity_is_refused_or_survives_being_written(text):
    for field in (GAP, HEIGHT, DICE_MOD, DICE, TARGET):
        try:
            value = field.read(text)
        except Refusal:
            continue
        again = field.read(field.write(value))
        assert again == (approx(value) if isinstance(value, float) else value)


PIECES = "vampire/|nova/|roll|jumping|custom|?|&|=|%|%ff|%00|#|/|//|[|"
PIECES += "pool|dice|gap|system|scene|rolled|7|,| "


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=2)).map("".join))
def test_any_address_gets_a_page(app, address):
    for start in ("", "vampire/roll?"):
        app.open(start + address)
        assert "<main" in app.view()
