"""Nova's roll: scoring thrown dice, and the exact odds of the same."""

from functools import lru_cache
from typing import NamedTuple

from dramatics.dice.roll import D10, Die, Odds, Thrown
from dramatics.dice.spread import Spread, exploding, run_of

FACE = 0.1
NEVER = 11  # a face that no die shows


class Roll(NamedTuple):
    """With no dice, this is the chance die."""

    dice: int
    target: int = 8
    again: int = 10
    rote: bool = False
    autos: int = 0
    difficulty: int = 0
    toll: int = 0  # the successes that Difficulty takes
    is_damage: bool = False  # damage has no chance die, and cannot botch

    @property
    def can_act(self) -> bool:
        return self.dice > 0 or not self.is_damage

    def as_thrown(self) -> "Roll":
        if self.dice or self.is_damage:
            return self
        return self._replace(dice=1, target=10, again=NEVER, rote=False)

    def odds(self) -> Odds:
        return _odds(self.as_thrown())

    def throw(self, d10: D10) -> Thrown:
        roll = self.as_thrown()

        def die(*, extra: bool = False) -> Die:
            face = d10()
            return Die(
                face, "hit" if face >= roll.target else "one" if face == 1 else "miss", extra
            )

        dice = [die() for _ in range(roll.dice)]
        if roll.rote:
            dice = [each if each.mark == "hit" else each._replace(mark="rethrown") for each in dice]
            dice += [die() for each in dice if each.mark == "rethrown"]
        for each in dice:  # grows as dice earn extra dice
            if each.face >= roll.again:
                dice.append(die(extra=True))
        marks = [each.mark for each in dice]
        hits = marks.count("hit")
        botched = not (hits or roll.autos or roll.is_damage) and "one" in marks
        return Thrown(tuple(dice), max(0, hits + roll.autos - roll.toll), botched)


@lru_cache(maxsize=256)
def _odds(roll: Roll) -> Odds:
    miss, again = (roll.target - 1) * FACE, (NEVER - roll.again) * FACE
    die = run_of(again) + Spread([miss, (roll.again - roll.target) * FACE])
    dull = miss - FACE  # neither a hit nor a 1
    if roll.rote:
        die, dull = die.from_(1) | die.scaled(miss), miss * dull
    botch = 0.0
    if not (roll.autos or roll.is_damage):
        botch = die.exactly(0) ** roll.dice - dull**roll.dice
    net = exploding(die, again, roll.dice).shifted(roll.autos - roll.toll)
    return Odds(Spread([net.under(1) - botch]) | net.from_(1), botch)
