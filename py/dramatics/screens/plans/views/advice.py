"""Advice, as buttons that take it."""

from collections.abc import Sequence

from dramatics.chronicle.plan_odds.advice import Spending, Swap
from dramatics.chronicle.plan_odds.tonight import TonightsStep
from dramatics.inputs.common import SPEND_WILLPOWER
from dramatics.inputs.words import listed, percent
from dramatics.screens.widgets.html import Html, h, join
from dramatics.screens.widgets.parts import button

ALL_SWAPS = "who all"


def _offer(total: float, what: str, detail: str, key: str) -> Html:
    words = h("span", h("strong", what), " ", detail)
    return h("li", button([h("b", percent(total)), " ", words], "take", key, data_once=True))


def _swap(swap: Swap, number: int) -> Html:
    before, after, total = swap
    was, now = percent(before.chance), percent(after.chance)
    change = f"{after.title}: {now}." if before.vacant else f"{after.title}: {was} becomes {now}."
    helps = f", and {before.people[0].name} helps" if swap.leader_helps else ""
    return _offer(total, f"{after.people[0].name} takes step {number}{helps}", change, swap.key)


def _spending(spending: Spending, numbers: dict[str, int]) -> Html:
    uses = [(step, spend) for step, spend in spending.spends if spend.points]
    points = sum(spend.points for _, spend in uses)
    what = f"{spending.name} spends" if spending.name else "Spend"
    some = spending.left is not None and 0 < points < spending.left
    what += f" {points} of {spending.left} Willpower" if some else f" {points or 'no'} Willpower"
    places = []
    for step, spend in uses:
        on = [switch.label for switch, on in spend.switches.items() if on]
        plain = on in ([], [SPEND_WILLPOWER.label])
        how = "" if plain else f" ({listed([label[0].lower() + label[1:] for label in on])})"
        places.append(f"{spend.points} on step\u00a0{numbers[step.id]}{how}")
    return _offer(spending.total, what, f"{listed(places)}." if places else "", spending.key)


def advice(
    rows: Sequence[TonightsStep],
    swaps: Sequence[Swap],
    together: float,
    spendings: Sequence[Spending],
) -> Html:
    """`together` is the total with every swap made."""
    numbers = {row.planned.id: number for number, row in enumerate(rows, 1)}
    who = [_swap(each, numbers[each.after.planned.id]) for each in swaps]
    if len(swaps) > 1:
        who.append(_offer(together, "All of these", "The best person on every step.", ALL_SWAPS))
    points = [_spending(each, numbers) for each in sorted(spendings, key=lambda s: -s.total)]
    lists = {"Who should take each step": who, "Where Willpower does most": points}
    if not (who or points):
        return h("p.hint", "Neither Willpower nor anyone else in tonight’s party would help.")
    return join(
        h("h2", "What would help"),
        h("p.hint", "Each shows the new chance of the steps to come. Tap to take it."),
        [[h("h3", title), h("ul.advice", items)] for title, items in lists.items() if items],
    )
