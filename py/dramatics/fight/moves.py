"""A move: one thing that happened in a fight. This is part of the stored format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.combat.fighters import SIDES, Intent, Mark
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal

FLED, REMOVED = "fled", "removed"
LONGEST_FIGHT = 10_000  # rounds
Rank = tuple[int, int]  # an initiative total, and the rating that breaks a tie


class FightMove(NamedTuple):
    """Each says its own round, so it means the same whichever others are undone."""

    id: str  # of its entry, and of its roll
    round: int  # 0 while the fight is being set up
    text: str = ""
    title: str = ""  # who did what to whom, where the text does not say
    sides: Mapping[str, str] = {}  # who joins, changes sides or leaves
    ranks: Mapping[str, Rank] = {}
    order: Sequence[str] = ()  # the Storyteller's, over the ranks
    marks: Sequence[Mark] = ()
    intent: Intent | None = None
    harm: Mapping[str, int] = {}  # the levels taken, by whom
    ends: bool = False
    fates: Sequence[tuple[str, str]] = ()  # at the end: each name, and what became of her
    seen: str = ""  # its text without what anyone spent, where that differs

    @classmethod
    def read(cls, value: object) -> FightMove:
        record = typed(value, dict)
        sides = _texts(record.get("sides", {}))
        number = typed(record.get("round"), int)
        if not 0 <= number <= LONGEST_FIGHT or set(sides.values()) - {*SIDES, FLED, REMOVED}:
            raise Refusal("One of its moves is damaged.")
        return cls(
            typed(record.get("id"), str, 100),
            number,
            typed(record.get("text", ""), str, 3000),
            typed(record.get("title", ""), str, 300),
            sides,
            {who: _rank(rank) for who, rank in typed(record.get("ranks", {}), dict).items()},
            [typed(who, str) for who in typed(record.get("order", []), list)],
            [read_mark(each) for each in typed(record.get("marks", []), list)],
            read_intent(record["intent"]) if "intent" in record else None,
            {who: typed(n, int) for who, n in typed(record.get("harm", {}), dict).items()},
            record.get("ends") is True,
            [_fate(each) for each in typed(record.get("fates", []), list)],
            typed(record.get("seen", ""), str, 3000),
        )

    @property
    def people(self) -> set[str]:
        """Whom it is about."""
        acting = (self.intent.who, self.intent.target) if self.intent else ()
        return {*self.sides, *self.ranks, *self.order, *acting, *(m.who for m in self.marks)}

    def record(self) -> Record:
        record = {name: value for name, value in self._asdict().items() if value}
        if self.marks:
            record["marks"] = [_without_defaults(mark) for mark in self.marks]
        if self.intent:
            record["intent"] = intent_record(self.intent)
        return record | {"round": self.round}


def _without_defaults(fields: Mark | Intent) -> Record:
    usual = fields._field_defaults
    return {
        name: v for name, v in fields._asdict().items() if name not in usual or v != usual[name]
    }


def _texts(value: object) -> dict[str, str]:
    return {typed(k, str, 100): typed(v, str, 4000) for k, v in typed(value, dict, 100).items()}


def _rank(value: object) -> Rank:
    total, rating, *_ = [*typed(value, list, 2), None, None]
    return typed(total, int), typed(rating, int)


def _fate(value: object) -> tuple[str, str]:
    name, text, *_ = [*typed(value, list, 2), None, None]
    return typed(name, str, 200), typed(text, str, 300)


def read_mark(value: object) -> Mark:
    record = Mark._field_defaults | typed(value, dict)
    who, name, other = (typed(record.get(key), str, 100) for key in ("who", "name", "other"))
    amount, starts, lasts = (typed(record[key], int) for key in ("amount", "starts", "lasts"))
    return Mark(who, name, amount, starts, lasts, other)


def intent_record(intent: Intent) -> Record:
    return _without_defaults(intent)


def read_intent(value: object) -> Intent:
    record = Intent._field_defaults | typed(value, dict)
    who, deed, target, weapon, defence = (
        typed(record.get(k), str, 100) for k in Intent._fields[:5]
    )
    return Intent(who, deed, target, weapon, defence, _texts(record["inputs"]))
