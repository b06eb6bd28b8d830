"""Where spacing is lost, labels run together: `Brujah Generation: 10`, `Str Dex Sta`."""

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.importing.reading.prose.tokens import Token
from dramatics.importing.reading.vocabulary import PARTS, Vocabulary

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
