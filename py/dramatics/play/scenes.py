"""An extended action or a chase, played a round at a time.

Each round keeps where it left things, so the inputs are free to change before the next.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.calculator.common import SCENE
from dramatics.calculator.refusal import Refusal
from dramatics.calculator.staged import Staged, Standing
from dramatics.play.log import read_cast
from dramatics.play.records import Record, pack, typed, unpack
from dramatics.play.throws import Seen, read_throws

MOST_ROUNDS = 50
LARGEST_SCORE = 100_000


class Payment(NamedTuple):
    character: str
    resource: str
    amount: int


class Round(NamedTuple):
    standing: Standing
    throws: Sequence[Seen]
    paid: Sequence[Payment] = ()

    @classmethod
    def read(cls, number: int, record: Record) -> Round:
        score, end = typed(typed(record, dict).get("score"), int), record.get("end")
        if abs(score) > LARGEST_SCORE or end not in (None, "botch", "caught", "escaped"):
            raise Refusal("One of its rounds is damaged.")
        paid = [
            Payment(*(typed(typed(each, dict).get(key), kind) for key, kind in _PAYMENT))
            for each in typed(record.get("paid", []), list, 4)
        ]
        return cls(Standing(number, score, end), read_throws(record.get("throws")), paid)

    def record(self) -> Record:
        return {
            "score": self.standing.score,
            "end": self.standing.end,
            "throws": [throw.record() for throw in self.throws],
            "paid": [payment._asdict() for payment in self.paid],
        }


_PAYMENT: list[tuple[str, type]] = [("character", str), ("resource", str), ("amount", int)]


class Scene(NamedTuple):
    id: str
    rounds: Sequence[Round] = ()
    pending: str = ""  # real dice already entered for the round in hand

    @classmethod
    def unpacked(cls, text: str) -> Scene:
        try:
            record = unpack(text)
            rounds = typed(record.get("rounds"), list, MOST_ROUNDS)
            return cls(
                typed(record.get("id"), str, 60),
                [Round.read(number, each) for number, each in enumerate(rounds, 1)],
                typed(record.get("pending", ""), str, 20_000),
            )
        except Refusal as refusal:
            raise Refusal(f"The scene in this link cannot be read. {refusal}", SCENE.name) from None

    def packed(self) -> str:
        rounds = [each.record() for each in self.rounds]
        text = pack({"id": self.id, "rounds": rounds, "pending": self.pending})
        if len(text) <= SCENE.longest:
            return text
        # Only the faces are given up: every total stays.
        bare = [each._replace(throws=()) for each in self.rounds]
        return self._replace(rounds=bare).packed()

    def standing(self, attempt: Staged) -> Standing:
        return self.rounds[-1].standing if self.rounds else attempt.start


class Saved(NamedTuple):
    """A scene on the home page, ready to resume."""

    id: str
    name: str
    link: str
    state: str
    cast: dict[str, str]
    filled: dict[str, str]  # what their sheets gave, to see what has changed on them since

    @classmethod
    def read(cls, record: Record) -> Saved:
        name, link, state = (typed(record.get(key), str) for key in ("name", "link", "state"))
        filled = {key: typed(text, str) for key, text in typed(record.get("filled"), dict).items()}
        return cls(record["id"], name, link, state, read_cast(record.get("cast")), filled)
