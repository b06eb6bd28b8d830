"""What an answer wants drawn. The views decide how."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from dramatics.dice.spread import Spread
from dramatics.inputs.words import percent

Tone = Literal["success", "failure", "botch", "even"]
MOST_BARS, MOST_RUNGS = 9, 6
_WORTH_A_BAR = 0.01


class Bar(NamedTuple):
    label: str
    height: float
    text: str
    tone: Tone


class Bars(NamedTuple):
    title: str
    bars: Sequence[Bar]


class Series(NamedTuple):
    label: str
    tone: Tone
    chances: Sequence[float]


class Curves(NamedTuple):
    """Shares of 1, stacked, from before the first step to after the last."""

    title: str
    step: str
    series: Sequence[Series]


class Ruler(NamedTuple):
    """Bands along a line, as (label, far end, that end in words), and a mark on it."""

    title: str
    bands: Sequence[tuple[str, float, str]]
    mark: float
    mark_label: str


class Ladder(NamedTuple):
    """Bars that lie one above another, so that their labels can be long."""

    title: str
    bars: Sequence[Bar]


Plot = Bars | Curves | Ruler | Ladder


def ladder_of(scores: Spread, needed: int, botch: float, meaning: Callable[[int], str]) -> Ladder:
    """Draw what the successes mean. `scores` counts a botch among those that fail."""
    chances: dict[str, float] = {}
    for score, chance in scores.from_(needed):
        if chance > 0:
            chances[meaning(score)] = chances.get(meaning(score), 0) + chance
    rungs = list(chances.items())
    less = more = ""
    while len(rungs) > MOST_RUNGS:  # the less likely end joins its neighbour
        if rungs[0][1] < rungs[-1][1]:
            rungs[:2], less = [(rungs[1][0], rungs[0][1] + rungs[1][1])], ", or less"
        else:
            rungs[-2:], more = [(rungs[-2][0], rungs[-2][1] + rungs[-1][1])], ", or more"
    ends = {0: less, len(rungs) - 1: more}
    rows: list[tuple[str, float, Tone]] = [("Botch", botch, "botch")] if botch else []
    if (fails := scores.under(needed) - botch) > 0:
        rows.append(("Fails", fails, "failure"))
    rows += [(words + ends.get(n, ""), p, "success") for n, (words, p) in enumerate(rungs)]
    bars = [Bar(words, chance, percent(min(chance, 1)), tone) for words, chance, tone in rows]
    return Ladder("What comes of it", bars)


def bars_of(spread: Spread, edge: int, label: Callable[[int], str]) -> list[Bar]:
    """A few bars that cover the whole spread. Those from `edge` up are successes."""
    likely = [number for number, chance in spread if chance >= _WORTH_A_BAR] or [spread.low]
    first, last = likely[0], likely[-1]
    if spread.low < edge <= first:
        first = edge - 1
    if last < edge <= spread.high:
        last += 1
    width = (last - first) // MOST_BARS + 1
    starts = list(range(first - (first - edge) % width, last + 1, width))
    if starts[-1] < edge <= spread.high:
        starts.append(edge)
    if spread.low < edge <= starts[0]:
        starts.insert(0, edge - 1)
    bars = []
    for start, stop in zip(starts, [*starts[1:], spread.high + 1], strict=True):
        begin = spread.low if start == starts[0] else start
        chance = spread.from_(begin).under(stop)
        if stop - begin == 1:
            text = label(begin)
        elif start == starts[0]:
            text = f"≤{label(stop - 1)}"
        else:
            text = (
                f"{label(begin)}+" if start == starts[-1] else f"{label(begin)}…{label(stop - 1)}"
            )
        tone: Tone = "success" if begin >= edge else "failure"
        bars.append(Bar(text, chance, percent(min(chance, 1)), tone))
    return bars
