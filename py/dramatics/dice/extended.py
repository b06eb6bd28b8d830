"""Odds over several rolls."""

from typing import NamedTuple

from dramatics.dice.roll import Odds
from dramatics.dice.spread import NOTHING, Spread, hedged


class Progress(NamedTuple):
    """After some roll: the chance of having got there, and of a botch having ended it."""

    done: float
    ended: float


def extended(odds: Odds, needed: int, rolls: int, on_botch: str, start: int = 0) -> list[Progress]:
    """Successes add up from `start`. The result's first entry is before any roll."""
    if start >= needed:
        return [Progress(1.0, 0.0)] * (rolls + 1)
    gain = odds.counted if on_botch == "ignore" else odds.successes
    least = odds.counted.low
    totals, done, ended = Spread.always(start), 0.0, 0.0
    course = [Progress(0.0, 0.0)]
    for roll in range(1, rolls + 1):
        botched = totals.total * odds.botch
        totals += gain
        done += totals.at_least(needed)
        totals = totals.below(needed) | (Spread([botched]) if on_botch == "reset" else NOTHING)
        totals = totals.pruned()
        ended += botched if on_botch == "end" else 0
        possible, certain = start + gain.most * roll >= needed, start + least * roll >= needed
        course.append(Progress(hedged(done, possible=possible, certain=certain), ended))
    return course


def retried(odds: Odds, needed: int, rolls: int, on_botch: str) -> list[Progress]:
    """Each roll stands alone, and one that reaches `needed` is enough."""
    chance = odds.chance(needed)
    short = Spread([odds.successes.under(needed), chance])
    course = extended(Odds(short, odds.botch), 1, rolls, on_botch)
    if chance == 1:
        return [course[0], *[Progress(1.0, 0.0)] * rolls]
    return course
