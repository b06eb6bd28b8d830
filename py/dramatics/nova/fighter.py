"""Someone in a forecast fight."""

from collections.abc import Mapping
from typing import Any

from dramatics.attempts.fighter import Hurt, Stance
from dramatics.attempts.pool import total
from dramatics.calculator.answer import only
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.combat.combatant import Combatant
from dramatics.inputs.question import Question
from dramatics.inputs.words import count
from dramatics.nova.attacking import ARMOR, DEFENSE, FIREARMS, SHARP, SKILLS, STYLE, WEAPON_DICE
from dramatics.nova.harm import BASHING, BOXES_LEFT, LETHAL, NovaVictim
from dramatics.nova.reflexes import rating_of
from dramatics.nova.rolling import WOUND_PENALTY
from dramatics.nova.traits import DEXTERITY, MEGA, SOAK, STAMINA, STRENGTH
from dramatics.nova.wounds import boxes_for, penalty_at


class NovaFighter(Combatant):
    def __init__(self, who: str, ask: Question, attack: Calculator) -> None:
        super().__init__(who, ask, attack)
        track = NovaVictim(ask).track
        self.hurt = Hurt(track.boxes - sum(track.wounds), *track.wounds[:2])
        self.rating = total(rating_of(ask))

    def stance(self, round_: int, left: int) -> Stance:  # noqa: ARG002
        return penalty_at(left)

    def attacking(self, stance: Stance) -> Mapping[str, Any]:
        return {WOUND_PENALTY.name: stance}

    @staticmethod
    def in_brief(ask: Question) -> list[str]:
        skill = next(each for each in SKILLS if each.name == ask[STYLE])
        attribute = DEXTERITY if skill is FIREARMS else STRENGTH
        boxes = boxes_for(ask[STAMINA], ask[MEGA[STAMINA]])
        left = ask.get(BOXES_LEFT, max(0, boxes - ask[BASHING] - ask[LETHAL]))
        rated = [e for e in (MEGA[attribute], MEGA[STAMINA], DEFENSE, ARMOR, SOAK) if ask[e]]
        return [
            f"{skill.label} {ask[attribute] + ask[skill] + ask[WEAPON_DICE]}",
            *map(ask.dots, rated),
            *only((left < boxes, f"{count(left, 'box', 'boxes')} left" if left else "Down")),
        ]

    @staticmethod
    def idle(ask: Question) -> set[str]:
        unused = {skill.name for skill in SKILLS} - {ask[STYLE]}
        if ask[STYLE] == FIREARMS.name:
            return {*unused, STRENGTH.name, MEGA[STRENGTH].name, SHARP.name}
        return unused
