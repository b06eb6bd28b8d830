"""An extended action or a chase, played a round at a time.

Each round keeps where it left things, so the inputs are free to change before the next.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, get_args

from dramatics.attempts.rounds import End, Standing
from dramatics.chronicle.report import Report
from dramatics.inputs.common import SCENE
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.records import Record, pack, typed, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.journal.entries import digest

MOST_ROUNDS = 500
LARGEST_SCORE = 100_000


def _standing(rounds: int, record: object) -> Standing:
    record = typed(record, dict)
    score, end = typed(record.get("score"), int), record.get("end")
    rounds = typed(record.get("rounds", rounds), int)
    if abs(score) > LARGEST_SCORE or end not in (None, *get_args(End)) or rounds < 0:
        raise Refusal("One of its rounds is damaged.")
    return Standing(rounds, score, end)


class Round(NamedTuple):
    id: str  # also that of its roll
    standings: Sequence[Standing]  # each member's
    report: Report
    botched: Sequence[str] = ()  # the places of those who did

    @classmethod
    def read(cls, scene_id: str, number: int, record: Record) -> Round:
        first = _standing(number, record)
        others = typed(record.get("others", []), list, LARGEST_PARTY)
        key = record.get("id") or digest([scene_id, number, record])  # format 1 gave it none
        standings = [first, *(_standing(number, each) for each in others)]
        botched = [typed(who, str, 4) for who in typed(record.get("botched", []), list, 10)]
        return cls(typed(key, str, 60), standings, Report.read(record), botched)

    def record(self) -> Record:
        first, *others = (standing._asdict() for standing in self.standings)
        own = {"id": self.id, **first, "others": others, "botched": list(self.botched)}
        return {key: value for key, value in own.items() if value != []} | self.report.record()

    @property
    def standing(self) -> Standing:
        return self.standings[0]


class Scene(NamedTuple):
    id: str
    rounds: Sequence[Round] = ()
    pending: str = ""  # real dice already entered for the round in hand
    revision: int = 0  # goes up with every change, an undoing included

    @classmethod
    def read(cls, record: Record) -> Scene:
        key = typed(record.get("id"), str, 60)
        rounds = typed(record.get("rounds"), list, MOST_ROUNDS)
        return cls(
            key,
            [Round.read(key, number, each) for number, each in enumerate(rounds, 1)],
            typed(record.get("pending", ""), str, 20_000),
            typed(record.get("revision", len(rounds)), int),
        )

    @classmethod
    def unpacked(cls, text: str) -> Scene:
        try:
            return cls.read(unpack(text))
        except Refusal as refusal:
            raise refusal.within("The scene in this link cannot be read.", SCENE.name) from None

    def packed(self) -> str:
        text = pack(self._asdict() | {"rounds": [each.record() for each in self.rounds]})
        if len(text) <= SCENE.longest // 4 or not any(r.report.throws for r in self.rounds[:-1]):
            return text
        # Only the earlier faces are given up, to keep the link short: every total stays.
        bare = [
            each._replace(report=Report(None, "", cost=each.report.cost)) for each in self.rounds
        ]
        return self._replace(rounds=[*bare[:-1], self.rounds[-1]]).packed()

    @property
    def standings(self) -> Sequence[Standing]:
        return self.rounds[-1].standings if self.rounds else ()

    @property
    def round_ids(self) -> list[str]:
        return [each.id for each in self.rounds]
