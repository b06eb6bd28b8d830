"""Which screen shows which address. Each is imported when it is first opened."""

from importlib import import_module

from dramatics import catalog
from dramatics.chronicle import states
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.host import Host
from dramatics.inputs.common import SCENE, SYSTEM
from dramatics.inputs.link import Link
from dramatics.screens.app import App, Screen
from dramatics.screens.at_home import sheet_at_home

# For each path, its screens in this package. The first whose name the link has is shown,
# and "" is the one for any other link.
ROUTES: dict[str, dict[str, str]] = {
    "": {"": "home.screen:Home"},
    "about": {"": "home.plain:About"},
    "ask": {"new": "asking.by_link:AskByLink", "": "asking.page:Asking"},
    "bin": {"": "settings.bin:Bin"},
    "characters": {
        "character": "sheets.receiving:Receiving",
        "merit": "sheets.own_merit:OwnMerit",
        "edit": "sheets.editing:SheetEditor",
        "id": "sheets.playing:SheetScreen",
        "new": "sheets.new_character:NewCharacter",
        "": "sheets.screen:Roster",
    },
    "chronicles": {"": "settings.chronicles:Chronicles"},
    "evening": {"": "evening.screen:EveningScreen"},
    "fight": {"": "fight.screen:FightScreen"},
    "import": {"": "importing.screen:Importing"},
    "log": {"": "log.screen:Log"},
    "notes": {"note": "notes.screen:NoteScreen", "": "notes.screen:NoteList"},
    "settings": {"": "settings.screen:Settings"},
    "table": {
        "ask": "live_table.asking_screen:AskingScreen",
        "fight": "live_table.fight_screen:PlayersFightScreen",
        "": "live_table.screen:TableScreen",
    },
    **{game: {"": "home.screen:Home"} for game in catalog.GAMES},
    **{f"{game}/{catalog.CUSTOM}": {"": "own_systems:SystemEditor"} for game in catalog.GAMES},
}
_PLAN = {"": "plans.screen:PlanScreen"}
_FIGHT_ODDS = {"": "fight_odds.screen:FightOdds"}
_CALCULATOR = {SCENE.name: "scenes.screen:SceneScreen", "": "calculators.screen:CalculatorScreen"}
_PLAYERS_HOME = "home.her_sheet:PlayersHome"
_NOT_FOUND = {"": "home.plain:NotFound"}

# The build writes a page for each of these, and for each calculator.
PATHS = list(ROUTES)


def _routes_for(link: Link) -> dict[str, str]:
    if link.path.count("/") == 1:
        calculator = catalog.at(link.path)
        if calculator and calculator.id == catalog.PLAN:
            return _PLAN
        if calculator and calculator.has_sides:
            return _FIGHT_ODDS
        if calculator or link.get(SYSTEM.name):
            return _CALCULATOR
    return ROUTES.get(link.path, _NOT_FOUND)


def screen_for(link: Link) -> type[Screen]:
    routes = _routes_for(link).items()
    return _screen(next(route for name, route in routes if not name or link.get(name)))


def _screen(route: str) -> type[Screen]:
    module, _, name = route.partition(":")
    screen: type[Screen] = getattr(import_module(f"dramatics.screens.{module}"), name)
    return screen


def new_app(host: Host, root: str, site: str = "") -> App:
    def screen_here(link: Link) -> type[Screen]:
        return _screen(_PLAYERS_HOME) if not link.path and sheet_at_home(app) else screen_for(link)

    app = App(Device(host, states.watch), screen_here, root, site)
    app.go_live = lambda: import_module("dramatics.screens.live_table.live").live_of(app)
    return app
