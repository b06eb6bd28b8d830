"""Plots as inline SVG, each with its figures as text."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate

from dramatics.attempts.plots import Bars, Curves, Ladder, Plot, Ruler
from dramatics.inputs.words import percent
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, icon

WIDTH, HEIGHT = 320, 66
TOP, FLOOR = 13, 52  # the band that marks are drawn in
RUNG, LETTER = 14, 6.3  # the height of a ladder's bars, and the width of a letter on one
SMALL_LETTER, SMALL_LINE = 5.6, 8  # the room that the small type takes


def plot(drawing: Plot) -> Html:
    if isinstance(drawing, Bars):
        return _bars(drawing)
    if isinstance(drawing, Ladder):
        return _ladder(drawing)
    return _curves(drawing) if isinstance(drawing, Curves) else _ruler(drawing)


def foldable(drawing: Callable[[], Plot | None], *, folded: bool) -> Child:
    """Draw a dock's chart under the button that folds it. A folded one is not worked out."""
    toggle = button(
        icon("chart"),
        "fold_chart",
        int(not folded),
        kind="bare.fold-chart",
        aria_label="The chart",
        aria_expanded=str(not folded).lower(),
        id="fold-chart",
    )
    if folded:
        return toggle
    drawn = drawing()
    return drawn and [toggle, plot(drawn)]


def _figure(
    title: str, marks: Child, words: str, legend: Child = None, height: int = HEIGHT
) -> Html:
    svg = h("svg", marks, viewBox=f"0 0 {WIDTH} {height}", role="img", aria_label=words)
    return h("figure.plot", svg, legend or h("figcaption", title))


def _text(words: str, x: float, y: float, kind: str = "") -> Html:
    return _placed(words, round(x), round(y), kind)


@lru_cache(maxsize=512)
def _placed(words: str, x: int, y: int, kind: str) -> Html:
    return h(f"text.{kind}", words, x=x, y=y)


def _legible(row: Sequence[tuple[str, float]], step: float, first: Sequence[int]) -> set[int]:
    """Which of a row of words, each at its height, fit. Those that come `first` win."""
    if all(len(words) * SMALL_LETTER <= step for words, _ in row):
        return set(first)

    def clash(a: int, b: int) -> bool:
        width = (len(row[a][0]) + len(row[b][0])) / 2 * SMALL_LETTER
        return width > abs(a - b) * step and abs(row[a][1] - row[b][1]) < SMALL_LINE

    drawn: set[int] = set()
    for number in first:
        if not any(clash(number, other) for other in drawn):
            drawn.add(number)
    return drawn


def _bars(drawing: Bars) -> Html:
    bars = drawing.bars
    tallest = max(bar.height for bar in bars) or 1
    step = min(WIDTH / len(bars), 64)
    left = (WIDTH - step * len(bars)) / 2
    talls = [max(1.5, (FLOOR - TOP) * bar.height / tallest) for bar in bars]
    by_height = sorted(range(len(bars)), key=lambda number: -bars[number].height)
    texts = _legible([(bar.text, talls[n]) for n, bar in enumerate(bars)], step, by_height)
    labels = _legible([(bar.label, 0) for bar in bars], step, by_height)
    marks: list[Child] = []
    for number, (label, _, text, tone) in enumerate(bars):
        x, tall = left + number * step, talls[number]
        outline = f"M{x + 2:.1f} {FLOOR}v{-tall:.1f}h{step - 4:.1f}V{FLOOR}z"
        marks += [
            h(f"path.{tone}", d=outline),
            number in texts
            and _text(
                text, x + step / 2, FLOOR - tall - 4, "small" if len(text) * 6 > step else ""
            ),
            number in labels
            and _text(
                label, x + step / 2, HEIGHT - 2, "axis.small" if len(label) * 6 > step else "axis"
            ),
        ]
    return _figure(drawing.title, marks, "; ".join(f"{bar.label}: {bar.text}" for bar in bars))


def _ladder(drawing: Ladder) -> Html:
    bars, left = drawing.bars, 46
    longest = max(bar.height for bar in bars) or 1
    marks = []
    for number, (label, chance, text, tone) in enumerate(bars):
        top, long = number * RUNG, max(1.5, (WIDTH - left) * chance / longest)
        fits = len(label) * LETTER <= WIDTH - left
        marks += [
            h(f"path.rung.{tone}", d=f"M{left} {top}h{long:.1f}v{RUNG - 1}H{left}z"),
            _text(text, left - 4, top + RUNG - 4, "end"),
            _text(label, left + 6, top + RUNG - 4, "start" if fits else "start.small"),
        ]
    words = "; ".join(f"{bar.label}: {bar.text}" for bar in bars)
    return _figure(drawing.title, marks, words, height=len(bars) * RUNG)


def _curves(drawing: Curves) -> Html:
    left, right, top = 34, WIDTH - 8, 6
    last = len(drawing.series[0].chances) - 1

    def points(chances: Sequence[float]) -> list[str]:
        return [
            f"{left + (right - left) * i / last:.1f} {FLOOR - (FLOOR - top) * chance:.1f}"
            for i, chance in enumerate(chances)
        ]

    columns = zip(*(series.chances for series in drawing.series), strict=True)
    edges = list(map(points, zip(*(accumulate(c, initial=0.0) for c in columns), strict=True)))
    marks = [
        h(f"path.{series.tone}", d=f"M{'L'.join([*edges[i + 1], *edges[i][::-1]])}z")
        for i, series in enumerate(drawing.series)
    ]
    for share in (0, 0.5, 1):
        y = FLOOR - (FLOOR - top) * share
        marks += [
            h("path.grid", d=f"M{left} {y}H{right}"),
            _text(f"{share:.0%}", 15, y + 4, "axis"),
        ]
    steps = range(last, 0, -(last // 11 + 1))[::-1]
    marks += [_text(str(i), left + (right - left) * i / last, HEIGHT - 2, "axis") for i in steps]
    legend = [
        h("li", h(f"i.{tone}"), f"{label} ", h("b", percent(chances[-1])))
        for label, tone, chances in drawing.series
    ]
    label, _, chances = drawing.series[0]
    words = "; ".join(f"{label} by {drawing.step} {i}: {percent(chances[i])}" for i in steps)
    key = h("figcaption", h("ul.legend", h("li", f"By {drawing.step}:"), legend))
    return _figure(drawing.title, marks, f"{drawing.title}. {words}", key)


def _ruler(drawing: Ruler) -> Html:
    span = (WIDTH - 30) / drawing.bands[-1][1]
    marks, start = [], 0.0
    for number, (label, far, words) in enumerate(drawing.bands):
        end = far * span
        marks += [
            h(f"path.success.band{number}", d=f"M{start:.0f} 24H{end - 2:.0f}v14H{start:.0f}z"),
            _text(label, (start + end) / 2, 52),
            _text(f"to {words}", (start + end) / 2, 65, "axis.small"),
        ]
        start = end
    x = min(max(drawing.mark * span, 5), WIDTH - 12)
    marks += [
        h("path.botch", d=f"M{x:.0f} 25l-5-9h10z"),
        _text(
            drawing.mark_label,
            min(max(x, 30), WIDTH - (94 if len(drawing.mark_label) > 9 else 24)),
            11,
        ),
    ]
    words = "; ".join(f"{label} to {far}" for label, _, far in drawing.bands)
    return _figure(
        drawing.title, marks, f"{words}. The target is at {drawing.mark_label}.", height=70
    )
