"""A device's chronicles. Which there are, and the device's own settings, are a journal too."""

import json
from collections.abc import Callable
from typing import Annotated, NamedTuple

from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.journal import SEAT, Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.inputs.codec import decode, limit, stored
from dramatics.inputs.records import Record

FIRST = "first"  # the chronicle that every device starts with
OWN = "device"
LONGEST_NAME = 60
ChronicleName = Annotated[str, limit(LONGEST_NAME)]


@stored
class _Chronicle(NamedTuple):
    name: ChronicleName = ""


def _name(record: Record) -> str:
    return decode(_Chronicle, record).name


CHRONICLES = Shelf("chronicles", _name)


class Device:
    """`opened` is told of each chronicle's journal, before anything is written to it."""

    def __init__(self, host: Host, opened: Callable[[Journal], None] = lambda _: None) -> None:
        self.host, self._opened = host, opened
        self.own = Journal(host, OWN)
        self._open: dict[str, Journal] = {}

    def names(self) -> dict[str, str]:
        """Each chronicle's name, by its id. The first has none until it is given one."""
        names = {} if FIRST in self.own.records(CHRONICLES.name) else {FIRST: ""}
        for key in CHRONICLES.records(self.own):
            names[key] = CHRONICLES.get(self.own, key) or ""
        return dict(sorted(names.items(), key=lambda pair: pair[1].casefold())) or {FIRST: ""}

    def unused_name(self, name: str) -> str:
        """One that no chronicle here has, so that the list tells them apart."""
        taken = {each.casefold() for each in self.names().values()}
        if name.casefold() not in taken:
            return name
        stem = (name or "Restored")[: LONGEST_NAME - len(" (999)")]
        names = (stem, *(f"{stem} ({number})" for number in range(2, len(taken) + 3)))
        return next(each for each in names if each.casefold() not in taken)

    def journal(self, chronicle: str) -> Journal:
        if chronicle not in self._open:
            self._open[chronicle] = Journal(self.host, chronicle)
            self._opened(self._open[chronicle])
        return self._open[chronicle]

    def seated(self) -> list[str]:
        """The chronicles that are at a live table."""
        return [key for key in self.names() if self.host.storage.note(f"{SEAT} {key}")]

    def catch_up(self) -> None:
        self.own.catch_up()
        self._open = {key: each for key, each in self._open.items() if key in self.names()}
        for journal in self._open.values():
            journal.catch_up()

    def add(self, name: str, key: str = "") -> str:
        key = key or self.host.new_id()
        self.own.change(CHRONICLES.put(key, {"name": name}))
        return key

    def rename(self, chronicle: str, name: str) -> None:
        self.own.change(CHRONICLES.set(chronicle, name=name))

    def delete(self, chronicle: str) -> None:
        """Erase it from this device. There is always one chronicle, so the last is replaced."""
        if list(self.names()) == [chronicle]:
            self.add("")
        self.own.change(CHRONICLES.change("erase", chronicle, {}))
        if seat := self.host.storage.note(f"{SEAT} {chronicle}"):
            self.host.storage.keep_note(f"{SEAT} {chronicle}", "")
            self.host.call_wire("erase", json.loads(seat)["me"])
        self.host.storage.erase(chronicle)
        self.host.storage.keep_note(f"checkpoint {chronicle}", "")
        self._open.pop(chronicle, None)
