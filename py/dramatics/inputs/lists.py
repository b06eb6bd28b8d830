"""Inputs that take a list, with whatever separator a phone offers."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from dramatics.inputs.kinds import Count, Input, Section
from dramatics.inputs.numbers import plain, read_whole, squeezed
from dramatics.inputs.places import MOST_HELPERS, PLACES
from dramatics.inputs.words import listed


def _items(text: str) -> list[str]:
    return [item for item in re.split(r"[\s,;+&|/\[\]()]+", plain(text)) if item not in ("", "and")]


class _Numbers(Input[tuple[int, ...]]):
    is_list = True
    optional = True

    def write(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))


class Names(Input[tuple[str, ...]]):
    """People's names, which may have commas and spaces of their own."""

    optional = True
    longest = 1000

    @property
    def accepts(self) -> str:
        return "names with | between them"

    def parse(self, text: str) -> tuple[str, ...]:
        whole = text.encode(errors="replace").decode()  # half an emoji cannot be stored
        return tuple(name.strip()[:60] for name in whole.split("|"))

    def write(self, value: tuple[str, ...]) -> str:
        return "|".join(name.replace("|", "/") for name in value)


HELPER_NAMES = Names("helper_names", "The helpers’ names", (), section="link")


def helper_titles(names: Sequence[str], helpers: int) -> list[str]:
    """Numbered, unless there is a name for each."""
    named = len(names) == helpers and all(names)
    return list(names) if named else [f"Helper {number + 1}" for number in range(helpers)]


class Helpers(_Numbers):
    """One rating for each helper. Picked from the roster, she brings the sum of `traits`.

    With no `traits`, she rolls the same ones as the leader.
    """

    resets: Sequence[str] = (HELPER_NAMES.name,)

    def __init__(self, label: str, most: int, *, hint: str, traits: Sequence[str] = ()) -> None:
        super().__init__("helpers", label, (), hint)
        self.most = most
        self.traits = traits

    @property
    def accepts(self) -> str:
        return f"up to {MOST_HELPERS} whole numbers from 0 to {self.most}, such as 3, 4"

    def parse(self, text: str) -> tuple[int, ...]:
        ratings = tuple(map(read_whole, _items(text)))
        if len(ratings) > MOST_HELPERS or not all(0 <= each <= self.most for each in ratings):
            raise ValueError(text)
        return ratings


class RunOfFaces(tuple[int, ...]):
    """Typed with nothing between them, a digit each. Its 10s may instead be one die each."""

    text: str

    def readings(self) -> list[tuple[int, ...]]:
        """Each has a different number of faces, so at most one can be right for a pool."""
        tens = range(self.text.count("10") + 1)
        return [tuple(int(d) or 10 for d in self.text.replace("10", "0", n)) for n in tens]


class Faces(_Numbers):
    """What real dice showed."""

    longest = 4000

    def __init__(self, name: str, label: str, section: Section = "link") -> None:
        super().__init__(name, label, (), section=section)

    @property
    def accepts(self) -> str:
        return "faces from 1 to 10 (0 is a 10), such as 7, 1, 10"

    def parse(self, text: str) -> tuple[int, ...]:
        if re.fullmatch("[0-9]{2,}", run := plain(text)) and run != "10":
            faces = RunOfFaces(int(digit) or 10 for digit in run)
            faces.text = run
            return faces
        # No face is negative or fractional, so a dot or dash between two can only part them.
        apart = tuple(map(read_whole, _items(re.sub(r"(?<=\d)[.-](?=\d)", " ", plain(text)))))
        if not all(0 <= face <= 10 for face in apart):
            raise ValueError(text)
        return tuple(face or 10 for face in apart)

    def write(self, value: tuple[int, ...]) -> str:
        return value.text if isinstance(value, RunOfFaces) else super().write(value)


class Conditions(Input[tuple[str, ...]]):
    """Any of `modifiers`, each with what it adds to the difficulty."""

    is_list = True
    optional = True
    longest = 1000

    def __init__(self, label: str, modifiers: Mapping[str, int], *, hint: str = "") -> None:
        super().__init__("conditions", label, (), hint)
        self.modifiers = modifiers

    @property
    def accepts(self) -> str:
        return "any of " + listed(list(self.modifiers))

    @staticmethod
    def title(condition: str) -> str:
        return condition.replace("-", " ").capitalize()

    def parse(self, text: str) -> tuple[str, ...]:
        found = known_names(text, list(self.modifiers))
        return tuple(name for name in self.modifiers if name in found)

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


class Traits(Input[tuple[str, ...]]):
    """One to three traits by name, to roll in place of a bare pool.

    `brings` names what else a trait brings into play. A sheet fills only the traits named, what
    they bring, and `always`. Choosing a character names the `usual` ones.
    """

    is_list = True
    optional = True
    resets: Sequence[str] = ("pool",)
    MOST = 3

    def __init__(
        self,
        traits: Sequence[Count],
        usual: Sequence[str],
        brings: Mapping[str, str],
        always: Sequence[str] = (),
    ) -> None:
        super().__init__("traits", "Traits", ())
        self.traits = {trait.name: trait for trait in traits}
        self.usual = usual
        self.brings = brings
        self.always = always

    @property
    def accepts(self) -> str:
        return f"one to three trait names, such as {', '.join(self.usual)}"

    def parse(self, text: str) -> tuple[str, ...]:
        found = known_names(text, list(self.traits))
        if not 1 <= len(found) <= self.MOST:
            raise ValueError(text)
        return tuple(found)

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)

    def idle(self, text: str) -> set[str]:
        """The inputs that a sheet leaves alone while these traits are named."""
        try:
            named = self.parse(text)
        except ValueError:
            named = ()
        in_play = {*named, *(self.brings.get(name) for name in named), *self.always}
        return {name for name in (*self.traits, *self.brings.values()) if name not in in_play}


class Places(Input[tuple[str, ...]]):
    """People, by their places."""

    is_list = True
    optional = True

    def __init__(self, name: str, label: str, *, hint: str) -> None:
        super().__init__(name, label, (), hint, "modifiers")

    @property
    def accepts(self) -> str:
        return "a list of places: self, p2 to p8, opp, and opp2 to opp8"

    def parse(self, text: str) -> tuple[str, ...]:
        spelled = re.sub(r"(?<=p)[\s_]+(?=\d)", "", text.lower())  # “opp 2” is one place
        return tuple(known_names(spelled, PLACES))

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


@lru_cache(maxsize=32)
def _by_squeezed_name(names: tuple[str, ...]) -> Mapping[str, str]:
    return {squeezed(name): name for name in names}


def known_names(text: str, known: Sequence[str]) -> list[str]:
    """Read the names in a list, each of which may itself have been typed with spaces."""
    names = _by_squeezed_name(tuple(known))
    found, words = [], ""
    for item in _items(text):
        words += squeezed(item)
        if words in names:
            found.append(names[words])
            words = ""
    if words:
        raise ValueError(text)
    return found
