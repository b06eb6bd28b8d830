"""Numbers and names as people type them."""

import re
import unicodedata
from math import ceil, floor

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("−–—‐‑‒－", "-")
    | dict.fromkeys("‘’′´`", "'")
    | dict.fromkeys("“”″„", '"')
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | {"，": ",", "、": ",", "،": ",", "；": ";", "．": ".", "٫": ".", "＋": "+", "⁄": "/"}
)


class Ambiguous(ValueError):
    """Text with two readings; the message gives them."""


def plain(text: str) -> str:
    """Undo a phone's typography: curly quotes, long dashes, odd spaces."""
    return " ".join(text.translate(_TYPOGRAPHY).split())


def squeezed(name: str) -> str:
    """A name without its case, spaces and punctuation, for matching."""
    return "".join(filter(str.isalnum, name.casefold()))


def read_number(text: str) -> float:
    """Read `12`, `−2`, `2,5`, `1,200`, `1 200`, `1½` or `three`. Raises ValueError."""
    text = plain(text).lower()
    if text.isdecimal():
        return float(text)
    if text.startswith(("-", "+")):
        return (-1 if text[0] == "-" else 1) * _unsigned(text[1:].strip())
    return _unsigned(text)


def _unsigned(text: str) -> float:
    if text in (words := _WORDS.split()):
        return words.index(text)
    if match := re.fullmatch(r"(\d*) ?([¼-¾⅐-⅞])", text):
        return int(match[1] or 0) + unicodedata.numeric(match[2])
    if match := re.fullmatch(r"(?:(\d+) )?(\d+)/([1-9]\d*)", text):
        return int(match[1] or 0) + int(match[2]) / int(match[3])
    if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", text):
        whole = text.replace(".", "")
        raise Ambiguous(f"could be {whole} or {float(text):g}: type the one you mean")
    grouped = re.fullmatch(r"([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text)
    if grouped and not re.fullmatch(r"\d+\.\d+", text):
        return float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    if re.fullmatch(r"\d+[.,]?\d*|[.,]\d+", text):
        return float(text.replace(",", "."))
    raise ValueError(text)


def read_whole(text: str) -> int:
    number = read_number(text)
    if not float(number).is_integer():
        raise ValueError(text)
    return int(number)


def full_steps(amount: float, step: float) -> int:
    """How many whole steps fit. Rounded first, so that 3.048 m is exactly 10 ft."""
    return max(0, floor(round(amount / step, 9)))


def steps_to_cover(amount: float, step: float) -> int:
    return max(0, ceil(round(amount / step, 9)))
