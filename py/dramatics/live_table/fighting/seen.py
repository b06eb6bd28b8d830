"""A fight as a player's phone has it. Of a foe there is only a name, and how hurt she looks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.combat.fighters import Mark
from dramatics.chronicle.rolls import read_texts
from dramatics.fight.moves import read_mark
from dramatics.inputs.link import Link
from dramatics.inputs.records import Record, typed
from dramatics.journal.shelves import Shelf
from dramatics.live_table.fighting.turns import read_version
from dramatics.live_table.invite import PATH


class Face(NamedTuple):
    id: str  # a foe's is not the id of her sheet
    name: str
    side: str
    looks: str  # to follow her name
    standing: bool

    @classmethod
    def read(cls, value: object) -> Face:
        record = typed(value, dict)
        key, name, side, looks = (typed(record.get(each), str) for each in cls._fields[:4])
        return cls(key, name, side, looks, record.get("standing") is True)


class Own(NamedTuple):
    """What the fight adds to the sheet of someone in the party."""

    marks: Sequence[Mark]
    weapon: str  # her usual attack
    target: str
    doers: Mapping[str, str]  # as on a `Fighter`

    @classmethod
    def read(cls, value: object) -> Own:
        record = typed(value, dict)
        marks = [read_mark(each) for each in typed(record.get("marks"), list)]
        weapon, target = typed(record.get("weapon"), str), typed(record.get("target"), str)
        return cls(marks, weapon, target, read_texts(record.get("doers", {})))


class Threat(NamedTuple):
    """An attack that waits for its target's defence."""

    id: str
    on: str
    text: str
    defences: Mapping[str, str]

    @classmethod
    def read(cls, value: object) -> Threat:
        record = typed(value, dict)
        key, on, text = (typed(record.get(name), str) for name in cls._fields[:3])
        return cls(key, on, text, read_texts(record.get("defences")))


class SeenFight(NamedTuple):
    id: str
    game: str
    round: int
    version: int  # a message carries this, to say what its sender could see
    order: Sequence[Face]
    up: str
    party: Mapping[str, Own]
    said: str  # the last move, if it was the party's and had no dice
    threat: Threat | None
    verdict: str  # once it is over

    @classmethod
    def read(cls, record: Record) -> SeenFight:
        return cls(
            typed(record.get("id"), str),
            typed(record.get("game"), str),
            typed(record.get("round"), int),
            read_version(record.get("version")),
            [Face.read(each) for each in typed(record.get("order"), list)],
            typed(record.get("up"), str),
            {who: Own.read(each) for who, each in typed(record.get("party"), dict).items()},
            typed(record.get("said"), str),
            Threat.read(record["threat"]) if record.get("threat") else None,
            typed(record.get("verdict"), str),
        )

    def face(self, key: str) -> Face | None:
        return next((each for each in self.order if each.id == key), None)

    @property
    def link(self) -> Link:
        return Link.to(PATH, {"fight": self.id})


SEEN = Shelf("seen fights", SeenFight.read)
