"""One side's successes against the other's."""

from typing import NamedTuple

from dramatics.dice.spread import Spread, hedged


class Comparison(NamedTuple):
    win: float
    tie: float
    lose: float


def compare(ours: Spread, theirs: Spread) -> Comparison:
    margin = ours + -theirs
    can_win, can_lose = ours.most > theirs.low, theirs.most > ours.low
    can_tie = ours.most >= theirs.low and theirs.most >= ours.low
    return Comparison(
        hedged(margin.at_least(1), possible=can_win, certain=not (can_tie or can_lose)),
        hedged(margin.exactly(0), possible=can_tie, certain=not (can_win or can_lose)),
        hedged(margin.under(0), possible=can_lose, certain=not (can_win or can_tie)),
    )


def holds(ours: Spread, theirs: Spread, *, whole: bool) -> float:
    """The chance of no fewer successes than theirs. `whole`: `ours` leaves no outcome out."""
    return hedged(
        (ours + -theirs).at_least(0),
        possible=bool(ours.chances) and ours.most >= theirs.low,
        certain=whole and ours.low >= theirs.most,
    )
