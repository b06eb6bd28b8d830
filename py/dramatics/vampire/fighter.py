"""Someone in a forecast fight: her wounds, her Celerity and the blood that pays for it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.ending import Aftermath
from dramatics.attempts.fighter import Contender, Hurt, Stance
from dramatics.attempts.harm import Harm, soaked
from dramatics.attempts.pool import total
from dramatics.calculator.answer import only
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Wounds
from dramatics.calculator.combat.combatant import Combatant
from dramatics.dice.roll import Roll
from dramatics.dice.spread import Spread
from dramatics.inputs.question import Question
from dramatics.vampire.attacking import DISTANCE, blows_of, strike_of
from dramatics.vampire.harm import BASHING, Victim, boxes_left, level_with
from dramatics.vampire.reflexes import rating_of
from dramatics.vampire.rolling import EDITION
from dramatics.vampire.traits import (
    ARMOR,
    BLOOD,
    BRAWL,
    CELERITY,
    FIREARMS,
    FORTITUDE,
    HEALTH,
    KIND,
    MELEE,
    POTENCE,
    STRENGTH,
    WOUNDS,
)
from dramatics.vampire.weapons import WEAPON, WEAPONS
from dramatics.vampire.wounds import DEAD, struck

# The first level with each penalty, so that levels which cost the same dice are one stance.
_ALIKE = {lost: level for level, lost in reversed(WOUNDS.items())}


def _level(left: int) -> str:
    return level_with(max(left, 1))


@lru_cache(maxsize=4096)
def _kills(kind: str, hurt: Hurt, damage: str, levels: int) -> bool:
    return struck(kind, Wounds(hurt.bashing), hurt.bashing + hurt.left, damage, levels)[1] == DEAD


class VampireFighter(Combatant):
    may_die = True

    def __init__(self, who: str, ask: Question, attack: Calculator) -> None:
        super().__init__(who, ask, attack)
        self.kind, self.celerity, self.v20 = ask[KIND], ask[CELERITY], ask[EDITION] == "v20"
        self.blood = 0 if self.kind == "mortal" else ask[BLOOD]
        self.bashing_saves = self.kind != "vampire"
        self.hurt = Hurt(boxes_left(ask), ask[BASHING])
        self._hits: dict[Stance, tuple[float, defaultdict[Roll, float]]] = {}
        self.rating = total(rating_of(ask, _level(self.hurt.left)))

    def _paid(self, round_: int) -> int:
        """The blood that she spends on Celerity in a round."""
        price = self.celerity if self.v20 else min(self.celerity, 1)
        return max(0, min(price, self.blood - price * (round_ - 1)))

    def actions(self, round_: int) -> int:
        if self.v20:
            return 1 + self._paid(round_)
        return 1 + (self.celerity if round_ > 1 and self._paid(round_ - 1) else 0)

    def upkeep(self, round_: int) -> Sequence[Effect]:
        return in_effect(Effect(BLOOD.name, "spent", self._paid(round_), self.who))

    def stance(self, round_: int, left: int) -> Stance:
        return _ALIKE[WOUNDS[_level(left)]], self.celerity - self._paid(round_) if self.v20 else 0

    def attacking(self, stance: Stance) -> Mapping[str, Any]:
        health, celerity = cast(tuple[str, int], stance)
        return {HEALTH.name: health, CELERITY.name: celerity}

    def harm(self, stance: Stance, target: Contender) -> Harm:
        """Whether she hits, and with how many dice, is the same against every target."""
        ask = self.asking(stance, target, target.hurt)
        blow = blows_of(ask, Victim(ask.opp))
        if stance not in self._hits:
            strike, damages = strike_of(ask), defaultdict[Roll, float](float)
            scores = strike.odds.counted if strike else Spread.always(0)
            for successes, chance in scores.outcomes():
                if successes:
                    damages[blow(successes).damage.roll] += chance
            self._hits[stance] = scores.exactly(0), damages
        (misses, damages), (_, soak, lands) = self._hits[stance], blow(1)
        return [(Aftermath(), misses), *soaked(damages, soak.roll if soak else None, lands)]

    def killed_by(self, hurt: Hurt, damage: str, levels: int) -> bool:
        return _kills(self.kind, hurt, damage, levels)

    def notes(self) -> list[str]:
        key = self.ask[WEAPON]
        weapon = WEAPONS[key]
        far = weapon.range_yards and self.ask[DISTANCE] > 2 * weapon.range_yards
        return only(
            (key == "bite", "Only damage counts here, so a bite needs no clinch."),
            (key == "stake", "Only damage counts here, so a stake does not hold."),
            (key in ("clinch", "tackle"), f"Only damage counts here, so a {key} stops nobody."),
            (far, f"{self.name} is out of range, and does no harm."),
        )

    @staticmethod
    def in_brief(ask: Question) -> list[str]:
        weapon, left = WEAPONS[ask[WEAPON]], boxes_left(ask)
        rated = [each for each in (POTENCE, CELERITY, FORTITUDE, ARMOR) if ask[each]]
        return [
            f"{weapon.name} {ask[weapon.attribute] + ask[weapon.ability]}",
            *only((ask[KIND] != KIND.default, KIND.options[ask[KIND]])),
            *map(ask.dots, rated),
            *only((left < len(WOUNDS), _level(left).title() if left else "Down")),
        ]

    @staticmethod
    def idle(ask: Question) -> set[str]:
        weapon, kind = WEAPONS[ask[WEAPON]], ask[KIND]
        unused = [each for each in (BRAWL, MELEE, FIREARMS) if each is not weapon.ability]
        return {
            *(each.name for each in unused),
            *(() if weapon.adds_strength else (STRENGTH.name, POTENCE.name)),
            *only((kind == "mortal", FORTITUDE.name), (kind == "vampire", BASHING.name)),
            *only((kind == "mortal" or not ask[CELERITY], BLOOD.name)),
        }
