"""The values of an answer."""

from typing import NamedTuple

from dramatics.inputs.units import Unit

Value = float | int | bool | str | None


class Figure(NamedTuple):
    """One public value. `text` says it where the bare value would not do. `how` is its working."""

    key: str
    label: str
    value: Value
    unit: Unit | None = None
    text: str = ""
    how: str = ""


class Chance(Figure):
    """A figure from 0 to 1."""

    __slots__ = ()


class Risk(NamedTuple):
    """A figure that is the chance of the attempt's ending in `event`."""

    key: str
    label: str
    event: str
    how: str = ""
    attempt: object = None  # whose ending, once a solution has it
