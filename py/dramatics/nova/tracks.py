"""What changes on a Nova sheet in play."""

from collections.abc import Sequence
from typing import Any

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.tracks import Box, Gauge, Health
from dramatics.inputs.kinds import AnyInput, Count
from dramatics.nova.rolling import WOUND_PENALTY
from dramatics.nova.traits import KIND, MEGA, STAMINA
from dramatics.nova.wounds import DEAD, boxes_for, fate_of, penalty_at, struck

MOST_BOXES = 60
EXTRA = "extra"


class NovaHealth(Health):
    def boxes(self, character: Character) -> int:
        ratings = character.ratings()
        usual = boxes_for(ratings[STAMINA.name], ratings[MEGA[STAMINA].name])
        return usual + character.extra_boxes.get(EXTRA, 0)

    def level(self, character: Character) -> str:
        if fate := fate_of(character.wounds, self.boxes(character)):
            return fate
        if not self.left(character):
            return "down"
        return "hurt" if any(character.wounds) else "unhurt"

    def dead(self, character: Character) -> bool:
        return self.level(character) == DEAD

    def dice_lost(self, character: Character, traits: Sequence[str]) -> int:  # noqa: ARG002
        return int(self.inputs(character)[WOUND_PENALTY.name])

    def after(self, character: Character, effect: Effect) -> Character:
        wounds = struck(character.wounds, self.boxes(character), effect.type, effect.amount)
        return character._replace(wounds=wounds)

    def inputs(self, character: Character) -> dict[str, int | str]:
        return {
            KIND.name: character.kind or KIND.default,
            WOUND_PENALTY.name: penalty_at(self.left(character)),
            "boxes_left": self.left(character),
            "bashing": character.wounds.bashing,
            "lethal": character.wounds.lethal,
        }

    def gauges(self, character: Character) -> list[Gauge]:
        size = self.boxes(character)
        boxes = [
            Box(f"Box {number}", f"−{lost}" if (lost := penalty_at(size - number)) else "", mark)
            for number, mark in enumerate(character.wounds.marks(size), 1)
        ]
        text, lost = self.level(character).title(), penalty_at(self.left(character))
        usual = not any(character.wounds)
        return [Gauge(self.name, f"{text} (−{lost})" if lost else text, boxes, usual=usual)]

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        extra = character.extra_boxes.get(EXTRA, 0)
        room = max(0, MOST_BOXES - self.boxes(character))
        more = Count("extra_boxes", "Extra health boxes", 0, (0, extra + room), section="modifiers")
        kind = KIND.but(label="Kind", section="modifiers")
        return [(kind, character.kind or KIND.default), (more, extra)]

    def edited(self, character: Character, name: str, value: Any) -> Character:
        if name == KIND.name:
            return character._replace(kind=value)
        return self.within_limits(character._replace(extra_boxes={EXTRA: value}))
