"""The two files by which another phone takes over from the Storyteller's.

One is for a move, and has her whole chronicle. The other is a spare key, and has none of it.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any, NamedTuple

from dramatics.chronicle.journal.device import ChronicleName, Device
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.seat import STORYTELLER, Seat
from dramatics.inputs.codec import decode, encode, limit, stored
from dramatics.inputs.records import LARGEST_EXPORT, Record, json_in, text_of
from dramatics.inputs.refusal import Refusal

NOT_A_KEY = (
    "That is neither a spare key nor a file from “Move to a new phone”. "
    "To restore an export, go to Settings."
)
RUNS_IT = "This phone runs that table already, so it has no need of the spare key."
_MOVE, _SPARE = "dramatics table move", "dramatics spare key"
_WARNING = "Whoever has this file can take the table from you. Never post it in a chat."
_LANDMARKS = 20


@stored
class KeyFile(NamedTuple):
    name: ChronicleName
    seat: Seat  # with the new phone's signing key, and never the old one's
    entries: Annotated[Sequence[Any], limit(10**6)] = ()
    events: Annotated[Sequence[Any], limit(10**6)] = ()
    landmarks: Sequence[str] = ()  # the ids of the oldest entries, which any backup has

    @classmethod
    def read(cls, data: bytes) -> "KeyFile":
        text = text_of(data, LARGEST_EXPORT).strip()
        record = decode(Record, json_in(text)) if text.startswith("{") else {}
        if 1 not in (record.get(_MOVE), record.get(_SPARE)):
            raise Refusal(NOT_A_KEY)
        return decode(cls, record)


def _entries(journal: Journal) -> list[Any]:
    entries = []
    for text in journal.texts():
        with suppress(Refusal):
            entries.append(json_in(text))
    return entries


def for_a_move(name: str, journal: Journal, seat: Seat, events: list[Record]) -> tuple[str, str]:
    """Give the file's name and text."""
    secret, me = seat.heir
    heir = seat._replace(role=STORYTELLER, secret=secret, me=me, heir=())
    record = {_MOVE: 1} | encode(KeyFile(name, heir, _entries(journal), events))
    return "dramatics-table-move.json", json.dumps(record, separators=(",", ":"))


def spare_key(name: str, journal: Journal, seat: Seat, secret: str, me: str) -> tuple[str, str]:
    """Give the file's name and text."""
    heir = seat._replace(secret=secret, me=me, by_spare_key=True)
    oldest = [row.id for row in islice(journal.rows(), _LANDMARKS)]
    record = {_SPARE: 1, "warning": _WARNING} | encode(KeyFile(name, heir, landmarks=oldest))
    words = ["dramatics", *re.findall(r"\w+", name.lower()), "spare-key-keep-private"]
    return f"{'-'.join(words)}.json", json.dumps(record, indent=1)


def home_of(device: Device, file: KeyFile) -> Journal | None:
    """Find the chronicle here that a file is for: it was chosen before, or a backup is restored."""
    for journal in map(device.journal, device.seated()):
        seat = Seat.of(journal)
        if seat and seat.me == file.seat.me:
            return journal
        same_table = seat and (seat.founder, seat.role) == (file.seat.founder, STORYTELLER)
        if same_table and file.seat.by_spare_key:
            raise Refusal(RUNS_IT)
    free = [journal for journal in map(device.journal, device.names()) if not journal.seat]
    found = {journal: sum(map(journal.has, file.landmarks)) for journal in free}
    return max(filter(found.__getitem__, free), key=found.__getitem__, default=None)


def unpack(device: Device, file: KeyFile) -> tuple[Journal, Seat]:
    """Give the chronicle that it goes into, and this phone's seat there."""
    if not (journal := home_of(device, file)):
        journal = device.journal(device.add(device.unused_name(file.name or "Our table")))
        journal.take(file.entries)
    return journal, Seat.of(journal) or file.seat
