"""Dialogs for choosing people."""

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.words import dice, percent
from dramatics.page.frame import dialog
from dramatics.page.gauges import status
from dramatics.page.html import Child, Html, h
from dramatics.page.parts import button, cards, choice_card, icon, row


def _more(root: str) -> Html:
    return h("a.button", "Add or edit characters", href=f"{root}characters/")


def tick(character: Character, action: str, *, ticked: bool, label: str) -> Html:
    return button(
        icon("tick" if ticked else "plus"),
        action,
        f"{int(not ticked)} {character.id}",
        kind="tick",
        id=f"tick-{character.id}",
        aria_label=label,
        aria_pressed=str(ticked).lower(),
    )


class Groups(NamedTuple):
    party: Sequence[Character]
    storytellers: Sequence[Character] = ()
    extras: Sequence[Character] = ()


def toggle(
    character: Character, detail: Child, action: str, *, on: bool, free: bool = True
) -> Html:
    """A whole card that is ticked or not. Its action is given "1" or "0", and then her id."""
    pressed = button(
        [h("strong", character.name), h("span", detail)],
        action,
        f"{int(not on)} {character.id}",
        id=f"{action}-{character.id}",
        aria_pressed=str(on).lower(),
        disabled=not (on or free),
    )
    return h("li", pressed, (on or free) and icon("tick" if on else "plus"))


def cast(
    side: str,
    own: Sequence[Character],
    extras: Sequence[Character],
    party: Sequence[str] | None,
    root: str,
) -> Html:
    """`party` is who is in it so far, where several may try."""

    def choices(people: Sequence[Character]) -> Child:
        return [
            choice_card(
                each.name,
                status(each),
                "cast",
                f"{side} {each.id}",
                party is not None
                and tick(each, "join", ticked=each.id in party, label=f"In the party: {each.name}"),
            )
            for each in people
        ]

    groups = (
        [choices(extras), choices(own)] if side == OTHER_SIDE else [choices(own), choices(extras)]
    )
    several = party is not None
    return dialog(
        "Who is on the other side?" if side == OTHER_SIDE else "Who is acting?",
        several and h("p.hint", "Tap a name for one, or + to make up a party."),
        cards([groups, choice_card("Nobody", "Set the dots by hand.", "cast", side)]),
        row(bool(party) and button("Done", "close", kind="primary"), _more(root)),
    )


def whose(who: str, people: Sequence[Character], root: str) -> Html:
    choices = [choice_card(e.name, status(e), "apply_to", f"{who} {e.id}") for e in people]
    return dialog("Whose sheet does it go on?", cards(choices), row(_more(root)))


def helpers(offers: Sequence[tuple[int, Character]]) -> Html:
    choices = [choice_card(each.name, f"Brings {dice(n)}.", "help", each.id) for n, each in offers]
    return dialog("Who helps?", cards(choices))


def ranking(ranked: Sequence[tuple[float, Character]], root: str, goal: str) -> Html:
    choices = [
        choice_card(
            [h("b", percent(chance)), f" {each.name}"], status(each), "cast", f"{SELF} {each.id}"
        )
        for chance, each in ranked
    ]
    hint = h("p.hint", f"Each one’s chance {goal}.")
    return dialog("Who should try?", hint, cards(choices), row(_more(root)))
