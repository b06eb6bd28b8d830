import json

from dramatics.calculator.character import Character, Wounds


def test_every_field_is_read_from_its_stored_form():
    mira = Character("m", "Mira", "vampire", {"wits": 3}, {"wits": "Quips"}, Wounds(1, 2), 1)
    assert Character.read(json.loads(json.dumps(mira.record()))) == mira


def test_a_health_level_is_taken_by_name_by_position_and_in_replace():
    well = Character("m", "Mira", "vampire", {"willpower": 5}, willpower_spent=2)
    hurt = well._replace(wounds=Wounds(lethal=2))
    assert Character(*well[:4], health="hurt", willpower_spent=2) == hurt
    assert Character(*well[:5], "hurt", 2) == hurt
    assert well._replace(health="hurt") == hurt
    assert hurt._replace(health="unhurt") == well
    assert type(hurt._replace(health="unhurt")) is Character
    assert hurt.left(resource="Willpower") == hurt.left(track="Willpower") == 3


def test_giving_her_own_health_level_keeps_her_wounds():
    mira = Character("m", "Mira", "vampire", {}, wounds=Wounds(1, 0, 1))
    assert mira._replace(health="hurt") == Character(**mira.record()) == mira
