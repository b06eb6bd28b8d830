"""Pairing labels with ratings that are not straight after them, within a line and across lines."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from dramatics.importing.reading.prose.phrases import After, Phrase
from dramatics.importing.reading.sheet import MOST_RATINGS, Rating
from dramatics.importing.reading.vocabulary import Vocabulary
from dramatics.inputs.numbers import squeezed

Line = list[Phrase]


def unwrapped(lines: list[str], words: Vocabulary) -> list[str]:
    """Join what a narrow page broke in the middle of a name or an aside."""
    pieces: list[list[str]] = []
    before = ""
    for line in lines:
        start = line.lstrip()
        in_aside = before.rfind("(") > before.rfind(")") and ")" in start.partition("(")[0]
        if in_aside or _splits_a_name(before[-30:], start[:30], words):
            pieces[-1].append(start if before.endswith("-") else f" {start}")
        else:
            pieces.append([line])
        before = line
    return ["".join(line) for line in pieces]


def _splits_a_name(end: str, start: str, words: Vocabulary) -> bool:
    last, first = end.rpartition(" ")[2], start.partition(" ")[0].rstrip("0123456789")
    if not last.removesuffix("-")[-1:].isalpha() or not first[:1].isalpha():
        return False
    whole = words.traits.get(squeezed(last + first))
    return bool(whole) and (last.endswith("-") or not words.key(last))


def share_out(line: Line, words: Vocabulary) -> None:
    """`Str Dex Sta 3 2 4`."""
    for number, phrase in enumerate(line):
        ratings = _one_by_one(phrase.ratings)
        if not 1 < len(ratings) <= number + 1:
            continue
        group = line[number + 1 - len(ratings) : number + 1]
        keys = {words.key(each.label) for each in group}
        if len(keys - {""}) == len(group) and not any(each.ratings for each in group[:-1]):
            # Two figures after one label are more often its rating and its points.
            in_a_row = all(each.after in (After.WORD, After.COMMA) for each in group[1:])
            if in_a_row and (len(group) > 2 or keys <= words.attributes):
                for each, rating in zip(group, ratings, strict=True):
                    each.ratings = [rating]


def _one_by_one(ratings: Sequence[Rating]) -> list[Rating]:
    if len(ratings) != 1:
        return list(ratings)
    return [Rating((number,), ratings[0].form) for number in ratings[0].numbers]


def _is_bare(line: Line) -> bool:
    return bool(line) and all(phrase.ratings and not phrase.words for phrase in line)


def _is_labels(line: Line) -> bool:
    return bool(line) and all(phrase.words and not phrase.ratings for phrase in line)


def pair_across(lines: Sequence[Line], words: Vocabulary) -> list[str]:
    """Give labels the ratings under or over them. Returns labels that could not be paired."""
    _finish_wrapped(lines, words)
    blocks = [(bare, list(block)) for bare, block in groupby(lines, _is_bare)]
    unpaired: list[str] = []
    for number, (bare, block) in enumerate(blocks):
        if not bare or not block[0]:
            continue
        if _pair_with_labels_below(blocks, number, words):
            continue
        if number:
            unpaired += _pair_with_labels_above(blocks[number - 1][1], block, words)
    return unpaired


def _finish_wrapped(lines: Sequence[Line], words: Vocabulary) -> None:
    """`Brawl 1, Occult` and then `3, Law 1`."""
    for above, line in pairwise(lines):
        if not above or not line or line[0].words or not above[-1].words:
            continue
        label, start = above[-1], line[0]
        if not start.ratings and words.key(label.label):
            label.asides += start.asides
        if label.ratings or len(line) < 2:
            continue
        # With no comma after it, a mark is a bullet and a number may be a list's.
        in_figures = any(rating.form == "number" for rating in start.ratings)
        mid_list = in_figures and line[1].ratings and len(above) > 1 and above[-2].ratings
        if line[1].after is After.COMMA or mid_list:
            label.ratings, start.ratings = start.ratings, []
            label.asides += start.asides


def _pair_with_labels_below(
    blocks: Sequence[tuple[bool, list[Line]]], start: int, words: Vocabulary
) -> bool:
    """A page of tiles puts each number over its name, so that the run ends on a name."""
    above = blocks[start - 1][1][-1] if start else []
    waiting = _unrated_end(above, words)
    if waiting and (
        words.key(waiting[-1].label) or not _opens_with_trait(blocks, start + 1, words)
    ):
        return False
    pairs = []
    for number in range(start, min(len(blocks) - 1, start + 200), 2):
        ratings, below = blocks[number][1], blocks[number + 1][1]
        if len(ratings) > 1 or not _is_labels(below[0]):
            return False
        pairs.append(([r for phrase in ratings[0] for r in phrase.ratings], below[0]))
        if len(below) > 1 or number + 2 == len(blocks):
            break
    else:
        return False
    fits = all(len(ratings) == len(labels) for ratings, labels in pairs)
    ends = (pairs[0][1][0], pairs[-1][1][-1])
    if not fits or sum(len(labels) for _, labels in pairs) < 3:
        return False
    if not all(words.key(phrase.label) for phrase in ends):
        return False
    for offset, (ratings_of_line, labels) in enumerate(pairs):
        blocks[start + 2 * offset][1][0].clear()
        for phrase, rating in zip(labels, ratings_of_line, strict=True):
            phrase.ratings = [rating]
    return True


def _opens_with_trait(
    blocks: Sequence[tuple[bool, list[Line]]], number: int, words: Vocabulary
) -> bool:
    line = blocks[number][1][0] if number < len(blocks) else []
    return bool(line) and words.key(line[0].label) in words.attributes


def _pair_with_labels_above(above: list[Line], block: list[Line], words: Vocabulary) -> list[str]:
    rows = [[rating for phrase in line for rating in phrase.ratings] for line in block]
    nearest = _unrated_end(above[-1], words)
    column = list(nearest)
    for number in range(len(above) - 1, 0, -1):
        if len(_unrated_end(above[number], words)) < len(above[number]) or len(column) > 60:
            break
        column[:0] = _unrated_end(above[number - 1], words)
    while len(column) > len(nearest) and not words.key(column[0].label):
        del column[0]
    alike = [rating for row in rows for rating in row if rating.form == rows[0][0].form]
    if not nearest:
        if above[-1] and above[-1][-1].ratings and rows[0][0].form == "boxes":
            above[-1][-1].ratings += rows[0][:1]
        elif above[-1] and squeezed(above[-1][-1].label) in words.groups:
            above[-1][-1].ratings += alike
    elif len(column) == len(alike) > 1:
        for phrase, rating in zip(column, alike, strict=True):
            phrase.ratings = [rating]
    elif len(column) == 1 or (len(alike) == 1 and _ends_a_list(nearest)):
        nearest[-1].ratings = [rating for row in rows for rating in row][:MOST_RATINGS]
        nearest[-1].asides += [aside for phrase in block[0] for aside in phrase.asides]
    elif len(nearest) == len(rows[0]) > 1:
        for phrase, rating in zip(nearest, rows[0], strict=True):
            phrase.ratings = [rating]
    else:
        return [phrase.label for phrase in column if words.key(phrase.label)]
    return []


def _ends_a_list(line: Line) -> bool:
    return len(line) == 1 or line[-1].after is After.COMMA


def _unrated_end(line: Line, words: Vocabulary) -> Line:
    """The labels at the end of a line that still want a rating."""
    start = len(line)
    while start:
        phrase = line[start - 1]
        heading = words.heading(phrase.label) and not words.key(phrase.label)
        if phrase.ratings or not 0 < len(phrase.words) < 10 or heading:
            break
        start -= 1
        if phrase.after is After.COLON or phrase.cut_from:  # what is before it only introduces it
            break
    return line[start:]
