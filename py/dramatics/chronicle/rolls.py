"""Rolls in the journal, and the log that lists them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Annotated, NamedTuple

from dramatics.chronicle.bin import CLEARED
from dramatics.chronicle.journal.entries import TABLE, Change, Entry, text_of
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.report import Report
from dramatics.chronicle.sources import Owners
from dramatics.inputs.codec import INLINE, REQUIRED, UNSTORED, Id, decode, encode, limit, stored
from dramatics.inputs.refusal import Refusal

MOST_IN_A_CAST = 32
CastIds = Annotated[Mapping[str, Id], limit(MOST_IN_A_CAST)]  # character ids, by place


@stored
class LoggedRoll(NamedTuple):
    id: Annotated[str, limit(100)]  # the same in every tab, link, export and phone
    report: Annotated[Report, INLINE]
    cast: CastIds
    what: Annotated[str, UNSTORED] = ""
    link: Annotated[str, REQUIRED] = ""  # with its dice
    by_hand: Mapping[str, str] | None = None  # the inputs to keep on rolling again, if known
    scene: str = ""  # the scene that it is a round of
    also: Annotated[Sequence[Change], UNSTORED] = ()  # made when it is logged, and undone with it
    owners: Owners | None = None  # of the inputs that did not come from `cast`, if known

    @property
    def sheets(self) -> set[str]:
        """The ids of everyone whose dots are in it."""
        return set(filter(None, self.cast.values())).union(*(self.owners or {}).values())

    @property
    def has_inputs(self) -> bool:
        """A live table sends some rolls without them."""
        return "?" in self.link or self.by_hand is not None

    @property
    def game(self) -> str:
        return self.link.partition("/")[0]


def read_roll(entry: Entry) -> LoggedRoll:
    return decode(LoggedRoll, entry.roll)._replace(what=entry.what)


def key_of(roll_id: str) -> str:
    """The id of its entry. A roll's own may come from a link, and must not name anything else."""
    return f"roll {roll_id}"


def turns_at(journal: Journal, key: str) -> tuple[list[Entry], str]:
    """What must count once has an id that anyone can work out, numbered if it is done anew.

    These are the entries so far, and the id of the next.
    """
    found: list[Entry] = []
    keys = (key if number == 1 else f"{key} {number}" for number in count(1))
    while entry := journal.find(free := next(keys)):
        found.append(entry)
    return found, free


def cleared(journal: Journal) -> set[str]:
    """The ids of the entries that the log no longer shows."""
    records = journal.records(CLEARED).values()
    lists = (each.get("entries") for each in records if each.keys() & {"binned", "erased"})
    return {str(key) for keys in lists if isinstance(keys, list) for key in keys}


def roll_in(journal: Journal, entry: Entry) -> LoggedRoll | None:
    try:
        return read_roll(entry) if entry.roll else None
    except Refusal:
        journal.unreadable["log", entry.id] = entry.record()
        return None


def find(journal: Journal, roll_id: str) -> LoggedRoll | None:
    """Even if the log has been cleared: that does not make a roll new again."""
    entries, _ = turns_at(journal, key_of(roll_id))
    return roll_in(journal, entries[-1]) if entries else None


def naming(journal: Journal, character_id: str) -> Iterator[Entry]:
    """Give the entries of the rolls that may have her in them, the newest first."""
    return journal.newest('"roll":', text_of(character_id))


def is_logged(journal: Journal, roll_id: str) -> bool:
    entries, _ = turns_at(journal, key_of(roll_id))
    return bool(entries and entries[-1].roll and entries[-1].id not in cleared(journal))


def with_link(journal: Journal, link: str) -> LoggedRoll | None:
    """The latest roll that has exactly this link. Before format 3, a link had no roll's id."""
    found = (roll_in(journal, entry) for entry in journal.newest(text_of({"link": link})[1:-1]))
    return next((each for each in found if each and each.link == link), None)


def logging(
    journal: Journal, roll: LoggedRoll, *changes: Change, of: str = "", audience: str = TABLE
) -> list[Entry]:
    """The entry that puts a roll in the log, unless it is there. `changes` are undone with it."""
    if is_logged(journal, roll.id):
        return []
    record = encode(roll)
    decode(LoggedRoll, record)
    _, key = turns_at(journal, key_of(roll.id))
    changes = (*changes, *roll.also)
    entry = journal.draft(*changes, what=roll.what, kind="roll", key=key, roll=record)
    return [entry._replace(of=of or roll.scene, audience=audience)]
