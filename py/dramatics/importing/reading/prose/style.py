"""How one sheet writes its ratings, which settles what a doubtful mark on it means."""

from collections.abc import Sequence
from itertools import pairwise

from dramatics.importing.reading.prose.tokens import SOLID, Kind, Token
from dramatics.importing.reading.ratings import SPELLED, Marks, read_figures
from dramatics.importing.reading.sheet import Rating
from dramatics.importing.reading.vocabulary import Vocabulary


class Style:
    def __init__(self, lines: Sequence[Sequence[Token]], words: Vocabulary) -> None:
        rated = [token for line in lines for token in _after_traits(line, words)]
        runs = [token.text for line in lines for token in line if token.kind is Kind.MARKS]
        numbers = sum(token.kind is Kind.NUMBER and token.text != "0" for token in rated)
        self.words = words
        self.marks = Marks(runs, numbers)
        # "Drive -1" is a penalty, unless most of the sheet is written that way.
        self.dashed = 2 * sum(token.text[0] == "-" for token in rated) > len(rated)
        self.ratings_first = any(_ratings_lead(line, words, usual=False) for line in lines)

    def rating(self, token: Token) -> Rating | None:
        if token.kind is Kind.MARKS or (token.text == "0" and self.marks.zeros_are_dots):
            return self.marks.read(token.text)
        after_a_dash = token.kind is Kind.SIGNED and self.dashed and token.text[0] == "-"
        if token.kind is Kind.NUMBER or (after_a_dash and len(token.text) <= len("-10")):
            return read_figures(token.text)
        if token.kind is Kind.SPELLED:
            return SPELLED[token.text.lower()]
        return None

    def ratings_lead(self, line: Sequence[Token]) -> bool:
        return _ratings_lead(line, self.words, usual=self.ratings_first)


def _after_traits(line: Sequence[Token], words: Vocabulary) -> list[Token]:
    solid = [t for t in line if t.kind in (Kind.WORD, Kind.SIGNED, Kind.NUMBER, Kind.MARKS)]
    pairs = pairwise(solid)
    return [after for word, after in pairs if after.kind is not Kind.WORD and words.key(word.text)]


def _ratings_lead(line: Sequence[Token], words: Vocabulary, *, usual: bool) -> bool:
    """`●●● Strength` or `Physical: 3 Strength, 2 Dexterity`, but not a bulleted list.

    Where it is `usual` on this sheet, less evidence will do.
    """
    solid = [token for token in line if token.kind in SOLID]
    start = next((n for n, token in enumerate(solid) if token.kind is not Kind.WORD), len(solid))
    lead = " ".join(token.text for token in solid[:start])
    if start + 1 >= len(solid) or solid[start + 1].kind is not Kind.WORD or solid[start].bracketed:
        return False
    first, rest = solid[start], solid[start + 1 :]
    if lead and (words.meaning(lead) or not words.heading(lead)):
        return False
    ratings = [token for token in rest if token.kind is not Kind.WORD]
    if any(token.kind is not first.kind and not token.bracketed for token in ratings):
        return False
    numbered = any(token.start == first.end and token.text == "." for token in line)
    if numbered or first.text.lower().endswith(("st", "nd", "rd", "th")):
        return False
    in_marks, ends_on_a_word = first.kind is Kind.MARKS, solid[-1].kind is Kind.WORD
    if usual:
        return in_marks or ends_on_a_word
    if not ends_on_a_word or (in_marks and len(first.text) == 1):
        return False
    names = " ".join(token.text if token.kind is Kind.WORD else "," for token in rest).split(",")
    return 2 * sum(bool(words.meaning(name.strip())) for name in names) >= len(names)
