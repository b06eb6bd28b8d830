"""The last check on every reader: no trait's name in a sheet goes without a word.

It looks at the sheet's own words, so it does not depend on how they were understood.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import islice

from dramatics.importing.reading.ratings import FILLED, TICKED
from dramatics.importing.reading.vocabulary import Vocabulary
from dramatics.inputs.words import listed

_WORD = re.compile(r"[^\W\d_]+")
_RATED = re.compile(rf"[^\w,;|]*+\d|[^\w,;|]*?[{FILLED}{TICKED}*]")
_LONGEST_NAME = 3  # words
_SHORTEST_ALONE = 4  # letters: without a rating, Man and Per are only words
_QUOTED = 40  # characters, from the name on
_NAMES_TO_A_LINE = 6


def _names_in(line: str, words: Vocabulary) -> Iterator[tuple[str, int, int]]:
    """Each trait's key, start and end. The longest name wins: Mega-Strength is not Strength."""
    found = list(_WORD.finditer(line))
    spoken = [word[0].casefold() for word in found]
    number = 0
    while number < len(found):
        most = min(_LONGEST_NAME, len(found) - number)
        for size in range(most, 0, -1):
            start, end = found[number].start(), found[number + size - 1].end()
            key = words.traits.get("".join(spoken[number : number + size]))
            if key is not None and re.fullmatch(r"(?:[^\W\d]|[ /-])+", line[start:end]):
                yield key, start, end
                break
        number += size


def keys_named(texts: Iterable[str], words: Vocabulary) -> set[str]:
    return {key for text in texts for key, _, _ in _names_in(text, words)}


def passed_over(
    lines: Iterable[str], labels: Mapping[str, str], told: Container[str], words: Vocabulary
) -> list[str]:
    """What to list as unread, of the traits in `labels` that the sheet names and are not `told`."""
    quoted: dict[str, str] = {}
    bare: dict[str, str] = {}
    for line in lines:
        has_capitals = line != line.lower()
        for key, start, end in _names_in(line, words):
            if key not in labels or key in told:
                continue
            name, quote = line[start:end], line[start : start + _QUOTED]
            in_full = len(name) >= _SHORTEST_ALONE or name.lower() == labels[key].lower()
            ordinary = name.islower() and has_capitals  # `she studied law`
            if _RATED.match(quote, len(name)) and (in_full or not ordinary):
                quoted.setdefault(key, quote.strip() + "…" * (len(line) > start + _QUOTED))
            elif in_full and not ordinary:
                bare.setdefault(key, labels[key])
    unread = list(quoted.values())
    names = (label for key, label in bare.items() if key not in quoted)
    while some := list(islice(names, _NAMES_TO_A_LINE)):
        unread.append(f"{listed(some)} (no rating found)")
    return unread
