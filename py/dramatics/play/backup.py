"""Everything in one file, and back again without overwriting."""

import json
import zlib
from collections import Counter

from dramatics.calculator.refusal import Refusal
from dramatics.calculator.words import count, listed
from dramatics.play import log
from dramatics.play.records import LARGEST_EXPORT, Record, json_in, text_of
from dramatics.play.store import SHELVES, VERSION, Store, check_version, records_in

FORMAT = "dramatics"
_ONE_OF = {
    "settings": "setting",
    "characters": "character",
    "systems": "system",
    "scenes": "scene",
    "log": "roll",
}


def export(store: Store) -> str:
    shelves = {shelf: list(store.records(shelf).values()) for shelf in SHELVES}
    return json.dumps({"format": FORMAT, "version": VERSION, **shelves})


def restore(store: Store, data: bytes) -> str:
    """Add what the file holds, and say what was done."""
    text = text_of(data, LARGEST_EXPORT)
    document = json_in(text) if text.lstrip().startswith("{") else None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That is not a Dramatics export. For a character sheet, use Import instead.")
    check_version(document)
    shelves = {shelf: records_in(document.get(shelf, [])) for shelf in SHELVES}
    added, differing = Counter[str](), Counter[str]()
    for shelf, records in shelves.items():
        here, new = store.records(shelf), []
        for key, record in records.items():
            if here.get(key, record) == record:
                new += [record] * (key not in here)
            elif shelf in ("settings", "log"):
                differing[shelf] += 1
            elif (copy := _copy(record))["id"] not in here:
                new.append(copy)
                differing["copies"] += 1
        added[shelf] = log.add(store, *new) if shelf == "log" else len(new)
        if shelf != "log":
            store.put(shelf, *new)
    things = [count(number, _ONE_OF[shelf]) for shelf, number in added.items() if number]
    report = [f"Restored {listed(things)}." if things else "Nothing in that file was new."]
    if differing["copies"]:
        report.append(f"{differing['copies']} differed from what is here, so both are kept.")
    if differing["settings"]:
        report.append(f"{count(differing['settings'], 'setting')} here differed, and stayed.")
    return " ".join(report)


def _copy(record: Record) -> Record:
    """Under an id made from its contents, so that restoring twice makes one copy."""
    digest = zlib.crc32(json.dumps(record, sort_keys=True).encode())
    name = f"{str(record.get('name', ''))[:49]} (restored)"
    return record | {"id": f"{digest:08x}", "name": name}
