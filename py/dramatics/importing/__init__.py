"""Reading the character sheets that players already have."""

from dramatics.importing.formats import sheets_in
from dramatics.importing.games import importers
from dramatics.inputs.refusal import Refusal
from dramatics.reading.findings import Imported
from dramatics.reading.sheet import READABLE, Sheet

__all__ = ["Imported", "read_character", "read_characters"]


def read_characters(data: bytes | str) -> list[Imported]:
    """Every character in a text, JSON or PDF sheet: at least one, or a Refusal that says why."""
    found: list[Imported] = []
    for sheet in sheets_in(data):
        imported = importers()[sheet.game or _game_of(sheet)].read(sheet)
        # A forum's reply quotes the sheet that it answers.
        if imported.character.traits and all(
            imported.character != each.character for each in found
        ):
            found.append(imported)
    if not found:
        raise Refusal(f"No traits were found in it. {READABLE}")
    return found


def read_character(text: bytes | str) -> Imported:
    """The first character in a sheet."""
    return read_characters(text)[0]


def _game_of(sheet: Sheet) -> str:
    return max(importers(), key=lambda game: importers()[game].claim(sheet))
