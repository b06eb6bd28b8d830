"""What a rule gives back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.attempts.attempt import Attempt, share
from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Aftermath, Ending, Lead, Verdict, Wording, Words, by_degree
from dramatics.attempts.figures import Chance, Figure, Risk, Value
from dramatics.attempts.harm import Peril, harm_figures, harm_of
from dramatics.attempts.plots import Plot
from dramatics.attempts.pool import Role
from dramatics.inputs.kinds import AnyInput, Flag

# All that a feat needs to word its answer, from one place.
__all__ = [
    "Aftermath",
    "Answer",
    "Attempt",
    "Caution",
    "Chance",
    "Chart",
    "Ending",
    "Figure",
    "Lead",
    "Risk",
    "Value",
    "Verdict",
    "WhatIf",
    "Wording",
    "Words",
    "by_degree",
    "only",
    "roll_needed",
]


class Chart(NamedTuple):
    """One of the game's tables, and the index of the row in use."""

    title: str
    columns: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    marked: int | None = None


class Caution(NamedTuple):
    """A word beside the answer about a house rule, and the rule's switch."""

    text: str
    switch: Flag


class WhatIf(NamedTuple):
    """A change to an input that everyone shares, which may help."""

    label: str
    name: str
    value: int | str


class Answer(NamedTuple):
    """With an attempt, `headline` follows the chance: "53%" "to clear 12 ft".

    Without one it stands alone, and `chance` is 1 or 0 if the feat is certain or impossible.
    """

    headline: str
    attempt: Attempt | None = None
    figures: Sequence[Figure | Risk] = ()
    chance: float | None = None
    ruling: str = ""  # a word from the rules that outranks the odds
    detail: str = ""
    notes: Sequence[str] = ()
    chart: Chart | None = None
    plot: Plot | None = None
    leads: Sequence[Lead] = ()
    cost: Sequence[Effect] = ()  # taken off the sheet once
    own_values_only: bool = False  # the dice are a consequence, not a test: no chance to show
    peril: Peril | None = None  # someone may be hurt, so the values of harm are given
    aftermath: Aftermath | None = None  # what happens, where there is nothing to roll
    barred: bool = False  # the odds stand, but the ruling says why it cannot be played
    settled: bool = False  # the ruling is the answer, and the dice are the alternative
    on_botch: Mapping[Role, Lead] = {}  # where to go if that side botches any roll
    title: str = ""  # what is tried, where the calculator's own title is too broad
    about: str = ""  # the same, for its summary
    others_may_roll: bool = False  # with other dots there would be a roll, so it can be asked for
    shown: Sequence[AnyInput] = ()  # inputs to show otherwise than as declared, as with presets
    for_all: str = ""  # the headline of a party, after the chance that all make it
    beside: Sequence[str] = ()  # the keys of the chances to tell beside each one's own
    helps: Sequence[WhatIf] | None = None  # what to try, in place of more or easier dice
    bars_willpower: bool = False  # a rule forbids spending it, so that is never advised

    def odds(self) -> float | None:
        if self.attempt and not self.own_values_only:
            return self.attempt.chance
        return self.chance

    def values(self) -> dict[str, Figure]:
        attempt, figures = self.attempt, list[Figure]()
        endings: Sequence[tuple[Ending, float]] = [
            (Ending("success", "", sequel=self.aftermath), 1)
        ]
        if attempt and (self.peril or any(isinstance(each, Risk) for each in self.figures)):
            endings = attempt.endings
        explained = any(each.key == "chance" for each in self.figures)
        if (chance := self.odds()) is not None and not explained:
            how = attempt.how() if attempt else "There is nothing to roll."
            figures.append(Chance("chance", "Chance", chance, how=how))
        for each in self.figures:
            if isinstance(each, Risk):
                risk = share(endings, event=each.event)
                figures.append(Chance(each.key, each.label, risk, how=each.how))
            else:
                figures.append(each)
        if self.peril:
            figures += harm_figures(harm_of(endings, self.peril.spared), self.peril)
        if attempt and not self.own_values_only:
            figures += attempt.figures()
        found: dict[str, Figure] = {}
        for figure in figures:
            found.setdefault(figure.key, figure)  # a feat's own version comes first, and wins
        return found


def roll_needed(*, needed: bool) -> Figure:
    how = "The outcome is in doubt." if needed else "The rule settles it without dice."
    return Figure("roll_needed", "Roll needed", needed, how=how)


def only(*notes: tuple[object, str]) -> list[str]:
    """The notes whose condition holds."""
    return [note for condition, note in notes if condition]
