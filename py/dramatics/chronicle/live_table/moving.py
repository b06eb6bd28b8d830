"""The file that takes the Storyteller's role, and her whole chronicle, to a new phone."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from dramatics.chronicle.journal.device import ChronicleName, Device
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.seat import STORYTELLER, Seat
from dramatics.chronicle.live_table.table import LiveTable
from dramatics.inputs.codec import decode, encode, limit, stored
from dramatics.inputs.records import LARGEST_EXPORT, Record, json_in, text_of
from dramatics.inputs.refusal import Refusal

FILE_NAME = "dramatics-table-move.json"
NOT_A_MOVE = "That is not a file from “Move to a new phone”. To restore an export, go to Settings."
_MARK = "dramatics table move"


@stored
class _Move(NamedTuple):
    name: ChronicleName
    seat: Seat
    entries: Annotated[Sequence[Any], limit(10**6)]
    events: Annotated[list[Any], limit(10**6)]


def packed(device: Device, table: LiveTable, events: list[Record]) -> tuple[str, str]:
    """Its name and text. It has the new phone's keys, and not the old one's."""
    secret, me = table.seat.heir
    entries = []
    for text in table.journal.texts():
        with suppress(Refusal):
            entries.append(json_in(text))
    name = device.names().get(table.journal.id, "")
    seat = table.seat._replace(role=STORYTELLER, secret=secret, me=me, heir=())
    move = {_MARK: 1} | encode(_Move(name, seat, entries, events))
    return FILE_NAME, json.dumps(move, separators=(",", ":"))


def unpacked(device: Device, data: bytes) -> tuple[Journal, Seat, list[Record]]:
    """Into a chronicle of its own."""
    move = json_in(text) if (text := text_of(data, LARGEST_EXPORT).strip()).startswith("{") else {}
    if decode(Record, move).get(_MARK) != 1:
        raise Refusal(NOT_A_MOVE)
    name, seat, entries, events = decode(_Move, move)
    for journal in map(device.journal, device.seated()):
        if (taken := Seat.of(journal)) and taken.me == seat.me:  # the file was chosen twice
            return journal, taken, events
    journal = device.journal(device.add(name or "Our table"))
    journal.take(entries)
    return journal, seat, events
