"""Finding a calculator, a power or a page by what a player would call it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, TypeVar

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.moves import Power


class Destination(NamedTuple):
    """A page that is not a calculator."""

    title: str
    summary: str
    keywords: str
    address: str
    game_id: str = ""  # if it is for one game only


Findable = Calculator | Power | Destination
Found = TypeVar("Found", bound=Findable)

_FILLER = {"a", "an", "the", "to", "of", "can", "she", "he", "i", "that", "make", "it", "on", "in"}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@lru_cache(maxsize=512)
def _vocabulary(calculator: Findable) -> dict[str, int]:
    """Each word that finds a calculator, and how strongly."""
    summary = "" if isinstance(calculator, Power) else calculator.summary  # a hint is full of verbs
    weights = dict.fromkeys(_words(f"{calculator.game_id} {summary}"), 1)
    weights |= dict.fromkeys(_words(calculator.keywords), 4)
    return weights | dict.fromkeys(_words(calculator.title), 6)


def _score(word: str, calculator: Findable) -> float:
    return max(
        (
            weight * (1 if known == word else 0.6)
            for known, weight in _vocabulary(calculator).items()
            if known.startswith(word) or (len(known) > 3 and word.startswith(known))
        ),
        default=0,
    )


def search(query: str, among: Sequence[Found]) -> list[Found]:
    """Those that match the most words, best first. A word that matches none may be a typo."""
    words = _words(query[:200])
    words = [word for word in words if word not in _FILLER][:8] or words[:8]
    scores = {each: [0.0] for each in among}
    for word in words:
        found = [_score(word, each) for each in among]
        if not any(found):
            known = {known for each in among for known in _vocabulary(each) if known[0] == word[0]}
            for meant in get_close_matches(word, known, n=1, cutoff=0.75):
                found = [_score(meant, each) for each in among]
        for each, score in zip(among, found, strict=True):
            if score:
                scores[each].append(score)
    most = max(map(len, scores.values()), default=1)
    matches = [each for each in among if len(scores[each]) == most > 1]
    return sorted(matches, key=lambda each: -sum(scores[each]))
