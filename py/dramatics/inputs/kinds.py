"""The kinds of input. Each reads its own text, writes it back, and says what it accepts."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Generic, Literal, Self, TypeVar

from dramatics.inputs.numbers import Ambiguous, plain, read_whole, squeezed
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.units import (
    Amount,
    Unit,
    convert,
    read_amount,
    round_figure,
    round_limit,
    round_threshold,
    shown_in,
)
from dramatics.inputs.words import exact, figure, listed

T = TypeVar("T")
# Where the form puts an input. "reading" is beside its Reading; "link" has no control there.
Section = Literal[
    "main", "opponent", "modifiers", "opp_modifiers", "harm", "house", "reading", "link"
]
OPP = "opp_"


class Input(Generic[T]):
    longest = 200  # characters
    is_list = False
    looked_up = False  # the rule supplies the default, so any given value stays in the link
    personal = False  # each member of a party has her own, and a sheet may fill it
    granted = False  # personal, but the Storyteller's to give
    fleeting = False  # chosen for one attempt, so it is not taken on to the next feat
    theirs = False  # it describes the other side without their prefix, so their sheet fills it
    only_with = ""  # a sheet fills it only while this other input of hers is set
    opens = ""  # the folded section that it makes relevant, unless it is at its default
    optional = False  # an empty box means something
    resets: Sequence[str] = ()  # inputs that go back to their default when this one is changed
    is_edition = False  # it is kept with the house rules, but choosing it is none
    said: Mapping[str, str] = {}  # a house rule's options, in words that stand without its label

    def __init__(
        self, name: str, label: str, default: T, hint: str = "", section: Section = "main"
    ) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.hint = hint
        self.section = section

    @property
    def accepts(self) -> str:
        raise NotImplementedError

    def accepts_in(self, units: str) -> str:  # noqa: ARG002
        return self.accepts

    def parse(self, text: str) -> T:
        """Raises ValueError for text that is not accepted."""
        raise NotImplementedError

    def write(self, value: T) -> str:
        return str(value)

    def taking(self, offered: int | str) -> str | None:  # noqa: ARG002
        """What a sheet offers under this name, as text. None if it is another kind of thing."""
        return None

    def read(self, text: str, units: str = "printed") -> T:
        try:
            if len(text) > self.longest:
                raise ValueError(text)
            return self.parse(text)
        except Ambiguous as error:
            raise self.refusal(f"{quoted(text)} {error}") from None
        except ValueError:
            raise self.refusal(f"takes {self.accepts_in(units)}, not {quoted(text)}") from None

    def or_default(self, text: str) -> T:
        """For a glance at a text whose problem, if it has one, is told elsewhere."""
        try:
            return self.read(text)
        except Refusal:
            return self.default

    def refusal(self, reason: str) -> Refusal:
        title = self.label
        if squeezed(title) != squeezed(self.name):
            title += f" ({self.name})"
        return Refusal(f"{title} {reason}.", self.name, f"{self.label} {reason}.")

    def but(self, **changes: object) -> Self:
        """The same input with another default, label or place."""
        twin = copy(self)
        for attribute, value in changes.items():
            getattr(twin, attribute)
            setattr(twin, attribute, value)
        return twin

    def opposing(self) -> Self:
        """The other side's twin."""
        sections = {"main": "opponent", "modifiers": "opp_modifiers"}
        return self.but(
            name=OPP + self.name,
            section=sections.get(self.section, self.section),
            resets=[OPP + name for name in self.resets],
        )


AnyInput = Input[Any]


@lru_cache(maxsize=256)
def _count_in(text: str) -> int:
    return read_whole(re.sub(r"(?i)(?<=\d)\s*(st|nd|rd|th|dice|dots?)\s*$", "", text))


class Count(Input[int]):
    """A whole number. `presets` are named values, offered as buttons."""

    def __init__(
        self,
        name: str,
        label: str,
        default: int,
        limits: tuple[int, int],
        *,
        hint: str = "",
        section: Section = "main",
        presets: Mapping[str, int] | None = None,
    ) -> None:
        super().__init__(name, label, default, hint, section)
        self.limits = limits
        self.presets = presets or {}

    @property
    def accepts(self) -> str:
        return "a whole number from {} to {}".format(*self.limits)

    def parse(self, text: str) -> int:
        number = _count_in(text)
        if not self.limits[0] <= number <= self.limits[1]:
            raise ValueError(text)
        return number

    def taking(self, offered: int | str) -> str | None:
        if isinstance(offered, str):
            return None
        return str(min(max(offered, self.limits[0]), self.limits[1]))


class Allowance(Count):
    """How much there is of something, with no limit unless one is given."""

    optional = True
    UNLIMITED = 1_000_000

    def __init__(self, name: str, label: str, most: int, *, hint: str = "") -> None:
        super().__init__(name, label, self.UNLIMITED, (0, most), hint=hint, section="modifiers")

    def write(self, value: int) -> str:
        return "" if value == self.UNLIMITED else str(value)


