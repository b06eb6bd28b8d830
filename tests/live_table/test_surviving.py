"""Afterwards every phone shows the same sheets, and nothing is lost or done twice."""

from random import Random

import pytest

from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.live_table import messages
from dramatics.inputs.refusal import Refusal
from tests.live_table.room import Room, wound

HOUR = 3_600_000


def test_offline_play_goes_on_and_catches_up(room):
    room.mira.online = False
    for _ in range(2):
        wound(room.mira, "m")
        wound(room.storyteller, "m")
        room.settle()
    assert (room.mira.state, room.mira.sheet("m").wounds.bashing) == ("offline", 2)
    room.mira.online = True
    room.agree()
    assert room.mira.sheet("m").wounds.bashing == 4


@pytest.mark.parametrize("who", ["mira", "storyteller"])
def test_a_reload_before_the_wire_has_an_entry_or_has_read_its_letters(room, who):
    phone = getattr(room, who)
    wound(phone, "m")
    assert phone.state == "waiting"
    phone.reload()
    wound(phone, "m")
    phone.reload()
    wound(phone, "m")
    room.agree()
    assert room.theo.sheet("m").wounds.bashing == 3


@pytest.mark.parametrize("wrong_by", [-HOUR, HOUR])
def test_whoever_sets_a_rating_last_wins_whatever_her_clock_says(room, wrong_by):
    room.mira.app.host.time += wrong_by
    for phone, dots in ((room.mira, 2), (room.storyteller, 5), (room.mira, 1)):
        phone.journal.change(CHARACTERS.change("edit", "m", {"strength": str(dots)}))
        room.agree()
        assert room.theo.sheet("m").traits["strength"] == dots


def test_what_the_storyteller_restores_reaches_the_players():
    room = Room()
    elsewhere = room.phone()
    elsewhere.restore(room.storyteller.export())
    wound(elsewhere, "m")
    room.seat_everyone()
    elsewhere.app.host.time += 10 * HOUR
    wound(elsewhere, "t", 2)
    room.storyteller.restore(elsewhere.export())
    room.agree()
    assert [room.odile.sheet(key).wounds.bashing for key in "mt"] == [1, 2]


@pytest.fixture
def handled(monkeypatch):
    handled = []

    def bite(journal, message):
        handled.append(message)
        if message.data["who"] not in message.plays:
            raise Refusal("Not yours.")
        return [journal.draft(CHARACTERS.change("mark", message.data["who"], {"lethal": 1}))]

    monkeypatch.setitem(messages.HANDLERS, "bite", bite)
    return handled


def test_a_message_waits_for_the_storytellers_phone_and_is_handled_once(room, handled):
    tabs = [room.storyteller, room.storyteller.another()]
    for tab in tabs:
        tab.online = False
    key, again = (room.mira.table.tell_storyteller("bite", {"who": "m"}, "turn 1") for _ in "ab")
    refused = room.mira.table.tell_storyteller("bite", {"who": "t"})
    room.settle()
    assert [each.id for each in room.mira.table.unanswered()] == [again, refused]
    for tab in tabs:
        tab.online = True
    room.settle()
    for tab in tabs:
        tab.table.claimed(messages.key_of(room.mira.table.seat.me, key))  # as a claim lapses
        tab.reload()
    room.agree()
    assert len(handled) == 2
    assert room.theo.sheet("m").wounds.lethal == 1
    assert room.mira.table.unanswered() == []
    assert [room.mira.table.answer_to(each).refusal for each in (key, refused)] == [
        "",
        "Not yours.",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_mishaps_ends_with_every_phone_the_same(seed):
    room, random = Room(), Random(seed)
    made = [(room.storyteller, wound(room.storyteller, key)) for key in "mt"]
    older = [entry for _, entry in made]
    room.seat_everyone()
    plays = {room.mira: "m", room.theo: "t", room.odile: "o", room.storyteller: "mtor"}
    plays |= {each.another(): plays[each] for each in (room.mira, room.storyteller)}
    room.served = lambda: random.choices(list(room.events), k=len(room.events))
    for _ in range(80):
        phone, luck = random.choice(room.phones), random.random()
        phone.app.catch_up()
        if luck < 0.3:
            made.append((phone, wound(phone, random.choice(plays[phone]))))
        elif luck < 0.4:
            dots = {"strength": str(random.randint(1, 5))}
            phone.journal.change(CHARACTERS.change("edit", random.choice(plays[phone]), dots))
        elif luck < 0.55 and made:
            maker, entry = made.pop(random.randrange(len(made)))
            maker.journal.undo(entry.id)
        elif luck < 0.65:
            phone.online = not phone.online
        elif luck < 0.7:
            phone.reload()
        elif luck < 0.75:
            room.events = {}
        for each in random.sample(room.phones, 3):
            each.step()
    room.served = lambda: list(room.events)
    for phone in room.phones:
        phone.online = True
    room.join()
    room.agree()
    standing = [e.id for _, e in made if e not in older and e.changes[0].id != "r"]
    for phone in room.phones:
        assert all(phone.journal.has(key) and not phone.journal.undone(key) for key in standing)
