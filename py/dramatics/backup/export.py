"""Everything in one file, and back again without overwriting."""

import json
from collections import Counter

from dramatics.backup.copies import KEPT_BOTH, copy_of, following
from dramatics.backup.format_1 import upgraded
from dramatics.chronicle import rolls as log
from dramatics.inputs.records import LARGEST_EXPORT, json_in, text_of
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, listed
from dramatics.journal.shelves import BINNED, VERSION, Shelves, digest, version_of
from dramatics.journal.store import FILES, SHELVES, Store

FORMAT = "dramatics"
_ONE_OF = {
    "settings": "setting",
    "characters": "character",
    "systems": "system",
    "scenes": "scene",
    "requests": "request",
    "log": "roll",
}


def export(store: Store) -> str:
    shelves = {shelf: list(store.everything(shelf).values()) for shelf in SHELVES}
    aside = [item for file in FILES for item in store.shelves(file).aside]
    return json.dumps({"format": FORMAT, "version": VERSION, **shelves, "aside": aside})


def restore(store: Store, data: bytes) -> str:
    """Add what the file holds, and say what was done."""
    text = text_of(data, LARGEST_EXPORT)
    document = json_in(text) if text.lstrip().startswith("{") else None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That is not a Dramatics export. For a character sheet, use Import instead.")
    found = Shelves.of(SHELVES, document) if version_of(document) == VERSION else upgraded(document)
    before = {shelf: set(store.records(shelf)) for shelf in _ONE_OF}
    clashes = Counter[str]()

    def operation(shelves: Shelves) -> None:
        copies: dict[str, str] = {}
        for shelf in shelves.shelves:
            clashes[shelf] = _merge(shelves, shelf, found, copies)
        if "log" in shelves.shelves:
            log.trim(shelves)
        else:
            for item in found.aside:
                shelves.set_aside(item)

    for shelves in FILES.values():
        store.change(operation, shelves[0])
    added = {shelf: len(store.records(shelf).keys() - before[shelf]) for shelf in _ONE_OF}
    things = [count(number, _ONE_OF[shelf]) for shelf, number in added.items() if number]
    report = [f"Restored {listed(things)}." if things else "Nothing in that file was new."]
    if copies := sum(clashes[shelf] for shelf in KEPT_BOTH):
        report.append(f"{copies} differed from what is here, so both are kept.")
    if clashes["settings"]:
        report.append(f"{count(clashes['settings'], 'setting')} here differed, and stayed.")
    if found.aside:
        report.append(f"{count(len(found.aside), 'damaged item')} could only be set aside.")
    return " ".join(report)


def _merge(shelves: Shelves, shelf: str, found: Shelves, copies: dict[str, str]) -> int:
    """Returns how many differed from what is here. `copies` gains the ids of their copies."""
    here, clashes = dict(shelves.everything(shelf)), 0
    for key, record in found.everything(shelf).items():
        ours = {name: value for name, value in here.get(key, {}).items() if name != BINNED}
        if key not in here:
            shelves.put(shelf, following(shelf, record, copies))
        elif digest(ours) == digest(record):
            shelves.put(shelf, record)  # out of the bin, if it was there
        elif shelf not in KEPT_BOTH:
            clashes += 1
        elif BINNED not in record:
            copies[key] = digest(record)  # so that restoring twice makes one copy
            if copies[key] not in here:
                shelves.put(shelf, copy_of(shelf, record, copies[key], "restored"))
                clashes += 1
    return clashes
