"""Choosing who joins a side."""

from collections.abc import Mapping, Sequence

from dramatics.calculator.character import Character
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS
from dramatics.screens.fight_odds.lineup import Entrant, Side
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, row


def adding(
    side: Side,
    groups: Mapping[str, Sequence[Character]],
    chosen: Sequence[Entrant],
    cast: Mapping[str, str],
) -> Html:
    """`chosen` are on this side so far."""
    across = [key for who, key in cast.items() if who not in side]

    def card(sheet: Character) -> Child:
        here = sum(sheet.id in (each.sheet, each.model) for each in chosen)
        title = f"{sheet.name} ×{here}" if here else sheet.name
        detail = "On the other side: adds a copy." if sheet.id in across else status(sheet)
        return choice_card(title, detail, "enlist", f"{side[0]} {sheet.id}")

    listed = [
        [h("h3", title), cards(map(card, people))] for title, people in groups.items() if people
    ]
    if side != MEMBERS:
        listed = [*listed[1:], listed[0]] if groups["The party"] else listed
    return dialog(
        "Who is in the party?" if side == MEMBERS else "Who are the foes?",
        h(
            "div.heading",
            h("p.hint", f"Each tap adds one: {len(chosen)} of {LARGEST_PARTY}.", role="status"),
            button("Done", "close", kind="primary"),
        ),
        listed,
        row(button("Someone else, by hand", "enlist", side[0])),
    )
