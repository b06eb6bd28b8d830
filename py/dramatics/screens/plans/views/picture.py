"""A plan as a picture: a bar for each step, and a line for the chance of getting that far."""

from collections.abc import Sequence

from dramatics.calculator.plans.steps import in_a_row
from dramatics.inputs.words import percent
from dramatics.screens.widgets.html import Html, h

WIDTH, HEIGHT = 320, 72
TOP, FLOOR = 15, 57
MARGIN = 46  # at the right, for what is left at the end
NARROW = 36  # a bar with no room for a long figure
CAPTION = "Bars: each step. Line: all of them so far."


def _level(chance: float) -> float:
    return FLOOR - (FLOOR - TOP) * chance


def picture(chances: Sequence[float], weak: int | None) -> Html:
    wide = (WIDTH - MARGIN) / len(chances)
    weak = weak if weak is not None and chances[weak] < 1 else None
    so_far = [in_a_row(chances[:number]) for number in range(1, len(chances) + 1)]
    marks, words = [], []
    for index, chance in enumerate(chances):
        x, is_weak = index * wide, index == weak
        style = (".small" if wide < NARROW else "") + (".weak" if is_weak else "")
        said = _brief(chance) if wide < NARROW else percent(chance)
        marks += [
            _bar("even", x, wide, 1),
            _bar("botch" if is_weak else "success", x, wide, chance),
            _text(style, said, x + wide / 2, TOP - 4),
            _text(".weak" if is_weak else ".axis", _number(index, weak), x + wide / 2, HEIGHT - 2),
        ]
        step = f"Step {index + 1}{', the weak link' if is_weak else ''}"
        words.append(f"{step}: {percent(chance)}, leaving {percent(so_far[index])}")
    stairs = "".join(f"V{_level(each):.1f}h{wide:.1f}" for each in so_far)
    marks += [
        h("path.so-far", d=f"M0 {_level(so_far[0]):.1f}{stairs}"),
        _text(".whole", percent(so_far[-1]), WIDTH - MARGIN / 2 + 2, _level(so_far[-1]) + 4),
    ]
    svg = h("svg", marks, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label="; ".join(words))
    return h("figure.plot.plan-plot", svg, h("figcaption", CAPTION))


def _number(index: int, weak: int | None) -> str:
    return f"▲{index + 1}" if index == weak else str(index + 1)


def _brief(chance: float) -> str:
    """The list has the whole figure."""
    if chance in (0, 1):
        return percent(chance)
    return ">99" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}"


def _bar(tone: str, x: float, wide: float, chance: float) -> Html:
    outline = f"M{x + 1.5:.1f} {FLOOR}V{_level(chance):.1f}h{wide - 3:.1f}V{FLOOR}z"
    return h(f"path.{tone}", d=outline)


def _text(classes: str, words: str, x: float, y: float) -> Html:
    return h(f"text{classes}", words, x=f"{x:.0f}", y=f"{y:.0f}")
