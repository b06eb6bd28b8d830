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


def _tile(calculator: Calculator, root: str) -> Html:
    """Link to a calculator's example. A fight's odds are reached by way of the fights."""
    if calculator.has_sides:
        about = "Run one round by round, or see whether it is too deadly."
        return card(
            "Fights", about, f"{root}fight/?game={calculator.game_id}", game=calculator.game_id
        )
    address = f"{root}{calculator.link(calculator.example)}"
    return card(calculator.title, calculator.summary, address, game=calculator.game_id, carry="all")


def tiles(calculators: Iterable[Calculator], root: str) -> Html:
    return h("ul.cards.tiles", [_tile(calculator, root) for calculator in calculators])


@lru_cache(maxsize=8)
def most_used(game_id: str, feats: tuple[str, ...], root: str) -> Html:
    return section("Most used", tiles(map(catalog.game(game_id).calculator, feats), root))


@lru_cache(maxsize=8)
def game_list(game_id: str, root: str) -> Html:
    game = catalog.game(game_id)
    own = card("Make a system", "A feat of your table’s own.", f"{root}{game_id}/{catalog.CUSTOM}/")
    plan = card("Make a plan", "Several steps, and their odds together.", f"{root}{game_id}/plan/")
    return h(
        "section.game",
        h("h2.unseen", game.title),
        [
            [h("h3", heading), tiles(map(game.calculator, feats), root)]
            for heading, feats in game.groups.items()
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


def footer(root: str, *more: Child) -> Html:
    return h(
        "footer",
        more,
        h("a", "Live table", href=f"{root}table/"),
        h("a", "Asked-for rolls", href=f"{root}ask/"),
        h("a", "About Dramatics, and its sources", href=f"{root}about/"),
    )


def search_box(query: str) -> Html:
    return h(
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


def other_games(game_id: str, root: str) -> Child:
    return [
        h("a", game.title, href=f"{root}{game.id}/")
        for game in catalog.games()
        if game.id != game_id
    ]


def home(
    root: str,
    game_id: str,
    query: str,
    found: Child,
    table: Child,
    extras: Child,
    *,
    newcomer: bool,
    one_game: bool,
) -> Html:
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
        newcomer and _welcome(game_id, root),
        not one_game and h("nav.row", games, aria_label="Games"),
        h("div", table, id="tonight"),
        game_list(game_id, root),
        extras,
        section("Ground rules", h("ul", [h("li", rule) for rule in GROUND_RULES])),
    ]
    return page(
        "Can she make that jump?" if newcomer else "Tonight’s table",
        "",
        search_box(query),
        h("div", found, id="found"),
        h("div", everything, id="everything", data_game=game_id),
        footer(root, one_game and other_games(game_id, root)),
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
