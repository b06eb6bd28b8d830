"""A rating as sheets write it: `3`, `4/7`, `10th`, `●●●○○`, `***`, `OOoo` or `three`."""

import re
from collections.abc import Sequence

from dramatics.importing.reading.sheet import Rating

FILLED = "●•⬤⚫◉⦿◆♦★✦✪∙·⦁⏺🔴🟢🔵🟣🟡🟠⭐🩸❤♥"
EMPTY = "○◦⚪◯〇⭘⚬◌◇♢☆✧°∘⭕♡"
TICKED, UNTICKED = "■▪◼⬛▣☒☑⊠✓✔✗✘🟥█▮", "□▫◻⬜☐▢❏❑░▯¤"
_LETTERS = "xXoO0Øø"
_APART = r"(?![^\W_]|'\w|-[^\W\d_])"
_RUNS = (
    rf"(?P<dot>[{FILLED}])[{FILLED}]*+(?: (?P=dot)++)*+(?: ?[{EMPTY}])*+(?:[oO0xX]++{_APART})?",
    rf"[{EMPTY}](?: ?[{EMPTY}])*+[{FILLED}]*+",
    rf"[{TICKED}](?: ?[{TICKED}])*+(?: ?[{UNTICKED}])*+",
    rf"[{UNTICKED}](?: ?[{UNTICKED}])*+",
    rf"(?:\*(?: ?\*)*+|@++(?!\w))(?: ?[{EMPTY}])*+(?:(?: ?[oO]|0)++{_APART})?",
    rf"(?<![^\W_])(?!0(?![{_LETTERS}]))[{_LETTERS}]++(?: [xXoO]++{_APART})*+[{EMPTY}]*+{_APART}",
)
MARKS = "|".join(_RUNS)
# Not a date, a height, a range, a decimal or 3d10.
NUMBER = (
    r"\d{1,3}+(?:(?i:st|nd|rd|th)\b|[.,]00?(?![\d,])|(?: ?/ ?\d{1,2}+)++)?+"
    r"(?![.:-]\d|['\"%°]\w|['%°]|\d|[^\W\d_]{1,2}(?![^\W\d_]))"
)
_CARDINALS = "zero one two three four five six seven eight nine ten"
_ORDINALS = (
    "fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
)
SPELLED = {
    **{word: Rating((number,)) for number, word in enumerate(_CARDINALS.split())},
    **{word: Rating((number,), "ordinal") for number, word in enumerate(_ORDINALS.split(), 4)},
    **{word: Rating((number,)) for number, word in enumerate(("i", "ii", "iii", "iv", "v"), 1)},
    **dict.fromkeys(("none", "nil", "n/a", "-"), Rating((0,), "none")),
}
_WHOLE = re.compile(rf"(?P<number>{NUMBER})|{MARKS}")
FULL_ROWS = (5, 8, 9, 10)  # how many dots sheets print for a trait


def is_rating(text: str) -> bool:
    return bool(_WHOLE.fullmatch(text)) or text.lower() in SPELLED


def read_figures(text: str) -> Rating:
    numbers = tuple(int(part) for part in re.findall(r"(?<![.,\d])\d+", text))
    return Rating(numbers, "ordinal" if text[-1].isalpha() else "number")


def rating_alone(text: str) -> Rating | None:
    """A rating with no sheet around it to say what its marks mean."""
    text = text.strip()
    if not (match := _WHOLE.fullmatch(text[:80])):
        return SPELLED.get(text.lower())
    return read_figures(text) if match["number"] else Marks([text], 0).read(text)


class Marks:
    """What each mark means on one sheet. The letter O is full in `OOO`, but empty in `**OOO`."""

    def __init__(self, runs: Sequence[str], numbers: int) -> None:
        """`numbers` is how many of the sheet's traits are rated in figures."""
        runs = [run.replace(" ", "") for run in runs]
        self.empty = {*EMPTY, *UNTICKED}
        for run in runs:
            # A phone makes `Ooo` of `ooo`.
            trails = run[-1] != run[0] and not re.fullmatch("Oo+|Xx+|o+O+", run)
            if trails and (run[-1] in "oO0" or len(run) in FULL_ROWS):
                self.empty.add(run[-1])
        self.repeated = {run[0] for run in runs if len(run) > 1}
        self.in_figures = numbers > len([run for run in runs if len(run) > 1])
        zeros = [run for run in runs if run.startswith("00")]
        self.zeros_are_dots = "0" not in self.empty and len(zeros) > max(2, numbers / 2)

    def read(self, run: str) -> Rating | None:
        run = run.replace(" ", "")
        if re.fullmatch("o+O+", run) or len(run) > 60:
            return None
        if run[0] == "0" and "0" not in self.empty and not self.zeros_are_dots:
            return None
        if len(run) == 1 and self.in_figures and run not in self.repeated:
            if run in "xX":
                return Rating((0,), "none")
            if run in "oO":
                return Rating((0,))
            if run in "*•·∙@":  # a bullet or a footnote
                return None
        dots = sum(mark not in self.empty for mark in run)
        return Rating((dots,), "boxes" if run[0] in TICKED + UNTICKED else "dots")
