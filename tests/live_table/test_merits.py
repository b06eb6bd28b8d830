"""At a live table a player taps her own story Merits, and learns nothing of a foe's."""

import pytest

from dramatics import catalog
from dramatics.calculator.merits import Merit
from dramatics.chronicle.characters import CHARACTERS
from tests.live_table.room import Room
from tests.live_table.test_fighting import FOE, aim, begin, foe_aims_at, prepared, throws

CURSE = Merit("Hidden Curse", -2, ("any",), -1, 1, note="Tell nobody")


def give(room, key, *merits):
    room.storyteller.journal.change(CHARACTERS.set(key, merits=dict.fromkeys(merits, 1)))


def assert_secret(room):
    sent = room.settle().readable().lower()
    assert [word for word in ("curse", "nobody", "iron") if word in sent] == []


def asked_to_spot_rask():
    room = Room()
    give(room, "m", "acute-sense", "lazy")
    give(room, "r", CURSE.code, "iron-will")
    player = room.open().join("Mira")
    given = {"traits": "perception", "opp_traits": "willpower"}
    room.storyteller.app.enter(
        catalog.at("vampire/resisted"), given, cast={"self": "m", "opp": "r"}
    )
    room.storyteller.press("Ask for this roll", "Theo", "Odile", "Ask")
    room.settle()
    return room, player.open("")


def test_asked_for_a_roll_she_is_offered_those_that_fit():
    room, player = asked_to_spot_rask()
    assert not player.buttons("It is unplanned")
    player.press("That sense is used", "Roll")
    assert_secret(room)
    ours, theirs = room.storyteller.rolls()[-1].report.throws
    assert (ours.difficulty, theirs.difficulty) == (4, 7)


def test_one_that_she_has_lost_since_does_not_count():
    room, player = asked_to_spot_rask()
    player.press("That sense is used", "Roll")
    give(room, "m")
    room.settle()
    assert room.storyteller.rolls()[-1].report.throws[0].difficulty == 6


@pytest.fixture
def fighting():
    room = prepared()
    give(room, "m", "catlike-balance", "shy")
    give(room, FOE["id"], CURSE.code, "iron-will")
    throws(begin(room.seat_everyone()), 2)
    return room


def test_in_a_fight_she_taps_one_to_attack_or_to_defend(fighting):
    room, mira, storyteller = fighting, fighting.mira, fighting.storyteller
    assert not mira.buttons("Among strangers")
    aim(mira, "Brujah")
    mira.press("Split")
    room.settle()
    mira.press("It is about balance", "Attack Brujah")
    room.settle()
    assert storyteller.rolls()[-1].report.throws[0].difficulty == 4
    storyteller.app.act("act", FOE["id"])
    foe_aims_at(room, "m")
    storyteller.press("Roll")
    room.settle()
    mira.press("It is about balance", "Dodges")
    assert_secret(room)
    assert [throw.difficulty for throw in storyteller.rolls()[-1].report.throws] == [7, 4]
