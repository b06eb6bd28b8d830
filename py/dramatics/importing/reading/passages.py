"""The parts of a sheet that are not traits: its lists of Merits and paths, experience and notes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from dramatics.importing.reading.sheet import Passage
from dramatics.importing.reading.vocabulary import Vocabulary, table, words_in
from dramatics.inputs.numbers import squeezed

MERITS, FLAWS, EITHER, PATHS = "merits", "flaws", "merits and flaws", "paths"
EXPERIENCE, NOTES = "experience", "notes"
_KINDS = table(
    {
        MERITS: "merits, merit",
        FLAWS: "flaws, flaw",
        EITHER: "merits and flaws, merits/flaws, flaws and merits",
        PATHS: "paths, thaumaturgical paths, thaumaturgy paths, necromancy paths, blood magic",
        NOTES: "notes, note, history, biography, bio, backstory, description, prelude",
    }
)
_XP = {"xp", "exp", "experience"}
_ROLES = table(
    {
        "unspent": "unspent, current, remaining, available, left, banked, unused",
        "spent": "spent, used",
        "earned": "earned, total, gained, awarded, max",
    }
)
_LABEL = re.compile(r"((?:[^\W\d_]++(?: | ?[/&] ?)){0,2}[^\W\d_]++)\W?? ?(?::|=|$|(?= ?\(?\d))")
_CELL = re.compile(r"[^\s|](?:(?!  )[^|\t])*+")
_SUBHEADINGS = ("physical", "social", "mental", "supernatural")
_LONGEST_LINE = 2000  # characters, of which only a note has more
_LONGEST_NAME = 6  # words
_MOST_LINES = 60  # in a list
_MOST_PASSAGES = 40
_OF_AN_ITEM = ("name", "type", "cost", "points", "value", "rating")  # its keys, or a table's header
_OF_A_SENTENCE = {"she", "he", "her", "his", "is", "was", "has"}


def kind_of(label: str) -> str:
    """Tell which kind of passage has this label, if any does."""
    spoken = set(words_in(label[:60]))
    if spoken & _XP and spoken <= {*_XP, *_ROLES, "points", "pts"}:
        return EXPERIENCE
    return _KINDS.get(squeezed(label[:60]), "")


def passages_in(lines: Sequence[str], words: Vocabulary) -> list[Passage]:
    """Find each passage, beside its label or under it."""
    passages: list[Passage] = []
    number = 0
    while number < len(lines) and len(passages) < _MOST_PASSAGES:
        line, number = lines[number], number + 1
        for label, start, end in islice(_labels_in(line), _MOST_PASSAGES):
            kind, beside = kind_of(label), line[end:].strip(' |\t"')
            below = takewhile(
                lambda text: _goes_on(text, kind, words),  # noqa: B023
                islice(lines, number, None if kind == NOTES else number + _MOST_LINES),
            )
            if kind == NOTES and not _is_a_heading(_first_cell(beside), words):
                written = [beside, *below]
                passages.append(Passage(label, "\n".join(written).strip()))
                number += len(written) - 1
                break
            beside = (
                _until_a_label(beside, words) if line[end - 1] in ":=" or kind == EXPERIENCE else ""
            )
            if beside and not (beside.endswith(",") or kind == EXPERIENCE):
                passages.append(Passage(label, beside))
            else:
                column = [_under(line, start, text) for text in below]
                passages.append(Passage(label, "\n".join([beside, *column])))
    return passages


def _labels_in(line: str) -> Iterator[tuple[str, int, int]]:
    """Yield each passage's label, where it starts, and where its text does."""
    for cell in _CELL.finditer(line[:_LONGEST_LINE]):
        for found in _LABEL.finditer(cell[0].rstrip(" #*=_-~<>[]")):
            label, before = found[1], cell[0][: found.start()]
            has_colon = found[0][-1] in ":="
            last = label.rpartition(" ")[2]
            if has_colon and not kind_of(label) and kind_of(last) in (MERITS, FLAWS):
                label = "" if "clan" in label.lower() else last  # the line has lost its spacing
            opens = not any(map(str.isalnum, before))
            alone = opens and (found.end() == len(found.string) or kind_of(label) == EXPERIENCE)
            if kind_of(label) and (alone or (has_colon and not before[-2:].strip().isalpha())):
                yield label, cell.start(), cell.start() + found.end()


def _first_cell(line: str) -> str:
    cell = _CELL.search(line[:_LONGEST_LINE])
    return cell[0].strip(" #*=_-~<>[]•") if cell else ""


def _is_a_heading(label: str, words: Vocabulary) -> bool:
    return bool(words.heading(label) or kind_of(label)) and not re.search(r"\d", label)


def _is_known(label: str, words: Vocabulary) -> bool:
    return bool(words.heading(label) or words.is_fact(label) or words.key(label) or kind_of(label))


def _goes_on(line: str, kind: str, words: Vocabulary) -> bool:
    """Say whether a line belongs to the passage above it."""
    cell = _first_cell(line)
    if kind == EXPERIENCE:
        return set(words_in(cell)) <= {*_ROLES, "points"}
    if cell.rstrip(":").lower() in _SUBHEADINGS:
        return True
    label = re.split(r"[:=\d(●•○*]", cell, maxsplit=1)[0].strip()
    key = words.key(label)
    if kind != NOTES and label.lower() in _OF_AN_ITEM:
        return True
    if kind == NOTES and key and key not in words.core and len(words_in(cell)) > _LONGEST_NAME:
        return True
    in_columns = len(_CELL.findall(line[:_LONGEST_LINE])) > 1 and key not in words.core
    listed = key and (in_columns or (kind == PATHS and key == "path"))
    titled = line.lstrip().startswith("#") and kind != NOTES
    return bool(listed) or not (titled or _is_known(label, words) or cell.endswith(":"))


