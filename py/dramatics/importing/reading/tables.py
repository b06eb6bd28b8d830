"""Tables whose header says what their cells mean, rewritten as lines of `Label: value`."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, takewhile

from dramatics.importing.reading.ratings import is_rating
from dramatics.importing.reading.sheet import check_count
from dramatics.importing.reading.vocabulary import Vocabulary, only_a_part, words_in
from dramatics.inputs.numbers import squeezed

NEW_SHEET = "\f"  # a line of its own, between two characters
_GAP = "  "
_WIDEST = 5000
_FINAL = {"total", "final", "rating", "dots", "value", "score", "level"}
_WORKING = {
    *("xp", "exp", "experience", "cost", "freebie", "freebies", "bonus", "spent", "page", "max"),
    *("start", "starting", "initial", "creation", "mod", "modifier", "pool", "dice", "temp"),
}
_SUMMARIES = {"total", "totals", "sum", "average"}
_TICKS = re.compile(
    r'(?i)(?<=[^\W\d])("?:?[,;\t])((?:[01]|true|false)(?:[,;\t](?:[01]|true|false)){4,9})'
    r"(?=[,;\t]*+(?:$|\"?[^\W\d]))"
)
Row = list[str]


def rewritten(lines: list[str], words: Vocabulary) -> list[str]:
    lines = _whole_rows(lines)
    result: list[str] = []
    number = 0
    while number < len(lines):
        table, rows = _table_at(lines, number, words)
        result += table if rows else [_ticks_as_dots(lines[number])]
        number += 1 + rows
    return result


def _ticks_as_dots(line: str) -> str:
    """A spreadsheet may give each dot a cell: `Strength,1,1,1,0,0`, or TRUE and FALSE."""

    def dots(ticks: re.Match[str]) -> str:
        cells = re.split(r"[,;\t]", ticks[2].lower())
        row = "".join("●" if cell in ("1", "true") else "○" for cell in cells)
        return ticks[0] if "○●" in row else ticks[1] + row

    return _TICKS.sub(dots, line)


def _whole_rows(lines: list[str]) -> list[str]:
    """A spreadsheet keeps a cell's line break within its quotes."""
    rows: list[str] = []
    is_open = False
    for line in lines:
        if is_open and re.match(r'[^"]*+"(?:[,;\t]|$)', line):
            rows[-1], is_open = f"{rows[-1]} {line}", False
        else:
            rows.append(line)
            is_open = bool(re.search(r'(?:^|[,;\t])"[^"]*+$', line)) and line.count('"') % 2 == 1
    return rows


def _cells(line: str, delimiter: str) -> Row:
    if len(line) > _WIDEST:
        return []
    if delimiter == _GAP:
        return re.split(" {2,}", line.strip())
    if delimiter == "|":
        return [cell.strip() for cell in line.strip().removeprefix("|").split("|")]
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _table_at(lines: list[str], start: int, words: Vocabulary) -> tuple[list[str], int]:
    """The lines that stand for a table headed here, and how many rows it has."""
    delimiter = next((each for each in ("|", "\t", ";", ",", _GAP) if each in lines[start]), "")
    header = [cell.rstrip(":") for cell in _cells(lines[start], delimiter)] if delimiter else []
    if len(header) < 2 or any(is_rating(cell) or ":" in cell for cell in header):
        return [], 0

    def below() -> Iterator[Row]:
        for number in range(start + 1, len(lines)):
            row = _cells(lines[number], delimiter)
            if len(row) < 2 or (delimiter == _GAP and len(row) != len(header)):
                return
            yield row + [""] * (len(header) - len(row))

    traits = [column for column, cell in enumerate(header) if words.meaning(cell)]
    if traits and len(traits) + sum(map(words.is_fact, header)) > 1:
        rows = list(takewhile(lambda row: _rates(row, traits), below()))
        if rows:
            return _one_to_a_row(header, rows, words), len(rows)
    if not words.meaning(header[0]) and any(words.meaning(row[0]) for row in islice(below(), 2)):
        rows = list(takewhile(lambda row: _of_one_trait(row, words), below()))
        table = _one_trait_to_a_row(header, rows, words)
        return table, len(rows) if table else 0
    return [], 0


def _is_rated(cell: str) -> bool:
    return is_rating(cell.partition("(")[0].strip())


def _rates(row: Row, columns: list[int]) -> bool:
    """Mostly ratings: a Path may be given by its name."""
    cells = [row[column] for column in columns if row[column]]
    return 2 * sum(map(_is_rated, cells)) > len(cells)


def _one_to_a_row(header: Row, rows: list[Row], words: Vocabulary) -> list[str]:
    rows = [row for row in rows if squeezed(row[0]) not in _SUMMARIES]
    check_count(len(rows))
    named = any(squeezed(cell) in words.names for cell in header)
    first_is_text = not words.meaning(header[0]) and not any(_is_rated(row[0]) for row in rows)
    if len(rows) > 1 and not named and first_is_text:
        header = ["Name", *header[1:]]
    return _apart(
        [
            [f"{label}: {cell}" for label, cell in zip(header, row, strict=False) if label and cell]
            for row in rows
        ]
    )


def _apart(sheets: list[list[str]]) -> list[str]:
    return [line for sheet in sheets for line in (NEW_SHEET, *sheet)][1:]


def _of_one_trait(row: Row, words: Vocabulary) -> bool:
    return bool(row[0]) and not any(words.meaning(cell) for cell in row[1:])


def _one_trait_to_a_row(header: Row, rows: list[Row], words: Vocabulary) -> list[str]:
    """The other columns are characters, or else a rating's workings and its specialty."""
    titles = {column: set(words_in(title)) for column, title in enumerate(header) if column}
    rated = [column for column in titles if any(_is_rated(row[column]) for row in rows)]
    beside = [column for column in rated if words.meaning(header[column])]
    rated = [column for column in rated if column not in beside]
    people = [
        column
        for column in rated
        if titles[column]
        and not (titles[column] & (_FINAL | _WORKING) or only_a_part(header[column]))
    ]
    if len(people) > 1:
        check_count(len(people))
        return _apart(
            [
                [f"Name: {header[column]}", *(f"{row[0]}: {row[column]}" for row in rows)]
                for column in people
            ]
        )
    final = [column for column in rated if titles[column] & _FINAL and titles[column] <= _FINAL]
    chosen = final[-1:] or [column for column in rated if not titles[column] & _WORKING]
    if not chosen:
        return []
    special = [column for column in titles if words.heading(header[column]) == "specialties"]
    lines = [header[0]] if words.heading(header[0]) else []
    for row in rows:
        ratings = " | ".join(row[column] for column in chosen)
        asides = "".join(f" ({row[column]})" for column in special if row[column].strip("-"))
        others = "".join(f", {header[column]}: {row[column]}" for column in beside)
        lines.append(f"{row[0].rstrip(':')}: {ratings}{asides}{others}")
    return lines
