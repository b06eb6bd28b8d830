"""The chronicle's fights, and starting one."""

from dramatics import catalog
from dramatics.chronicle import settings
from dramatics.chronicle.fighting import lineup
from dramatics.chronicle.fights import FIGHTS, link_to
from dramatics.screens.app import App, Buttons
from dramatics.screens.fight.views import page
from dramatics.screens.widgets.html import Html

MISSING = "That fight is not in this chronicle. It may be in the bin, or on another device."


def buttons(app: App) -> Buttons:
    return {"new": lambda game_id: app.go(link_to(lineup.create(app.journal, game_id).id))}


def view(app: App, *, missing: bool) -> Html:
    played = app.screen.link.get("game") or settings.game(app.journal)
    games = sorted(catalog.games(), key=lambda game: game.id != played)
    return page.listing(FIGHTS.all(app.journal), games, app.root, MISSING if missing else "")
