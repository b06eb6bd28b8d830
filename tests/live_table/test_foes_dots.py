"""A foe's dots stay on the Storyteller's phone, by whatever way they came into a roll."""

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.characters import CHARACTERS

JUMP = "vampire/jumping/?gap=12"
LONG_JOB = "vampire/extended/?needed=30&rolls=9"


def delete(phone, key):
    the_bin.delete(phone.journal, CHARACTERS.name, key)


def rename(phone, key, name="Mira"):
    phone.journal.change(CHARACTERS.change("edit", key, {"name": name}))


def rename_and_delete(phone, key):
    rename(phone, key)
    delete(phone, key)


def assert_secret(room):
    sent = room.settle().readable()
    assert [each for each in ("strength=", "difficulty=", '"dice"', "% ") if each in sent] == []


FATES = pytest.mark.parametrize("fate", [delete, rename, rename_and_delete])


@FATES
def test_back_to_his_calculator(room, fate):
    phone = room.storyteller
    phone.play(JUMP, "Rask")
    place = phone.here()
    fate(phone, "r")
    phone.back_to(place)
    phone.press("Roll")
    assert_secret(room)


@FATES
@pytest.mark.parametrize("renamed_first", [True, False])
def test_his_address_in_another_tab(room, fate, renamed_first):
    phone = room.storyteller
    if renamed_first:  # so that the link passes for one of the party's
        rename(phone, "r")
    phone.app.enter(phone.open(JUMP).screen.calculator, {"gap": "12"}, cast={"self": "r"})
    link = phone.link
    fate(phone, "r")
    phone.open(link).press("Roll")
    assert phone.rolls()
    assert_secret(room)
    phone.open("log/").press("Roll again")
    assert_secret(room)


@FATES
def test_his_old_roll_opened_and_rolled_again(room, fate):
    phone = room.storyteller
    phone.play(JUMP, "Rask")
    phone.press("Roll")
    fate(phone, "r")
    phone.open("log/").app.act("open", phone.rolls()[0].id)
    phone.press("Roll again")
    assert_secret(room)


@FATES
def test_his_scene(room, fate):
    phone = room.storyteller
    phone.play(LONG_JOB, "Rask")
    phone.press("Round by round", "Roll")
    fate(phone, "r")
    phone.open("").press("Extended", "Roll")
    assert_secret(room)


def test_his_willpower_as_the_difficulty_however_it_is_rolled_again(room):
    phone = room.storyteller
    phone.open("").set(q="Mira str+athletics vs willpower")
    phone.press("Against Rask’s Willpower")
    phone.reload()
    phone.press("Roll again")
    phone.open("log/").press("Roll again")
    phone.open("log/").app.act("open", phone.rolls()[0].id)
    phone.press("Roll again", "Reset", "Undo", "Roll")
    assert_secret(room)
    assert len(room.theo.rolls()) == len(phone.rolls()) == 5


def test_the_partys_own_dots_are_open_again_once_his_have_gone(room):
    phone = room.storyteller
    phone.open("").set(q="Mira str+athletics vs willpower")
    phone.press("Against Theo’s Willpower")
    phone.play(JUMP, "Rask")
    phone.press("Rask", "Mira", "Roll")
    phone.open("log/").press("Roll again")
    room.settle()
    assert [roll.link for roll in room.theo.rolls()] == [roll.link for roll in phone.rolls()]
