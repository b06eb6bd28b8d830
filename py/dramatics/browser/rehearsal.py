"""Doing once, ahead of time and on a device that is thrown away, what is slow the first time."""

import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from dramatics import catalog
from dramatics.journal.host import Host
from dramatics.pages import new_app

FEAT = "jumping"  # every game has it, and it has most kinds of control


def rehearse(game: str, modules: Sequence[str] = ()) -> Iterator[str]:
    """In short steps, between which a tap can be answered. One gives markup for the browser.

    `modules` are those that it will need, to be imported a step each.
    """
    for module in modules:
        if module not in sys.modules:
            import_module(module)
            yield ""
    app = new_app(Host(), "/")
    app.open("")
    yield ""
    app.go(f"{game}/{FEAT}/", carry="all")
    yield ""
    app.screen.announcement()
    yield ""
    yield str(app.view())
    app.screen.later()
    yield ""
    app.act("roll")
    yield ""
    app.view()


def rehearse_all() -> None:
    for game in catalog.GAMES:
        list(rehearse(game))
