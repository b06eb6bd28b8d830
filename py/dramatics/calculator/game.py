"""What a game supplies. The rest of the app knows a game only through this."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, cast

from dramatics.calculator.calculator import Calculator, Reading
from dramatics.calculator.inputs import AnyInput, Count, Trait
from dramatics.calculator.pool import Pool
from dramatics.calculator.question import Question


class Game(NamedTuple):
    id: str
    title: str
    tagline: str
    groups: Mapping[str, Sequence[str]]  # heading: the ids of its feats
    advice: Mapping[str, str]  # heading: a word on all of its feats
    the_roll: Sequence[str | Reading]
    house_rules: Sequence[AnyInput]
    presets: Mapping[str, Mapping[str, str]]  # named sets of house rules
    in_force: Callable[[Question], str]  # the rules to name beside an answer

    # For character sheets.
    traits: Mapping[str, Sequence[Count]]
    abilities: Sequence[str]  # the groups of traits that are 0 unless a sheet has them
    condition: Sequence[AnyInput]  # what changes in play and feeds the calculators
    derive: Callable[[Mapping[str, int]], Mapping[str, int]]

    # For a table's own systems.
    difficulty: Count
    inputs_for: Callable[[Sequence[Trait], int], Sequence[AnyInput]]
    opposing: Callable[[Sequence[Trait]], Sequence[AnyInput]]
    pool_of: Callable[[Question, Sequence[Trait]], Pool]

    @property
    def feats(self) -> list[str]:
        return [feat for group in self.groups.values() for feat in group]

    @property
    def sheet(self) -> dict[str, Count]:
        return {trait.name: trait for group in self.traits.values() for trait in group}

    def calculator(self, feat: str) -> Calculator:
        """Imported on first use, so that a link loads only its own feat."""
        name = feat.replace("-", "_")
        return cast(Calculator, getattr(import_module(f"dramatics.{self.id}.feats.{name}"), name))
