"""Using a move, be it a Discipline's power or a table's own system."""

from collections.abc import Callable, Sequence

from dramatics.attempts.attempt import Attempt
from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Aftermath, Wording
from dramatics.attempts.pool import Pool, Term
from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Figure
from dramatics.calculator.moves import IN_USE, WILLPOWER, Move, PoolOf, Price, summed
from dramatics.inputs.common import WILLPOWER_LEFT
from dramatics.inputs.kinds import Allowance
from dramatics.inputs.question import Question


def _base(move: Move, other: Question, whose: str) -> Term | None:
    if move.against:
        return Term(f"{whose} {summed(move.against)}", sum(other[trait] for trait in move.against))
    return None if move.difficulty is None else Term(move.name, move.difficulty)


def _once_paid(move: Move, ask: Question) -> Question:
    """The Willpower that it costs is not there to spend on the roll."""
    price = sum(each.amount for each in move.cost if each.track == WILLPOWER)
    left = ask.given.get(WILLPOWER_LEFT.name, Allowance.UNLIMITED)
    if not price or left == Allowance.UNLIMITED:
        return ask
    paid = ask.but({WILLPOWER_LEFT.name: max(0, left - price)})
    paid.used = ask.used
    return paid


def cost_figures(prices: Sequence[Price], how: str) -> list[Figure]:
    return [
        Figure(
            f"{track}_cost", f"{unit.capitalize()} it costs", points, how=f"{points} {unit}: {how}"
        )
        for track, unit, points in prices
    ]


def used(
    move: Move,
    ask: Question,
    pool_of: PoolOf,
    goal: str,
    wording: Wording,
    unopposed: Callable[[Pool, Wording], Attempt],
) -> Answer:
    """`goal` follows the chance, and `unopposed` is the attempt where nobody rolls against her."""
    lasting = Aftermath(effects=[Effect(IN_USE, move.mark, 1)]) if move.mark else None
    answer = Answer(
        f"{move.name} works, with no roll",
        figures=cost_figures(move.prices, "paid whether or not it works."),
        chance=1,
        detail=f"Costs {move.cost_in_words}" if move.cost else "",
        cost=move.cost,
    )
    if not move.traits:
        return answer._replace(aftermath=lasting)
    if lasting and not wording.sequel:
        wording = wording._replace(sequel=lambda end, _: lasting if end == "success" else None)
    ours = pool_of(_once_paid(move, ask), move.traits, _base(move, ask.opp, "The target’s"))
    if move.resisted_by:
        theirs = pool_of(ask.opp, move.resisted_by, _base(move, ask, "The user’s"))
        attempt: Attempt = Resisted(ours, theirs, "lose", wording)
    else:
        attempt = unopposed(ours, wording)
    return answer._replace(headline=goal, attempt=attempt, chance=None)
