"""Which Attribute a bare `Mega` belongs to."""

import re
from collections.abc import Iterator, Sequence

from dramatics.importing.reading.sheet import Item, Rating
from dramatics.nova.importing.words import WORDS

_ATTRIBUTES = WORDS.attributes | {"presence"}
_SAME_COLUMN = 8  # characters


def with_megas_named(entries: Sequence[Item]) -> tuple[list[Item], list[str]]:
    """The entries, and the Megas whose Attribute could not be told."""
    result: list[Item] = []
    unplaced: list[str] = []
    above: list[Item] = []
    megas: list[Item] = []
    in_rows = False  # Megas come several together, as under a row of Attributes
    for entry in (*_separated(entries), None):
        key = WORDS.key(entry.label) if entry else ""
        if megas and (not entry or key in _ATTRIBUTES):
            in_rows = in_rows or len(megas) > 1
            for mega, attribute in zip(megas, _owners(megas, above, in_rows=in_rows), strict=True):
                if mega.ratings and attribute:
                    label = f"Mega-{attribute.label}"
                    result.append(mega._replace(label=label, doubtful=False))
                elif mega.ratings and mega.value:
                    unplaced.append(f"{mega.written} (of which Attribute?)")
            above, megas = [], []
        if not entry:
            break
        if key == "mega":
            megas.append(entry)
        elif key in _ATTRIBUTES and entry.section == {"enhanced"}:
            result.append(entry._replace(label=f"Mega-{entry.label}"))
        else:
            result.append(entry)
            if key in _ATTRIBUTES:
                above = [*above[-8:], entry]
    return result, unplaced


def _separated(entries: Sequence[Item]) -> Iterator[Item]:
    """Undo `Mega Dexterity ●●` where it is an empty Mega and then Dexterity; open `5 (M2)`.

    The M of `5/M2` is a Mega too.
    """
    keys = {WORDS.key(entry.label) for entry in entries}
    for before, entry in zip([None, *entries], entries, strict=False):
        beside = before and before.line == entry.line and WORDS.key(before.label) in _ATTRIBUTES
        if before and beside and entry.label.lower() == "m":
            yield entry._replace(label=f"Mega-{before.label}", doubtful=False)
            continue
        key, (first, _, rest) = WORDS.key(entry.label), entry.label.partition(" ")
        if first.lower() == "mega" and "mega" in keys and key[5:] in _ATTRIBUTES - keys:
            yield entry._replace(label=first, ratings=())
            yield entry._replace(label=rest)
            continue
        yield entry
        short = re.fullmatch(r"(?i)m ?(\d)|(\d) ?m(?:ega)?", entry.aside)
        if short and key in _ATTRIBUTES:
            rating = Rating((int(short[1] or short[2]),))
            yield entry._replace(label=f"Mega-{entry.label}", ratings=(rating,), aside="")


def _owners(megas: Sequence[Item], above: Sequence[Item], *, in_rows: bool) -> list[Item | None]:
    if not above:
        return [None] * len(megas)
    row = [entry for entry in above if entry.line == above[-1].line]
    if len(megas) == len(row):  # holds even if the spacing is lost
        return list(row)
    if len(megas) == len(above):
        return list(above)
    if len(megas) == 1 and megas[0].line == row[-1].line and not in_rows:
        return [row[-1]]
    if len(megas) > len(row):
        return [None] * len(megas)
    return [_in_column(mega, row) for mega in megas]


def _in_column(mega: Item, row: Sequence[Item]) -> Item | None:
    nearest = min(row, key=lambda entry: abs(entry.column - mega.column))
    below = mega.line > nearest.line
    return nearest if below and abs(nearest.column - mega.column) <= _SAME_COLUMN else None
