"""A move: one thing that happened in a fight. This is part of the stored format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.calculator.combat.fighters import SIDES, Intent, Key, Mark
from dramatics.inputs.codec import among, between, limit, stored

FLED, REMOVED = "fled", "removed"
LONGEST_FIGHT = 10_000  # rounds
Rank = tuple[int, int]  # an initiative total, and the rating that breaks a tie
_DAMAGED = "One of its moves is damaged."
_Side = Annotated[str, among((*SIDES, FLED, REMOVED), _DAMAGED)]
_Text = Annotated[str, limit(3000)]
_Fate = tuple[Annotated[str, limit(200)], Annotated[str, limit(300)]]


@stored
class FightMove(NamedTuple):
    """Each says its own round, so it means the same whichever others are undone."""

    id: Key  # of its entry, and of its roll
    round: Annotated[int, between(0, LONGEST_FIGHT, _DAMAGED)]  # 0 while the fight is being set up
    text: _Text = ""
    title: Annotated[str, limit(300)] = ""  # who did what to whom, if the text does not say
    sides: Annotated[Mapping[Key, _Side], limit(100)] = {}  # who joins, turns or leaves
    ranks: Mapping[str, Rank] = {}
    order: Sequence[str] = ()  # the Storyteller's, over the ranks
    marks: Sequence[Mark] = ()
    intent: Intent | None = None
    harm: Mapping[str, int] = {}  # the levels taken, by whom
    ends: bool = False
    fates: Sequence[_Fate] = ()  # at the end: each name, and what became of her
    seen: _Text = ""  # its text without what anyone spent, where that differs

    @property
    def people(self) -> set[str]:
        """Whom it is about."""
        acting = (self.intent.who, self.intent.target) if self.intent else ()
        return {*self.sides, *self.ranks, *self.order, *acting, *(m.who for m in self.marks)}
