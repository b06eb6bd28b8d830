"""The checksums in an export, which show damage to it. A file from before they came has none."""

import json
import re
import zlib
from collections.abc import Sequence

from dramatics.inputs.records import Record

DAMAGED = "damaged"  # the one field of what is set aside in place of an entry that fails its check


def checksum(value: object) -> str:
    """Sum what the JSON says and not how it is spelled, so that a re-saved file still passes."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"))
    whole_numbers = re.sub(r"\.0(?=[,\]}])", "", text)
    return f"{zlib.crc32(whole_numbers.encode()):08x}"


def make_checks(name: str, entries: Sequence[object]) -> Record:
    """Make a chronicle's checks. With `all`, damage to one entry's check does not condemn it."""
    sums = " ".join(map(checksum, entries))
    return {"name": checksum(name), "all": checksum(sums), "entries": sums}


def check_entries(entries: list[object], checks: Record) -> tuple[list[object], bool]:
    """Give the entries, with any that are damaged made unreadable, and whether all is well."""
    if not checks:
        return entries, True
    sums = [checksum(entry) for entry in entries]
    expected = str(checks.get("entries", "")).split()
    if sums == expected or checksum(" ".join(sums)) == checks.get("all"):
        return entries, True
    sound = set(expected)
    checked = [
        {DAMAGED: entry} if found not in sound and isinstance(entry, dict) else entry
        for entry, found in zip(entries, sums, strict=True)
    ]
    return checked, False


def passes(value: object, check: object) -> bool:
    return check is None or check == checksum(value)
