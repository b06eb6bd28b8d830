"""Her powers, ready to use, and the choice of a target."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from dramatics.calculator.character import Character
from dramatics.calculator.game import CUSTOM
from dramatics.calculator.in_use import InUse, marks
from dramatics.calculator.moves import IN_USE, Power
from dramatics.inputs.link import Link
from dramatics.inputs.words import percent
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, icon

FROM_A_TRAIT = "To make a power of a rating under Other traits, tap Edit and then Roll beside it."


@lru_cache(maxsize=256)
def choice(user_id: str, what: str, target: str = "") -> str:
    """What a button says of itself. An id may be any text, so it is written as a query is."""
    return str(Link.to("", {"who": user_id, "what": what, "target": target}))


def _facts(power: Power, user: Character | None) -> Child:
    move = power.move
    family = f"{power.group} {power.dots}" if power.family else ""
    short = user and any(user.rules.track(each.track).obstacle(user, each) for each in move.cost)
    cost = bool(move.cost) and h("b.short" if short else "b", move.cost_in_words)
    lacking = short and h("span.unseen", ", more than is left")
    return [
        family or (not cost and move.roll_in_words),
        bool(family and cost) and " · ",
        cost,
        lacking,
    ]


def face(power: Power, user: Character, *, told: bool = False) -> Child:
    """With `told`, it also says whose it is and what it does."""
    return [
        h("strong", power.title, told and [" ", h("small", user.name)]),
        h("span", _facts(power, user)),
        told and h("span", f"{user.name} {user.down}." if user.down else power.summary),
    ]


def tile(power: Power, user: Character, *, told: bool = False) -> Html:
    label, chosen = face(power, user, told=told), choice(user.id, power.key)
    use = button(label, "power", chosen, disabled=bool(user.down), data_once=True)
    return h("li", use, data_game=power.game_id)


def card(power: Power, root: str) -> Html:
    """Nobody's in particular: it opens as any calculator does."""
    label = [h("strong", power.title), h("span", _facts(power, None)), h("span", power.summary)]
    link = h("a", label, href=f"{root}{power.link}", data_carry="all")
    return h("li", link, data_game=power.game_id)


def _in_use(user: Character) -> Child:
    track = cast(InUse, user.rules.track(IN_USE))
    chips = [
        button(
            [track.title(mark), icon("close")],
            "end_power",
            choice(user.id, mark),
            aria_label=f"End {track.title(mark)}",
            data_once=True,
        )
        for mark in marks(user)
    ]
    return bool(chips) and h("div.chips.in-use", h("p.hint", "In use"), chips)


def new_move_link(user: Character, root: str, **texts: str) -> str:
    return f"{root}{Link.to(f'{user.game}/{CUSTOM}', {'owner': user.id, **texts})}"


def her_powers(user: Character, powers: Sequence[Power], title: str) -> Child:
    if not (powers or marks(user)):
        return None
    return h(
        "section.part.powers",
        h("h2", title),
        _in_use(user),
        bool(powers and user.down) and h("p.note", f"{user.name} {user.down}."),
        bool(powers) and h("ul.cards", [tile(each, user) for each in powers]),
    )


def targets(
    user: Character, power: Power, people: Sequence[tuple[Character, float | None]]
) -> Html:
    choices = [
        choice_card(
            [chance is not None and h("b", f"{percent(chance)} "), each.name],
            status(each),
            "aim_power",
            choice(user.id, power.key, each.id),
        )
        for each, chance in people
    ]
    anyone = choice_card(
        "Someone else", "Set the dots by hand.", "aim_power", choice(user.id, power.key)
    )
    return dialog(f"{power.title}: on whom?", h("p.hint", power.summary), cards([choices, anyone]))
