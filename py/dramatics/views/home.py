"""The home page, a game's list, and the page for a wrong address."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import card, cards, page, row, section

TAGLINE = "Can she make that jump? The pool, the exact odds and the roll, for Vampire and Nova."
GROUND_RULES = (
    "Talking is not an action, so nobody loses a turn for it.",
    "Dice are for when success is in doubt. If it is not, just say what happens.",
    "When no system fits, a table may make up its own, if the Storyteller approves.",
)


def calculator_card(calculator: Calculator, href: str, *, name_game: bool = True) -> Html:
    game = catalog.game(calculator.game_id)
    title = [calculator.title, name_game and [" ", h("small", game.title)]]
    return card(title, calculator.summary, href, game=game.id, carry="all")


def calculator_cards(
    calculators: Iterable[Calculator], root: str, *, name_game: bool = True
) -> Html:
    return cards(
        calculator_card(each, f"{root}{each.path}/", name_game=name_game) for each in calculators
    )


@lru_cache(maxsize=8)
def game_list(game_id: str, root: str) -> Html:
    game = catalog.game(game_id)
    own = card("Make a system", "A feat of your table’s own.", f"{root}{game_id}/{catalog.CUSTOM}/")
    return h(
        "section.game",
        h("h2", game.title),
        h("p.hint", game.tagline),
        [
            [h("h3", heading), calculator_cards(map(game.calculator, feats), root, name_game=False)]
            for heading, feats in game.groups.items()
        ],
        h("h3", "Your own"),
        cards([own]),
        id=f"game-{game_id}",
        data_game=game_id,
    )


def footer(root: str) -> Html:
    return h("footer", h("a", "About Dramatics, and its sources", href=f"{root}about/"))


def home(root: str, query: str, found: Child, shortcuts: Child) -> Html:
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
        h("a.button", game.title, href=f"{root}{game.id}/", data_game=game.id)
        for game in catalog.games()
    ]
    everything = [
        h("nav.row", games, aria_label="Games"),
        shortcuts,
        [game_list(game_id, root) for game_id in catalog.GAMES],
        section("Ground rules", h("ul", [h("li", rule) for rule in GROUND_RULES])),
    ]
    searching = bool(query.strip())
    return page(
        "What happens next?",
        TAGLINE,
        search,
        h("div", found, id="found"),
        h("div", everything, id="everything", hidden=searching),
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
