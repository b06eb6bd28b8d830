"""A call for a roll, as the Storyteller keeps it. Players get only `Asked`, which has no inputs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from dramatics.chronicle import rolls
from dramatics.chronicle.asking.draft import Draft
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.live_table.seat import Seat, tag_of
from dramatics.chronicle.live_table.shown import is_shared
from dramatics.inputs.codec import INLINE, decoder, encode, stored
from dramatics.inputs.records import Record

# What is kept from the players. The last is a roll that they are not even asked for.
NOTHING, DIFFICULTY, RESULT, ALL = "nothing", "difficulty", "result", "all"
FINISHED_LISTED = 3


@stored
class Terms(NamedTuple):
    """What one player is told."""

    text: str
    choices: Mapping[str, str]  # labels, by input


@stored
class Call(NamedTuple):
    id: str
    title: str
    draft: Annotated[Draft, INLINE]
    hiding: str
    who: Mapping[str, Terms]
    rolled: Mapping[str, str] = {}  # the id of each one's roll


@stored
class Asked(NamedTuple):
    """One character's part of a call, until it is rolled. Its id is that of her roll."""

    id: str
    call: str
    who: str
    title: str
    terms: Annotated[Terms, INLINE]


CALLS, ASKED = Shelf("calls", decoder(Call)), Shelf("asked", decoder(Asked))


def table_of(journal: Journal) -> str:
    seat = Seat.of(journal)
    return tag_of(seat.founder) if seat else ""


def current(journal: Journal, finished: int = FINISHED_LISTED) -> list[Call]:
    """This table's that are still open, and the last few others. The newest is first."""
    if not (records := CALLS.records(journal).values()):
        return []
    table = table_of(journal)
    ours = [each for each in records if each.get("table") == table and not each.get("closed")]
    ours.sort(key=lambda each: each.get("asked", 0), reverse=True)
    wanted = (
        each["id"]
        for place, each in enumerate(ours)
        if place < finished or len(each.get("rolled", ())) < len(each.get("who", ()))
    )
    return list(filter(None, (CALLS.get(journal, key) for key in wanted)))


def awaited(journal: Journal, call: Call) -> list[str]:
    unrolled = (who for who in call.who if who not in call.rolled)
    return [who for who in unrolled if is_shared(journal, (CHARACTERS.name, who))]


def next_roll(journal: Journal, call: Call, who: str) -> str:
    """An id that every tab works out alike, so it is rolled once. After an undo it is another."""
    key = digest([call.id, who])
    while journal.has(rolls.key_of(key)):
        key = digest(key)
    return key


def for_players(journal: Journal) -> dict[str, Record]:
    return {
        next_roll(journal, call, who): {"call": call.id, "who": who, "title": call.title}
        | encode(call.who[who])
        for call in current(journal, finished=0)
        if call.hiding != ALL
        for who in awaited(journal, call)
    }
