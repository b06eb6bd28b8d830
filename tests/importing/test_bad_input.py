"""What is not a sheet is refused with the reason, and nothing makes the reader fail or stall."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import mark

from dramatics.calculator.character import Character
from dramatics.importing import read_character, read_characters
from dramatics.importing.reading.prose.text import LONGEST
from dramatics.importing.reading.sheet import MOST_CHARACTERS
from dramatics.importing.reading.trees import MOST_VALUES
from dramatics.inputs.records import LARGEST_FILE
from dramatics.inputs.refusal import Refusal
from tests.importing.fillers import FILLERS, filled

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").rglob("*.*"))]
TOO_MANY = range(MOST_CHARACTERS + 1)


@mark.parametrize(
    ("data", "said"),
    [
        (b'{"system": {"attributes": {"strength": {"value": 2}}, "hunger": {}}}', "V5"),
        (b"Strength 2, Charisma 3, Composure 2", "V5"),
        (b'{"strength": 2, "charisma": 3, "resolve": 2}', "V5"),
        (b"Strength 9, Constitution 8, Wisdom 10", "another game"),
        (b'{"system": {"abilities": {"str": {"value": 18}}}}', "another game system"),
        (b'{"format": "dramatics"}', "Restore"),
        (b'{"name": "x", "version": "1"}', "'name', 'version'"),
        (b"[1, 2]", "not a character"),
        (b'{"name": ', "cannot be read"),
        (b"Dear diary, nothing happened.", "No traits"),
        (b"", "nothing in it"),
        (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (LARGEST_FILE + 1), "5 MB"),
        (json.dumps({"wits": 2, "more": [0] * MOST_VALUES}), "50,000 values"),
        (b"a" * (LONGEST + 1), "100,000 characters"),
        ("".join(f"Name: A{n}\nWits 2\n" for n in TOO_MANY), "too many characters"),
        ("Name,Wits\n" + "".join(f"A{n},2\n" for n in TOO_MANY), "too many characters"),
        (json.dumps([{"strength": 1, "wits": 2} for _ in TOO_MANY]), "too many characters"),
    ],
    ids=lambda value: str(value[:30]),
)
def test_refused_with_the_reason(data, said):
    with pytest.raises(Refusal, match=said):
        read_character(data)


@pytest.mark.slow
@mark.parametrize("filler", FILLERS)
def test_a_long_sheet_of_one_thing(filler):
    """The benchmark times these."""
    assert read_character(filled(filler, LONGEST // 5)).character.traits["strength"] == 2


PIECES = [
    *("Strength", "Wits", "Brawl", "Mega", "Path of ", "Road", "Willpower", "generation", "blood"),
    *(
        "Name",
        "temp ",
        "Physical",
        "Backgrounds",
        "Specialties",
        "Hurt",
        "lethal",
        "_name",
        "_value",
    ),
    *("●●", "○", "■", "**", "O", "x", "0", "3", "10th", "3/2/4", "1+2", "->", "-", "..", "three"),
    *(
        "/",
        "(",
        ")",
        "[",
        "]",
        ",",
        ";",
        ":",
        "|",
        "\t",
        '"',
        " ",
        "  ",
        "\n",
        "\n",
        "#",
        "\f",
        "\r",
    ),
    *("<td>", "</td>", "<b>", "</b>", "&#", "[b]", "[/b]", "İ", "ſ", "K", "²", "٣"),
]
KEYS = (
    "system data items name type attributes abilities advantages strength wits value permanent "
    "temporary willpower bloodpool health damage lethal generation id level attributes_physical "
    "virtues max levels hurt total path sire physical specialty mega"
)
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=60).map("".join)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.integers(-1, 11)
    | st.sampled_from(["3", "Advantage", "Wits", "\ud800"])
    | TEXT,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
)
FIELDS = st.dictionaries(st.sampled_from(KEYS.split()), JSON)
EXPORTS = FIELDS.map(lambda fields: {"strength": 2, "wits": 1} | fields) | st.builds(
    lambda strength, system, rest: (
        rest | {"system": {"attributes": {"strength": strength}} | system}
    ),
    st.sampled_from([2, {"value": 2}]),
    FIELDS,
    FIELDS,
)


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        piece = draw(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=2))
        data = data[:start] + piece + data[start + draw(st.integers(0, 12)) :]
    return data


@mark.parametrize(
    "inputs",
    [TEXT, (JSON | EXPORTS).map(json.dumps), damaged_samples()],
    ids=["text", "JSON", "damaged samples"],
)
@given(data=st.data())
def test_anything_gives_characters_that_can_be_stored_or_a_refusal(inputs, data):
    found = []
    with suppress(Refusal):
        found = read_characters(data.draw(inputs))
    for character, *_ in found:
        assert Character.read(json.loads(json.dumps(character.record()))) == character
