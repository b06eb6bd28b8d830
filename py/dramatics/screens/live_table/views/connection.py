"""How each relay is doing."""

from collections.abc import Mapping, Sequence

from dramatics.chronicle.live_table.table import LiveTable, Relay
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, fold

_STATES = {
    "calling": "Connecting…",
    "reading": "Catching up…",
    "live": "Connected",
    "down": "Cannot be reached. Trying again…",
}
_TESTED = {
    "works": "Works, and answered in {} ms",
    "refused": "Refuses: “{}”",
    "forgot": "Took a message, but did not keep it",
    "silent": "Cannot be reached",
}


def _line(url: str, words: str, *, good: bool) -> Html:
    return h("li", url, h("small.good" if good else "small", words))


def _said(relay: Relay) -> str:
    if relay.refusal.startswith("rate-limited"):
        return f"Asks this phone to slow down: “{relay.refusal}”. Nothing is lost."
    return f"Refuses: “{relay.refusal}”" if relay.refusal else _STATES[relay.state]


def relays(table: LiveTable) -> Html:
    found = table.relays or [Relay(url, "calling", "") for url in table.seat.relays]
    good = [each for each in found if each.state == "live" and not each.refusal]
    return fold(
        "relays",
        f"Relays: {len(good)} of {len(found)} working",
        h("ul.relays", [_line(each.url, _said(each), good=each in good) for each in found]),
        opened=any(each.refusal or each.state == "down" for each in found),
    )


def tests(tested: Mapping[str, Sequence[str] | None], trouble: str) -> Child:
    lines = [
        _line(url, _TESTED[got[0]].format(got[1]), good=got[0] == "works")
        if got
        else _line(url, "Testing…", good=False)
        for url, got in tested.items()
    ]
    return bool(lines) and [bool(trouble) and alert(trouble), h("ul.relays", lines)]
