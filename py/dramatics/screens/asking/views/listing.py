"""Requests and replies, listed."""

import time
from collections.abc import Sequence

from dramatics.chronicle.asking.kept import ListedRequest
from dramatics.chronicle.asking.messages import PAGE, Reply, Request
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import card, cards


def _card(kept: ListedRequest, root: str) -> Html:
    message = kept.message
    if isinstance(message, Request):
        state = f"Waiting for {message.to or 'a reply'}"
    elif isinstance(message, Reply):
        state = f"{message.who} is waiting for the result"
    else:
        state = f"Settled for {message.reply.who}"
    when = time.strftime("%d %b, %H:%M", time.localtime(kept.time / 1000))
    return card(kept.name, f"{state} · {when}", f"{root}{message.link()}")


def listing(listed: Sequence[ListedRequest], root: str) -> Html:
    return cards(_card(kept, root) for kept in listed)


def on_home(unsettled: Sequence[ListedRequest], root: str) -> Child:
    more = h("a.button.bare", "Paste a link", href=f"{root}{PAGE}/")
    heading = h("div.heading", h("h2", "Requests"), more)
    return bool(unsettled) and h("section.part", heading, listing(unsettled, root), id="requests")
