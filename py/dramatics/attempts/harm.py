"""Blows, and the risk of them. What a level does to someone is her game's business."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from dramatics.attempts.attempt import Attempt, Endings, chance_that
from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Aftermath, Ending
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.plots import Bars, Plot, bars_of
from dramatics.attempts.pool import Pool
from dramatics.attempts.table import Table
from dramatics.dice.roll import Roll
from dramatics.dice.spread import FAR_OFF, LONG_SHOT, NOTHING, Spread
from dramatics.inputs import words
from dramatics.inputs.places import SELF

Harm = Sequence[tuple[Aftermath, float]]


class Landing(Protocol):
    """What the successes that get through do to the one who is hit."""

    def __hash__(self) -> int: ...
    def __call__(self, through: int) -> Aftermath: ...

    def after(self, earlier: Sequence[Effect]) -> Landing:
        """The same, once she has taken these."""


class Landed(NamedTuple):
    """A blow whose dice are known, for `Aftermath.on_top_of`."""

    lands: Landing
    through: int

    def __call__(self, earlier: Sequence[Effect]) -> Aftermath:
        return self.lands.after(earlier)(self.through)


class Blow(NamedTuple):
    damage: Pool
    soak: Pool | None
    lands: Landing

    def play(self, table: Table) -> Aftermath:
        dealt = table.throw(self.damage).successes
        soaked = table.throw(self.soak).successes if dealt and self.soak else 0
        return self.lands(max(0, dealt - soaked))

    def pools(self) -> list[Pool]:
        return [self.damage, *filter(None, [self.soak])]


class Peril(NamedTuple):
    """Who may be hurt: how she stands if she is not, and the names of what may become of her."""

    spared: Aftermath
    fates: Mapping[str, tuple[str, str]]  # key: its label, and its working
    pools: Sequence[Pool] = ()  # of a typical blow, for the working
    how: str = ""
    who: str = SELF


def harm_of(endings: Endings, spared: Aftermath) -> Harm:
    """What each ending's sequel may come to. Like blows are summed whole, and soaked once."""
    harm: list[tuple[Aftermath, float]] = []
    blows = defaultdict[tuple[Roll | None, Landing], dict[Roll, float]](lambda: defaultdict(float))
    for ending, chance in endings:
        if isinstance(blow := ending.sequel, Blow):
            blows[blow.soak.roll if blow.soak else None, blow.lands][blow.damage.roll] += chance
        else:
            harm.append((blow if isinstance(blow, Aftermath) else spared, chance))
    for (soak, lands), damages in blows.items():
        harm += soaked(damages, soak, lands)
    return harm


def soaked(damages: Mapping[Roll, float], soak: Roll | None, lands: Landing) -> Harm:
    """What comes of one of these rolls of damage, each with its chance."""
    dealt = NOTHING
    for roll, chance in damages.items():
        dealt |= Spread([chance]) + _finite(roll.odds().counted)
    net = dealt + -soak.odds().counted if soak else dealt
    through = Spread([net.under(1)]) | net.from_(1)
    harm = [(_landed(lands, number), chance) for number, chance in through.outcomes()]
    endless = any(roll.odds().successes.endless for roll in damages)
    return [*harm, (_landed(lands, FAR_OFF), LONG_SHOT)] if endless else harm


@lru_cache(maxsize=2048)
def _landed(lands: Landing, through: int) -> Aftermath:
    return lands(through)


def _finite(spread: Spread) -> Spread:
    """An endless spread sheds its thin tail, and all of an unlikely blow is thin."""
    return Spread(spread.chances, spread.low)


def harm_figures(harm: Harm, peril: Peril) -> list[Figure]:
    def of_fate(key: str) -> float:
        return chance_that((key in each.fates, chance) for each, chance in harm)

    unharmed = chance_that((not each.levels, chance) for each, chance in harm)
    mean = sum(each.levels * chance for each, chance in harm)
    hurt = f"All but the {words.percent(1 - unharmed)} in which 1 level or more is taken."
    return [
        Chance("unharmed", "Unharmed", unharmed, how=hurt),
        *(Chance(key, label, of_fate(key), how=how) for key, (label, how) in peril.fates.items()),
        Figure("mean_levels", "Average levels taken", mean, how=peril.how),
    ]


def levels_in(harm: Harm) -> Spread:
    levels = defaultdict[int, float](float)
    for each, chance in harm:
        levels[each.levels] += chance
    return Spread.of(levels).pruned()


def harm_plot(harm: Harm) -> Bars:
    bars = bars_of(levels_in(harm), 1, words.figure)
    tones = [bar._replace(tone="botch" if bar.tone == "success" else "success") for bar in bars]
    return Bars("Health levels taken", tones)


class Struck(Attempt):
    """No feat to try: only a blow to take, whose damage is the main roll."""

    def __init__(self, blow: Blow, text: str = "") -> None:
        self.pool = blow.damage._replace(role="main")
        self.blow = blow._replace(damage=self.pool)
        self.text = text

    def move(self, state: None, table: Table) -> Ending:  # noqa: ARG002
        return Ending("success", self.text, sequel=self.blow)

    @cached_property
    def harm(self) -> Harm:
        return harm_of(self.endings, Aftermath())

    def pools(self) -> list[Pool]:
        return self.blow.pools()

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        return harm_plot(self.harm)
