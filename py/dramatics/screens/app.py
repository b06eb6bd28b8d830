"""The app: which screen is showing, and what surrounds it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dramatics import catalog
from dramatics.attempts.slices import Work
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.solution import Solution
from dramatics.chronicle import settings
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.sources import Owners
from dramatics.inputs.link import Link
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.screens.memory import Memory, NotFoundMemory, SetupMemory
from dramatics.screens.presence import Presence
from dramatics.screens.widgets import frame
from dramatics.screens.widgets.html import Html, h, join

Action = Callable[[str], None]
Buttons = Mapping[str, Action]  # by their `data-do`. Each is given its `data-with`
NOT_FOUND = Link("404")
CHRONICLE = "chronicle"  # the one last used, as a setting of the device; a tab's own, in its memory
_KEEP_THE_TOAST = ("undo_toast", "close", "submit")


class Download(NamedTuple):
    name: str
    text: str


class Screen:
    title = "Dramatics"
    description = ""
    game = ""
    personal = False  # shows only stored things, so there is nothing to pre-render
    remembers: type[Memory] = Memory
    # Buttons that are drawn before the history is told, since a reload would lose only a choice.
    brisk: tuple[str, ...] = ()

    def __init__(self, app: App, link: Link, remembered: Record) -> None:
        self.app = app
        self.link = link
        self.opened_at = link  # what the address bar shows
        self.memory = self.remembers.read(remembered)
        self.unfolded: set[str] = set()  # a fold is not built until it is opened
        self.opened()

    def opened(self) -> None:
        """Set up from the link and the memory."""

    def arrive(self, fragment: str) -> None:
        """The address that opened it had this after its #."""

    def refresh(self) -> None:
        """The journal has changed."""

    def leave(self) -> None:
        """Another page is about to be opened."""

    def buttons(self) -> Buttons:
        return {}

    def change(self, name: str, value: str) -> None:
        """A control has a new value."""

    def submit(self, name: str) -> None:
        """Enter was pressed in a control."""

    def settle(self, name: str) -> None:
        """Typing in a control has finished."""

    def reveal(self, name: str) -> None:
        """A control is about to be focused, so any fold around it must be built."""

    def receive(self, data: bytes) -> None:
        """A file was chosen."""

    def follow(self, link: Link, carry: str) -> None:  # noqa: ARG002
        """A card was tapped. The example in its link gives way to a sheet."""
        calculator = catalog.find(link)
        texts = calculator.parse(link.pairs).texts
        example = dict(calculator.link(calculator.example).pairs)
        given = {name: text for name, text in texts.items() if example.get(name) != text}
        self.app.enter(calculator, given, start=calculator.example_in(self.app.units))

    def view(self) -> Html:
        raise NotImplementedError

    def later(self) -> Html:
        """What goes in `#later`, once the rest has been painted."""
        return Html()

    def linked_solution(self) -> Solution | None:
        """The answer to its link. A calculator's page has one, and a plan's."""
        return None

    @property
    def answered(self) -> bool:
        """False while this link's own answer is still being worked out."""
        return True

    def once_answered(self, step: Callable[[], None]) -> None:
        """Do something that needs the odds. A screen with long ones makes it wait for them."""
        step()

    def unfinished(self) -> Work[Any] | None:
        """Long work, which the browser does between taps, showing it in any `<progress>`."""
        return None

    def ahead(self) -> Work[None] | None:
        """Short work that only makes the next tap quicker. It is done first, and shows nothing."""
        return None

    def finished(self) -> None:
        """That work is done, and the page is about to be painted again."""

    def announcement(self) -> str:
        """What a screen reader should hear when it changes."""
        return ""


