"""What surrounds every screen: the bar, storage trouble, the toast and the dialog."""

from functools import lru_cache

from dramatics.chronicle import settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.screens.widgets.html import Child, Html, h, join
from dramatics.screens.widgets.parts import button, close_button, icon, row

NEWER = (
    "Some entries here are from a newer release of Dramatics. They are kept, but do not count "
    "until this page is updated: reload it while you are online."
)
UNNAMED = "First chronicle"
DAMAGED = "Some of your saved things are damaged. They are kept, but not shown."
_PLACES = (
    ("characters", "Characters", "people"),
    ("log", "Log", "log"),
    ("settings", "Settings", "settings"),
)


@lru_cache(maxsize=16)
def bar(root: str, here: str, chronicle: str | None) -> Html:
    """`chronicle` is the name of the one that is open, where there are several."""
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
    if chronicle is not None:
        name = h("span", chronicle or UNNAMED)
        brand = join(
            h("a.brand", icon("die"), href=root, aria_label="Dramatics"),
            h("a.chronicle", name, href=f"{root}chronicles/", title="Switch chronicle"),
        )
    return h("header.bar", brand, h("nav", places, aria_label="Site"), id="bar")


def troubles(journal: Journal) -> Html:
    notices: list[Child] = []
    export = button("Export everything", "export", data_once=True)
    if trouble := journal.storage.trouble():
        unsaved = (
            f"This browser’s storage is {trouble}, so changes last only until the page closes."
        )
        notices += [h("p", f"{unsaved} Export them to keep them."), row(export)]
    if journal.has_newer:
        notices.append(h("p", NEWER))
    skipped, accepted = len(journal.skipped()), settings.get(journal, "skipped")
    if skipped > (int(accepted) if accepted.isdecimal() else 0):
        buttons = button("Download them", "download_skipped"), button("Dismiss", "accept_skipped")
        notices += [h("p", DAMAGED), row(not trouble and export, buttons)]
    return join(bool(notices) and h("div.notice", notices, role="alert", id="trouble"))


def toast(message: str, *, can_undo: bool) -> Html:
    if not message:
        return join()
    undo = can_undo and button("Undo", "undo_toast", data_once=True)
    return h("div", h("p", message), undo, close_button("Dismiss", "dismiss"))


def dialog(title: str, *body: Child) -> Html:
    heading = h("div.heading", h("h2", title, id="dialog-title"), close_button("Close", "close"))
    return h("div", heading, body)
