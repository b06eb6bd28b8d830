"""Keeping both, where two versions of one thing meet."""

from collections.abc import Mapping
from contextlib import suppress

from dramatics.chronicle.ledger import Change
from dramatics.chronicle.saved import Saved
from dramatics.inputs.common import NAME
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

KEPT_BOTH = ("characters", "systems", "scenes")


def copy_of(shelf: str, record: Record, key: str, why: str) -> Record:
    """Under another id, with the reason after its name."""
    if shelf == "scenes":
        with suppress(Refusal):  # a damaged one is copied as it is
            record = record | {"link": Saved.read(record).under(key).link}
    suffix = f" ({why})"
    name = str(record.get("name", "")).removesuffix(suffix)[: NAME.longest - len(suffix)]
    return record | {"id": key, "name": name + suffix}


def following(shelf: str, record: Record, copies: Mapping[str, str]) -> Record:
    """A change that came with a sheet is undone on that sheet, though it is now a copy."""
    if shelf != "changes":
        return record
    try:
        change = Change.read(record)
    except Refusal:
        return record
    parts = {n: p._replace(sheet=copies.get(p.sheet, p.sheet)) for n, p in change.parts.items()}
    return change._replace(parts=parts).record()
