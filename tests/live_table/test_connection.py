"""What a phone says of its connection, its screen, and other phones' releases."""

import pytest

from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.live_table.letters import MESSAGE
from dramatics.chronicle.live_table.messages import HANDLERS
from tests.live_table.room import RELAY, Room, wound


def says(phone, *states, **status):
    relays = [[f"{RELAY}{at}", state, ""] for at, state in enumerate(states)]
    phone.also_says = ({"relays": relays} if states else {}) | status
    phone.step()
    return phone


def ask_for_a_roll(room):
    room.storyteller.open("").press("Ask for a roll", "Perception", "Ask")
    room.settle()


def from_a_newer_release(phone, key):
    entry = phone.journal.draft(CHARACTERS.change("mark", key, {"lethal": 3}))
    phone.post("entry", entry.id, entry.record() | {"v": 99})


@pytest.mark.parametrize(
    ("relays", "state"),
    [
        (["live", "down", "calling"], "live"),
        (["live", "reading"], "waiting"),
        (["reading"], "waiting"),
        (["calling", "down"], "waiting"),
        (["down", "down"], "offline"),
    ],
)
def test_live_means_that_no_relay_in_reach_has_more(room, relays, state):
    assert says(room.mira, *relays).state == state
    assert ("Catching up" in room.mira.text) == (state == "waiting")


def test_joining_shows_how_far_it_has_come():
    room = Room().open()
    late = room.phone()
    late.follow(room.invite).press("Join")
    late.online = False
    says(late, "reading", progress=[130, 520])
    assert "Catching up with the table: 130 of 520." in late.text
    assert "Catching up: 25%" in late.text
    assert "The relays have nothing" not in late.text


def test_a_refusal_that_leaves_her_offline_is_told_on_any_page(room):
    says(room.mira.open("log/"), relays=[[RELAY, "down", "rate limited"]])
    assert "A relay says “rate limited”" in room.mira.text


def test_nothing_is_shared_until_a_phone_knows_what_it_has_sent(room):
    storyteller, letters = room.storyteller, len(room.events)
    storyteller.reload()
    says(storyteller, known=False)
    wound(storyteller, "m")
    assert (len(room.settle().events), storyteller.state) == (letters, "waiting")


def test_the_storyteller_is_told_when_her_screen_may_sleep(room):
    assert "Tap to stay awake" in says(room.storyteller.open("log/"), asleep="tap").text
    assert "Screen may sleep" in says(room.storyteller, asleep="never").text
    assert "Auto-Lock" in room.storyteller.open("table/").text
    assert "Auto-Lock" not in says(room.storyteller, asleep="").text


@pytest.mark.parametrize("skipped", ["entry", "kind of letter", "event"])
def test_a_referee_that_has_skipped_something_newer_throws_nothing(room, skipped):
    ask_for_a_roll(room)
    if skipped == "entry":
        from_a_newer_release(room.mira, "m")
    elif skipped == "event":
        says(room.storyteller, newer=[room.mira.table.seat.me])
    else:
        room.mira.post("novelty", "1", {})
    room.theo.open("").press("Roll")
    for _ in range(2):
        room.settle()
        assert not room.storyteller.rolls()
        assert "rolls and turns wait until this page is updated" in room.storyteller.text
        assert "Waiting for the Storyteller’s phone" in room.theo.text
        room.storyteller.reload()
    room.settle().storyteller.table.remove(room.mira.table.seat.me)
    assert len(room.settle().storyteller.rolls()) == 1


def test_a_phone_with_no_character_cannot_stop_the_referee(room):
    stranger = room.join()
    from_a_newer_release(stranger, "m")
    stranger.post("novelty", "1", {})
    says(room.storyteller, newer=[stranger.table.seat.me])
    ask_for_a_roll(room)
    room.theo.open("").press("Roll")
    assert len(room.settle().storyteller.rolls()) == 1


def test_a_referee_that_updates_takes_in_what_it_skipped_before_it_throws(room, monkeypatch):
    ask_for_a_roll(room)
    from_a_newer_release(room.mira, "m")
    room.mira.open("").press("Roll")
    assert not room.settle().storyteller.rolls()
    monkeypatch.setattr("dramatics.chronicle.journal.entries.VERSION", 99)
    for phone in room.phones:
        phone.reload()
    room.agree()
    assert (room.theo.sheet("m").wounds.lethal, len(room.storyteller.rolls())) == (3, 1)
    assert "newer release" not in room.storyteller.text + room.theo.text


def test_a_message_sent_before_the_letters_are_read_waits_only_for_an_older_referee(room):
    ask_for_a_roll(room)
    room.mira.open("").reload()
    room.mira.press("Roll")
    (letter,) = room.settle().storyteller.table.post.by_kind[MESSAGE]
    assert letter.record()["type"] not in HANDLERS
    assert len(room.storyteller.rolls()) == 1
