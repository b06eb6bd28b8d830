"""What formats 1 and 2 stored, as records. They are read and never written."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.game import GAMES, game_of
from dramatics.chronicle import settings
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.scenes import Scene
from dramatics.inputs.codec import decode, stored
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.records import Record, unpack
from dramatics.inputs.refusal import Refusal

SHELVES = ("settings", "characters", "systems", "scenes", "requests", "changes", "log")
FORMER_ID = "former_id"  # on a roll that has taken the id of its round
# Format 2 knew what it had taken in from format 1 by a digest of a sheet with just these.
_SHEET_FIELDS = (
    "id name game traits specialties wounds willpower_spent kind extra_boxes lasting health"
)


class Earlier:
    """In the shape of format 2: records by shelf and id, in the order stored."""

    def __init__(self, document: Record) -> None:
        self.shelves: dict[str, dict[str, Record]] = {name: {} for name in SHELVES}
        aside = document.get("aside", [])
        self.aside: list[object] = list(aside) if isinstance(aside, list) else [aside]
        for name, records in self.shelves.items():
            items = document.get(name, [])
            for item in items if isinstance(items, list) else [items]:
                key = item.get("id") if isinstance(item, dict) else None
                if isinstance(key, str) and 0 < len(key) <= 100 and records.get(key, item) == item:
                    records[key] = item
                else:
                    self.aside.append({"shelf": name, "item": item})
        if document.get("version") == 1:
            self._upgrade()

    def _map(self, shelf: str, records: list[Record]) -> None:
        self.shelves[shelf] = {record["id"]: record for record in records}

    def _upgrade(self) -> None:
        """From format 1. A record that cannot be read comes along as it is."""
        old = {name: list(records.values()) for name, records in self.shelves.items()}
        self._map("settings", [_setting(each) for each in old["settings"]])
        self._map("characters", [_character(each) for each in old["characters"]])
        self._map("scenes", [_recast(each) for each in old["scenes"]])
        rounds: dict[str, list[Record]] = {}
        for record in old["scenes"]:
            with suppress(Refusal):
                self._enter_rounds(record, rounds)
        rolls = []
        for record in reversed(old["log"]):
            played = rounds.get(_likeness(record, record))
            as_a_round = played.pop() | {FORMER_ID: record["id"]} if played else {}
            rolls.append(_recast(record) | as_a_round)
        self._map("log", rolls[::-1])

    def _enter_rounds(self, saved: Record, found: dict[str, list[Record]]) -> None:
        """Enter what each round paid, so that undoing it refunds, and list it by its likeness."""
        packed = Link.read(decode(str, saved.get("link"))).get(SCENE.name)
        scene = Scene.unpacked(packed)
        for played, record in zip(scene.rounds, unpack(packed)["rounds"], strict=True):
            alike = found.setdefault(_likeness(saved, record), [])
            alike.append({"id": played.id, "scene": scene.id})
            payments = enumerate(decode(list[_Payment], record.get("paid", [])))
            if parts := {f"{n} cost": _paid(paid) for n, paid in payments}:
                self.shelves["changes"][played.id] = {
                    "id": played.id,
                    "parts": parts,
                    "undone": False,
                }


def _setting(record: Record) -> Record:
    kind, _, name = record["id"].partition(":")
    if kind == "main":
        return record | {"id": f"cast:{name}"}
    if kind == "rule":
        for game in GAMES:
            if any(rule.name == name for rule in game_of(game).house_rules):
                return record | {"id": settings.rule_key(game, name)}
    return record


def _character(record: Record) -> Record:
    try:
        whole = Character.read(record).record()
    except Refusal:
        return record
    return {name: whole[name] for name in _SHEET_FIELDS.split() if name in whole}


def _recast(record: Record) -> Record:
    if not isinstance(cast := record.get("cast"), dict):
        return record
    return record | {"cast": {SELF if who == "main" else who: key for who, key in cast.items()}}


def _likeness(linked: Record, thrown: Record) -> str:
    """Format 1 did not say which rolls were rounds, but their feat and their dice do."""
    return digest([str(linked.get("link")).partition("?")[0], thrown.get("throws")])


@stored
class _Payment(NamedTuple):
    character: str
    amount: int
    resource: str


def _paid(payment: _Payment) -> Record:
    """How it moved the sheet's numbers, going by what one point does to a fresh sheet."""
    sheet, amount = payment.character, payment.amount
    point = Effect(payment.resource.lower(), "spent", 1)
    for game in GAMES:
        if game_of(game).knows(point):
            before = Character(sheet, "", game, {})
            was, now = before.counters(), before.after([point]).counters()
            moved = {key: (now[key] - was[key]) * amount for key in was if now[key] != was[key]}
            return {"sheet": sheet, "moved": moved}
    return {"sheet": sheet, "moved": {}}
