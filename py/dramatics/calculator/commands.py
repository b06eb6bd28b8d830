"""What a game supplies so that dice commands, such as `7 6 wp`, can be read for it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple, cast

from dramatics.attempts.pool import Pool
from dramatics.calculator.character import Character
from dramatics.calculator.switches import Switch
from dramatics.inputs.kinds import AnyInput

Inputs = Mapping[str, object]


class Opener(NamedTuple):
    """A bot's own command, such as `/mw`: the switches that it stands for, and what follows it."""

    switches: Sequence[str]
    rest: str


class Code(NamedTuple):
    """A bot's word for a whole roll, such as `4cod9`, and what follows it."""

    inputs: Inputs
    rest: str
    has_a_tail: bool = False  # the rest is all that may follow a plain pool
    remark: str = ""  # how it was taken, where bots differ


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
    # Refuses an instruction that would do nothing to a pool of these traits.
    check: Callable[[Inputs, Sequence[str]], None] = lambda *_: None
    of_rolls: Sequence[str] = ()  # its own words for what changes a roll: alone, no specialty


@cache
def dialect_of(game_id: str) -> Dialect:
    return cast(Dialect, import_module(f"dramatics.{game_id}.commands").DIALECT)
