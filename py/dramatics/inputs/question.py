"""What a rule is asked: typed inputs, for the character and for the other side."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, cast

from dramatics.inputs.kinds import OPP, AnyInput, Choice, Count, Input, Measure, Pick, Trait
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.units import Unit, aside, round_limit, round_threshold, say

T = TypeVar("T")


class Question:
    """`ask[GAP]` is the gap, `ask.opp[WITS]` the other side's Wits.

    It notes what the rule reads, and the form shows only those inputs.
    """

    def __init__(
        self, inputs: Mapping[str, AnyInput], given: Mapping[str, Any], units: str = "printed"
    ) -> None:
        self.inputs = inputs
        self.given = given
        self.units = units
        self.used: dict[str, Any] = {}
        self.kinds: dict[str, set[str]] = {}  # of roll that each place makes, for Merits to fit
        self.prefix = ""

    @property
    def place(self) -> str:
        return OTHER_SIDE if self.prefix else SELF

    @property
    def opp(self) -> Question:
        other = Question(self.inputs, self.given, self.units)
        other.used, other.kinds, other.prefix = self.used, self.kinds, OPP
        return other

    def field(self, field: Input[T]) -> Input[T]:
        """This calculator's own version of an input. House rules hold for both sides."""
        return self.inputs[field.name if field.section == "house" else self.prefix + field.name]

    def __getitem__(self, field: Input[T]) -> T:
        own = self.field(field)
        value: T = self.given.get(own.name, own.default)
        self.used[own.name] = value
        return value

    def get(self, field: Input[T], looked_up: T) -> T:
        """What was given, or else a default that the rule has looked up."""
        name = self.field(field).name
        value = self.used[name] = self.given.get(name, looked_up)
        return cast(T, value)

    def was_given(self, field: AnyInput) -> bool:
        return self.field(field).name in self.given

    def picked(self, pick: Pick) -> Trait:
        return pick.traits[self[pick]]

    def changed(self, rules: Iterable[AnyInput]) -> list[str]:
        """In words, the house rules that the rule read and that are not as usual."""
        said = []
        for rule in rules:
            value: Any = self.used.get(rule.name, rule.default)
            if value == rule.default:
                continue
            text = rule.label if value is True else f"{rule.label}: {value}"
            if isinstance(rule, Choice):
                text = rule.said.get(value) or f"{rule.label}: {rule.options[value].lower()}"
            elif isinstance(rule, Measure):
                text = f"{rule.label}: {self.say(value, rule.unit)}"
            said.append(text[0].lower() + text[1:])
        return said

    def refusal(self, field: AnyInput, reason: str) -> Refusal:
        return self.field(field).refusal(reason)

    def but(self, changes: Mapping[str, Any]) -> Question:
        changed = Question(self.inputs, {**self.given, **changes}, self.units)
        changed.kinds = self.kinds
        return changed

    def say(self, amount: float, unit: Unit) -> str:
        """An amount in the reader's units, with tons, miles or Mach beside a large one."""
        large = aside(amount, unit, self.units)
        return say(amount, unit, self.units) + (f" ({large})" if large else "")

    def say_limit(self, limit: float, unit: Unit) -> str:
        """As `say`, but a round figure that is still within the limit when typed back in."""
        return self.say(round_limit(limit, unit, self.units), unit)

    def say_threshold(self, least: float, unit: Unit) -> str:
        """As `say`, but a figure that still reaches `least` when typed back in."""
        return self.say(round_threshold(least, unit, self.units), unit)

    def dots(self, *traits: Count) -> str:
        """Ratings for the working: "Strength 3 + Potence 1"."""
        return " + ".join(f"{trait.label} {self[trait]}" for trait in traits)
