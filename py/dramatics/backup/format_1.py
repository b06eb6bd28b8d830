"""From stored format 1, which is read and never written. See docs/storage.md."""

from contextlib import suppress

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.game import GAMES, game_of
from dramatics.chronicle import settings
from dramatics.chronicle.ledger import COST, Change, Part
from dramatics.chronicle.scenes import Scene
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.records import Record, typed, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves, digest
from dramatics.journal.store import SHELVES

FORMER_ID = "former_id"  # on a roll that has taken the id of its round


def upgraded(document: Record) -> Shelves:
    """Everything in a document of format 1. A record that cannot be read comes along as it is."""
    old, new = Shelves.of(SHELVES, document), Shelves(SHELVES)
    new.aside = old.aside
    new.put("systems", *old.everything("systems").values())
    new.put("settings", *map(_setting, old.everything("settings").values()))
    new.put("characters", *map(_character, old.everything("characters").values()))
    rounds: dict[str, list[Record]] = {}
    for record in old.everything("scenes").values():
        new.put("scenes", _recast(record))
        with suppress(Refusal):
            _enter_rounds(new, record, rounds)
    rolls = []
    for record in reversed(list(old.everything("log").values())):
        played = rounds.get(_likeness(record, record))
        as_a_round = played.pop() | {FORMER_ID: record["id"]} if played else {}
        rolls.append(_recast(record) | as_a_round)
    new.put("log", *reversed(rolls))
    return new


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
        return Character.read(record).record()
    except Refusal:
        return record


def _recast(record: Record) -> Record:
    if not isinstance(cast := record.get("cast"), dict):
        return record
    return record | {"cast": {SELF if who == "main" else who: key for who, key in cast.items()}}


def _likeness(linked: Record, thrown: Record) -> str:
    """Format 1 did not say which rolls were rounds, but their feat and their dice do."""
    return digest([str(linked.get("link")).partition("?")[0], thrown.get("throws")])


def _enter_rounds(shelves: Shelves, saved: Record, found: dict[str, list[Record]]) -> None:
    """Enter what each round paid, so that undoing it refunds, and list it by its likeness."""
    packed = Link.read(typed(saved.get("link"), str)).get(SCENE.name)
    scene = Scene.unpacked(packed)
    for played, record in zip(scene.rounds, unpack(packed)["rounds"], strict=True):
        found.setdefault(_likeness(saved, record), []).append({"id": played.id, "scene": scene.id})
        parts = {}
        for number, payment in enumerate(typed(record.get("paid", []), list)):
            sheet = typed(typed(payment, dict).get("character"), str)
            resource, amount = (
                typed(payment.get("resource"), str),
                typed(payment.get("amount"), int),
            )
            moved = _spending(sheet, Effect(resource.lower(), "spent", 1))
            parts[f"{number} {COST}"] = Part(sheet, {key: n * amount for key, n in moved.items()})
        if parts:
            shelves.put("changes", Change(played.id, parts).record())


def _spending(sheet: str, point: Effect) -> dict[str, int]:
    """How spending one point moves the numbers of a fresh sheet."""
    for game in GAMES:
        if game_of(game).knows(point):
            before = Character(sheet, "", game, {})
            was, now = before.counters(), before.after([point]).counters()
            return {key: now[key] - was[key] for key in was if now[key] != was[key]}
    return {}
