"""A line of a sheet as phrases, ratings, asides and the breaks between them."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from dramatics.importing.reading.ratings import MARKS, NUMBER, SPELLED, is_rating
from dramatics.importing.reading.vocabulary import Vocabulary

_LETTERS = r"(?:(?!(?<=[a-z])O[Oo]++\b)[^\W\d_])++"
_TOKEN = re.compile(
    "|".join(
        (
            r"(?P<aside>[(\[{][^()\[\]{}]{0,200}+[)\]}])",
            r"(?P<leader>[._-]{2,}+|·{3,}+(?= ?[\d●•])|(?<=[^\W\d_] )[x×](?= ?\d))",
            rf"(?P<marks>{MARKS})",
            r"(?P<sum>\d(?: ?\+ ?\d){1,4}+(?: ?= ?\d\d?)?+(?!\w))",
            r"(?P<change>(?:->|=>|→|>) ?\d\d?\b)",
            rf"(?P<signed>(?<=[ :(])[-+]\d++)|(?P<number>{NUMBER})",
            r"(?P<figure>#(?:N/A|DIV/0|REF|VALUE|NAME|NUM)\b|"  # a spreadsheet's errors
            r"(?<=[^\W\d_][ :.])(?:##++|\+\+++)|\d[\w'\"%]*+(?:[.:/-]\d\w*+)*+)",
            rf"(?P<word>(?i:n/a\b)|{_LETTERS}(?:['_-](?![OoXx]++\b){_LETTERS})*+|[/&+])",
            r"(?P<colon>[:=]++)",
            r"(?P<bar>[|\t])",
            r"(?P<comma>[,;!?]|(?:(?<=[^\W\d_]{6})|(?<![^\W\d_]))\.(?!\S))",
            r"(?P<gap> {2,}+)",
            r"(?P<dash>-)",
        )
    )
)


class Kind(Enum):
    """Each but the last is a group of the pattern."""

    ASIDE = "aside"  # in brackets
    LEADER = "leader"  # the dots or line from a label to its rating
    MARKS = "marks"  # ●●○
    SUM = "sum"  # 2+1
    CHANGE = "change"  # -> 3
    SIGNED = "signed"  # -1
    NUMBER = "number"
    FIGURE = "figure"  # no rating: a date, a height, 2.5
    WORD = "word"
    COLON = "colon"
    BAR = "bar"  # between a table's cells
    COMMA = "comma"  # or any other stop
    GAP = "gap"
    DASH = "dash"
    SPELLED = "spelled"  # three


RATINGS = (Kind.MARKS, Kind.NUMBER, Kind.SPELLED, Kind.SUM, Kind.CHANGE)
SOLID = (Kind.WORD, *RATINGS)
BREAKS = (Kind.BAR, Kind.COMMA, Kind.GAP)


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    bracketed: bool = False


def tokens_in(line: str, words: Vocabulary) -> list[Token]:
    found = [_token(match) for match in _TOKEN.finditer(line)]
    return list(_with_spelled_ratings(found, words))


def _token(match: re.Match[str]) -> Token:
    kind, text = Kind(match.lastgroup), match[0]
    if kind is not Kind.ASIDE:
        return Token(kind, text, *match.span())
    text = text[1:-1].strip()
    if is_rating(text) and text.lower() not in SPELLED:
        kind = Kind.NUMBER if re.fullmatch(NUMBER, text) and text[:2] != "00" else Kind.MARKS
    return Token(kind, text, *match.span(), bracketed=True)


def _with_spelled_ratings(tokens: list[Token], words: Vocabulary) -> Iterator[Token]:
    """`three` or a dash is a rating only between a trait's name and a break."""
    label = ""
    for number, token in enumerate(tokens):
        if label and token.text.lower() in SPELLED and not token.bracketed:
            after = [each for each in tokens[number + 1 : number + 3] if each.kind is not Kind.GAP]
            ends = not after or after[0].kind in (Kind.BAR, Kind.COMMA)
            if (ends or (token.kind is Kind.WORD and after[0].kind is Kind.ASIDE)) and words.key(
                label
            ):
                label = ""
                yield token._replace(kind=Kind.SPELLED)
                continue
        if token.kind is Kind.WORD:
            label = token.text
        elif token.kind in (*RATINGS, Kind.COMMA):
            label = ""
        yield token
