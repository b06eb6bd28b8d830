"""All that a game needs to declare its tracks, and Willpower, which every game has."""

from typing import Any

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Health, Track
from dramatics.calculator.gauges import Box, Gauge, Rest
from dramatics.inputs.common import WILLPOWER_LEFT
from dramatics.inputs.kinds import AnyInput, Count

__all__ = ["Box", "Gauge", "Health", "Rest", "Track", "Willpower", "willpower_spent"]


class Willpower(Track):
    name = "willpower"
    types = ("spent", "lost")
    purse = WILLPOWER_LEFT
    unit = "Willpower"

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
