"""The roster, a sheet at a glance, and choosing who acts."""

from collections.abc import Sequence
from urllib.parse import quote

from dramatics import catalog
from dramatics.calculator.words import percent
from dramatics.play.characters import EXTRAS, UNHURT, Character
from dramatics.views.frame import dialog
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import button, card, cards, choice_card, page, row, section


def status(character: Character) -> str:
    ratings = character.ratings()
    parts = [character.health.title()] * (character.health != UNHURT)
    parts.append(f"Willpower {character.left('Willpower')}/{ratings['willpower']}")
    if "blood" in ratings and (ratings["blood"] or character not in EXTRAS):
        parts.append(f"Blood {ratings['blood']}")
    return " · ".join(parts)


def sheet_link(character: Character, root: str) -> str:
    return f"{root}characters/?id={quote(character.id)}"


def _cards(characters: Sequence[Character], root: str) -> Html:
    return cards(
        card(
            [each.name, " ", h("small", catalog.game(each.game).title)],
            status(each),
            sheet_link(each, root),
            game=each.game,
        )
        for each in characters
    )


def roster_page(saved: Sequence[Character], root: str) -> Html:
    new = [button(f"New for {game.title}", "new", game.id) for game in catalog.games()]
    return page(
        "Characters",
        "Choose one in any calculator, and the dots fill themselves in.",
        row(h("a.button.primary", "Import a sheet", href=f"{root}import/"), new),
        bool(saved) and section("Your roster", _cards(saved, root)),
        section("Ready-made extras", _cards(EXTRAS, root)),
    )


def glance(character: Character) -> Html:
    """Everything on the sheet, to read rather than edit."""
    game, groups = catalog.game(character.game), []
    for heading, traits in game.traits.items():
        rated = [
            f"{trait.label} {character.traits[trait.name]}"
            + (f" ({special})" if (special := character.specialties.get(trait.name)) else "")
            for trait in traits
            if trait.name in character.traits
        ]
        groups += [h("div", h("dt", heading), h("dd", ", ".join(rated)))] * bool(rated)
    return h(
        "section.glance",
        h("h2", character.name, " ", h("small", game.title)),
        h("p.hint", status(character)),
        h("dl.working", groups),
        data_game=game.id,
    )


def received_page(character: Character) -> Html:
    keep = row(button("Save to my roster", "keep", kind="primary"))
    return page("A character for you", "Nothing is saved until you ask.", glance(character), keep)


def extra_page(character: Character) -> Html:
    actions = row(button("Play as", "play", kind="primary"), button("Copy to my roster", "keep"))
    return page("A ready-made extra", "Attributes not shown are 2.", glance(character), actions)


def picker(role: str, characters: Sequence[Character], root: str) -> Html:
    choices = [
        choice_card(each.name, status(each), "cast", f"{role} {each.id}") for each in characters
    ]
    return dialog(
        "Who is acting?" if role == "main" else "Who is on the other side?",
        cards([choice_card("Nobody", "Set the dots by hand.", "cast", role), choices]),
        row(h("a.button", "Add or edit characters", href=f"{root}characters/")),
    )


def ranking(ranked: Sequence[tuple[float, Character]], root: str, goal: str) -> Html:
    choices: Child = [
        choice_card(
            [h("b", percent(chance)), f" {each.name}"], status(each), "cast", f"main {each.id}"
        )
        for chance, each in ranked
    ]
    return dialog(
        "Who should try?",
        h("p.hint", f"Each one’s chance {goal}."),
        cards([choices]),
        row(h("a.button", "Add characters", href=f"{root}characters/")),
    )
