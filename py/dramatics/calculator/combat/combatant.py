"""A fighter made from her inputs, who strikes by her game's `attack` calculator."""

from collections.abc import Mapping
from typing import Any

from dramatics.attempts.attempt import Attempt
from dramatics.attempts.fighter import Contender, Hurt, Stance
from dramatics.calculator.calculator import Calculator
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import FOES, MEMBERS
from dramatics.inputs.question import Question


def title_of(who: str, name: str = "") -> str:
    """Her name, or else her place."""
    if who in MEMBERS:
        return name.strip() or f"Fighter {MEMBERS.index(who) + 1}"
    return name.strip() or f"Foe {FOES.index(who) + 1}"


class Combatant(Contender):
    def __init__(self, who: str, ask: Question, attack: Calculator) -> None:
        self.who, self.ask, self._attack = who, ask, attack
        self.name = title_of(who, ask[NAME])
        self._as_target = {OPP + name: value for name, value in ask.given.items()}

    @staticmethod
    def in_brief(ask: Question) -> list[str]:
        """What matters most about her, in a few words each."""
        raise NotImplementedError

    @staticmethod
    def idle(ask: Question) -> set[str]:
        """Her inputs that make no difference, with the weapon that she has."""
        raise NotImplementedError

    def kinds(self) -> set[str]:
        """Give the kinds of roll that her attack is, for Merits to fit."""
        ask = Question(self._attack.inputs, self.ask.given)
        self._attack.rule(ask)
        return ask.kinds.get(ask.place, set())

    def notes(self) -> list[str]:
        return []

    def attacking(self, stance: Stance) -> Mapping[str, Any]:
        """The inputs of her attack that change in the course of a fight."""
        raise NotImplementedError

    def asking(self, stance: Stance, target: Contender, hurt: Hurt) -> Question:
        """What the `attack` calculator is asked."""
        assert isinstance(target, Combatant)
        track = {"boxes_left": hurt.left, "bashing": hurt.bashing, "lethal": hurt.lethal}
        given = {**self.ask.given, **self.attacking(stance), **target._as_target}
        given |= {OPP + name: boxes for name, boxes in track.items()}
        return Question(self._attack.inputs, given, self.ask.units)

    def attack(self, stance: Stance, target: Contender, hurt: Hurt) -> Attempt | None:
        return self._attack.rule(self.asking(stance, target, hurt)).attempt
