"""Merits and Flaws: what each does to a roll, and how a sheet or a link names one."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote

from dramatics.inputs.numbers import squeezed

LONGEST_MERIT = 1000  # characters, as a sheet keeps it
_WRITTEN_OUT = re.compile(r"([^:]+):(-?\d\d?):([\w ]*):(-?\d\d?):(-?\d\d?):([^:]*):([^:]*)")


class Merit(NamedTuple):
    """A Merit, a Flaw (whose `points` are negative) or a clan's weakness."""

    name: str
    points: int = 0
    applies_to: tuple[str, ...] = ()
    dice: int = 0
    difficulty: int = 0
    when: str = ""  # what the story must give, for it to count
    note: str = ""
    id: str = ""  # in its game's chart. A table's own has none

    @property
    def code(self) -> str:
        """Give what a sheet or a link holds: its id, or else all its columns."""
        fits = " ".join(self.applies_to)
        columns = (self.name, self.points, fits, self.dice, self.difficulty, self.when, self.note)
        return self.id or ":".join(_escaped(str(column)) for column in columns)


def _escaped(text: str) -> str:
    return re.sub("[%:,]", lambda found: f"%{ord(found[0]):02X}", text)


def written_out(code: str) -> Merit | None:
    """Read a table's own Merit from its columns."""
    found = _WRITTEN_OUT.fullmatch(code.strip())
    if not found:
        return None
    name, points, applies_to, dice, difficulty, when, note = map(unquote, found.groups())
    fits = tuple(applies_to.split())
    return Merit(name, int(points), fits, int(dice), int(difficulty), when, note)


def merit_in(chart: Mapping[str, Merit], text: str) -> Merit:
    """Read what a sheet holds: an id or name in the chart, a table's own, or only words."""
    if text in chart:
        return chart[text]
    word = squeezed(text)
    named = (merit for merit in chart.values() if word in map(squeezed, (merit.id, merit.name)))
    return written_out(text) or next(named, Merit(text))
