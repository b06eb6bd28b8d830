"""The roster, a sheet at a glance, and choosing who acts."""

from collections.abc import Sequence

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.stats import OTHERS
from dramatics.page.gauges import sheet_link, status
from dramatics.page.html import Html, h
from dramatics.page.parts import button, card, cards, page, row, section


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


def roster_page(
    saved: Sequence[Character], extras: Sequence[Character], binned: int, root: str
) -> Html:
    new = [button(f"New for {g.title}", "new", g.id, data_once=True) for g in catalog.games()]
    return page(
        "Characters",
        "Choose one in any calculator, and the dots fill themselves in.",
        row(h("a.button.primary", "Import a sheet", href=f"{root}import/"), new),
        bool(saved) and section("Your roster", _cards(saved, root)),
        section("Ready-made extras", _cards(extras, root)),
        bool(binned) and row(h("a.button", f"The bin ({binned})", href=f"{root}bin/")),
    )


def _group(heading: str, rated: Sequence[str]) -> Html:
    listed = [[h("span", f"{each},"), " "] for each in rated[:-1]]
    return h("div", h("dt", heading), h("dd", listed, h("span", rated[-1])))


def glance(character: Character) -> Html:
    """Everything on the sheet, to read rather than edit."""
    game = catalog.game(character.game)
    rated = {
        heading: [
            f"{trait.label} {character.traits[trait.name]}"
            + (f" ({special})" if (special := character.specialties.get(trait.name)) else "")
            for trait in traits
            if trait.name in character.traits
        ]
        for heading, traits in game.traits.items()
    }
    rated[OTHERS] = [f"{label} {dots}" for label, dots in character.others.items()]
    groups = [_group(heading, each) for heading, each in rated.items() if each]
    return h(
        "section.glance",
        h("h2", character.name, " ", h("small", game.title)),
        h("p.hint", status(character)),
        h("dl.working", groups),
        data_game=game.id,
    )
