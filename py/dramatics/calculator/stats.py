"""What is written on a character sheet, and how it is stored.

A new field goes last in `Stats`, with a default. Other programs count on those marked `ALWAYS`.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple, cast

from dramatics.calculator.merits import LONGEST_MERIT
from dramatics.inputs.codec import (
    ALWAYS,
    Id,
    among,
    between,
    custom,
    decode,
    limit,
    stored,
    stored_in_full,
)
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import Trait
from dramatics.inputs.records import Record

GAMES = ("vampire", "nova")
LONGEST_SPECIALTY = 80
LARGEST_RATING = 100
MOST_EXPERIENCE = 5000
OTHERS = "Other traits"  # the heading of ratings that a game does not list
OWN_TRAIT = "own_"
MOST_OTHERS, LONGEST_LABEL, LONGEST_FACT = 60, 60, 120
MOST_SAVED_ROLLS, LONGEST_SAVED_ROLL = 24, 1500

GameId = Annotated[str, among(GAMES, "Its game is not one that we know.")]
Dots = Annotated[int, between(0, LARGEST_RATING, "One of its ratings is not one that we know.")]
Ratings = Annotated[Mapping[Id, Dots], limit(300)]
_Experience = Annotated[int, limit(MOST_EXPERIENCE)]
_Specialty = Annotated[str, limit(LONGEST_SPECIALTY)]
_Words = Annotated[Mapping[Id, Annotated[str, limit(LONGEST_FACT)]], limit(300)]
_SavedRolls = Annotated[Mapping[Id, Annotated[str, limit(LONGEST_SAVED_ROLL)]], limit(300)]
_Merit = Annotated[str, limit(LONGEST_MERIT)]
_Points = Annotated[Mapping[_Merit, Annotated[int, limit(LARGEST_RATING)]], limit(300)]


def _read_lasting(value: object) -> int:
    """Read a state's amount. Format 2 could store torpor and death as `true`."""
    return 1 if value is True else decode(Dots, value)


_State = Annotated[str, limit(120)]  # it may name whoever did it
_Lasting = Annotated[Mapping[_State, Annotated[int, custom(_read_lasting)]], limit(300)]


@stored_in_full
class Wounds(NamedTuple):
    """Health boxes marked, lightest first."""

    bashing: Dots = 0
    lethal: Dots = 0
    aggravated: Dots = 0

    def plus(self, **more: int) -> Wounds:
        return Wounds(*(max(0, n + more.get(kind, 0)) for kind, n in self._asdict().items()))

    def marks(self, boxes: int) -> list[str]:
        """Each box's mark, worst first, as on paper."""
        marks = [kind for kind, n in self._asdict().items() for _ in range(n)][::-1]
        return [*marks, *[""] * boxes][:boxes]


@stored
class Stats(NamedTuple):
    id: Id
    name: Annotated[str, limit(NAME.longest)]
    game: GameId
    traits: Ratings  # blood and armor among them
    specialties: Annotated[Mapping[str, _Specialty], limit(300), ALWAYS] = {}
    wounds: Annotated[Wounds, ALWAYS] = Wounds()
    willpower_spent: Annotated[Dots, ALWAYS] = 0
    kind: Annotated[str, limit(20), ALWAYS] = ""  # empty for the game's usual kind
    extra_boxes: Annotated[Ratings, ALWAYS] = {}  # by health level  # noqa: RUF012
    lasting: Annotated[_Lasting, ALWAYS] = {}  # boosts, a burden, torpor and the like  # noqa: RUF012
    others: Ratings = {}  # ratings that her game does not list, by their own labels  # noqa: RUF012
    weapons: Annotated[
        tuple[Id, ...], limit(50)
    ] = ()  # those she carries, by their ids in her game
    in_hand: Id = ""
    clan: Id = ""  # its id in her game, or her own words
    about: _Words = {}  # her sire, her Nature and the like  # noqa: RUF012
    labels: _Words = {}  # her own names for traits and Merits  # noqa: RUF012
    backgrounds: Ratings = {}  # by label, as `others` are  # noqa: RUF012
    paths: Ratings = {}  # of blood magic, likewise  # noqa: RUF012
    merits: _Points = {}  # by `Merit.code` or her own words. A Flaw's are negative  # noqa: RUF012
    experience: _Experience = 0  # unspent. Below 0 if an award was undone after it was spent
    experience_spent: _Experience = 0
    saved_rolls: _SavedRolls = {}  # by name, each as a query  # noqa: RUF012


@lru_cache(maxsize=512)
def other_trait(label: str) -> Trait:
    """One of `others`. Its name cannot be taken for an input's, as "Armor" or "Speed" could."""
    trait = Trait(label, 0, LARGEST_RATING)
    return trait.but(name=OWN_TRAIT + trait.name)


def stored_states(record: Record) -> Collection[str]:
    """Give the names of what lasts on a stored sheet, which is quicker than reading it."""
    return cast(Collection[str], record.get("lasting", ()))
