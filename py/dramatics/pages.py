"""Which screen shows which address. Each is imported when it is first opened."""

# ruff: noqa: PLC0415

from dramatics import catalog
from dramatics.chronicle import states
from dramatics.inputs.common import SCENE, SYSTEM
from dramatics.inputs.link import Link
from dramatics.journal.device import Device
from dramatics.journal.host import Host
from dramatics.page.app import App, Screen

_EDITORS = [f"{game}/{catalog.CUSTOM}" for game in catalog.GAMES]
# The build writes a page for each of these, and for each calculator.
PATHS = [
    "",
    "about",
    "ask",
    "bin",
    "characters",
    "chronicles",
    "fight",
    "import",
    "log",
    "settings",
    "table",
    *catalog.GAMES,
    *_EDITORS,
]


def _calculator_screen(link: Link) -> type[Screen]:
    if (found := catalog.at(link.path)) and found.id == catalog.PLAN:
        from dramatics.plans.screen import PlanScreen

        return PlanScreen
    if (calculator := catalog.at(link.path)) and calculator.has_sides:
        from dramatics.fight_odds.screen import FightOdds

        return FightOdds
    if link.get(SCENE.name):
        from dramatics.scenes.screen import SceneScreen

        return SceneScreen
    from dramatics.calculating.screen import CalculatorScreen

    return CalculatorScreen


def _asking_screen(link: Link) -> type[Screen]:
    if link.get("new"):
        from dramatics.asking.screens.by_link import AskByLink

        return AskByLink
    from dramatics.asking.screens.page import Asking

    return Asking


def _table_screen(link: Link) -> type[Screen]:
    if link.get("ask"):
        from dramatics.live_table.asking_screen import AskingScreen

        return AskingScreen
    if link.get("fight"):
        from dramatics.live_table.fight_screen import PlayersFightScreen

        return PlayersFightScreen
    from dramatics.live_table.screen import TableScreen

    return TableScreen


def screen_for(link: Link) -> type[Screen]:
    path = link.path
    if path.count("/") == 1 and (catalog.at(path) or link.get(SYSTEM.name)):
        return _calculator_screen(link)
    if not path or path in catalog.GAMES:
        from dramatics.home.screen import Home

        return Home
    if path in _EDITORS:
        from dramatics.own_systems.editor import SystemEditor

        return SystemEditor
    if path == "ask":
        return _asking_screen(link)
    if path == "bin":
        from dramatics.settings.bin import Bin

        return Bin
    if path == "characters":
        from dramatics.sheets.screen import sheets_screen

        return sheets_screen(link)
    if path == "fight":
        from dramatics.fight.screen import FightScreen

        return FightScreen
    if path == "chronicles":
        from dramatics.settings.chronicles import Chronicles

        return Chronicles
    if path == "import":
        from dramatics.importing.screen import Importing

        return Importing
    if path == "log":
        from dramatics.log.screen import Log

        return Log
    if path == "settings":
        from dramatics.settings.screen import Settings

        return Settings
    if path == "table":
        return _table_screen(link)
    from dramatics.home.plain import About, NotFound

    return About if path == "about" else NotFound


def _go_live(app: App) -> None:
    from dramatics.live_table.live import live_of

    live_of(app)


def new_app(host: Host, root: str, site: str = "") -> App:
    app = App(Device(host, states.watch), screen_for, root, site)
    app.go_live = lambda: _go_live(app)
    return app
