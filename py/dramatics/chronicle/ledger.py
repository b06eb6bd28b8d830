"""What has been done to the sheets. Each change has an id: it is done once, and undone once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Counters
from dramatics.chronicle import characters
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves, Stored

KEPT = 2000  # twice the log, so that any roll in it can be undone
COST, EFFECTS = "cost", "effects"


class Part(NamedTuple):
    """How one sheet's numbers moved."""

    sheet: str
    moved: Counters


class Change(NamedTuple):
    id: str
    parts: Mapping[str, Part] = {}  # by who, and whether it was her cost or her effects
    undone: bool = False

    @classmethod
    def read(cls, record: Record) -> Change:
        parts = {}
        for name, part in typed(record.get("parts"), dict).items():
            moved = typed(typed(part, dict).get("moved"), dict)
            numbers = {key: typed(amount, int) for key, amount in moved.items()}
            parts[name] = Part(typed(part.get("sheet"), str), numbers)
        return cls(record["id"], parts, record.get("undone") is True)

    def record(self) -> Record:
        return self._asdict() | {"parts": {n: part._asdict() for n, part in self.parts.items()}}

    def has(self, who: str, kind: str) -> bool:
        return f"{who} {kind}" in self.parts


def find(stored: Stored, change_id: str) -> Change:
    return stored.one("changes", Change.read, change_id) or Change(change_id)


def _keep(shelves: Shelves, change: Change) -> None:
    shelves.put("changes", change.record())
    shelves.remove("changes", *list(shelves.everything("changes"))[:-KEPT])


def check(stored: Stored, cast: Mapping[str, str], cost: Sequence[Effect]) -> None:
    """Refuse a cost that someone cannot pay."""
    for effect in cost:
        character = characters.find(stored, cast.get(effect.who, ""))
        if character and character.rules.knows(effect):
            why = character.rules.track(effect.track).obstacle(character, effect)
            if why:
                raise Refusal(f"{character.name} {why}.")


def apply(
    shelves: Shelves, change_id: str, cast: Mapping[str, str], kind: str, effects: Sequence[Effect]
) -> None:
    """Put effects on the sheets of those in `cast`, but on none that has had them."""
    change = find(shelves, change_id)
    parts = dict(change.parts)
    for who in dict.fromkeys(effect.who for effect in effects):
        before = characters.find(shelves, cast.get(who, ""))
        if before and not change.has(who, kind):
            after = before.after(e for e in effects if e.who == who and before.rules.knows(e))
            characters.save(shelves, after)
            parts[f"{who} {kind}"] = Part(before.id, _moved(before.counters(), after.counters()))
    if parts != change.parts:
        _keep(shelves, Change(change_id, parts))


def _moved(before: Counters, after: Counters) -> Counters:
    moved = {key: after.get(key, 0) - before.get(key, 0) for key in before | after}
    return {key: amount for key, amount in moved.items() if amount}


def _not_overfull(before: Character, after: Character) -> Character:
    """A refund fills a pool no further than its brim."""
    for track in after.rules.tracks:
        if track.purse and (gauges := track.gauges(after)) and (share := gauges[0].share):
            most = max(share[1], track.left(before))
            if track.left(after) > most:
                after = track.edited(after, track.purse.name, most)
    return after


def undo(shelves: Shelves, change_id: str) -> None:
    """Take back all that it did, even from a sheet in the bin, and leave what came after."""
    for sheet, moved in reversed(list(find(shelves, change_id).parts.values())):
        with suppress(Refusal):  # emptied from the bin, or damaged
            character = Character.read(shelves.everything("characters").get(sheet, {}))
            after = character.moved({key: -n for key, n in moved.items()})
            characters.save(shelves, _not_overfull(character, after))
    _keep(shelves, Change(change_id, {}, undone=True))
