"""The changes that make one version of a sheet into another."""

from dramatics.calculator.character import Character
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.folding import CHARACTERS, CLOCK, Folding
from dramatics.chronicle.journal.sheet_changes import EXPERIENCE, controls, edited, made, pools

Cell = tuple[str, ...]  # a field of a sheet's record, and the key inside it if it has keys
_NOT_SET = ("id", "health", "wounds", "experience", "experience_spent")


def _cells(character: Character) -> dict[Cell, object]:
    cells: dict[Cell, object] = {}
    for field, value in character.record().items():
        if isinstance(value, dict):
            cells |= {(field, key): inner for key, inner in value.items()}
        else:
            cells[field,] = value
    return cells


def _changed_cells(before: Character, after: Character) -> dict[Cell, object]:
    """Give each cell's new value, or None if it is gone."""
    was, now = _cells(before), _cells(after)
    return {
        cell: now.get(cell)
        for cell in was | now
        if cell[0] not in _NOT_SET and was.get(cell) != now.get(cell)
    }


def _settings(before: Character, after: Character) -> list[Change]:
    """List the absolute changes: all but wounds, experience and the cells that keep points."""
    cells = _changed_cells(before, after)
    for pool in pools(after):
        for cell in _changed_cells(edited(after, pool, 0), edited(after, pool, 1)):
            cells.pop(cell, None)
    return [
        Change("set_in", CHARACTERS, before.id, {"field": field, "key": key[0], "value": value})
        if key
        else Change("set", CHARACTERS, before.id, {field: value})
        for (field, *key), value in cells.items()
    ]


def changes_between(before: Character, after: Character) -> list[Change]:
    """List the changes. Wounds and points move by an amount, so earlier ones can be undone."""
    changes = _settings(before, after)
    folding = Folding((CHARACTERS, before.id), before.record() | {CLOCK: 0}, ())
    for change in changes:
        folding.make(change, 0)
    sheet, wanted = folding.sheet(), controls(after)
    for pool in pools(after):
        if amount := wanted[pool][1] - controls(sheet)[pool][1]:
            changes.append(Change("move", CHARACTERS, before.id, {pool: amount}))
            sheet = made(sheet, changes[-1])
    boxes = zip(after.wounds._fields, sheet.wounds, after.wounds, strict=True)
    if marks := {kind: now - was for kind, was, now in boxes if now != was}:
        changes.append(Change("mark", CHARACTERS, before.id, marks))
    spent = after.experience_spent - before.experience_spent
    amounts = {"earned": after.experience - before.experience + spent, "spent": spent}
    return changes + [
        Change(EXPERIENCE, CHARACTERS, before.id, {name: amount})
        for name, amount in amounts.items()
        if amount
    ]
