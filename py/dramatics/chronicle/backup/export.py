"""The export file: a device's chronicles, or one of them, with every entry as it is stored."""

import json
import re
import time
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from dramatics.chronicle import settings
from dramatics.chronicle.backup.checks import check_entries, checksum, make_checks, passes
from dramatics.chronicle.journal.device import ChronicleName, Device
from dramatics.chronicle.journal.entries import VERSION, Newer
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.codec import decode, limit, stored
from dramatics.inputs.records import LARGEST_EXPORT, Record, json_in, text_of
from dramatics.inputs.refusal import Refusal

FORMAT = "dramatics"
FIRST_JOURNAL = 3  # the first format made of entries


def file_name(device: Device, chronicle: str = "") -> str:
    today = time.strftime("%Y-%m-%d", time.localtime(device.host.now() / 1000))
    words = re.findall(r"\w+", device.names().get(chronicle, "").lower())
    return f"{'-'.join([FORMAT, *words, today])}.json"


def _write_chronicle(name: str, journal: Journal) -> str:
    """Write each entry as it is stored. A damaged one, noticed yet or not, goes in as a string."""
    damaged = set(journal.damaged)
    entries: list[object] = []
    lines = []
    for text in journal.texts():
        entry: object = text
        if text not in damaged:
            with suppress(ValueError, RecursionError):
                entry = json.loads(text)
        entries.append(entry)
        lines.append(json.dumps(text) if entry is text else text)
    body, checks = ",\n".join(lines), json.dumps(make_checks(name, entries))
    return f'{{"name": {json.dumps(name)}, "entries": [\n{body}\n], "checks": {checks}}}'


def export(device: Device, chronicle: str = "") -> str:
    chronicles = [
        _write_chronicle(name, device.journal(key))
        for key, name in device.names().items()
        if chronicle in ("", key)
    ]
    units = settings.get(device.own, "units")
    heading = {"format": FORMAT, "version": VERSION, "units": units, "check": checksum(units)}
    return f'{json.dumps(heading)[:-1]}, "chronicles": [{", ".join(chronicles)}]}}\n'


class Exported(NamedTuple):
    """One chronicle in a file."""

    name: str
    entries: list[object]
    damaged: bool = False


class ExportFile(NamedTuple):
    units: str
    chronicles: list[Exported]
    damaged: bool = False  # some part of it fails its check


@stored
class _ExportedChronicle(NamedTuple):
    entries: Annotated[list[Any], limit(10**7)]
    name: ChronicleName = ""
    checks: Record = {}  # noqa: RUF012


_Chronicles = Annotated[list[_ExportedChronicle], limit(1000)]


def read_export(data: bytes) -> ExportFile:
    """Of any format."""
    text = text_of(data, LARGEST_EXPORT)
    document = json_in(text) if text.lstrip().startswith("{") else None
    if isinstance(document, dict) and "seat" in document:
        raise Refusal("That is a live table’s key. Open it under Live table, to take over.")
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal("That is not a Dramatics export. For a character sheet, use Import instead.")
    version = decode(int, document.get("version"))
    if version > VERSION:
        raise Newer
    if version < FIRST_JOURNAL:
        if "chronicles" in document:
            raise Refusal("That export is damaged: its version is not the one it was written in.")
        return _migrated(document)
    chronicles = list(map(_check_chronicle, decode(_Chronicles, document.get("chronicles"))))
    units = str(document.get("units", ""))
    if not passes(units, document.get("check")):
        return ExportFile("", chronicles, damaged=True)
    return ExportFile(units, chronicles, any(found.damaged for found in chronicles))


def _check_chronicle(chronicle: _ExportedChronicle) -> Exported:
    """Check one. A damaged name is left out, so that a good copy can give it."""
    name, checks = chronicle.name, chronicle.checks
    entries, sound = check_entries(chronicle.entries, checks)
    if not passes(name, checks.get("name")):
        return Exported("", entries, damaged=True)
    return Exported(name, entries, not sound)


def _migrated(document: Record) -> ExportFile:
    from dramatics.chronicle.backup import migration  # noqa: PLC0415
    from dramatics.chronicle.backup.earlier import Earlier  # noqa: PLC0415

    earlier = Earlier(document)
    found = migration.Migration(
        earlier, migration.newest_roll(earlier), migration.last_export(earlier)
    )
    entries: list[object] = [entry.record() for _, entry in found.entries()]
    return ExportFile(migration.setting(earlier, "units"), [Exported("", entries)])
