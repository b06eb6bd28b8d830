"""`dramatics import`."""

import argparse
import json
import sys
from pathlib import Path

from dramatics.command import text
from dramatics.importing import Imported, read_characters
from dramatics.importing.reading.pdf import LARGEST_PDF
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal


def bytes_of(path: str, largest: int) -> bytes:
    """A file, or standard input for `-`. A byte past the limit is enough to refuse it by."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def read_file(path: str) -> list[Imported]:
    return read_characters(bytes_of(path, LARGEST_PDF))  # no other kind of sheet may be larger


def record_of(found: Imported) -> Record:
    questions = [
        {"text": each, "about": each.about, "answers": list(each.answers)}
        for each in found.questions
    ]
    character = found.character
    record = character.record()
    del record["id"]
    # `others` has every rating that her game does not list, though the sheet now sorts them.
    if others := character.labelled():
        record["others"] = others
    if character.merits:
        merits = map(character.rules.merits.on_a_sheet, character.merits)
        record["merits"] = list(dict.fromkeys(merit.id or merit.name for merit in merits))
    if character.experience_spent:
        record["experience"] = character.experience
    if found.writing:
        record["writing"] = found.writing
    return record | {"unread": found.unread, "notes": found.notes, "questions": questions}


def run(args: argparse.Namespace) -> int:
    found = read_file(args.file)
    if args.json:
        records = [record_of(each) for each in found]
        print(json.dumps(records[0] | {"characters": records}))
    else:
        print("\n\n".join(map(text.character, found)))
    return 0
