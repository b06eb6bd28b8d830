"""One line's phrases, each with the ratings and asides that belong to it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from dramatics.importing.reading.prose.style import Style
from dramatics.importing.reading.prose.tokens import BREAKS, RATINGS, SOLID, Kind, Token
from dramatics.importing.reading.ratings import read_figures
from dramatics.importing.reading.sheet import Rating
from dramatics.importing.reading.vocabulary import PARTS, Vocabulary

SENTENCE = 7  # words: no label is as long
_WIDEST_ROW = 7  # phrases: with more, and nothing between them, a table has lost its lines
# A number before one of these measures something else.
_UNITS = {
    *("dice", "die", "successes", "xp", "exp", "freebies", "year", "years", "times", "per"),
    *("foot", "feet", "ft", "lbs", "pounds", "kg", "cm", "meters", "metres", "yards"),
}


_LONGEST_LABEL = 9  # words, as in the name of a Path
_LONGEST_HEADING = 2  # words, in one that is put together from others: `Physical Skills`
_LONGEST_RUN = 30  # words: no sheet has more traits in a row with no dots, so this is prose


class Piece(NamedTuple):
    words: list[Token]
    is_label: bool


def labels_in(
    run: Sequence[Token], words: Vocabulary, *, ends_in_a_label: bool, all_labels: bool
) -> list[Piece]:
    """A run of words, cut into the labels that it ends with and whatever comes before them.

    `ends_in_a_label`: its last word is one, known or not, as in `Clan: Brujah Haven:`.
    `all_labels`: known labels may also come before unknown words.
    """
    whole = [Piece(list(run), is_label=False)]
    if len(run) < 2 or any(word.text == "+" for word in run):  # a dice pool
        return whole
    remaining = list(run)
    pieces: list[Piece] = []  # from the right
    while remaining:
        size = _label_ending(remaining, words) or int(ends_in_a_label and not pieces)
        if size:
            pieces.append(Piece(remaining[-size:], is_label=True))
        else:
            size = 1 if all_labels and len(run) < _LONGEST_RUN else len(remaining)
            unknown = pieces.pop().words if pieces and not pieces[-1].is_label else []
            pieces.append(Piece([*remaining[-size:], *unknown], is_label=False))
        del remaining[-size:]
    # A known word and an unknown one are one name: `Occult Library`.
    return whole if len(pieces) == 2 and not pieces[0].is_label else pieces[::-1]


def _label_ending(tokens: Sequence[Token], words: Vocabulary) -> int:
    """The length of the longest label that these words end in."""
    texts = [token.text for token in tokens[-_LONGEST_LABEL:]]
    for size in range(len(texts), 0, -1):
        ending = texts[-size:]
        label = " ".join(ending)
        whole = size == len(tokens)
        if not whole and (ending[0] in "/&" or tokens[-size - 1].text == "/"):
            continue
        if not whole and PARTS.get(ending[0].lower()) == "":
            continue
        squashed = "".join(ending).lower()
        known = squashed in words.traits or squashed in words.facts or squashed in words.headings
        heads = whole and size <= _LONGEST_HEADING and words.heading(label)
        if known or words.meaning(label) or heads:
            return size
    return 0


class After(Enum):
    """What came last on the line, and so what parts a phrase from the one before."""

    START = auto()
    WORD = auto()
    RATING = auto()
    MEASURE = auto()  # the 6 of `6 dice`, whose unit is still to come
    ASIDE = auto()
    BAR = auto()
    COMMA = auto()
    GAP = auto()
    COLON = auto()
    LEADER = auto()
    DASH = auto()


_BREAKS = {Kind.BAR: After.BAR, Kind.COMMA: After.COMMA, Kind.GAP: After.GAP}
_LINKS = {Kind.COLON: After.COLON, Kind.LEADER: After.LEADER, Kind.DASH: After.DASH}


class Phrase:
    def __init__(self, words: Sequence[Token], after: After) -> None:
        self.words = list(words)  # none, for ratings that start a line
        self.after = after
        self.ratings: list[Rating] = []
        self.asides: list[str] = []
        self.link: After | None = None  # the colon, leader or dash between it and its value
        self.value_from = words[-1].end if words else 0
        self.unusable = ""  # a figure where its rating should be: `2.5`, `-1`
        self.cut_from = 0  # how many unknown words ran straight into it
        self.among_labels = False  # so those words may be a label too

    @cached_property
    def label(self) -> str:
        """Ask only once the line is split into its phrases."""
        return " ".join(word.text for word in self.words).replace(" / ", "/").strip("/& ")

    @property
    def start(self) -> int:
        return self.words[0].start if self.words else 0

    @property
    def has_colon(self) -> bool:
        return self.link is After.COLON

    @property
    def is_sentence(self) -> bool:
        return len(self.words) >= SENTENCE


def phrases_in(line: Sequence[Token], style: Style, words: Vocabulary) -> list[Phrase]:
    phrases = _Phraser(line, style).read()
    flat = len(phrases) > _WIDEST_ROW and not any(token.kind in BREAKS for token in line)
    return [part for phrase in phrases for part in _split(phrase, words, flat=flat)]


class _Phraser:
    def __init__(self, line: Sequence[Token], style: Style) -> None:
        self.line, self.style = line, style
        self.ratings_lead = style.ratings_lead(line)
        self.phrases: list[Phrase] = []
        self.waiting: list[Rating] = []  # for the phrase to come, where ratings lead
        self.last = After.START

    def read(self) -> list[Phrase]:
        for number, token in enumerate(self.line):
            # Far enough to see past a gap, a dash and another gap.
            ahead = self.line[number + 1 : number + 5]
            if token.kind is Kind.WORD:
                self.last = self._word(token, ahead)
            elif token.kind in _BREAKS:
                self.last = self._break(token)
            elif token.kind in _LINKS:
                self.last = self._link(token)
            else:
                self.last = self._value(token, ahead)
        return self.phrases

    def _word(self, token: Token, ahead: Sequence[Token]) -> After:
        if self.last is After.MEASURE:
            return After.RATING
        if self.last is After.RATING and not self.ratings_lead and _is_filler(token, ahead):
            return After.RATING
        if self.last is After.WORD:
            self.phrases[-1].words.append(token)
            self.phrases[-1].value_from = token.end
        else:
            self.phrases.append(Phrase([token], self.last))
            self.phrases[-1].ratings, self.waiting = self.waiting, []
        return After.WORD

    def _break(self, token: Token) -> After:
        """A gap is the weakest of breaks."""
        already = self.last in (After.BAR, After.COMMA, After.START)
        return self.last if token.kind is Kind.GAP and already else _BREAKS[token.kind]

    def _link(self, token: Token) -> After:
        phrase = self.phrases[-1] if self.phrases else None
        if phrase and not phrase.ratings and not phrase.has_colon:
            phrase.link, phrase.value_from = _LINKS[token.kind], token.end
        return self.last if self.last in (After.START, After.BAR) else _LINKS[token.kind]

    def _value(self, token: Token, ahead: Sequence[Token]) -> After:
        """A rating, an aside, or a figure that is neither."""
        next_solid = next((each.kind for each in ahead if each.kind in SOLID), None)
        leads = self.ratings_lead and token.kind in RATINGS and next_solid is Kind.WORD
        if leads and not token.bracketed:
            self.waiting = [*filter(None, [self.style.rating(token)])]
            return After.RATING
        opens_an_item = token.kind is Kind.ASIDE or (ahead and ahead[0].kind is Kind.WORD)
        if not self.phrases or (self.last is After.COMMA and opens_an_item):
            self.phrases.append(Phrase([], self.last))
        phrase = self.phrases[-1]
        if token.kind is Kind.ASIDE:
            phrase.asides.append(token.text)
            return After.ASIDE
        if _has_a_unit(ahead):
            phrase.unusable = token.text if token.kind is Kind.SUM else phrase.unusable
            return After.MEASURE
        self._rate(phrase, token)
        return After.RATING

    def _rate(self, phrase: Phrase, token: Token) -> None:
        if token.kind is Kind.SUM:
            figures = read_figures(token.text).numbers
            worked = [Rating(figures[:1]), Rating((sum(figures),), "change")]
            phrase.ratings += [Rating(figures[-1:])] if "=" in token.text else worked
        elif token.kind is Kind.CHANGE:
            phrase.ratings.append(read_figures(token.text)._replace(form="change"))
        elif rating := self.style.rating(token):
            # One mark beside another rating is a footnote or a separator.
            if token.kind is Kind.MARKS and len(token.text) == 1 and phrase.ratings:
                return
            if phrase.ratings and self.last is After.COLON:  # `2 (+1) = 3`
                rating = rating._replace(form="change")
            if not phrase.unusable or token.kind is Kind.MARKS:
                phrase.ratings.append(rating)
        elif not phrase.ratings and len(token.text) > 1:
            phrase.unusable = token.text


def _has_a_unit(ahead: Sequence[Token]) -> bool:
    """`6 dice`, but not `Appearance 2 Per 3`."""
    if not ahead or ahead[0].kind is not Kind.WORD or ahead[0].text.lower() not in _UNITS:
        return False
    return not any(token.kind in (Kind.COLON, *RATINGS) for token in ahead[1:2])


def _is_filler(word: Token, ahead: Sequence[Token]) -> bool:
    """The end of `3 dots`, or a stroke between two rows of them."""
    following = ahead[0].kind if ahead else None
    if word.text == "/" and following is Kind.MARKS:
        return True
    alone = following in (None, Kind.ASIDE, *BREAKS)
    return alone and word.text.lower() in ("dot", "dots", "points", "pts")


def _split(phrase: Phrase, words: Vocabulary, *, flat: bool) -> list[Phrase]:
    """The last part keeps the ratings."""
    pieces = labels_in(
        phrase.words,
        words,
        ends_in_a_label=phrase.has_colon and phrase.after is After.COLON,
        all_labels=flat and bool(phrase.ratings),
    )
    if len(pieces) < 2:
        return [phrase]
    parts = [*(Phrase(piece.words, After.WORD) for piece in pieces[:-1]), phrase]
    parts[0].after, phrase.after, phrase.words = phrase.after, After.WORD, pieces[-1].words
    for before, part in zip(pieces, parts[1:], strict=False):
        part.cut_from = 0 if before.is_label else len(before.words)
        part.among_labels = flat and len(pieces) > 2
    return parts
