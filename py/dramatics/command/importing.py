"""`dramatics import`."""

import argparse
import json
import sys
from pathlib import Path

from dramatics.command import text
from dramatics.importing import Imported, read_characters
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.reading.pdf import LARGEST_PDF


def read_file(path: str) -> list[Imported]:
    """The characters in a file, or in standard input for `-`."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            data = file.read(LARGEST_PDF + 1)  # no other kind of sheet may be larger
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    return read_characters(data)


def _record(found: Imported) -> Record:
    questions = [
        {"text": each, "about": each.about, "answers": list(each.answers)}
        for each in found.questions
    ]
    record = found.character.record()
    del record["id"]
    return record | {"unread": found.unread, "notes": found.notes, "questions": questions}


def run(args: argparse.Namespace) -> int:
    found = read_file(args.file)
    if args.json:
        records = [_record(each) for each in found]
        print(json.dumps(records[0] | {"characters": records}))
    else:
        print("\n\n".join(map(text.character, found)))
    return 0
