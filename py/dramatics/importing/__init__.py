"""Reading the character sheets that players already have."""

from dramatics.importing.formats import transcripts_in
from dramatics.importing.games import every_word, importers
from dramatics.importing.reading.findings import Imported
from dramatics.importing.reading.sheet import READABLE, Transcript
from dramatics.inputs.refusal import Refusal

__all__ = ["Imported", "read_character", "read_characters"]


def read_characters(data: bytes | str) -> list[Imported]:
    """Every character in a text, JSON or PDF sheet: at least one, or a Refusal that says why."""
    found: list[Imported] = []
    unrated: list[str] = []
    transcripts = transcripts_in(data)
    for transcript in transcripts:
        imported = importers()[transcript.game or _game_of(transcript)].read(transcript)
        character = imported.character
        if not character.traits or (len(transcripts) > 1 and _is_only_listed(transcript)):
            unrated.append(f"{character.name} (no ratings to roll with)")
        # A forum's reply quotes the sheet that it answers.
        elif all(character != each.character for each in found):
            found.append(imported)
    if not found:
        raise Refusal(f"No traits were found in it. {READABLE}")
    found[0].unread.extend(dict.fromkeys(unrated))
    return found


def read_character(text: bytes | str) -> Imported:
    """The first character in a sheet."""
    return read_characters(text)[0]


def _game_of(transcript: Transcript) -> str:
    return max(importers(), key=lambda game: importers()[game].claim(transcript))


def _is_only_listed(transcript: Transcript) -> bool:
    """`Pell (9th generation)`, among others who have ratings."""
    rated = [
        entry for entry in transcript.entries if entry.ratings and every_word().key(entry.label)
    ]
    return all(entry.ratings[0].form == "ordinal" for entry in rated)
