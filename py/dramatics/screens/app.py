"""The app: which screen is showing, and what surrounds it."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple, cast

from dramatics import catalog
from dramatics.calculator.link import Link
from dramatics.calculator.refusal import Refusal
from dramatics.calculator.units import SYSTEMS
from dramatics.play.records import Record
from dramatics.play.store import Store
from dramatics.screens.host import Host
from dramatics.views import frame
from dramatics.views.html import Html, h, join

# Path: module and class. Each is imported when it is first opened.
PAGES = {
    "": "home.Home",
    "about": "plain.About",
    "characters": "characters.Characters",
    "import": "importing.Importing",
    "log": "log.Log",
    "settings": "settings.Settings",
    **dict.fromkeys(catalog.GAMES, "plain.GameList"),
    **{f"{game}/{catalog.CUSTOM}": "systems.SystemEditor" for game in catalog.GAMES},
}


class Download(NamedTuple):
    name: str
    text: str


class Screen:
    """A button's `data-do="roll"` calls `do_roll`; a control calls `change`."""

    title = "Dramatics"
    description = ""
    game = ""
    personal = False  # shows only stored things, so there is nothing to pre-render

    def __init__(self, app: App, link: Link, memory: Record) -> None:
        self.app = app
        self.link = link
        self.opened_at = link  # what the address bar shows
        self.memory = memory  # survives a reload and Back, but is not shared
        self.opened()

    def opened(self) -> None:
        """Set up from the link and the memory."""

    def refresh(self) -> None:
        """What is stored has changed."""

    def change(self, name: str, value: str) -> None:
        """A control has a new value."""

    def receive(self, data: bytes) -> None:
        """A file was chosen."""

    def do_submit(self, name: str) -> None:
        """Enter was pressed in a control."""

    def view(self) -> Html:
        raise NotImplementedError

    def announcement(self) -> str:
        """What a screen reader should hear when it changes."""
        return ""


class App:
    screen: Screen

    def __init__(self, host: Host, root: str, site: str = "") -> None:
        """`root` starts every link on the page; `site` starts every link that is shared."""
        self.host = host
        self.root = root
        self.site = site
        self.store = Store(host.storage)
        self.toast = ""
        self.undo: Callable[[], None] | None = None
        self.dialog = Html()
        # Asked of the browser, which clears them.
        self.moved = False
        self.focus = ""
        self.download: Download | None = None

    @property
    def units(self) -> str:
        units = self.store.settings().get("units", "")
        return units if units in SYSTEMS else "printed"

    def open(self, address: str, memory: Record | None = None) -> None:
        """Show a link as it is. This changes nothing stored."""
        self.do_dismiss("")
        self.do_close("")
        link = Link("")
        try:
            link = Link.read(address)
            screen = self._screen_for(link)(self, link, memory or {})
        except Refusal as refusal:
            screen = _screen("plain.NotFound")(self, link, {"why": refusal.message})
        self.screen = screen

    @staticmethod
    def _screen_for(link: Link) -> type[Screen]:
        if link.path.count("/") == 1 and (catalog.at(link.path) or link.get("system")):
            return _screen(
                "scene.SceneScreen" if link.get("scene") else "calculator.CalculatorScreen"
            )
        return _screen(PAGES.get(link.path, "plain.NotFound"))

    def go(self, link: Link | str, memory: Record | None = None, *, carry: str = "") -> None:
        """Move within the app. `carry` brings along the "cast", or "all": house rules too."""
        self.open(str(link), memory)
        self.moved = True
        if carry and (seed := getattr(self.screen, "seed", None)):
            seed(house_rules=carry == "all")

    def act(self, action: str, argument: str = "") -> None:
        handler = getattr(self.screen, f"do_{action}", None) or getattr(self, f"do_{action}", None)
        if action not in ("undo", "close", "submit"):
            self.do_dismiss("")
        if handler:  # none, for a tap that was aimed at the page before this one
            self.guarded(lambda: handler(argument))

    def change(self, name: str, value: str) -> None:
        if not self.undo:
            self.do_dismiss("")
        self.screen.change(name, value)

    def guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            self.tell(refusal.message)

    def tell(self, message: str, undo: Callable[[], None] | None = None) -> None:
        self.toast, self.undo = message, undo

    def share(self, title: str, link: Link, chat: str = "") -> None:
        from dramatics.views.share import share_dialog  # noqa: PLC0415

        self.dialog = share_dialog(title, f"{self.site}{link}", chat)

    def do_undo(self, _: str) -> None:
        if self.undo:
            self.undo()
            self.screen.refresh()
            self.tell("Undone.")

    def do_dismiss(self, _: str) -> None:
        self.tell("")

    def do_close(self, _: str) -> None:
        self.dialog = Html()

    def do_focus(self, name: str) -> None:
        self.focus = name

    def do_download(self, key: str) -> None:
        self.download = Download(f"{key.replace(':', '-')}.txt", self.store.raw(key) or "")

    def do_set_aside(self, shelf: str) -> None:
        self.store.set_aside(shelf, self.host.now())
        self.screen.refresh()

    @property
    def title(self) -> str:
        game = self.screen.game and catalog.game(self.screen.game).title
        return " · ".join(dict.fromkeys(filter(None, (self.screen.title, game, "Dramatics"))))

    def view(self, *, pre_rendered: bool = False) -> Html:
        if pre_rendered and self.screen.personal:
            waiting = h("p", "This page needs the app to start, and JavaScript to be on.")
            main = h("main.page", h("h1", self.screen.title), waiting, id="main")
        else:
            main = self.screen.view()
        return join(frame.bar(self.root, self.screen.link.path), frame.troubles(self.store), main)


def _screen(name: str) -> type[Screen]:
    module, screen = name.split(".")
    return cast(type[Screen], getattr(import_module(f"dramatics.screens.{module}"), screen))
