"""Someone in a whole fight, and the order of its blows. Her game supplies the attack."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from dramatics.attempts.attempt import Attempt
from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Aftermath
from dramatics.attempts.harm import Harm, harm_of
from dramatics.inputs.places import MEMBERS

Stance = Hashable  # all that changes about her attack in the course of a fight


class Hurt(NamedTuple):
    """Her empty health boxes, and the filled ones that a killing blow has to get past."""

    left: int
    bashing: int = 0
    lethal: int = 0

    def after(self, damage: str, levels: int) -> Hurt:
        marked = min(levels, self.left)
        return Hurt(
            self.left - marked,
            self.bashing + marked * (damage == "bashing"),
            self.lethal + marked * (damage == "lethal"),
        )


class Contender:
    who: str
    name: str
    hurt: Hurt  # at the start
    rating: int  # of initiative
    may_die = False  # whether the odds give her chance of it
    bashing_saves = False  # whether bashing on her track stands between her and death

    @property
    def in_the_party(self) -> bool:
        return self.who in MEMBERS

    def actions(self, round_: int) -> int:  # noqa: ARG002
        """How many she has in a round, counted from 1, if she is standing."""
        return 1

    def upkeep(self, round_: int) -> Sequence[Effect]:  # noqa: ARG002
        """What she pays as a round begins, if she is standing."""
        return ()

    def stance(self, round_: int, left: int) -> Stance:
        raise NotImplementedError

    def attack(self, stance: Stance, target: Contender, hurt: Hurt) -> Attempt | None:
        """The game's own `attack`, on a target who is hurt so. None if it cannot reach."""
        raise NotImplementedError

    def harm(self, stance: Stance, target: Contender) -> Harm:
        """What that attack may come to. A game may know a quicker way."""
        attempt = self.attack(stance, target, target.hurt)
        return harm_of(attempt.endings, Aftermath()) if attempt else [(Aftermath(), 1.0)]

    def killed_by(self, hurt: Hurt, damage: str, levels: int) -> bool:  # noqa: ARG002
        return False


class Action(NamedTuple):
    round: int
    fighter: Contender


class Lineup:
    """`party` and `foes` are in the order that they are ganged up on, `order` in that of acting."""

    def __init__(self, fighters: Sequence[Contender], order: Sequence[str], rounds: int) -> None:
        self.fighters = fighters
        self.by_place = {each.who: each for each in fighters}
        self.party = [each for each in fighters if each.in_the_party]
        self.foes = [each for each in fighters if not each.in_the_party]
        self.rounds = rounds
        standing = {each.who: each for each in fighters if each.hurt.left}
        self.order = [standing[who] for who in order if who in standing] or sorted(
            standing.values(), key=lambda each: -each.rating
        )
        self.actions = [action for n in range(1, rounds + 1) for action in self._round(n)]

    def _round(self, number: int) -> list[Action]:
        """Everyone's own action, then everyone's first extra one, and so on."""
        counts = [(fighter, fighter.actions(number)) for fighter in self.order]
        most = max(count for _, count in counts)
        return [Action(number, each) for nth in range(most) for each, n in counts if nth < n]
