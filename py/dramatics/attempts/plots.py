"""What an answer wants drawn. The views decide how."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from dramatics.dice.spread import Spread
from dramatics.inputs.words import percent

Tone = Literal["success", "failure", "botch", "even"]
MOST_BARS = 9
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


Plot = Bars | Curves | Ruler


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