def _until_a_label(text: str, words: Vocabulary) -> str:
    for found in re.finditer(r"[^\W\d_]++(?= ?:)", text[:_LONGEST_LINE]):
        if _is_known(found[0], words):
            return text[: found.start()].strip(" |\t,;")
    return text[:_LONGEST_LINE]


def _under(header: str, start: int, line: str) -> str:
    """Give the part of a line that is under a heading, where headings stand side by side."""
    starts = [cell.start() for cell in _CELL.finditer(header[:_LONGEST_LINE])]
    if len(starts) < 2 or (":" in header and not header.rstrip().endswith(":")):
        return line
    for bar in "|\t":
        if bar in header:
            return "".join(line.split(bar)[header[:start].count(bar) :][:1])
    end = next((later for later in starts if later > start), _LONGEST_LINE)
    cells = _CELL.finditer(line[:_LONGEST_LINE])
    return " ".join(cell[0] for cell in cells if start - 2 <= cell.start() < end - 2)


class Listed(NamedTuple):
    """One of a list of Merits, Flaws or paths."""

    name: str
    points: int  # 0 if the sheet does not say
    sign: int  # 1 for a Merit, -1 for a Flaw, and 0 if the sheet does not say
    aside: str


_POINTS = re.compile(r"(?<![\w.])([-+]?)(\d\d?)(?=\W|$|pts?\b)|[●•*]++(?=[\W○]*$)")
_OF_POINTS = re.compile(r"(?i)(?<![^\W\d])(?:pts?|points?|dots?|merit|flaw|cost)\b\.?|[○+]")
# `name: Gall` and then `cost: 2` are one item.
_KEYED = re.compile(r"(?im)^[ -]*+name:|\n *+(?:type|cost|points|value|rating):")
_DESCRIPTION = re.compile(r"(?:: | - |\. )(?=(?:[^\W\d][\w']*+,? ){2}[^\W\d])(?![^(]*\)).*")


def listed_in(passages: Iterable[Passage], *kinds: str) -> Iterator[Listed]:
    for label, text in passages:
        if (kind := kind_of(label)) in kinds:
            for written in _KEYED.sub(" ", text).split("\n")[: 2 * _MOST_LINES]:
                line = _DESCRIPTION.sub("", written[:_LONGEST_LINE].strip().removeprefix("["))
                pieces = re.findall(r"(?:[^,;(\[]|[(\[][^)\]]*+[)\]]?)++", line)
                if all(len(re.sub(r"\(.*", "", p).split()) <= _LONGEST_NAME for p in pieces):
                    yield from filter(None, (_listed(piece, kind) for piece in pieces))


def _listed(piece: str, kind: str) -> Listed | None:
    piece = re.sub(r"^\W*+(?:\d\d?[.)] )?", "", piece)
    figure = _POINTS.search(piece)
    points = (int(figure[2]) if figure[2] else len(figure[0])) if figure else 0
    spoken = words_in(piece)
    if not figure and _OF_A_SENTENCE.intersection(spoken):
        return None
    is_flaw = kind == FLAWS or "flaw" in spoken or (figure and figure[1] == "-")
    sign = -1 if is_flaw else int(kind == MERITS or "merit" in spoken)
    words = _OF_POINTS.sub("", _POINTS.sub("", piece))
    name, aside = (
        text.strip(' .,:;|-"()[]\t')
        for text in [*re.split(r"[(\[|]|: | - ", words.lstrip("( )-.:"), maxsplit=1), ""][:2]
    )
    if squeezed(name) in ("", "none", "na", *_OF_AN_ITEM, *_SUBHEADINGS) or not name[0].isalnum():
        return None
    return Listed(" ".join(name.split()), points, sign, aside.strip("| "))


def experience_in(passages: Iterable[Passage]) -> dict[str, int]:
    """Give the figures of experience by role: unspent, spent or earned, or "" if none is given."""
    figures: dict[str, int] = {}
    for label, text in passages:
        if kind_of(label) != EXPERIENCE:
            continue
        for piece in re.split(r"[,;|\n]|\((?=[^)]*\d)", f"{label} {text}"):
            roles = [_ROLES[word] for word in words_in(piece) if word in _ROLES]
            numbers = [*map(int, re.findall(r"(?<![\d.-])\d{1,4}(?![\d-])", piece))]
            if not roles and len(numbers) == 2 and re.search(r"\d ?(?:/|of) ?\d", piece):
                roles, numbers = ["", "earned"], sorted(numbers)
            if len(roles or [""]) == len(numbers):
                figures = dict(zip(roles or [""], numbers, strict=True)) | figures
    return figures


def notes_in(passages: Iterable[Passage]) -> str:
    """Join what is written about her, each part under its own heading."""
    return "\n\n".join(
        text if label.lower().startswith("note") else f"{label.capitalize()}: {text}"
        for label, text in dict.fromkeys(passages)
        if kind_of(label) == NOTES and text
    )
