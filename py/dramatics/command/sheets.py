"""`dramatics sheets`."""

import argparse
import json
import sys

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.backup.export import read_export
from dramatics.chronicle.backup.homes import NEW
from dramatics.chronicle.backup.restore import FILE_DAMAGED, Restore
from dramatics.chronicle.journal.device import FIRST, Device
from dramatics.chronicle.journal.host import Host
from dramatics.command import text
from dramatics.command.importing import bytes_of, record_of
from dramatics.importing.reading.findings import Imported
from dramatics.inputs.records import LARGEST_EXPORT
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count


def characters_in(paths: list[str]) -> list[Character]:
    """Once each export has been restored, in turn, on a device that had nothing."""
    device = Device(Host())
    for path in paths:
        data = bytes_of(path, LARGEST_EXPORT)
        try:
            restore = Restore(device, FIRST, read_export(data))
            if restore.homes == [NEW] and not restore.chronicles[0].name:
                restore.homes = [FIRST]  # files that are given together are one table's
            restore.carry_out()
        except Refusal as refusal:
            raise refusal.within(f"{path} cannot be restored.") from None
        if restore.damaged:
            print(f"{path}: {FILE_DAMAGED}", file=sys.stderr)
    journals = [device.journal(key) for key in device.names()]
    found = [each for journal in journals for each in characters.roster(journal)]
    if any(journal.has_newer for journal in journals):
        raise Refusal("Some entries are from a newer release of Dramatics. Update it to read them.")
    if damaged := sum(len(journal.skipped()) for journal in journals):
        print(f"Left out as damaged: {count(damaged, 'item')}.", file=sys.stderr)
    return found


def run(args: argparse.Namespace) -> int:
    found = [Imported(each, [], []) for each in characters_in(args.files)]
    if args.json:
        print(json.dumps({"characters": [record_of(each) for each in found]}))
    else:
        print("\n\n".join(map(text.character, found)) or "There are no characters.")
    return 0
