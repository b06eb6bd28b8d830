"""The sample sheets, as they are and as people save them."""

import json
from pathlib import Path

import pytest
from pytest import mark

from dramatics.importing import read_characters
from dramatics.inputs.refusal import Refusal

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    index.parent / name: expected
    for index in sorted(SAMPLES.rglob("expected.json"))
    for name, expected in json.loads(index.read_text("utf-8")).items()
}
TEXTS = [path for path in EXPECTED if path.suffix != ".pdf"]
SAVED_AS = {
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n"),
    "a title": lambda text: f"[My character sheet]\n{text}",
    "a code fence": lambda text: f"```\n{text}\n```",
    "lost spacing": lambda text: "\n".join(" ".join(line.split()) for line in text.split("\n")),
    "bullets": lambda text: text.replace("●", "•"),
    "stars": lambda text: text.replace("●", "*").replace("○", "o"),
    "letters": lambda text: text.replace("●", "O").replace("○", ""),
}


def check(data, expected):
    if expected.get("refuse"):
        with pytest.raises(Refusal, match="choose the PDF file itself"):
            read_characters(data)
        return []
    found = read_characters(data)
    first = found[0].character
    assert first.game == expected["game"]
    assert {name: first.traits.get(name, 0) for name in expected["traits"]} == expected["traits"]
    assert (first.kind or "vampire") == expected.get("kind", first.kind or "vampire")
    assert first.health == expected.get("health", first.at_level("").health)
    assert first.willpower_spent == expected.get("willpower_spent", 0)
    for name, text in expected.get("specialties", {}).items():
        assert first.specialties[name].lower() == text.lower()
    names = expected.get("characters", [expected.get("name", first.name)])
    assert [each.character.name.lower() for each in found] == [name.lower() for name in names]
    assert not any(each.questions for each in found)
    return [each.character.traits for each in found]


@mark.parametrize("path", EXPECTED, ids=lambda path: path.name)
def test_as_it_is(path):
    check(path.read_bytes(), EXPECTED[path])


@mark.parametrize("saved", SAVED_AS)
@mark.parametrize("path", TEXTS, ids=lambda path: path.name)
def test_however_it_was_saved(path, saved):
    text = path.read_text("utf-8")
    assert check(SAVED_AS[saved](text), EXPECTED[path]) == check(text, EXPECTED[path])
