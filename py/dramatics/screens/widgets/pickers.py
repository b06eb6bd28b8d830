"""Dialogs for choosing people."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.words import dice, listed, percent
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, icon, row


def _more(root: str) -> Html:
    return h("a.button", "Add or edit characters", href=f"{root}characters/")


def tick(character: Character, action: str, *, ticked: bool, label: str, **more: object) -> Html:
    return button(
        icon("tick" if ticked else "plus"),
        action,
        f"{int(not ticked)} {character.id}",
        kind="tick",
        id=f"tick-{character.id}",
        aria_label=label,
        aria_pressed=str(ticked).lower(),
        **more,
    )


class Groups(NamedTuple):
    party: Sequence[Character]
    storytellers: Sequence[Character] = ()
    extras: Sequence[Character] = ()
    players: bool = False  # on a player's phone, whoever is outside the party is her own

    @classmethod
    def of(cls, journal: Journal, *games: str) -> "Groups":
        only = games[0] if len(games) == 1 else None
        party, others = (
            characters.whole_party(journal, only),
            characters.storytellers(journal, only),
        )
        extras = [extra for game in games for extra in characters.extras(journal, game)]
        return cls(party, others, extras, journal.is_players)

    @property
    def people(self) -> list[Sequence[Character]]:
        return [self.party, self.storytellers, self.extras]

    @property
    def titled(self) -> list[tuple[str, Sequence[Character]]]:
        others = "Only on this phone" if self.players else "The Storyteller’s"
        return list(zip(("The party", others, "Extras"), self.people, strict=True))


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


def _because(why: str, *, chosen: bool) -> str:
    return f"{why[:1].upper()}{why[1:]}{', so is left out' if chosen else ''}."


def cast(
    side: str,
    groups: Groups,
    party: Sequence[str] | None,
    root: str,
    out: Mapping[str, str] | None = None,
) -> Html:
    """`party` is who is in it so far, where several may try. `out` has why some cannot, by id."""

    def choice(each: Character) -> Html:
        why, ticked = (out or {}).get(each.id, ""), each.id in (party or ())
        return choice_card(
            each.name,
            _because(why, chosen=ticked and len(party or ()) > 1) if why else status(each),
            "cast",
            f"{side} {each.id}",
            party is not None
            and (ticked or not why)
            and tick(each, "join", ticked=ticked, label=f"In the party: {each.name}"),
        )

    titled = groups.titled
    if side == OTHER_SIDE:
        titled = [*titled[1:], titled[0]]
    titled = [(title, people) for title, people in titled if people]
    return dialog(
        "Who is on the other side?" if side == OTHER_SIDE else "Who is acting?",
        party is not None and h("p.hint", "Tap a name for one, or + to make up a party."),
        [
            [len(titled) > 1 and h("h3.minor", title), cards(map(choice, people))]
            for title, people in titled
        ],
        cards([choice_card("Nobody", "Set the dots by hand.", "cast", side)]),
        row(bool(party) and button("Done", "close", kind="primary"), _more(root)),
    )


def whose(who: str, people: Sequence[Character], root: str) -> Html:
    choices = [choice_card(e.name, status(e), "apply_to", f"{who} {e.id}") for e in people]
    return dialog("Whose sheet does it go on?", cards(choices), row(_more(root)))


class HelpOffer(NamedTuple):
    helper: Character
    dice: int
    why_not: str


def helpers(offers: Sequence[HelpOffer], helping: Container[str]) -> Html:
    choices = [
        toggle(
            each,
            _because(why, chosen=each.id in helping) if why else f"Brings {dice(brought)}.",
            "help",
            on=each.id in helping,
            free=not why,
        )
        for each, brought, why in offers
    ]
    return dialog("Who helps?", cards(choices), row(button("Done", "close", kind="primary")))


def ranking(
    ranked: Sequence[tuple[float, Character]], root: str, goal: str, out: list[str]
) -> Html:
    choices = [
        choice_card(
            [h("b", percent(chance)), f" {each.name}"], status(each), "cast", f"{SELF} {each.id}"
        )
        for chance, each in ranked
    ]
    hint = h("p.hint", f"Each one’s chance {goal}.")
    left_out = bool(out) and h("p.note", f"Left out: {listed(out)}.")
    return dialog("Who should try?", hint, cards(choices), left_out, row(_more(root)))
