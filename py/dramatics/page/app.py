"""The app: which screen is showing, and what surrounds it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import NamedTuple, cast

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.chronicle import settings
from dramatics.inputs.link import Link
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.journal.store import Store
from dramatics.page import frame
from dramatics.page.host import Host
from dramatics.page.html import Html, h, join

# Path: module and class. Each is imported when it is first opened.
PAGES = {
    "": "home.screen.Home",
    "about": "home.plain.About",
    "ask": "asking.screens.page.Asking",
    "bin": "settings.bin.Bin",
    "characters": "sheets.roster.Characters",
    "import": "importing.screen.Importing",
    "log": "log.screen.Log",
    "settings": "settings.screen.Settings",
    **dict.fromkeys(catalog.GAMES, "home.screen.Home"),
    **{f"{game}/{catalog.CUSTOM}": "own_systems.editor.SystemEditor" for game in catalog.GAMES},
}
Action = Callable[[str], None]
_KEEP_THE_TOAST = ("undo_toast", "close", "submit")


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
        self.unfolded: set[str] = set()  # a fold is not built until it is opened
        self.opened()

    def opened(self) -> None:
        """Set up from the link and the memory."""

    def refresh(self) -> None:
        """What is stored has changed."""

    def change(self, name: str, value: str) -> None:
        """A control has a new value."""

    def receive(self, data: bytes) -> None:
        """A file was chosen."""

    def action(self, name: str) -> Action | None:
        return getattr(self, f"do_{name}", None)

    def follow(self, link: Link, carry: str) -> None:  # noqa: ARG002
        """A card was tapped. The example in its link gives way to a sheet."""
        calculator = catalog.find(link)
        texts = calculator.parse(link.pairs).texts
        example = dict(calculator.link(calculator.example).pairs)
        given = {name: text for name, text in texts.items() if example.get(name) != text}
        self.app.enter(calculator, given, start=calculator.example_in(self.app.units))

    def do_submit(self, name: str) -> None:
        """Enter was pressed in a control."""

    def settle(self, name: str) -> None:
        """Typing in a control has finished."""

    def view(self) -> Html:
        raise NotImplementedError

    def later(self) -> Html:
        """What goes in `#later`, once the rest has been painted."""
        return Html()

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
        self.pre_rendering = False  # for the build: nothing can be built later
        self.toast = ""
        self.undo: Callable[[], None] | None = None
        self.dialog = Html()
        # Asked of the browser, which clears them.
        self.moved = False
        self.focus = ""
        self.download: Download | None = None

    @property
    def units(self) -> str:
        return settings.units(self.store)

    def open(self, address: str, memory: Record | None = None) -> None:
        """Show a link as it is. This changes nothing stored."""
        self.store.look_again()
        self.do_dismiss("")
        self.do_close("")
        link = Link("")
        try:
            link = Link.read(address)
            screen = self._screen_for(link)(self, link, memory or {})
        except Refusal as refusal:
            screen = _screen("home.plain.NotFound")(self, link, {"why": refusal.message})
        self.screen = screen

    @staticmethod
    def _screen_for(link: Link) -> type[Screen]:
        if link.path.count("/") == 1 and (catalog.at(link.path) or link.get("system")):
            return _screen(
                "scenes.screen.SceneScreen"
                if link.get("scene")
                else "calculating.screen.CalculatorScreen"
            )
        return _screen(PAGES.get(link.path, "home.plain.NotFound"))

    def go(self, link: Link | str, memory: Record | None = None, *, carry: str = "") -> None:
        """Move within the app. With `carry`, the link is a way into a calculator."""
        if not carry:
            self.open(str(link), memory)
            self.moved = True
            return
        self.store.look_again()
        self.screen.follow(Link.read(str(link)), carry)

    def enter(
        self,
        calculator: Calculator,
        given: Mapping[str, str] | None = None,
        *,
        cast: Mapping[str, str] | None = None,
        start: Mapping[str, str] | None = None,
    ) -> None:
        """Open a calculator from the table's rules and the sheets as they are now."""
        from dramatics.chronicle.cast import way_in  # noqa: PLC0415

        opening = way_in(self.store, calculator, given, cast=cast, start=start)
        if calculator.id != catalog.CUSTOM:
            settings.visited(self.store, calculator.path, calculator.game_id)
        self.go(opening.link, opening.memory)

    def action(self, name: str) -> Action | None:
        return getattr(self, f"do_{name}", None) or self.screen.action(name)

    def act(self, name: str, argument: str = "") -> None:
        if not (action := self.action(name)):
            raise LookupError(f"{type(self.screen).__name__} has no action {name!r}")
        if name not in _KEEP_THE_TOAST:
            self.do_dismiss("")
        self.store.look_again()
        self.guarded(lambda: action(argument))

    def change(self, name: str, value: str) -> None:
        if not self.undo:
            self.do_dismiss("")
        self.store.look_again()
        self.screen.change(name, value)

    def refresh(self) -> None:
        """Another tab has changed what is stored."""
        self.store.look_again()
        self.screen.refresh()

    def guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            self.tell(refusal.message)

    def tell(self, message: str, undo: Callable[[], None] | None = None) -> None:
        self.toast, self.undo = message, undo

    def share(self, title: str, link: Link | str, chat: str = "") -> None:
        from dramatics.page.share import share_dialog  # noqa: PLC0415

        self.dialog = share_dialog(title, f"{self.site}{link}", chat)

    def do_undo_toast(self, _: str) -> None:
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
        if reveal := self.screen.action("reveal"):
            reveal(name)

    def do_download(self, key: str) -> None:
        self.download = Download(f"{key.replace(':', '-')}.txt", self.store.raw(key) or "")

    def do_download_skipped(self, _: str) -> None:
        self.download = Download("dramatics-damaged.json", json.dumps(self.store.skipped()))

    def do_accept_skipped(self, _: str) -> None:
        settings.choose(self.store, {"skipped": str(len(self.store.skipped()))})

    def do_start_afresh(self, file: str) -> None:
        self.store.start_afresh(file, self.host.now())
        self.screen.refresh()

    @property
    def title(self) -> str:
        game = self.screen.game and catalog.game(self.screen.game).title
        return " · ".join(dict.fromkeys(filter(None, (self.screen.title, game, "Dramatics"))))

    @property
    def has_keepsakes(self) -> bool:
        """Whether there is anything here that it would hurt to lose."""
        return any(map(self.store.everything, ("characters", "systems", "scenes", "requests")))

    def view(self, *, pre_rendered: bool = False) -> Html:
        self.pre_rendering = pre_rendered
        if pre_rendered and self.screen.personal:
            waiting = h("p.unscripted", "This page needs JavaScript to be on.")
            main = h("main.page", h("h1", self.screen.title), waiting, id="main")
        else:
            main = self.screen.view()
        return join(frame.bar(self.root, self.screen.link.path), frame.troubles(self.store), main)


def _screen(name: str) -> type[Screen]:
    module, screen = name.rsplit(".", 1)
    return cast(type[Screen], getattr(import_module(f"dramatics.{module}"), screen))
