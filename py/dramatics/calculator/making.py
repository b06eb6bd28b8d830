"""What a game supplies for making a character to a budget, or checking any sheet against one."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import NamedTuple, cast

from dramatics.calculator.character import Character, game_of
from dramatics.inputs.kinds import AnyInput, Choice, Input

Rules = Mapping[str, str]  # the table's house rules and budgets. Empty is the default


class Shares(Input[tuple[int, ...]]):
    """The dots for three groups, the most first: 7/5/3."""

    MOST = 40

    @property
    def accepts(self) -> str:
        return f"three numbers up to {self.MOST}, such as {self.write(self.default)}"

    def parse(self, text: str) -> tuple[int, ...]:
        parts = re.split(r"(?:[\s/,;–-]|and)+", text.strip())
        shares = sorted(map(int, parts), reverse=True)
        if len(shares) != 3 or shares[0] > self.MOST:
            raise ValueError(text)
        return tuple(shares)

    def write(self, value: tuple[int, ...]) -> str:
        return "/".join(map(str, value))


class Allotment(NamedTuple):
    """One group's dots, against its budget."""

    label: str
    left: int  # still to place
    extra: int  # that cost freebies
    price: int  # of each of those


class Tally(NamedTuple):
    """A sheet's counters, worked out from it as it stands."""

    allotments: Sequence[Allotment]
    purchases: Mapping[str, int]  # the freebies spent, by what they went on
    freebies: int  # in all, with those from Flaws
    faults: Sequence[str]  # the limits that she is past
    remarks: Sequence[str] = ()

    @property
    def spent(self) -> int:
        return sum(self.purchases.values())

    @property
    def unplaced(self) -> int:
        return sum(allotment.left for allotment in self.allotments)


class Origin(NamedTuple):
    """What a new character starts from, such as a clan."""

    id: str
    name: str
    summary: str


class Making(NamedTuple):
    kinds: Choice
    origins: Callable[[str], tuple[str, Sequence[Origin]]]  # for a kind: a heading, and the choices
    budgets: Mapping[str, Sequence[AnyInput]]  # by heading
    text: Sequence[str]  # the rule, in words
    # Gives a named character her kind, her origin and her free dots. It may throw a die.
    started: Callable[[Character, str, str, Callable[[], int]], Character]
    # Given her before and after an edit: the ratings that follow from it, by name.
    following: Callable[[Character, Character, Callable[[], int]], Mapping[str, int]]
    tally: Callable[[Character, Rules], Tally]
    filled: Callable[[Character, Rules, Random], Character]


def making_of(game_id: str) -> Making | None:
    """Import a game's, if its characters are made to a budget."""
    if not game_of(game_id).persona.has_budgets:
        return None
    return cast(Making, import_module(f"dramatics.{game_id}.making").MAKING)
