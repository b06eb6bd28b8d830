"""How two versions of something differ, before one replaces the other."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from dramatics.inputs.kinds import AnyInput, Choice, Flag
from dramatics.screens.widgets.html import Html, h


class Difference(NamedTuple):
    label: str
    was: str
    now: str
    rating: bool = False  # it is one of a character's dots, and not something that play moves


def in_words(field: AnyInput, value: Any) -> str:
    if isinstance(field, Flag):
        return "yes" if value else "no"
    return str(field.options.get(value, value)) if isinstance(field, Choice) else field.write(value)


def listing(found: Iterable[Difference]) -> Html:
    return h(
        "dl.differences",
        [
            h("div", h("dt", each.label), h("dd", h("del", each.was), " → ", h("ins", each.now)))
            for each in found
        ],
    )
