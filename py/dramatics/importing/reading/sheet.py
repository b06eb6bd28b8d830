"""What a reader finds in a sheet, before any game has made sense of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dramatics.inputs.refusal import Refusal

READABLE = (
    "Dramatics reads a text sheet, a spreadsheet, MrGone’s fillable V20 PDF, a Foundry VTT actor "
    "or a character creator’s JSON."
)
MOST_CHARACTERS = 100
MOST_RATINGS = 12  # beside one label: `Attributes` has the most, with nine


class Rating(NamedTuple):
    numbers: tuple[int, ...]  # more than one in `4/7` or `3/2/4`
    # "none" is a dash or an X. "change" is the result of `2 → 3` or `2+1`.
    form: Literal["number", "ordinal", "dots", "boxes", "none", "change"] = "number"

    @property
    def value(self) -> int:
        return self.numbers[0]


class Item(NamedTuple):
    """`Athletics (Parkour) 4`, or a fact such as `Clan: Brujah`."""

    label: str
    ratings: tuple[Rating, ...] = ()
    aside: str = ""  # in brackets beside it
    text: str = ""  # a fact's value
    lead: str = ""  # what introduces it: the Road of `Road: Heaven 6`
    section: frozenset[str] = frozenset()  # the kinds of heading that it is under
    doubtful: bool = False  # it may be part of a sentence or of a longer name
    line: int = 0
    column: int = 0

    @property
    def value(self) -> int:
        return self.ratings[0].value

    @property
    def written(self) -> str:
        figures = "/".join(map(str, self.ratings[0].numbers))
        return f"{self.label} {figures}"


class Passage(NamedTuple):
    """Words under a label such as Merits, Experience or Notes."""

    label: str
    text: str


class Transcript(NamedTuple):
    """One character's sheet, as entries."""

    name: str
    entries: Sequence[Item]
    title: str = ""  # the lines at its head, which may say what it is a sheet of
    game: str = ""  # if its format settles that
    exported: bool = False  # it lists every trait there is, so a 0 is one that the character lacks
    unread: Sequence[str] = ()
    notes: Sequence[str] = ()
    source: Sequence[str] = ()  # its own words, in which to look for traits that were passed over
    gear: Sequence[str] = ()  # more lines in which to look for weapons, the one in hand first
    passages: Sequence[Passage] = ()


def rated(label: str, rating: int, section: str = "", aside: str = "") -> Item:
    return Item(label, (Rating((rating,)),), aside, section=frozenset(section.split()))


def check_count(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise Refusal(f"That is too many characters at once: the limit is {MOST_CHARACTERS}.")
