"""Taking in what formats 1 and 2 left in the browser, where an old tab may still add to it."""

import json
from collections.abc import Mapping
from typing import Any

from dramatics.chronicle import settings
from dramatics.chronicle.backup import migration
from dramatics.chronicle.backup.earlier import FORMER_ID, Earlier
from dramatics.chronicle.backup.migration import Migration
from dramatics.chronicle.journal.device import FIRST, Device
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.inputs.codec import decode, encode
from dramatics.inputs.records import Record, json_in
from dramatics.inputs.refusal import Refusal

PREFIX = "dramatics:"
_SHELVES_1 = ("settings", "characters", "systems", "scenes", "log")
_FILES_2 = ("2:table", "2:log")
_NOTE = "earlier records"


def _documents(texts: Mapping[str, str]) -> tuple[Record, Record]:
    """Formats 1 and 2, as if exported. A text that cannot be read is set aside whole."""
    first: Record = {"version": 1, "aside": []}
    second: Record = {"version": 2, "aside": [], "adopted": {}}
    for key, text in texts.items():
        name = key.removeprefix(PREFIX)
        try:
            if name in _SHELVES_1:
                first[name] = decode(list[Any], decode(Record, json_in(text)).get("items"))
            elif name in _FILES_2:
                if (document := decode(Record, json_in(text))).get("version") != 2:
                    raise Refusal("It is damaged.")
                aside, adopted = document.pop("aside", []), document.pop("adopted", {})
                second["aside"] += aside if isinstance(aside, list) else [aside]
                second["adopted"] |= adopted if isinstance(adopted, dict) else {}
                second |= document
            elif name.startswith("kept:"):
                raise Refusal("It was set aside.")
        except Refusal:
            second["aside"].append({"key": key, "text": text})
    return first, second


def _without_the_adopted(first: Earlier, adopted: Mapping[str, object]) -> Earlier:
    """Format 2 took these in, and may have changed or erased them since."""
    for shelf, records in first.shelves.items():
        for key, record in list(records.items()):
            if shelf == "log":
                known = f"log/{record.get(FORMER_ID, key)}" in adopted
            else:
                known = shelf != "changes" and adopted.get(f"{shelf}/{key}") == digest(record)
            if known:
                del records[key]
    return first


def _only_new_rolls(first: Earlier, seen: dict[str, str]) -> None:
    """Which round a roll of format 1 seems to be can change, so it is known by its own id.

    `seen` has the id that each was given.
    """
    new = []
    for key, record in first.shelves["log"].items():
        if (former := str(record.get(FORMER_ID, key))) not in seen:
            taken = key in seen.values()  # its dice only look like that round's
            new.append(record | {"id": former, "scene": ""} if taken else record)
            seen[former] = new[-1]["id"]
    first.shelves["log"] = {record["id"]: record for record in new}


def adopt(device: Device) -> None:
    """Only what has changed since the last time, so nothing that was deleted here comes back."""
    storage = device.host.storage
    first, second = _documents(storage.earlier())
    seen: Record = json.loads(storage.note(_NOTE) or "{}")
    # A snapshot taken later must stand, even if the old tab has no later roll to show for it.
    clock, age = seen.get("clock", 0), device.host.now() if seen else 0
    entries: list[Entry] = []
    formats = {"2": Earlier(second), "1": _without_the_adopted(Earlier(first), second["adopted"])}
    _only_new_rolls(formats["1"], seen.setdefault("rolls", {}))
    for version, earlier in formats.items():
        clock = max(clock, migration.newest_roll(earlier))
        age = max(age, seen.get("age", 0), migration.last_export(earlier)) + 1
        marks = seen.setdefault(version, {})
        entries += _changed(Migration(earlier, clock, age), marks)
        own = {key: migration.setting(earlier, key) for key in migration.OF_THE_DEVICE}
        settings.choose(
            device.own, {k: text for k, text in own.items() if text != marks.get(k, "")}
        )
        marks |= own
    names = device.names()
    device.journal(FIRST if FIRST in names else next(iter(names))).take(e.record() for e in entries)
    storage.keep_note(_NOTE, json.dumps(seen | {"clock": clock, "age": age}))


def _changed(found: Migration, marks: dict[str, str]) -> list[Entry]:
    """The entries of those records that are not as `marks` has them, which then does."""
    by_record: dict[str, list[Entry]] = {}
    for source, entry in found.entries():
        by_record.setdefault(source or digest(_contents(entry)), []).append(entry)
    changed = []
    for source, entries in by_record.items():
        if marks.get(source) != (mark := digest([_contents(each) for each in entries])):
            marks[source] = mark
            changed += entries
    return changed


def _contents(entry: Entry) -> object:
    return [[encode(change) for change in entry.changes], entry.undoes]
