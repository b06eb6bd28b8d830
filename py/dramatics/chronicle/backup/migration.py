"""From the records of formats 1 and 2 to entries. See docs/storage.md.

Their ids come from their contents, so migrating twice, or on two devices, doubles nothing. Their
clocks are below `FIRST_CLOCK`, so all that is done in this format folds on top of them, even if
an old tab or an old export brings a later snapshot.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.game import GAMES
from dramatics.chronicle import saved_scenes
from dramatics.chronicle.backup.earlier import Earlier
from dramatics.chronicle.bin import CLEARED
from dramatics.chronicle.characters import PARTY, is_extra
from dramatics.chronicle.consequences import held_key
from dramatics.chronicle.journal.entries import LAST_TIME, Change, Entry, digest, text_of
from dramatics.chronicle.journal.folding import BINNED, readable
from dramatics.chronicle.journal.journal import ASIDE, UNDO
from dramatics.chronicle.journal.sheet_changes import HELD, TRIMMED
from dramatics.chronicle.rolls import LoggedRoll, key_of
from dramatics.chronicle.saved_scenes import SavedScene, round_key
from dramatics.chronicle.scenes import Scene
from dramatics.inputs.codec import decode, encode, stored
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count

OF_THE_DEVICE = ("units", "exported")  # settings that are no chronicle's
_NOT_KEPT = (*OF_THE_DEVICE, "away", "skipped")
_MOST_CHANGES = 2000  # that format 2 kept
_AFTER_SNAPSHOTS = 2 * LAST_TIME


def _time(value: object) -> int:
    return value if type(value) is int and 0 <= value <= LAST_TIME else 0


def newest_roll(earlier: Earlier) -> int:
    return max((_time(each.get("time")) for each in earlier.shelves["log"].values()), default=0)


def setting(earlier: Earlier, key: str) -> str:
    return str(earlier.shelves["settings"].get(key, {}).get("value", ""))


def last_export(earlier: Earlier) -> int:
    text = setting(earlier, "exported")
    return _time(int(text)) if text.isdecimal() and len(text) < 20 else 0


def set_aside(item: object) -> Entry:
    change = Change("put", ASIDE, digest(item), {"text": text_of(item)})
    return Entry(f"aside {change.id}", 1, changes=[change])


@stored
class _Part(NamedTuple):
    """How a roll of format 2 moved the numbers on one sheet."""

    sheet: str
    moved: Mapping[str, int]


class Migration:
    """Of two snapshots of one thing the later `clock` stands, and then the later `age`."""

    def __init__(self, earlier: Earlier, clock: int, age: int) -> None:
        self.earlier = earlier
        self.clock, self.age = max(1, clock), age
        self.held = defaultdict[str, dict[str, dict[str, int]]](dict)  # by sheet
        for change in earlier.shelves["changes"].values():
            with suppress(Refusal):
                self._hold(change)

    def _hold(self, change: Record) -> None:
        roll = change["id"].removesuffix("+")  # which marked the effects at the end of a scene
        for name, part in decode(dict[str, _Part], change.get("parts")).items():
            sheet, moved = part.sheet, Counter(part.moved)
            key = held_key(roll, name.partition(" ")[2], sheet)
            moved.update(self.held[sheet].get(key, {}))
            self.held[sheet][key] = dict(moved)

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Each with the shelf and id of the record that it came from, as "characters/7f3a"."""
        makers = {
            "settings": self._setting,
            "characters": self._character,
            "systems": lambda record: [self._snapshot("systems", record)],
            "requests": lambda record: [self._snapshot("requests", record)],
            "scenes": self._scene,
            "log": self._roll,
        }
        party = self._party()
        for shelf, make in makers.items():
            for key, record in self.earlier.shelves[shelf].items():
                beside = {PARTY: key in party} if shelf == "characters" else {}
                try:
                    made = [readable(each.record()) for each in make(record | beside)]
                except Refusal:
                    made = [set_aside(record)]
                yield from ((f"{shelf}/{key}", each) for each in made)
        yield from (("", each) for each in (*self._cleared(), *map(set_aside, self.earlier.aside)))

    def _party(self) -> set[str]:
        """As format 2 had it, and whoever would be in it once out of the bin."""
        records, away = self.earlier.shelves["characters"], setting(self.earlier, "away").split()
        own = [key for key in records if not (key in away or is_extra(key))]
        party = {key for key in own if BINNED in records[key]}
        for game in GAMES:
            here = [key for key in own if records[key].get("game") == game and key not in party]
            party.update(here[:LARGEST_PARTY])
        return party

    def _snapshot(self, shelf: str, record: Record) -> Entry:
        change = Change("put", shelf, record["id"], {n: v for n, v in record.items() if n != "id"})
        key = f"{self.age:014d} {digest([self.clock, encode(change)])}"
        return Entry(key, self.clock, kind="snapshot", changes=[change])

    def _setting(self, record: Record) -> list[Entry]:
        decode(str, record.get("value"))
        return [] if record["id"] in _NOT_KEPT else [self._snapshot("settings", record)]

    def _character(self, record: Record) -> list[Entry]:
        sheet = record | Character.read(record).record() | {HELD: self.held[record["id"]]}
        if len(self.earlier.shelves["changes"]) >= _MOST_CHANGES:
            sheet[TRIMMED] = True
        return [self._snapshot("characters", sheet)]

    def _scene(self, record: Record) -> list[Entry]:
        link, key = Link.read(decode(str, record.get("link"))), record["id"]
        scene = Scene.unpacked(link.get(SCENE.name))
        inputs = link._replace(pairs=tuple(pair for pair in link.pairs if pair[0] != SCENE.name))
        fields = {n: v for n, v in record.items() if n not in ("link", "undone")} | {
            "inputs": str(inputs),
            "pending": scene.pending,
            "revision": scene.revision,
            "over": bool(scene.rounds and scene.rounds[-1].report.outcome),
        }
        SavedScene.read(fields)
        rounds = [
            Entry(round_key(key, each.id), _AFTER_SNAPSHOTS + number, of=each.id)._replace(
                changes=[saved_scenes.adding(key, each)]
            )
            for number, each in enumerate(scene.rounds)
        ]
        undone = [
            round_key(key, round_id) for round_id in decode(list[str], record.get("undone", []))
        ]
        return [self._snapshot("scenes", fields), *rounds, *map(_undoing, undone)]

    def _roll(self, record: Record) -> list[Entry]:
        roll, time = decode(LoggedRoll, record), decode(int, record.get("time"))
        what = decode(str, record.get("what")) or "A roll"
        entry = Entry(
            key_of(roll.id), max(1, time), "", time, "roll", what, roll=encode(roll), of=roll.scene
        )
        undone = self.earlier.shelves["changes"].get(roll.id, {}).get("undone") is True
        return [entry, _undoing(entry.id)] if undone else [entry]

    def _cleared(self) -> list[Entry]:
        rolls = self.earlier.shelves["log"]
        if not (binned := [key_of(key) for key, each in rolls.items() if BINNED in each]):
            return []
        name = f"the log ({count(len(binned), 'roll')})"
        record = {"id": digest(binned), "name": name, "entries": binned, BINNED: self.clock}
        return [self._snapshot(CLEARED, record)]


def _undoing(key: str) -> Entry:
    return Entry(f"undone {key}", 2 * _AFTER_SNAPSHOTS, kind=UNDO, undoes=[key])
