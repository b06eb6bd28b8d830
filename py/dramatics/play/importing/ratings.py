"""A rating as sheets write it: `3`, `4/7`, `10th`, `●●●○○`, `***` or `OOO`."""

import re

_FILLED, _EMPTY = "●•⬤⚫◉■◆★∙·", "○◦⚪◯□◇☆"
_DOT = f"[{_FILLED}{_EMPTY}]"
RATING = (
    r"\d{1,3}(?:th| ?/ ?\d{1,2})?(?!\w|[.,]\d)"
    rf"|(?:{_DOT}(?: ?{_DOT}){{0,59}}[o0]{{0,10}}|[*x]{{1,30}}[o0{_EMPTY}]{{0,10}}|o{{1,30}})"
    r"(?![^\W_]|\*)"
)


def circles_are_empty(text: str) -> bool:
    """Whether this sheet uses the letter O for an empty dot, as in `**OOO`."""
    return bool(re.search(rf"(?i)(?<![a-z])[{_FILLED}*x]+o+\b", text))


def read_rating(text: str, *, empty_circles: bool) -> tuple[int, int | None]:
    """The rating, and what it is out of, if that is given."""
    if numbers := re.match(r"(\d+)(?: ?/ ?(\d+))?", text):
        return int(numbers[1]), int(numbers[2]) if numbers[2] else None
    filled = sum(mark in f"{_FILLED}*xX" for mark in text)
    if filled or empty_circles:
        return filled, None
    return text.count("O") or text.count("o"), None
