"""Merits and Flaws: what each does to a roll, and how a sheet or a link names one."""

from __future__ import annotations

import re
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from dramatics.attempts.pool import Term, in_use
from dramatics.inputs.common import POOL
from dramatics.inputs.kinds import Count, Input, Text
from dramatics.inputs.lists import known_names
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.question import Question
from dramatics.inputs.words import signed

MERITS = "merits"  # the input's name
ANY = "any"  # the kind that every main roll is of
TARGET = "target"  # the kind of a power used on her, which may call for no roll of hers
# For a pool that had to be added up beforehand: the traits in it, so that Merits still fit.
MADE_OF = Text("made_of", "The traits in the pool", 400)
MOST_CHANGE = 99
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

    @property
    def effect(self) -> str:
        """Say what it does to a roll: "+2 dice, −1 difficulty"."""
        changes = {
            "die" if abs(self.dice) == 1 else "dice": self.dice,
            "difficulty": self.difficulty,
        }
        return ", ".join(f"{signed(by)} {what}" for what, by in changes.items() if by)

    @property
    def summary(self) -> str:
        return ": ".join(filter(None, (self.when, self.effect)))

    @property
    def in_brief(self) -> str:
        return f"{self.name} ({self.summary})" if self.summary else self.name

    @property
    def key(self) -> str:
        """Give one short word that stands for it."""
        return self.id or f"own-{zlib.crc32(self.code.encode()):08x}"

    def fits(self, kinds: Collection[str]) -> bool:
        return any(kind in kinds for kind in self.applies_to)


def _escaped(text: str) -> str:
    return re.sub("[%:,]", lambda found: f"%{ord(found[0]):02X}", text)


def written_out(code: str) -> Merit | None:
    """Read a table's own Merit from its columns."""
    found = _WRITTEN_OUT.fullmatch(code.strip())
    if not found:
        return None
    name, points, applies_to, dice, difficulty, when, note = map(unquote, found.groups())
    fits = tuple(applies_to.lower().split())
    return Merit(name, int(points), fits, int(dice), int(difficulty), when, note)


def merit_in(chart: Mapping[str, Merit], text: str) -> Merit:
    """Read what a sheet holds: an id or name in the chart, a table's own, or only words."""
    if text in chart:
        return chart[text]
    word = squeezed(text).replace("honour", "honor")
    named = (merit for merit in chart.values() if word in map(squeezed, (merit.id, merit.name)))
    return written_out(text) or next(named, Merit(text))


class Merits(Input[tuple[Merit, ...]]):
    """Those that count in a roll.

    A roll's kinds are its traits, their `groups`, and whichever of `feats` it is.
    """

    is_list = optional = personal = fleeting = True
    longest = 20 * LONGEST_MERIT

    def __init__(
        self,
        chart: Mapping[str, Merit],
        groups: Mapping[str, Sequence[Count]],
        feats: Sequence[str] = (),
    ) -> None:
        super().__init__(MERITS, "Merits and Flaws", (), section="modifiers")
        self.chart = chart
        self.kinds = [*groups, *feats]
        self.kind_of = {trait.name: kind for kind, group in groups.items() for trait in group}
        self.on_a_sheet = lru_cache(maxsize=256)(lambda text: merit_in(chart, text))

    @property
    def accepts(self) -> str:
        examples = f"ids such as {', '.join(list(self.chart)[:2])}, or " if self.chart else ""
        return f"{examples}a table’s own, as name:points:applies to:dice:difficulty:when:note"

    def parse(self, text: str) -> tuple[Merit, ...]:
        found = []
        for part in text.encode(errors="replace").decode().split(","):
            merit = self.on_a_sheet(part)
            if merit.id or written_out(part):
                found.append(merit)
            else:
                found += [self.chart[key] for key in known_names(part, list(self.chart))]
        merits = tuple(dict.fromkeys(found))
        if sum(abs(merit.dice) + abs(merit.difficulty) for merit in merits) > MOST_CHANGE:
            raise self.refusal(
                f"cannot change dice and difficulty by more than {MOST_CHANGE} in all"
            )
        return merits

    def write(self, value: Iterable[Merit]) -> str:
        return ",".join(merit.code for merit in value)

    def taking(self, offered: int | str) -> str | None:
        return offered if isinstance(offered, str) else None

    def fitting(self, ask: Question, *kinds: str) -> list[Merit]:
        """List those that fit a roll of these kinds, and note that she makes one."""
        ask.kinds.setdefault(ask.place, set()).update(kinds)
        return [merit for merit in ask[self] if merit.fits(kinds)]

    def in_main_roll(self, ask: Question, traits: Sequence[str], *kinds: str) -> list[Merit]:
        if POOL.name in traits:
            traits = ask.given.get(ask.prefix + MADE_OF.name, "").split(",")
        groups = (self.kind_of[name] for name in traits if name in self.kind_of)
        return self.fitting(ask, ANY, *traits, *groups, *kinds)


def dice_from(merits: Iterable[Merit]) -> list[Term]:
    return in_use(*(Term(merit.name, merit.dice) for merit in merits))


def difficulty_from(merits: Iterable[Merit]) -> list[Term]:
    return in_use(*(Term(merit.name, merit.difficulty) for merit in merits))


class Fitting(NamedTuple):
    """The kinds of roll that someone makes in an attempt, and the Merits that it was given."""

    kinds: Collection[str]
    given: Sequence[Merit]

    @property
    def counted(self) -> list[Merit]:
        return [merit for merit in self.given if merit.fits(self.kinds)]

    def offered(self, hers: Iterable[Merit]) -> list[Merit]:
        """List those that fit but depend on the story, tapped or not."""
        every = dict.fromkeys((*hers, *self.given))
        return [merit for merit in every if merit.when and merit.fits(self.kinds)]

    def toggled(self, merit: Merit) -> list[Merit]:
        others = [other for other in self.given if other != merit]
        return others if merit in self.given else [*others, merit]

    def unnamed(self) -> list[Merit]:
        """Give Merits that do the same to this attempt, and do not say what they are."""
        totals: dict[tuple[str, ...], Merit] = {}
        for merit in self.counted:
            fits = tuple(kind for kind in merit.applies_to if kind in self.kinds)
            total = totals.get(fits, Merit("Modifier", 0, fits))
            totals[fits] = total._replace(
                dice=total.dice + merit.dice, difficulty=total.difficulty + merit.difficulty
            )
        return [merit for merit in totals.values() if merit.effect]
