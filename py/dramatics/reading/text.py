"""A sheet as text: stat blocks, columns of dots, tables, and whatever a forum did to them."""

import re

from dramatics.inputs.refusal import Refusal
from dramatics.reading import keys, tables
from dramatics.reading.entries import entries_in
from dramatics.reading.lines import unwrapped
from dramatics.reading.markup import is_html, unmarked
from dramatics.reading.ratings import FULL_ROWS
from dramatics.reading.sheet import READABLE, Entry, Sheet, check_count
from dramatics.reading.splitting import sheets_in
from dramatics.reading.vocabulary import Vocabulary

LONGEST = 100_000
LONGEST_PAGE = 1_000_000  # with its HTML
_RULE = re.compile(r"[\s|:+=_~,;\"#-]*")  # a blank line, or one drawn across the page


def read_text(text: str, words: Vocabulary) -> list[Sheet]:
    if "\0" in text:
        raise Refusal(f"That is not a text file. {READABLE}")
    lines = _lines(text, words)
    ends = [number for number, line in enumerate(lines) if line == tables.NEW_SHEET]
    check_count(len(ends) + 1)
    sheets = []
    for start, end in zip([-1, *ends], [*ends, len(lines)], strict=True):
        part = lines[start + 1 : end]
        entries, unread = entries_in(part, words)
        first, *others = sheets_in(entries, part, words)
        sheets += [first._replace(unread=unread), *others]
    check_count(len(sheets))
    sheets = _by_name(sheets, words)
    for sheet in sheets:
        _check_filled_in(sheet, words)
    return sheets


def entries_of(text: str, words: Vocabulary) -> list[Entry]:
    """For a few lines that another format holds."""
    return entries_in(_lines(text, words), words)[0]


def _lines(text: str, words: Vocabulary) -> list[str]:
    if len(text) > (LONGEST_PAGE if is_html(text[:LONGEST]) else LONGEST):
        raise _too_long()
    lines = [line.rstrip() for line in unmarked(text).split("\n") if not _RULE.fullmatch(line)]
    if sum(len(line.strip()) for line in lines) > LONGEST:
        raise _too_long()
    lines = tables.rewritten(unwrapped(keys.joined(lines, words), words), words)
    if sum(len(line.strip()) for line in lines) > 5 * LONGEST:
        raise _too_long()
    return lines


def _too_long() -> Refusal:
    return Refusal(f"That is too long for a text sheet: the limit is {LONGEST:,} characters.")


def _by_name(sheets: list[Sheet], words: Vocabulary) -> list[Sheet]:
    """A coterie's Attributes may be in one table and its Abilities in the next."""
    result: list[Sheet] = []
    places: dict[str, tuple[int, set[str]]] = {}
    for sheet in sheets:
        traits = {words.key(entry.label) for entry in sheet.entries if entry.ratings} - {""}
        place, earlier = places.get(sheet.name, (0, traits))
        if sheet.name and not traits & earlier and sheet.name in places:
            result[place] = result[place]._replace(entries=[*result[place].entries, *sheet.entries])
            earlier |= traits
        else:
            places[sheet.name] = len(result), traits
            result.append(sheet)
    return result


def _check_filled_in(sheet: Sheet, words: Vocabulary) -> None:
    """Text copied from a printed sheet has every circle, and no sign of which were filled."""
    members = [each for entry in sheet.entries for each in words.members(entry)]
    traits = [entry for entry in members if entry.ratings and words.key(entry.label)]
    attributes = [entry for entry in traits if words.key(entry.label) in words.attributes]
    in_figures = any(entry.ratings[-1].form == "number" for entry in attributes)
    if not in_figures and (_only_whole_rows(traits) or _only_whole_rows(attributes, alike=True)):
        raise Refusal(
            "Every trait has a whole row of circles, so this does not show which dots are "
            "filled. If it was copied from a PDF, choose the PDF file itself; otherwise type the "
            "ratings as numbers."
        )


def _only_whole_rows(entries: list[Entry], *, alike: bool = False) -> bool:
    rows = [entry.value for entry in entries if entry.ratings[-1].form == "dots"]
    whole = {*rows} == {0} or {*rows} <= {*FULL_ROWS}
    return len(rows) > 3 and whole and not (alike and len({*rows}) > 1)
