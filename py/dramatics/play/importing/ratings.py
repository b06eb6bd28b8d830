"""A rating as sheets write it: `3`, `4/7`, `10th`, `●●●○○`, `***` or `OOO`."""

import re

_FILLED, _EMPTY = "●•⬤⚫◉■◆★∙·🔴⭐", "○◦⚪◯□◇☆"
DOT = f"[{_FILLED}{_EMPTY}]"
RATING = (
    r"(?!00)\d{1,3}(?:th| ?/ ?\d{1,2})?(?!\w|[.,-]\d)"
    rf"|(?:{DOT}(?: ?{DOT}){{0,59}}[o0]{{0,10}}|[*x]{{1,30}}[o0{_EMPTY}]{{0,10}}"
    r"|(?-i:O{1,30}o{0,10}|o{1,30}))(?![^\W_]|\*)"
)


def filled_marks(ratings: list[str]) -> str:
    """What fills a dot on this sheet. The letter O is full in `OOO`, but empty in `**OOO`."""
    marks, written = f"{_FILLED}*xX", " ".join(ratings)
    if re.search(f"[{marks}][oO]", written):
        return marks
    return marks + ("O" if "OOo" in written else "oO")


def read_rating(text: str, filled: str) -> tuple[int, int | None]:
    """The rating, and what it is out of, if that is given."""
    if numbers := re.match(r"(\d+)(?: ?/ ?(\d+))?", text):
        return int(numbers[1]), int(numbers[2]) if numbers[2] else None
    return sum(mark in filled for mark in text), None
