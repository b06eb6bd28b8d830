"""Sheets from formats 1 and 2 that lost to a newer snapshot of the same character."""

from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle.characters import CHARACTERS, is_extra
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.journal.journal import Journal


class Version(NamedTuple):
    standing: Character
    other: Character  # with the id that she gets if she is recovered


def versions(journal: Journal) -> list[Version]:
    """Those that have not been recovered."""
    standing: dict[str, Character] = {}
    found: dict[str, Version] = {}
    for entry in journal.newest('"kind":"snapshot"', f'"on":"{CHARACTERS.name}"'):
        for change in entry.changes:
            if change.shelf != CHARACTERS.name or change.do != "put" or is_extra(change.id):
                continue
            sheet = Character.read(change.data | {"id": change.id})
            key = digest(sheet.record())
            if standing.setdefault(change.id, sheet) != sheet and CHARACTERS.get(
                journal, change.id
            ):
                found[key] = Version(standing[change.id], sheet._replace(id=key))
    return [each for key, each in found.items() if key not in journal.records(CHARACTERS.name)]
