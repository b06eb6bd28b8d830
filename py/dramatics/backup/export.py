"""The export file: a device's chronicles, or one of them, with every entry as it is stored."""

import json
import re
import time
from typing import NamedTuple

from dramatics.chronicle import settings
from dramatics.inputs.records import LARGEST_EXPORT, Record, json_in, text_of, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.device import LONGEST_NAME, Device
from dramatics.journal.entries import VERSION, Newer
from dramatics.journal.journal import Journal

FORMAT = "dramatics"


def file_name(device: Device, chronicle: str = "") -> str:
    today = time.strftime("%Y-%m-%d", time.localtime(device.host.now() / 1000))
    words = re.findall(r"\w+", device.names().get(chronicle, "").lower())
    return f"{'-'.join([FORMAT, *words, today])}.json"


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _entries(journal: Journal) -> str:
    """Each as it is stored. One that is damaged, noticed yet or not, goes in as a string."""
    damaged = set(journal.damaged)
    return ",\n".join(
        json.dumps(each) if each in damaged or not _is_json(each) else each
        for each in journal.texts()
    )


def export(device: Device, chronicle: str = "") -> str:
    chronicles = [
        f'{{"name": {json.dumps(name)}, "entries": [\n{_entries(device.journal(key))}\n]}}'
        for key, name in device.names().items()
        if chronicle in ("", key)
    ]
    heading = {"format": FORMAT, "version": VERSION, "units": settings.get(device.own, "units")}
    return f'{json.dumps(heading)[:-1]}, "chronicles": [{", ".join(chronicles)}]}}\n'


class Exported(NamedTuple):
    """One chronicle in a file."""

    name: str
    entries: list[object]


class ExportFile(NamedTuple):
    units: str
    chronicles: list[Exported]


def read_export(data: bytes) -> ExportFile:
    """Of any format."""
    text = text_of(data, LARGEST_EXPORT)
    document = json_in(text) if text.lstrip().startswith("{") else None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That is not a Dramatics export. For a character sheet, use Import instead.")
    if (version := typed(document.get("version"), int)) > VERSION:
        raise Newer
    if version < VERSION:
        return _migrated(document)
    chronicles = [
        Exported(
            typed(each.get("name", ""), str, LONGEST_NAME), typed(each.get("entries"), list, 10**7)
        )
        for each in (typed(each, dict) for each in typed(document.get("chronicles"), list, 1000))
    ]
    return ExportFile(str(document.get("units", "")), chronicles)


def _migrated(document: Record) -> ExportFile:
    from dramatics.backup import migration  # noqa: PLC0415
    from dramatics.backup.earlier import Earlier  # noqa: PLC0415

    earlier = Earlier(document)
    found = migration.Migration(
        earlier, migration.newest_roll(earlier), migration.last_export(earlier)
    )
    entries: list[object] = [entry.record() for _, entry in found.entries()]
    return ExportFile(migration.setting(earlier, "units"), [Exported("", entries)])
