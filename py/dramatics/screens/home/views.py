"""The home page, a game's list, and the page for a wrong address."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.inputs.link import Link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import card, cards, page, row, section

TAGLINE = "Can she make that jump? The pool, the exact odds and the roll, for Vampire and Nova."
PITCH = (
    "Pick a feat and set a few dots. You get the dice pool, the exact odds, and the result in "
    "feet, pounds or turns. One tap rolls it, and another puts the wounds on the sheet."
)
GROUND_RULES = (
    "Talking is not an action, so nobody loses a turn for it.",
    "Dice are for when success is in doubt. If it is not, just say what happens.",
    "When no system fits, a table may make up its own, if the Storyteller approves.",
)


def own_card(calculator: Calculator, link: Link, root: str) -> Html:
    """With its summary and its game's name."""
    title = [calculator.title, " ", h("small", catalog.game(calculator.game_id).title)]
    return card(title, calculator.summary, f"{root}{link}", game=calculator.game_id, carry="all")


def own_cards(found: Iterable[tuple[Calculator, Link]], root: str) -> Html:
    return cards(own_card(each, link, root) for each, link in found)


def tiles(calculators: Iterable[Calculator], root: str) -> Html:
    """Each opens on its example."""
    found = (
        card(
            each.title,
            each.summary,
            f"{root}{each.link(each.example)}",
            game=each.game_id,
            carry="all",
        )
        for each in calculators
    )
    return h("ul.cards.tiles", found)


@lru_cache(maxsize=8)
def game_list(game_id: str, root: str) -> Html:
    game = catalog.game(game_id)
    own = card("Make a system", "A feat of your table’s own.", f"{root}{game_id}/{catalog.CUSTOM}/")
    plan = card("Make a plan", "Several steps, and their odds together.", f"{root}{game_id}/plan/")
    groups = {"Most used": game.favourites, **game.groups}
    return h(
        "section.game",
        h("h2.unseen", game.title),
        [
            [h("h3", heading), tiles(map(game.calculator, feats), root)]
            for heading, feats in groups.items()
        ],
        h("h3", "Your own"),
        h("ul.cards.tiles", plan, own),
        id=f"game-{game_id}",
    )


@lru_cache(maxsize=8)
def _welcome(game_id: str, root: str) -> Html:
    """What the app is for, and one tap to try it."""
    jump = catalog.game(game_id).calculator("jumping")
    return h(
        "section.welcome",
        h("p", PITCH),
        row(
            h(
                "a.button.primary",
                "Try a jump",
                href=f"{root}{jump.link(jump.example)}",
                data_carry="all",
            ),
            h("a.button", "Add your characters", href=f"{root}characters/"),
        ),
        id="welcome",
    )


def footer(root: str) -> Html:
    return h(
        "footer",
        h("a", "Live table", href=f"{root}table/"),
        h("a", "Fights", href=f"{root}fight/"),
        h("a", "Asked-for rolls", href=f"{root}ask/"),
        h("a", "About Dramatics, and its sources", href=f"{root}about/"),
    )


def home(
    root: str, game_id: str, query: str, found: Child, table: Child, *, newcomer: bool
) -> Html:
    search = h(
        "div.search",
        h("label.unseen", "Find a feat, or type a roll", for_="in-q"),
        h(
            "input",
            id="in-q",
            name="q",
            type="search",
            value=query,
            placeholder="lockpick, chase, lie… or 7 6",
            autocomplete="off",
            autocapitalize="none",
            enterkeyhint="go",
            maxlength=200,
        ),
        role="search",
        id="search",
    )
    games = [
        h(
            "a.button",
            game.title,
            href=f"{root}{game.id}/",
            data_game=game.id,
            aria_current="true" if game.id == game_id else None,
        )
        for game in catalog.games()
    ]
    everything = not query.strip() and [
        h("div", newcomer and _welcome(game_id, root), table, id="tonight"),
        h("nav.row", games, aria_label="Games"),
        game_list(game_id, root),
        section("Ground rules", h("ul", [h("li", rule) for rule in GROUND_RULES])),
    ]
    return page(
        "Can she make that jump?" if newcomer else "Tonight’s table",
        "",
        search,
        h("div", found, id="found"),
        h("div", everything, id="everything", data_game=game_id),
        footer(root),
    )


def not_found(root: str, why: str, near: Sequence[Calculator], query: str) -> Html:
    return page(
        "Page not found",
        why,
        bool(near)
        and section(
            "Did you mean",
            cards(
                card(each.title, each.path, f"{root}{each.path}/{query}", game=each.game_id)
                for each in near
            ),
        ),
        row(h("a.button.primary", "See every calculator", href=root)),
    )
