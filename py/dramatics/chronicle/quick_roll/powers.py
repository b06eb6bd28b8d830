"""A power in a dice command: `aura`, `Mira dread gaze thug wp`, `dominate command 7`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.moves import Power
from dramatics.chronicle import characters
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.powers import built_in, powers_of
from dramatics.chronicle.quick_roll.names import TraitNames
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.words import listed

_AT = re.compile(r"(?i)^(?:on|at|vs\.?|v|versus|against) ")
_ARTICLES = ("the", "a", "an")


class Use(NamedTuple):
    power: Power
    target: Character | None
    rest: str


def _spellings(name: str) -> set[str]:
    """With or without the article in front, and a ritual's word for its dots."""
    first, _, rest = name.partition(" ")
    rest = rest.replace("(level", "")
    return {squeezed(name), squeezed(rest if first.lower() in _ARTICLES else name)} - {""}


def _beginnings(name: str) -> set[str]:
    words = name.split()
    starts = {" ".join(words[:size]) for size in range(1, len(words))}
    return {each for start in starts for each in _spellings(start)} - {*_ARTICLES}


def _power_in(
    words: Sequence[str], hers: Sequence[Power], others: Sequence[Power]
) -> tuple[Power, int] | None:
    """The power that these words start with, and how many name it. Hers may be cut short."""
    for size in range(len(words), 0, -1):
        typed = squeezed(" ".join(words[:size]))
        found = [each for each in (*hers, *others) if typed in _spellings(each.title)][:1]
        found = found or [each for each in hers if typed in _beginnings(each.title)]
        if len(found) == 1:
            return found[0], size
    return None


def _target_in(text: str, people: Sequence[Character]) -> tuple[Character | None, str]:
    """By her whole name or one word of it. Someone in the roster comes before an extra."""
    words = _AT.sub("", text).split()
    for size in range(len(words), 0, -1):
        typed = _spellings(" ".join(words[:size]))
        found = [each for each in people if typed & _spellings(each.name)]
        if not found and not typed & {*_ARTICLES}:
            found = [each for each in people if typed & {*map(squeezed, each.name.split())}]
        found = [each for each in found if not characters.is_extra(each.id)] or found
        if len(found) > 1:
            names = listed([each.name for each in found[:4]], "or")
            raise Refusal(f"{quoted(' '.join(words[:size]))} could be {names}.")
        if found:
            return found[0], " ".join(words[size:])
    return None, text


def use_in(text: str, journal: Journal, user: Character) -> Use | None:
    """None if this does not start with a power. A trait of the same name outranks one."""
    if "+" in re.split(r"\d| \+", text, maxsplit=1)[0]:
        return None
    words, traits = text.split(), TraitNames(user)
    hers, others = powers_of(journal, user), built_in(journal, user.game)
    found = _power_in(words, hers, others)
    if words and (family := traits.exactly(words[0])) and not (found and found[1] > 1):
        hers, others = (
            [p for p in ps if p.family and p.family.name == family] for ps in (hers, others)
        )
        words = words[1:]
        found = _power_in(words, hers, others)
    if not found:
        return None
    power, size = found
    rest = " ".join(words[size:])
    if not power.move.has_target:
        return Use(power, None, rest)
    people = [each for each in characters.everyone(journal, user.game) if each.id != user.id]
    return Use(power, *_target_in(rest, people))
