"""A few listeners, attached once, that pass the page's events to the app and paint the result."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from typing import Any

from packs import NotHere, rehearsed  # type: ignore[import-not-found]  # site/tools/packs.py
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from dramatics.browser import pdf
from dramatics.browser.rehearsal import rehearse
from dramatics.browser.storage import BrowserStorage
from dramatics.chronicle import settings
from dramatics.chronicle.journal.host import Host
from dramatics.inputs.link import Link
from dramatics.inputs.records import LARGEST_EXPORT
from dramatics.inputs.refusal import Refusal
from dramatics.screens import routes as pages
from dramatics.screens.widgets.frame import toast

Event = Any
A_SLICE = 0.004  # seconds
BROKEN = "Something went wrong in Dramatics itself. Reloading the page should put it right."

page = SimpleNamespace(**window.dramatics.to_py(depth=1))  # static/js/main.js


class Browser(Host):
    relays = page.relays.split()

    def call_wire(self, name: str, *details: object) -> None:
        page.callWire(json.dumps([name, *details]))


app = pages.new_app(Browser(BrowserStorage()), page.root, page.site)
app.in_slices = True
came_by_card = page.cameByCard()  # tapped while Python was loading


def paint(*, typing: bool = False, arrived: bool = False, brisk: bool = False) -> None:
    screen = app.screen
    frame = {
        "title": app.title,
        "game": screen.game,
        "address": f"{app.root}{screen.link}"
        if screen.link != screen.opened_at or app.moved
        else None,
        "memory": app.remembered(),
        "brisk": brisk,
        "moved": app.moved,
        "replaced": app.moved or arrived,
        "typing": typing,
        "toast": toast(app.toast, can_undo=app.undo is not None),
        "dialog": app.dialog,
        "announcement": screen.announcement(),
        "focus": app.focus,
        "download": app.download,
        "unfinished": bool(screen.unfinished() or screen.ahead()),
        "answered": screen.answered,
        "keepsakes": app.has_keepsakes,
    }
    markup = str(app.view())  # first, since it may have to wait for a pack and be done again
    if frame["address"]:
        screen.opened_at = screen.link
    app.moved, app.focus, app.download = False, "", None
    page.showTable(app.presence.state)
    # Pyodide would hand over a string a character at a time.
    page.paint(to_js(markup.encode(errors="replace")), json.dumps(frame))


@contextmanager
def apologising() -> Iterator[None]:
    try:
        yield
    except Exception:  # the traceback is for the console, not the player
        window.console.error(traceback.format_exc())
        page.apologise(BROKEN)


def respond(step: Callable[[], None], **how: bool) -> None:
    with apologising():
        app.guarded(step)
        paint(**how)


def open_address() -> None:
    app.open(page.address(), json.loads(page.memory()))
    app.screen.arrive(fragment := page.fragment())
    if fragment:
        from dramatics.screens.calculators.checking import check  # noqa: PLC0415

        check(app, fragment)


def on_change(event: Event) -> None:
    detail = event.detail

    def change() -> None:
        app.change(detail.name, detail.value)
        if not detail.typing:
            app.screen.settle(detail.name)

    respond(change, typing=detail.typing)


def on_settle(event: Event) -> None:
    app.screen.settle(event.detail.name)


def on_fold(event: Event) -> None:
    key, unfolded = event.detail.key, app.screen.unfolded
    if not event.detail.open:
        unfolded.discard(key)
    elif key not in unfolded:
        respond(lambda: unfolded.add(key), typing=True)


def on_action(event: Event) -> None:
    detail = event.detail
    action = detail.action
    respond(lambda: app.act(action, detail.argument), brisk=action in app.screen.brisk)


def on_link(event: Event) -> None:
    respond(lambda: app.go(event.detail.address, carry=event.detail.carry))


def on_later(_: Event) -> None:
    page.paintLater(str(app.screen.later()))


def on_work(event: Event) -> None:
    with apologising():
        work = app.screen.unfinished()
        if ahead := app.screen.ahead():
            if not ahead.advance(A_SLICE) or work:
                event.detail.progress = work.progress if work else 0
        elif work and not work.advance(A_SLICE):
            event.detail.progress = work.progress
        else:
            respond(app.screen.finished, typing=True)


def on_home(event: Event) -> None:
    event.detail.markup = app.home()


def on_history(_: Event) -> None:
    respond(open_address, arrived=True)


def on_storage(_: Event) -> None:
    respond(app.refresh)


def on_wire(event: Event) -> None:
    """Most of what a live table's wire says changes nothing on the page but its state."""
    with apologising():
        if app.presence.hear(*json.loads(event.detail)):
            paint()
        page.showTable(app.presence.state)


async def on_file(event: Event) -> None:
    file = event.detail.file
    # An oversized file is refused unread: one byte past the largest limit says all there is to say.
    data = (await file.slice(0, LARGEST_EXPORT + 1).arrayBuffer()).to_bytes()
    screen = app.screen
    try:
        await pdf.prepare(data)
    except Refusal as refusal:
        message = refusal.shown
        respond(lambda: app.tell(message))
    else:
        if app.screen is screen:  # the download may outlast the user's patience
            app.tell("")
            respond(lambda: screen.receive(data))


@cache
def _rehearsal() -> Iterator[str]:
    game = app.screen.game or settings.game(app.journal)
    return rehearse(game, rehearsed[game])


def on_rehearse(event: Event) -> None:
    if (markup := next(_rehearsal(), None)) is not None:
        event.detail.more, event.detail.markup = True, markup


def _or_later(handler: Callable[[Event], None]) -> Callable[[Event], None]:
    """If it needs a pack that has not come, static/js/bytecode.js sends the event again."""

    def handle(event: Event) -> None:
        try:
            handler(event)
        except NotHere:
            page.hold(event)

    return handle


def start() -> None:
    """If it needs a pack that has not come, static/js/engine.js calls it again."""
    handlers = {
        "change": on_change,
        "action": on_action,
        "link": on_link,
        "settle": on_settle,
        "fold": on_fold,
        "later": on_later,
        "work": on_work,
        "home": on_home,
        "history": on_history,
        "storage": on_storage,
        "wire": on_wire,
        "rehearse": on_rehearse,
    }
    open_address()
    if came_by_card:
        app.guarded(lambda: app.go(page.address(), carry="all"))
        app.moved, app.screen.opened_at = False, Link("")
    app.screen.unfolded.update(page.openFolds().split())
    paint()
    for name, handler in handlers.items():
        document.addEventListener(f"dramatics:{name}", create_proxy(_or_later(handler)))
    # Pyodide runs a coroutine only if the listener itself is async. A file waits for every pack.
    document.addEventListener("dramatics:file", create_proxy(on_file))
    page.ready()
