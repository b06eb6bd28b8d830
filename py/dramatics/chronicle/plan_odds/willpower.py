"""Where one person's remaining Willpower does most for a plan."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from dramatics.calculator.party import Member
from dramatics.calculator.plans.steps import Step
from dramatics.calculator.tracks import Willpower
from dramatics.inputs.common import WILLPOWER_LEFT
from dramatics.inputs.kinds import Allowance, Flag
from dramatics.inputs.places import SELF

BETTER = 1 + 1e-9  # by more than rounding


class Spend(NamedTuple):
    """One way for her to take a step."""

    points: int  # the most that it can cost
    chance: float  # the step's
    switches: Mapping[Flag, bool]
    limit: int | None = None  # on a step of several rolls, what she allows it


def price(member: Member) -> int:
    """The most Willpower that her try can cost."""
    attempt, cost = member.answer.attempt, list(member.answer.cost)
    if attempt:
        throws = range(attempt.rounds * attempt.repeats)
        cost += [each for throw in throws for each in attempt.pool.nth(throw).cost]
    return sum(each.amount for each in cost if (each.who, each.track) == (SELF, Willpower.name))


def _trying(step: Step, member: Member, switches: Mapping[Flag, bool], left: int) -> Member:
    changes = {switch.name: on for switch, on in switches.items()} | {WILLPOWER_LEFT.name: left}
    ask = member.ask.but(changes)
    return member._replace(ask=ask, answer=step.solution.calculator.rule(ask))


def _switches(step: Step, member: Member) -> list[Flag]:
    """What she can turn on for Willpower. Only her game knows their names."""
    fields = (member.ask.inputs[name] for name in member.ask.used)
    flags = [field for field in fields if isinstance(field, Flag) and field.fleeting]

    @cache
    def cost(on: frozenset[Flag]) -> int:
        return price(_trying(step, member, {f: f in on for f in flags}, Allowance.UNLIMITED))

    # With no dice she can buy nothing, until another switch has given her some.
    none, every = frozenset[Flag](), frozenset(flags)
    return [
        flag
        for flag in flags
        if cost(none | {flag}) > cost(none) or cost(every) > cost(every - {flag})
    ]


@lru_cache(maxsize=128)  # a change to one step leaves the others' as they were
def ways(step: Step, index: int, left: int) -> Sequence[Spend]:
    """How the member at `index` could take a step, with `left` points to her name."""
    return list(_ways(step, index, left))


def _ways(step: Step, index: int, left: int) -> Iterator[Spend]:
    members = list(step.solution.members)
    member = members[index]
    flags = _switches(step, member)

    def spend(trying: Member, switches: Mapping[Flag, bool], limit: int | None) -> Spend:
        members[index] = trying
        return Spend(price(trying), step.chance_with(members), switches, limit)

    for size in range(len(flags) + 1):
        for chosen in combinations(flags, size):
            switches = {flag: flag in chosen for flag in flags}
            freely = _trying(step, member, switches, left)
            yield spend(freely, switches, None)
            for limit in range(1, min(left, price(freely))) if chosen else ():
                if not (limited := _trying(step, member, switches, limit)).answer.barred:
                    yield spend(limited, switches, limit)


def best(choices: Sequence[Sequence[Spend]], left: int) -> list[Spend]:
    """One of each step's choices: the likeliest plan that `left` can pay for, at the least cost.

    Empty if she cannot pay for any. This is a knapsack, solved exactly by points spent.
    """
    by_cost: dict[int, list[Spend]] = {0: []}
    for spends in choices:
        before, by_cost = by_cost, {}
        for spent, chosen in before.items():
            for spend in spends:
                cost, longer = spent + spend.points, [*chosen, spend]
                if cost <= left and (cost not in by_cost or beats(longer, by_cost[cost])):
                    by_cost[cost] = longer
    winner: list[Spend] = []
    for cost in sorted(by_cost):
        if not winner or beats(by_cost[cost], winner):
            winner = by_cost[cost]
    return winner


def beats(ours: Sequence[Spend], theirs: Sequence[Spend]) -> bool:
    """An impossible step would make every plan equal, so having fewer of those comes first."""
    hopeless = [sum(not each.chance for each in spends) for spends in (ours, theirs)]
    rest = [prod(each.chance or 1 for each in spends) for spends in (ours, theirs)]
    return hopeless[0] < hopeless[1] or (hopeless[0] == hopeless[1] and rest[0] > rest[1] * BETTER)
