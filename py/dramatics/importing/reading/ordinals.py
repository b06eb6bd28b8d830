"""`10th generation`, `3 remaining`: the ratings that come before their labels on any sheet."""

import re

from dramatics.importing.reading.ratings import SPELLED
from dramatics.importing.reading.sheet import Item, Rating
from dramatics.importing.reading.vocabulary import PARTS, Vocabulary

_ORDINALS = "|".join(word for word, rating in SPELLED.items() if rating.form == "ordinal")
_ORDINAL = re.compile(rf"(?i)\b(\d\d?) ?th[ -]([^\W\d_]+)\b|\b({_ORDINALS})[ -]([^\W\d_]+)\b")
_UNITS = ("points", "pts", "pool")  # `3 points` is only a rating
_PARTS = "|".join(word for word, part in PARTS.items() if part and word not in _UNITS)
_COUNT = rf"(?<![/\w])(?:with |only )?(\d\d?(?:/\d\d?)?) (?:points? |pts )?({_PARTS})\b"
_COUNTED = re.compile(_COUNT, re.IGNORECASE)
# Not `8 current 3`, where the word has a figure of its own to follow.
_ALL_COUNTED = re.compile(rf"(?: ?{_COUNT}){{1,3}}(?= ?[)\],;/|.\t]|  +[^\W\d]|$)", re.IGNORECASE)
_OUT_OF = re.compile(r"(?i)\b(\d\d?) (?:left |remaining )?(?:out )?of (\d\d?)\b")


def with_parts_first(line: str) -> str:
    """`8 (3 remaining)` as `8 (remaining 3)`, and `3 of 8` as `3/8`."""
    line = _OUT_OF.sub(r"\1/\2", line)
    return _ALL_COUNTED.sub(lambda run: _COUNTED.sub(r"\2 \1", run[0]), line)


def without_ordinals(line: str, number: int, words: Vocabulary) -> tuple[str, list[Item]]:
    """The line with its columns still in place, and what was taken out of it."""
    found = []

    def taken(match: re.Match[str]) -> str:
        label = match[2] or match[4]
        before = line[max(0, match.start() - 60) : match.start()]
        has_its_own = re.match(r" ?:| \d", line[match.end() : match.end() + 2])
        if not words.key(label) or words.key(label) in words.attributes or has_its_own:
            return match[0]
        if words.key(" ".join(re.findall(r"[^\W\d_]+", before)[-1:])) == words.key(label):
            return (match[1] + "th" if match[1] else match[3]).ljust(len(match[0]))
        rating = Rating((int(match[1]),), "ordinal") if match[1] else SPELLED[match[3].lower()]
        in_story = len(line) > 100 or len(before.split()) > 7
        found.append(Item(label, (rating,), lead=before, doubtful=in_story, line=number))
        return "|".ljust(len(match[0]))

    return _ORDINAL.sub(taken, line), found
