import json

from dramatics.calculator.character import Character, Wounds


def test_every_field_is_read_from_its_stored_form():
    mira = Character("m", "Mira", "vampire", {"wits": 3}, {"wits": "Quips"}, Wounds(1, 2), 1)
    assert Character.read(json.loads(json.dumps(mira.record()))) == mira
