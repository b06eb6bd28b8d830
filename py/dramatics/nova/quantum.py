"""A nova's Quantum pool, which a table's own powers can cost."""

from typing import Any

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.states import WITH_THE_SCENE, endings
from dramatics.calculator.tracks import Gauge, Rest, Track
from dramatics.inputs.kinds import AnyInput, Count
from dramatics.nova.traits import KIND, QUANTUM

# What is spent is kept, so that a full pool stays full when Quantum rises.
SPENT = "quantum_spent"


def pool_for(quantum: int) -> int:
    return 20 + 2 * quantum


def _most(character: Character) -> int:
    is_nova = (character.kind or KIND.default) == KIND.default
    return pool_for(character.ratings()[QUANTUM.name]) if is_nova else 0


class QuantumPool(Track):
    name = QUANTUM.name
    types = ("spent", "gained")
    unit = "Quantum"

    def left(self, character: Character) -> int:
        return max(0, _most(character) - character.lasting.get(SPENT, 0))

    def after(self, character: Character, effect: Effect) -> Character:
        change = effect.amount if effect.type == "gained" else -effect.amount
        return self.edited(character, "", max(0, self.left(character) + change))

    def said(self, effect: Effect) -> str:
        return f"{'regains' if effect.type == 'gained' else 'spends'} {effect.amount} Quantum"

    def obstacle(self, character: Character, effect: Effect) -> str:
        if effect.type == "spent" and (left := self.left(character)) < effect.amount:
            return f"has {left} Quantum left, and this takes {effect.amount}"
        return ""

    def gauges(self, character: Character) -> list[Gauge]:
        left, most = self.left(character), _most(character)
        text = f"Quantum {left}/{most}"
        return [Gauge(self.name, text, share=(left, most), usual=left == most)] if most else []

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        most = _most(character)
        field = Count("quantum_pool", "Quantum pool", 0, (0, most))
        return [(field, self.left(character))] if most else []

    def edited(self, character: Character, name: str, value: Any) -> Character:  # noqa: ARG002
        return character.under(SPENT, _most(character) - value)


def rests(character: Character) -> list[Rest]:
    offered = []
    if effects := endings(character.states(), WITH_THE_SCENE):
        offered.append(
            Rest("scene", "End the scene", effects, "The scene is over.", ends=WITH_THE_SCENE)
        )
    if spent := _most(character) - QuantumPool().left(character):
        refill = [Effect(QuantumPool.name, "gained", spent)]
        offered.append(Rest("recharge", "Refill Quantum", refill, "The Quantum is back."))
    return offered
