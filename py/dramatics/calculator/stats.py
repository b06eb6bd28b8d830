"""What is written on a character sheet, and how it is stored.

A new field goes last in `Stats`, with a default, and gets a line in `READERS`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, cast

from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import Trait
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal

LONGEST_SPECIALTY = 80
LARGEST_RATING = 100
OTHERS = "Other traits"  # the heading of ratings that a game does not list
OWN_TRAIT = "own_"
MOST_OTHERS, LONGEST_LABEL = 60, 60


class Wounds(NamedTuple):
    """Health boxes marked, lightest first."""

    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0

    def plus(self, **more: int) -> Wounds:
        return Wounds(*(max(0, n + more.get(kind, 0)) for kind, n in self._asdict().items()))

    def marks(self, boxes: int) -> list[str]:
        """Each box's mark, worst first, as on paper."""
        marks = [kind for kind, n in self._asdict().items() for _ in range(n)][::-1]
        return [*marks, *[""] * boxes][:boxes]


class Stats(NamedTuple):
    id: str
    name: str
    game: str
    traits: Mapping[str, int]  # blood and armor among them
    specialties: Mapping[str, str] = {}
    wounds: Wounds = Wounds()
    willpower_spent: int = 0
    kind: str = ""  # empty for the game's usual kind
    extra_boxes: Mapping[str, int] = {}  # by health level
    lasting: Mapping[str, int] = {}  # boosts, a burden, torpor and the like
    others: Mapping[str, int] = {}  # ratings that her game does not list, by their own labels
    weapons: tuple[str, ...] = ()  # those she carries, by their ids in her game
    in_hand: str = ""


def other_trait(label: str) -> Trait:
    """One of `others`. Its name cannot be taken for an input's, as "Armor" or "Speed" could."""
    trait = Trait(label, 0, LARGEST_RATING)
    return trait.but(name=OWN_TRAIT + trait.name)


def _number(value: object) -> int:
    if not 0 <= (number := typed(value, int)) <= LARGEST_RATING:
        raise Refusal("One of its ratings is not one that we know.")
    return number


def _numbers(values: object) -> dict[str, int]:
    return {typed(name, str, 60): _number(n) for name, n in typed(values, dict, 300).items()}


def _lasting(values: object) -> dict[str, int]:
    """Format 2 could store torpor and death as `true`."""
    return _numbers({name: 1 if n is True else n for name, n in typed(values, dict).items()})


def _specialties(values: object) -> dict[str, str]:
    named = typed(values, dict, 300)
    return {name: typed(text, str, LONGEST_SPECIALTY) for name, text in named.items()}


# Each field from its stored form, which may have come in a link or a file.
READERS: dict[str, Callable[[Any], Any]] = {
    "id": lambda text: typed(text, str, 60),
    "name": lambda text: typed(text, str, NAME.longest),
    "game": lambda text: typed(text, str),
    "traits": _numbers,
    "specialties": _specialties,
    "wounds": lambda counts: Wounds().plus(**_numbers(counts)),
    "willpower_spent": _number,
    "kind": lambda text: typed(text, str, 20),
    "extra_boxes": _numbers,
    "lasting": _lasting,
    "others": _numbers,
    "weapons": lambda ids: tuple(typed(each, str, 60) for each in typed(ids, list, 50)),
    "in_hand": lambda text: typed(text, str, 60),
}
# Other programs count on these. A later field is stored only when it is not its default.
_ALWAYS_STORED = Stats._fields[: Stats._fields.index("lasting") + 1]


def read_fields(record: Record) -> dict[str, Any]:
    wanted = (name for name in Stats._fields if name in record or name not in Stats._field_defaults)
    return {name: READERS[name](record.get(name)) for name in wanted}


def stored_states(record: Record) -> Collection[str]:
    """Give the names of what lasts on a stored sheet, which is quicker than reading it."""
    return cast(Collection[str], record.get("lasting", ()))


def stored_fields(stats: Stats) -> Record:
    return {
        name: _stored(value)
        for name, value in stats._asdict().items()
        if name in _ALWAYS_STORED or value != Stats._field_defaults[name]
    }


def _stored(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {name: _stored(each) for name, each in value.items()}
    return [_stored(each) for each in value] if isinstance(value, tuple | list) else value
