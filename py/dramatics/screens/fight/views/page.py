"""The page around a fight, and the list of fights."""

from collections.abc import Sequence

from dramatics.attempts.fight import Prospects
from dramatics.attempts.slices import Work
from dramatics.calculator.character import Game
from dramatics.calculator.combat.fighters import FOES, PARTY
from dramatics.chronicle.fighting.lineup import room
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import SavedFight, link_to
from dramatics.inputs.words import percent
from dramatics.screens.fight.views.rows import MORE
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, card, cards, icon, page, row, section

LEDE = "The order, the wounds and the dice, on one screen."
ABOUT_THE_ODDS = "The party’s chances within five more rounds, if everyone just attacks"


def headed(name: str, stage: str, *more: Child) -> Html:
    named = region(h("h1", name, tabindex="-1", id="fight-name"))
    return h("header.title", named, bool(stage) and region(h("p", stage, id="round")), more)


def heading(fight: Fight, odds: Child) -> Html:
    if fight.ended:
        return headed(fight.name, "")
    menu = button(MORE, "menu", kind="bare", aria_label="More for the fight", id="menu")
    return headed(fight.name, f"Round {fight.round}" if fight.round else "Setting up", odds, menu)


def _prospects(odds: Prospects | None) -> Child:
    if odds and odds.is_open:
        down = odds.likeliest_down
        drops = f" {down[0]} drops {percent(down[1])}" if down else " a drop is unlikely"
        return [h("span", "Undecided ", h("b", percent(odds.undecided))), h("span.drops", drops)]
    won, lost = (percent(odds.win), percent(odds.lose)) if odds else ("…", "…")
    return [h("span", "Win ", h("b", won)), f" lose {lost}"]


def win(work: Work[Prospects | None] | None, odds: Prospects | None) -> Html:
    """Until the work is done, the figure from before is dimmed over a bar."""
    if not work:
        return region(h("div", id="win"))
    bar = h("progress", value=f"{work.progress:.1f}", aria_label="Working it out")
    figure = [_prospects(odds), not work.done and bar]
    busy = None if work.done else "true"
    shown = button(figure, "odds", kind="bare.win", title=ABOUT_THE_ODDS, aria_busy=busy)
    return region(h("div", shown, id="win"))


def sides(fight: Fight, rows: dict[str, Html], not_tonights: str) -> Child:
    """Before there is an order."""
    tonights = h("p.note", not_tonights), row(button("Use tonight’s party", "tonight"))
    return [
        h(
            "section.lineup",
            h(
                "div.heading",
                h("h2", title),
                room(fight, side) > 0
                and button([icon("plus"), add], "add", side, id=f"add-{side}"),
            ),
            h("ol.fighters", [rows[each.id] for each in fight.side(side)]),
            not fight.side(side) and h("p.hint", "Nobody yet."),
            side == PARTY and bool(not_tonights) and tonights,
        )
        for side, title, add in ((PARTY, "The party", "Add"), (FOES, "The foes", "Add foes"))
    ]


def whole(heading: Html, order: Child, below: Child, dock: Child, *, played: bool = False) -> Html:
    """Lay out a fight: as the Storyteller runs it, or as it is `played` on a player's phone."""
    return h(
        "main.calculator.fight.played" if played else "main.calculator.fight",
        heading,
        h("div.inputs", order),
        h("div.side", dock, not played and h("div.dice-thrown", id="later", data_later=True)),
        h("div.explained", below),
        id="main",
    )


def listing(saved: Sequence[SavedFight], games: Sequence[Game], root: str, why: str) -> Html:
    """The first of `games` is the one being played."""

    def listed(title: str, fights: Sequence[SavedFight]) -> Child:
        links = (card(f.name, f.progress, root + link_to(f.id), game=f.game) for f in fights)
        return bool(fights) and section(title, cards(links))

    def new(game: Game, kind: str) -> Html:
        return button(f"New {game.title} fight", "new", game.id, kind=kind, data_once=True)

    played, *others = games
    odds = played.calculator("fight")
    example = root + str(odds.link(odds.example))
    return page(
        "Fights",
        LEDE,
        bool(why) and h("p.problem", why, role="alert"),
        row(
            new(played, "primary"),
            h("a.button", "Is it too deadly?", href=example, data_carry="all"),
        ),
        listed("Under way, or ready", [each for each in saved if not each.ended]),
        listed("Over", [each for each in saved if each.ended]),
        h("footer", [new(game, "link") for game in others]),
    )
