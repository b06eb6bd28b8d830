"""What the import page keeps when its text is edited or the page is reloaded."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from dramatics.calculator.character import Character
from dramatics.importing.corrections import answer_in, corrected
from dramatics.importing.reading.findings import Doubt, Imported
from dramatics.importing.reading.sheet import MOST_CHARACTERS
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.screens.memory import Memory


class Amendments:
    """What the player did to one character. It finds her again when the text is read again."""

    def __init__(self, read: Character) -> None:
        self.read = read  # before any of it
        self.values: dict[str, tuple[str, str]] = {}  # by field: as it was read, and as typed
        self.left_out = False
        self.keep_both = False  # she is not to update her namesake
        self.in_the_party: bool | None = None  # until that has been chosen

    @property
    def made(self) -> bool:
        return bool(self.values) or self.left_out or self.keep_both or self.in_the_party is not None

    def note(self, name: str, text: str) -> None:
        self.values.pop(name, None)  # the order counts: her kind limits her blood
        self.values[name] = answer_in(self.read, name), text

    def applied(self) -> Character:
        """Where the text now gives another value, that is the player's later word."""
        character = self.read
        for name, (was, text) in self.values.items():
            if answer_in(self.read, name) == was:
                with suppress(Refusal):
                    character = corrected(character, name, text)
        return character

    def likeness(self, other: Character) -> float:
        """0 for someone else. She may have a new name or some new ratings, but not both."""
        ours, theirs = self.read.traits.items(), other.traits.items()
        shared = len(ours & theirs) / max(1, min(len(ours), len(theirs)))
        if other.name != self.read.name:
            return float(ours == theirs)
        return 1 + shared if shared >= 1 / 2 else 0


class ImportMemory(Memory):
    def __init__(self) -> None:
        self.pasted = ""
        self.found: list[Record] = []  # from a file, or from text too long to keep
        self.changes: list[Record] = []

    def keep_found(self, found: Sequence[Imported]) -> None:
        self.found = [
            {
                "character": character.record(),
                "unread": unread,
                "notes": [*map(_kept_note, notes)],
                "writing": writing,
            }
            for character, unread, notes, writing in found
        ]

    def kept_found(self) -> list[Imported]:
        records: list[Any] = self.found
        return [
            Imported(
                Character.read(r["character"]),
                r["unread"],
                [*map(_note, r["notes"])],
                r.get("writing", ""),
            )
            for r in records
        ]

    def keep_changes(self, changes: Sequence[Amendments]) -> None:
        self.changes = [
            {
                "read": each.read.record(),
                "values": [[name, *texts] for name, texts in each.values.items()],
                "left_out": each.left_out,
                "keep_both": each.keep_both,
                "in_the_party": each.in_the_party,
            }
            for each in changes
            if each.made
        ][: 2 * MOST_CHARACTERS]

    def kept_changes(self) -> list[Amendments]:
        records: list[Any] = self.changes
        changes = [Amendments(Character.read(each["read"])) for each in records]
        for each, record in zip(changes, records, strict=True):
            each.values = {name: (was, text) for name, was, text in record["values"]}
            each.left_out = record["left_out"]
            each.keep_both = record.get("keep_both", False)
            each.in_the_party = record.get("in_the_party")
        return changes


def _kept_note(note: str) -> object:
    if isinstance(note, Doubt):
        return [str(note), note.about, [*map(list, note.answers.items())]]
    return note


def _note(kept: Any) -> str:
    return kept if isinstance(kept, str) else Doubt.of(kept[0], kept[1], dict(kept[2]))


def matched(found: Sequence[Imported], earlier: Sequence[Amendments]) -> list[Amendments]:
    """Changes for each one found, and then those that fit nobody while the text is half typed."""
    pairs = [
        (-likeness, number, place)
        for number, (character, *_) in enumerate(found)
        for place, changes in enumerate(earlier)
        if changes.read.game == character.game and (likeness := changes.likeness(character))
    ]
    hers: dict[int, Amendments] = {}
    spare = dict(enumerate(earlier))
    for _, number, place in sorted(pairs):
        if number not in hers and place in spare:
            hers[number] = spare.pop(place)
            hers[number].read = found[number].character
    present = [hers.get(number) or Amendments(each.character) for number, each in enumerate(found)]
    return [*present, *(each for each in spare.values() if each.made)]
