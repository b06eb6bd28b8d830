"""A party's initiative: everyone throws one die, and they are put in order."""

from collections.abc import Collection, Sequence
from math import prod

from dramatics.attempts.attempt import blend
from dramatics.attempts.ending import Ending, Lead, Verdict
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.pool import Pool
from dramatics.attempts.table import Table
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Line, Play
from dramatics.dice.roll import Thrown
from dramatics.inputs.common import NOTE, RESULT, RESULT_ID
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.words import listed

EVERYONE = "party"  # who goes on by a lead
AVERAGE_DIE = 5.5
_NTH = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth")
_NOT_CARRIED = {field.name for field in (*RESULT, RESULT_ID, NOTE)}


def to_the_fight(ask: Question, **more: str) -> Lead:
    """With the same people."""
    people = {name: value for name, value in ask.given.items() if name not in _NOT_CARRIED}
    return Lead("On to the fight", "fight", people | more, EVERYONE)


def has_rival(members: Sequence[Member]) -> bool:
    """A party has another side only if the link says something about it."""
    return len(members) == 1 or any(name.startswith(OPP) for name in members[0].ask.given)


def _pools(members: Sequence[Member]) -> dict[str, Pool]:
    """By place, in the order thrown, each under her name."""
    pools: dict[str, Pool] = {}
    for member in members:
        assert member.answer.attempt
        attempt = member.answer.attempt
        pools[member.who] = attempt.pool._replace(who=member.who)
        if attempt.against:
            pools.setdefault(OTHER_SIDE, attempt.against)
    return pools


def in_turn(members: Sequence[Member]) -> dict[str, str]:
    """The names of those who take a turn, by place."""
    names = {member.who: member.title for member in members}
    return names | {OTHER_SIDE: _pools(members)[OTHER_SIDE].name} if has_rival(members) else names


def _in_words(names: dict[str, str], ranks: dict[str, tuple[int, ...]]) -> str:
    turns = sorted({ranks[who] for who in names}, reverse=True)
    return ", then ".join(listed([names[w] for w in names if ranks[w] == turn]) for turn in turns)


def likeliest_order(members: Sequence[Member]) -> str:
    ratings: dict[str, tuple[int, ...]] = {w: (p.roll.autos,) for w, p in _pools(members).items()}
    return f"By rating: {_in_words(in_turn(members), ratings)}"


def order_figures(members: Sequence[Member]) -> list[Figure]:
    """Each one's chance that nobody acts before her."""
    pools, names = _pools(members), in_turn(members)

    def not_before(other: Pool, total: int, rating: int) -> float:
        return sum((t, other.roll.autos) <= (total, rating) for t, _ in other.odds.successes) / 10

    def first(who: str) -> float:
        hers, others = pools[who], [pools[each] for each in names if each != who]
        return blend(
            (prod(not_before(other, total, hers.roll.autos) for other in others), chance)
            for total, chance in hers.odds.successes
        )

    return [
        Chance(
            "opp_first" if who == OTHER_SIDE else f"first_{number}",
            f"{name} first",
            first(who),
            how=f"That no one beats a die + {pools[who].roll.autos}. A tie counts for both.",
        )
        for number, (who, name) in enumerate(names.items(), 1)
    ]


class TurnOrder(Play):
    def __init__(self, members: Sequence[Member], table: Table) -> None:
        super().__init__(members, "order", table)
        self.names = in_turn(members)
        self.ranks: dict[str, tuple[int, ...]] = {}

    def throw(self, *, one_round: bool = False) -> None:  # noqa: ARG002
        table, pools = self.table, _pools(self.members)
        # `chance` is against another side, so the app has always thrown a die for one, and its
        # links hold that die. Real dice leave it out, and it is not shown.
        given = len(table.rolled) + len(table.typed)
        if OTHER_SIDE not in self.names and given != len(pools) and (given or not table.rolls):
            del pools[OTHER_SIDE]
        for who, pool in pools.items():
            self.ranks[who] = table.throw(pool).successes, pool.roll.autos
        for member in self.members:
            rivals = [OTHER_SIDE] if OTHER_SIDE in pools else self.names.keys() - {member.who}
            ahead = all(self.ranks[member.who] > self.ranks[who] for who in rivals)
            self.states[member.who] = Ending("success" if ahead else "failure", "")

    def _line(self, member: Member) -> tuple[Line, float | None]:
        rank = self.ranks.get(member.who)
        text = f"Has {rank[0]}." if rank else "Still to roll."
        if rank and self.over:
            text = f"{_NTH[sum(self.ranks[who] > rank for who in self.names)]}, with {rank[0]}."
        ending = self.ending(member)
        return Line(member.who, member.title, ending.outcome if ending else None, text), None

    def _verdict(self, lines: Sequence[Line], main: Thrown | None) -> Verdict:
        if not self.over:
            return super()._verdict(lines, main)
        return Verdict(
            self.states[SELF].outcome, f"Turn order: {_in_words(self.names, self.ranks)}."
        )

    def leads(self, botched: Collection[str]) -> list[Lead]:  # noqa: ARG002
        if not self.over:
            return []
        ranks: dict[str, tuple[float, ...]] = {who: self.ranks[who] for who in self.names}
        # An order must name the foe too. One who has not rolled goes where an average die would.
        ranks.setdefault(OTHER_SIDE, (_pools(self.members)[OTHER_SIDE].roll.autos + AVERAGE_DIE,))
        order = sorted(ranks, key=ranks.__getitem__, reverse=True)
        return [to_the_fight(self.members[0].ask, order=",".join(order))]