class Trait(Count):
    """A rating on a character sheet, shown as dots."""

    personal = True

    def __init__(self, label: str, default: int = 2, most: int = 10) -> None:
        super().__init__(re.sub(r"\W", "_", label.lower()), label, default, (0, most))

    def parse(self, text: str) -> int:
        if not text.strip("●•○ "):
            text = str(text.count("●") + text.count("•"))
        return super().parse(text)


class Measure(Input[Amount]):
    """A quantity in `unit`, which may be typed in any other."""

    least = 0.0
    own_unit = False  # the rule needs the unit as typed, so the form never converts it

    def __init__(
        self, name: str, label: str, default: float, unit: Unit, most: float, *, hint: str = ""
    ) -> None:
        super().__init__(name, label, Amount(default), hint)
        self.unit = unit
        self.most = most

    @property
    def accepts(self) -> str:
        return self.accepts_in("printed")

    def accepts_in(self, units: str) -> str:
        """Both ends are rounded inwards, so that each is accepted as it is shown."""
        units = "printed" if self.own_unit else units
        unit = shown_in(self.unit, units)
        ends = (
            round_threshold(self.least, self.unit, units),
            round_limit(self.most, self.unit, units),
        )
        least, most = (figure(convert(end, self.unit, unit)) for end in ends)
        return f"a {unit.kind} from {least} to {most} {unit.symbol}"

    def rounded_for(self, text: str, units: str) -> str | None:
        """A round figure near this one, for a reader of other units. None if it needs none."""
        amount, unit = self.read(text), shown_in(self.unit, units)
        if self.own_unit or unit == self.unit or not amount:
            return None
        return exact(round_figure(convert(amount, self.unit, unit))) + unit.symbol

    def parse(self, text: str) -> Amount:
        amount = read_amount(text, self.unit)
        if not self.least <= amount <= self.most:
            raise ValueError(text)
        return amount

    def taking(self, offered: int | str) -> str | None:
        return offered if isinstance(offered, str) else None

    def write(self, value: Amount) -> str:
        typed = value.unit if self.own_unit or value.unit != self.unit else None
        return exact(value.number) + (typed.symbol if typed else "")


class Choice(Input[str]):
    """One of `options`, name to label. The first is the default."""

    def __init__(
        self,
        name: str,
        label: str,
        options: Mapping[str, str],
        *,
        hint: str = "",
        section: Section = "main",
    ) -> None:
        super().__init__(name, label, next(iter(options)), hint, section)
        self.options = options

    @property
    def accepts(self) -> str:
        return listed(list(self.options), "or")

    def parse(self, text: str) -> str:
        if text in self.options:
            return text
        if re.search(r"^-\s*\d|\d[.,]\d", plain(text)):  # squeezing would make -8 or 1.0 a choice
            text = str(read_whole(text)) if "-" not in plain(text) else ""
        for option, label in self.options.items():
            if squeezed(text) in (squeezed(option), squeezed(label)):
                return option
        raise ValueError(text)

    def taking(self, offered: int | str) -> str | None:
        return str(offered) if offered in self.options else None


class Pick(Choice):
    """Which trait goes into a pool."""

    def __init__(self, name: str, *traits: Trait) -> None:
        super().__init__(name, name.title(), {trait.name: trait.label for trait in traits})
        self.traits = {trait.name: trait for trait in traits}


class Flag(Input[bool]):
    """On or off. With `sides`, the form shows both by name."""

    on_sheet = True  # false where a sheet's rating of the same name is no reason to turn it on

    def __init__(
        self,
        name: str,
        label: str,
        *,
        hint: str = "",
        section: Section = "main",
        sides: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(name, label, False, hint, section)
        self.sides = sides

    @property
    def accepts(self) -> str:
        return "1 or 0 (also yes or no, on or off, true or false)"

    def parse(self, text: str) -> bool:
        word = plain(text).lower()
        if word not in ("1", "true", "on", "yes", "0", "false", "off", "no"):
            raise ValueError(text)
        return word in ("1", "true", "on", "yes")

    def write(self, value: bool) -> str:
        return str(int(value))

    def taking(self, offered: int | str) -> str | None:
        return self.write(bool(offered)) if self.on_sheet else None


class Text(Input[str]):
    optional = True

    def __init__(self, name: str, label: str, longest: int, section: Section = "link") -> None:
        super().__init__(name, label, "", section=section)
        self.longest = longest

    @property
    def accepts(self) -> str:
        return f"at most {self.longest:,} characters"

    def parse(self, text: str) -> str:
        return text.strip().encode(errors="replace").decode()  # half an emoji cannot be stored

    def taking(self, offered: int | str) -> str | None:
        return str(offered)
