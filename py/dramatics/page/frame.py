"""What surrounds every screen: the bar, storage trouble, the toast and the dialog."""

from functools import lru_cache

from dramatics.chronicle import settings
from dramatics.journal.store import UNSAVED, Store, key_of
from dramatics.page.html import Child, Html, h, join
from dramatics.page.parts import button, close_button, icon, row

_PLACES = (
    ("characters", "Characters", "people"),
    ("log", "Log", "log"),
    ("settings", "Settings", "settings"),
)


@lru_cache(maxsize=16)
def bar(root: str, here: str) -> Html:
    places = [
        h(
            "a",
            icon(picture),
            h("span", label),
            href=f"{root}{path}/",
            aria_current="page" if path == here else None,
        )
        for path, label, picture in _PLACES
    ]
    brand = h("a.brand", icon("die"), "Dramatics", href=root)
    return h("header.bar", brand, h("nav", places, aria_label="Site"), id="bar")


def troubles(store: Store) -> Html:
    notices: list[Child] = [h("p", UNSAVED)] if store.unwritable else []
    for file, why in store.unreadable.items():
        notices += [
            h("p", f"Your saved {file} cannot be opened. {why} Nothing has been erased."),
            row(
                button("Download it", "download", key_of(file)),
                button("Set it aside and start afresh", "start_afresh", file),
            ),
        ]
    skipped, accepted = len(store.skipped()), settings.get(store, "skipped")
    if skipped > (int(accepted) if accepted.isdecimal() else 0):
        notices += [
            h("p", "Some of your saved things are damaged. They are kept, but not shown."),
            row(button("Download them", "download_skipped"), button("Dismiss", "accept_skipped")),
        ]
    return join(bool(notices) and h("div.notice", notices, role="alert", id="trouble"))


def toast(message: str, *, can_undo: bool) -> Html:
    if not message:
        return join()
    undo = can_undo and button("Undo", "undo_toast", data_once=True)
    return h("div", h("p", message), undo, close_button("Dismiss", "dismiss"))


def dialog(title: str, *body: Child) -> Html:
    heading = h("div.heading", h("h2", title, id="dialog-title"), close_button("Close", "close"))
    return h("div", heading, body)