class App:
    """`routes.new_app` makes one. `root` starts each link on the page, and `site` a shared one."""

    screen: Screen

    def __init__(
        self, device: Device, screen_for: Callable[[Link], type[Screen]], root: str, site: str
    ) -> None:
        self.device = device
        self.host: Host = device.host
        self.screen_for = screen_for
        self.root = root
        self.site = site
        self.journal = device.journal(self._known(settings.get(device.own, CHRONICLE)))
        self.presence = Presence()
        # Puts a live table's in its place. `routes` gives this, which first imports any of it.
        self.go_live: Callable[[], object] = lambda: None
        self.pre_rendering = False  # for the build: nothing can be built later
        self.in_slices = False  # whether a browser will do a screen's unfinished work
        self.toast = ""
        self.undo: Callable[[], None] | None = None
        self.dialog = Html()
        # Asked of the browser, which clears them.
        self.moved = False
        self.focus = ""
        self.download: Download | None = None

    @property
    def units(self) -> str:
        return settings.units(self.device)

    @property
    def chart_is_folded(self) -> bool:
        return settings.chart_is_folded(self.device)

    def _known(self, chronicle: object) -> str:
        names = self.device.names()
        return chronicle if isinstance(chronicle, str) and chronicle in names else next(iter(names))

    def catch_up(self) -> None:
        """With other tabs, which may be running an earlier release, or have deleted a chronicle."""
        self.device.catch_up()
        self._turn_to(self.journal.id)
        storage = self.host.storage
        if (mark := storage.earlier_mark()) and mark != storage.note("earlier mark"):
            from dramatics.chronicle.backup.earlier_tabs import adopt  # noqa: PLC0415

            adopt(self.device)
            storage.keep_note("earlier mark", mark)

    def _turn_to(self, chronicle: str) -> None:
        self.journal = self.device.journal(self._known(chronicle))
        if self.journal.seat:
            self.go_live()
        self.presence.follow()

    def switch(self, chronicle: str) -> None:
        """For this tab, and for those opened from now on."""
        self._turn_to(chronicle)
        settings.choose(self.device.own, {CHRONICLE: self.journal.id})

    def remembered(self) -> Record:
        """What the browser's history keeps of this page."""
        return self.screen.memory.record() | {CHRONICLE: self.journal.id}

    def open(self, address: str, remembered: Record | None = None) -> None:
        """Show a link as it is. This changes nothing stored."""
        self.device.catch_up()
        if hasattr(self, "screen"):
            self.screen.leave()
        remembered = remembered or {}
        if (chronicle := str(remembered.get(CHRONICLE))) in self.device.names():
            self.journal = self.device.journal(chronicle)
        self.catch_up()
        self.tell("")
        self.close()
        link = Link("")
        try:
            link = Link.read(address)
            screen = self.screen_for(link)(self, link, remembered)
        except Refusal as refusal:
            screen = self.screen_for(NOT_FOUND)(self, link, NotFoundMemory(refusal.shown).record())
        self.screen = screen

    def reopen(self) -> None:
        """Show this address afresh, as when home has become someone's sheet."""
        toast, undo = self.toast, self.undo
        self.open(str(self.screen.link))
        self.tell(toast, undo)

    def go(self, link: Link | str, memory: Memory | None = None, *, carry: str = "") -> None:
        """Move within the app. With `carry`, the link is a way into a calculator."""
        if not carry:
            self.open(str(link), memory.record() if memory else None)
            self.moved = True
            return
        self.catch_up()
        self.screen.follow(Link.read(str(link)), carry)

    def enter(
        self,
        calculator: Calculator,
        given: Mapping[str, str] | None = None,
        *,
        cast: Mapping[str, str] | None = None,
        start: Mapping[str, str] | None = None,
        owners: Owners | None = None,
    ) -> None:
        """Open a calculator from the table's rules and the sheets as they are now."""
        from dramatics.chronicle.cast import way_in  # noqa: PLC0415

        opening = way_in(self.journal, calculator, given, cast=cast, start=start, owners=owners)
        if calculator.id != catalog.CUSTOM:
            settings.visited(self.journal, calculator.path, calculator.game_id)
        self.go(opening.link, SetupMemory.of(opening))

    def buttons(self) -> Buttons:
        """Those of the frame, which every screen has."""
        return {
            "undo_toast": self._undo_toast,
            "dismiss": lambda _: self.tell(""),
            "close": lambda _: self.close(),
            "submit": self.screen.submit,
            "focus": self._focus,
            "fold_chart": lambda fold: settings.fold_chart(self.device, folded=fold == "1"),
            "export": self._export,
            "answer_phone": self.presence.answer,
            **self.presence.buttons(),
            "download_skipped": self._download_skipped,
            "accept_skipped": self._accept_skipped,
        }

    def action(self, name: str) -> Action | None:
        return self.buttons().get(name) or self.screen.buttons().get(name)

    def act(self, name: str, argument: str = "") -> None:
        if not (action := self.action(name)):
            raise LookupError(f"{type(self.screen).__name__} has no button {name!r}")
        if name not in _KEEP_THE_TOAST:
            self.tell("")
        if self._still_here():
            self.guarded(lambda: action(argument))

    def change(self, name: str, value: str) -> None:
        if not self.undo:
            self.tell("")
        if self._still_here():
            self.screen.change(name, value)

    def refresh(self) -> None:
        """Something else has written to the journal."""
        if self._still_here():
            self.screen.refresh()

    def _still_here(self) -> bool:
        """Catch up. If another tab has deleted this chronicle, start afresh in the next."""
        chronicle = self.journal.id
        self.catch_up()
        if self.journal.id == chronicle:
            return True
        self.open(str(self.screen.link))
        name = self.device.names()[self.journal.id] or frame.UNNAMED
        self.tell(f"The chronicle that was open here has been deleted. This is {name}.")
        return False

    def guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            self.tell(refusal.shown)

    def tell(self, message: str, undo: Callable[[], None] | None = None) -> None:
        self.toast, self.undo = message, undo

    def tell_of(self, message: str, *entries: str) -> None:
        """With a button that undoes these entries."""
        journal = self.journal
        self.tell(message, lambda: journal.undo(*entries))

    def close(self) -> None:
        self.dialog = Html()

    def share(self, title: str, link: Link | str, chat: str = "", caution: str = "") -> None:
        from dramatics.screens.widgets.share import share_dialog  # noqa: PLC0415

        self.dialog = share_dialog(title, f"{self.site}{link}", chat, caution)

    def _undo_toast(self, _: str) -> None:
        if self.undo:
            self.undo()
            self.screen.refresh()
            self.tell("Undone.")

    def _focus(self, name: str) -> None:
        self.focus = name
        self.screen.reveal(name)

    def _export(self, chronicle: str) -> None:
        """One chronicle, or everything."""
        from dramatics.chronicle.backup.export import export, file_name  # noqa: PLC0415

        if not chronicle:
            settings.choose(self.device.own, {"exported": str(self.host.now())})
        self.download = Download(file_name(self.device, chronicle), export(self.device, chronicle))

    def _download_skipped(self, _: str) -> None:
        self.download = Download("dramatics-damaged.txt", "\n".join(self.journal.skipped()))

    def _accept_skipped(self, _: str) -> None:
        settings.choose(self.journal, {"skipped": str(len(self.journal.skipped()))})

    @property
    def title(self) -> str:
        game = self.screen.game and catalog.game(self.screen.game).title
        return " · ".join(dict.fromkeys(filter(None, (self.screen.title, game, "Dramatics"))))

    @property
    def chronicle_name(self) -> str | None:
        """None for someone who has only one, and need not think of it."""
        names = self.device.names()
        return names[self.journal.id] if len(names) > 1 else None

    @property
    def has_keepsakes(self) -> bool:
        """Whether there is anything here that it would hurt to lose."""
        return any(
            map(
                self.journal.records,
                ("characters", "systems", "scenes", "plans", "requests", "notes"),
            )
        )

    def home(self) -> str:
        """Draw home as it would be if it were opened now, whichever screen is showing."""
        elsewhere = App(self.device, self.screen_for, self.root, self.site)
        elsewhere.presence = self.presence
        elsewhere.open("", {CHRONICLE: self.journal.id})
        return str(elsewhere.view())

    def view(self, *, pre_rendered: bool = False) -> Html:
        self.pre_rendering = pre_rendered
        if pre_rendered and self.screen.personal:
            waiting = h("p.unscripted", "This page needs JavaScript to be on.")
            main = h("main.page", h("h1", self.screen.title), waiting, id="main")
        else:
            main = self.screen.view()
        return join(
            frame.bar(self.root, self.screen.link.path, self.chronicle_name),
            self.presence.strip(),
            frame.troubles(self.journal),
            main,
        )
