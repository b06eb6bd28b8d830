"""Doing once, ahead of time and on a device that is thrown away, what is slow the first time."""

import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from dramatics import catalog
from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app

FEATS = ("jumping", "climbing", "resisted")  # a simple roll, an extended one and an opposed one


def rehearse(game: str, modules: Sequence[str] = ()) -> Iterator[str]:
    """In short steps, between which a tap can be answered. Some give markup for the browser.

    `modules` are those that it will need, to be imported a step each.
    """
    for module in modules:
        if module not in sys.modules:
            import_module(module)
            yield ""
    app = new_app(Host(), "/")
    app.open("")
    yield ""
    for feat in FEATS:
        if feat not in catalog.game(game).feats:
            continue
        app.go(f"{game}/{feat}/", carry="all")
        yield ""
        app.screen.announcement()
        yield ""
        yield str(app.view())
        app.screen.later()
        yield ""
    app.go(f"{game}/{FEATS[0]}/", carry="all")
    yield ""
    app.act("roll")
    yield ""
    app.view()
    yield ""
    app.go(f"characters/?id={catalog.game(game).extras[0].id}")
    yield str(app.view())
    app.act("trait", next(iter(catalog.game(game).sheet)))
    yield ""
    yield str(app.view())


def rehearse_all() -> None:
    for game in catalog.GAMES:
        list(rehearse(game))
