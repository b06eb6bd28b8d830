"""Odds over several rolls."""

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.dice.roll import Odds
from dramatics.dice.spread import NOTHING, Spread, hedged


class Progress(NamedTuple):
    """After some roll: the chance of having got there, and of a botch having ended it."""

    done: float
    ended: float


class Buildup(NamedTuple):
    progress: list[Progress]  # before any roll, and after each
    botched_at: Spread  # the totals at which a botch ended it
    short_at: Spread  # the totals at which the rolls ran out


def course(rolls: Sequence[Odds], needed: int, on_botch: str, start: Spread) -> Buildup:
    """Successes add up from `start`. Each roll has odds of its own."""
    if start.low >= needed:
        return Buildup([Progress(1.0, 0.0)] * (len(rolls) + 1), NOTHING, NOTHING)
    totals, done, fallen = start.below(needed), start.at_least(needed), NOTHING
    least, most = start.low, start.most
    progress = [Progress(done, 0.0)]
    for left, odds in zip(range(len(rolls), 0, -1), rolls, strict=True):
        gain = odds.counted if on_botch == "ignore" else odds.successes
        botched = totals.scaled(odds.botch)
        totals += gain
        done += totals.at_least(needed)
        totals = totals.below(needed)
        if on_botch == "end" or (on_botch == "reset" and left == 1):
            fallen |= botched
        elif on_botch == "reset":
            totals |= Spread([botched.total])
        totals = totals.pruned()
        least, most = least + odds.counted.low, most + gain.most
        chance = hedged(done, possible=most >= needed, certain=least >= needed)
        progress.append(Progress(chance, fallen.total if on_botch == "end" else 0.0))
    return Buildup(progress, fallen, totals)


def all_or_nothing(odds: Odds, needed: int) -> Odds:
    """A roll that stands alone: one success if it reaches `needed`, and otherwise none."""
    chance = odds.chance(needed)
    if chance == 1:
        return Odds(Spread.always(1))
    return Odds(Spread([odds.successes.under(needed), chance]), odds.botch)


def extended(odds: Odds, needed: int, rolls: int, on_botch: str, start: int = 0) -> list[Progress]:
    """Successes add up from `start`. The result's first entry is before any roll."""
    return course([odds] * rolls, needed, on_botch, Spread.always(start)).progress
