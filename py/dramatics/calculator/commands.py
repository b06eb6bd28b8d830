"""What a game supplies so that dice commands, such as `7 6 wp`, can be read for it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple, cast

from dramatics.attempts.pool import Pool
from dramatics.calculator.character import Character
from dramatics.inputs.common import SPEND_WILLPOWER
from dramatics.inputs.kinds import AnyInput

Inputs = Mapping[str, object]


class Switch(NamedTuple):
    """Words after the pool that set inputs."""

    words: re.Pattern[str]
    inputs: Inputs


class Opener(NamedTuple):
    """A bot's own command, such as `/mw`: the switches that it stands for, and what follows it."""

    switches: Sequence[str]
    rest: str


class Code(NamedTuple):
    """A bot's word for a whole roll, such as `4cod9`, and what follows it."""

    inputs: Inputs
    rest: str


class Dialect(NamedTuple):
    short_names: Mapping[str, str]  # a trait: its other spellings, with commas between
    switches: Sequence[Switch]
    code: Callable[[str], Code | None]
    # What these traits bring with them, where they have to be added up into a bare pool.
    brought: Callable[[Character, Sequence[str]], Inputs]
    # A pool in words: what is thrown, and then anything special about it.
    said: Callable[[Pool], tuple[str, Sequence[str]]]
    opener: Callable[[str], Opener | None] = lambda _: None
    specialty: AnyInput | None = None
    autos: AnyInput | None = None


@cache
def dialect_of(game_id: str) -> Dialect:
    return cast(Dialect, import_module(f"dramatics.{game_id}.commands").DIALECT)


def alone(words: str, inputs: Inputs) -> Switch:
    """Words that could be part of a specialty, and so count only with no others beside them."""
    return Switch(
        re.compile(rf"(?i)(?:^|(?<=[\d,;])) *(?:{words}) *(?=$|[\d,;+@]|willpower\b)"), inputs
    )


_SPENDING = r"(?:\+ ?|\b(?:with|spend|spending|use|using) )"
# In full it counts only at the start of a phrase, because "Iron Willpower" is a specialty.
WILLPOWER_SWITCH = Switch(
    re.compile(
        rf"(?i){_SPENDING}?(?<![^\W\d])(?:wp\b|(?<![-'.])w(?![^ ,;)]))"
        rf"|(?:{_SPENDING}|(?:^|(?<=[\d,;(])) *)willpower\b"
    ),
    {SPEND_WILLPOWER.name: 1},
)
