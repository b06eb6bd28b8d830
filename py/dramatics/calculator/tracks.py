"""What changes on a sheet in play. A game declares its tracks; the rest of the app asks them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.inputs.common import WILLPOWER_LEFT
from dramatics.inputs.kinds import AnyInput, Count

if TYPE_CHECKING:
    from dramatics.calculator.character import Character


class Box(NamedTuple):
    label: str
    penalty: str
    mark: str  # a kind of wound, or empty


class Gauge(NamedTuple):
    """A track at a glance: in words, and as boxes or as so much out of so much."""

    track: str
    text: str
    boxes: Sequence[Box] = ()
    share: tuple[int, int] | None = None
    usual: bool = False  # nothing worth a mention in passing
    lasting: bool = False  # it changes rolls until something ends it


class Rest(NamedTuple):
    """Something done between rolls, such as a night's sleep."""

    id: str
    label: str
    effects: Sequence[Effect]
    told: str
    everyone: bool = True  # the whole party does it together


class Track:
    name: str  # as effects call it
    types: Sequence[str]  # of the effects that it takes
    purse: Count | None = None  # the input that limits what one attempt may spend

    def after(self, character: Character, effect: Effect) -> Character:
        raise NotImplementedError

    def said(self, effect: Effect) -> str:
        """The effect, to follow a name: "takes 2 bashing"."""
        raise NotImplementedError

    def obstacle(self, character: Character, effect: Effect) -> str:  # noqa: ARG002
        """Why this sheet cannot take the effect, to follow her name. Empty if it can."""
        return ""

    def left(self, character: Character) -> int:  # noqa: ARG002
        return 0

    def within_limits(self, character: Character) -> Character:
        return character

    def inputs(self, character: Character) -> dict[str, int | str]:  # noqa: ARG002
        """What it puts into a calculator."""
        return {}

    def gauges(self, character: Character) -> list[Gauge]:  # noqa: ARG002
        return []

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:  # noqa: ARG002
        """What can be set by hand on the sheet, and each one's value."""
        return []

    def edited(self, character: Character, name: str, value: Any) -> Character:
        return character.rated(name, value)


class Health(Track):
    """Boxes, marked with wounds."""

    name = "health"
    types: Sequence[str] = ("bashing", "lethal", "aggravated")

    def boxes(self, character: Character) -> int:
        raise NotImplementedError

    def level(self, character: Character) -> str:
        raise NotImplementedError

    def boxes_to(self, character: Character, level: str) -> int:  # noqa: ARG002
        """How many boxes are marked at a health level."""
        return 0

    def left(self, character: Character) -> int:
        return max(0, self.boxes(character) - sum(character.wounds))

    def said(self, effect: Effect) -> str:
        return f"takes {effect.amount} {effect.type}"

    def within_limits(self, character: Character) -> Character:
        marks = character.wounds.marks(self.boxes(character))
        counts = {kind: marks.count(kind) for kind in character.wounds._fields}
        return character._replace(wounds=character.wounds._replace(**counts))

    def tapped(self, character: Character, box: int) -> Character:
        """A box goes from empty through each kind of wound, and back to empty."""
        cycle = ["", *character.wounds._fields, ""]
        marks = character.wounds.marks(self.boxes(character))
        mark = marks[min(box, len(marks) - 1)]
        change = {mark: -1, cycle[cycle.index(mark) + 1]: 1}
        return character._replace(wounds=character.wounds.plus(**change))


class Willpower(Track):
    name = "willpower"
    types = ("spent", "lost")
    purse = WILLPOWER_LEFT

    def _rating(self, character: Character) -> int:
        return character.ratings()[self.name]

    def left(self, character: Character) -> int:
        return max(0, self._rating(character) - character.willpower_spent)

    def after(self, character: Character, effect: Effect) -> Character:
        return self.edited(character, "", max(0, self.left(character) - effect.amount))

    def said(self, effect: Effect) -> str:
        return f"{'spends' if effect.type == 'spent' else 'loses'} {effect.amount} Willpower"

    def obstacle(self, character: Character, effect: Effect) -> str:
        if effect.type == "spent" and (left := self.left(character)) < effect.amount:
            return f"has {left} Willpower left, and this takes {effect.amount}"
        return ""

    def inputs(self, character: Character) -> dict[str, int | str]:
        return {WILLPOWER_LEFT.name: self.left(character)}

    def gauges(self, character: Character) -> list[Gauge]:
        left, most = self.left(character), self._rating(character)
        return [Gauge(self.name, f"Willpower {left}/{most}", share=(left, most))]

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        field = Count(WILLPOWER_LEFT.name, "Willpower left", 0, (0, self._rating(character)))
        return [(field, self.left(character))]

    def edited(self, character: Character, name: str, value: Any) -> Character:  # noqa: ARG002
        return character._replace(willpower_spent=self._rating(character) - value)


def willpower_spent(points: int) -> Effect:
    return Effect(Willpower.name, "spent", points)
