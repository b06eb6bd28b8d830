"""A plan as a picture: how much of the chance gets through each step."""

from collections.abc import Sequence

from dramatics.calculator.steps import in_a_row, weakest
from dramatics.inputs.words import percent
from dramatics.page.html import Html, h

WIDTH, HEIGHT = 320, 78
TOP, FLOOR = 15, 63
MARGIN = 40  # at the right, for what is left at the end
CAPTION = "Each step’s chance, and how much of the whole gets through"


def picture(chances: Sequence[float]) -> Html:
    """A column for each step: what comes through it, under what is lost there."""
    wide, tall = (WIDTH - MARGIN) / len(chances), FLOOR - TOP
    weak = weakest(chances) if len(chances) > 1 and min(chances) < 1 else None
    marks, before, words = [], 1.0, []
    for index, chance in enumerate(chances):
        after, x = in_a_row(chances[: index + 1]), index * wide
        top, through = FLOOR - tall * before, FLOOR - max(1, tall * after)
        size = ".small" if wide < 36 else ""
        said = percent(chance) if wide >= 36 or 0.0995 <= chance <= 0.99 else _brief(chance)
        marks += [
            _block("botch" if index == weak else "even", x, wide, top, through),
            _block("success" if after else "failure", x, wide, through, FLOOR),
            _text(f"{size}.weak" if index == weak else size, said, x + wide / 2, top - 4),
            _text(".axis", f"{'▲' if index == weak else ''}{index + 1}", x + wide / 2, HEIGHT - 2),
        ]
        link = ", the weak link" if index == weak else ""
        words.append(f"Step {index + 1}{link}: {percent(chance)}, leaving {percent(after)}")
        before = after
    level = min(FLOOR, FLOOR - tall * before + 4)
    marks.append(_text(".whole", percent(before), WIDTH - MARGIN / 2, level))
    svg = h("svg", marks, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label="; ".join(words))
    return h("figure.plot.plan-plot", svg, h("figcaption", CAPTION))


def _brief(chance: float) -> str:
    """For a narrow column. The list has the whole figure."""
    if chance in (0, 1):
        return percent(chance)
    return ">99" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}"


def _block(tone: str, x: float, wide: float, top: float, bottom: float) -> Html:
    return h(f"path.{tone}", d=f"M{x + 1:.1f} {top:.1f}h{wide - 2:.1f}V{bottom:.1f}H{x + 1:.1f}z")


def _text(classes: str, words: str, x: float, y: float) -> Html:
    return h(f"text{classes}", words, x=f"{x:.0f}", y=f"{y:.0f}")
