"""Taking in format 1 from the browser's storage, where an old tab may still be adding to it."""

from collections.abc import Mapping

from dramatics.backup.copies import KEPT_BOTH, copy_of, following
from dramatics.backup.format_1 import FORMER_ID, upgraded
from dramatics.chronicle import rolls as log
from dramatics.inputs.records import Record, json_in, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves, digest


def adopt(shelves: Shelves, texts: Mapping[str, str | None], scenes: str | None) -> None:
    """`texts` are its shelves as stored. `scenes` is needed to tell which rolls were rounds."""
    mark = digest(texts)
    if shelves.adopted.get("") == mark:
        return
    document: Record = {}
    for shelf, text in {"scenes": scenes, **texts}.items():
        try:
            document[shelf] = typed(typed(json_in(text), dict).get("items"), list) if text else []
        except Refusal:
            if shelf in texts:
                shelves.set_aside({"shelf": shelf, "item": text})
    old = upgraded(document)
    for item in old.aside:
        if isinstance(item, dict) and item["shelf"] in texts:
            shelves.set_aside(item)
    copies: dict[str, str] = {}
    for shelf in shelves.shelves:
        for record in old.everything(shelf).values():
            if shelf == "log":
                _adopt_roll(shelves, record)
            else:
                _adopt(shelves, shelf, record, copies)
    if "log" in texts:
        log.trim(shelves)
    shelves.adopted[""] = mark


def _adopt(shelves: Shelves, shelf: str, record: Record, copies: dict[str, str]) -> None:
    """`copies` gains the id of the copy, if one has to be made."""
    key, here = f"{shelf}/{record['id']}", shelves.everything(shelf).get(record["id"])
    earlier, mark = shelves.adopted.get(key), digest(record)
    shelves.adopted[key] = mark
    if earlier == mark or (here and digest(here) == mark):
        return
    if here is None or digest(here) == earlier:
        shelves.put(shelf, following(shelf, record, copies))
    elif shelf in KEPT_BOTH:  # changed in both places
        copy_id = digest(key)
        _adopt(shelves, shelf, copy_of(shelf, record, copy_id, "from an older tab"), copies)
        copies[record["id"]] = copies.get(copy_id, copy_id)


def _adopt_roll(shelves: Shelves, record: Record) -> None:
    """A roll is never edited, so it is enough to know that it has been seen."""
    former = record.get(FORMER_ID, record["id"])
    if f"log/{former}" not in shelves.adopted:
        shelves.adopted[f"log/{former}"] = ""
        here = shelves.everything("log").get(record["id"])
        if not here:
            shelves.put("log", record)
        elif here.get(FORMER_ID, here["id"]) != former:  # its dice only looked like that round's
            shelves.put("log", record | {"id": former, "scene": ""})
