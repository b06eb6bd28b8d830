"""How the table’s connection stands, and how each relay is doing."""

from collections.abc import Mapping, Sequence

from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.table import LIVE, OFFLINE, WAITING, LiveTable, Relay
from dramatics.inputs.words import count, listed
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, fold

_UPDATE = "reload it while you are online."
NEWER = (
    "Someone at this table has a newer release of Dramatics. What this one cannot read is kept, "
    f"and will count once this page is updated: {_UPDATE}"
)
NOT_REFEREEING = (
    "Someone at this table has a newer release of Dramatics, so the sheets here are out of date. "
    f"Players’ rolls and turns wait until this page is updated: {_UPDATE}"
)
OLDER_REFEREE = (
    "The Storyteller’s phone has an older release of Dramatics. What you do is kept, and counts "
    "there once she has reloaded the page and taken the update."
)
MAY_SLEEP = (
    "This browser will not keep the screen on, and players wait while it is off. "
    "Set Auto-Lock or Screen timeout to its longest."
)
ASLEEP = {"": "", "tap": "Tap to stay awake", "never": "Screen may sleep"}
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


def states(table: LiveTable, *, brief: bool) -> Html:
    """Give all three. `<html data-table>` picks one, so most changes draw nothing again."""
    waiting = "Waiting to send"
    if table.progress:
        waiting = f"Catching up: {100 * table.progress[0] // max(1, table.progress[1])}%"
    elif table.catching_up:
        waiting = "Catching up"
    words = {LIVE: "Live", WAITING: waiting, OFFLINE: "Offline: play goes on"}
    if brief:
        words |= {WAITING: "Waiting", OFFLINE: "Offline"}
    return h("span.states", [h("span", said, data_state=state) for state, said in words.items()])


def catching_up(table: LiveTable) -> Html:
    if not table.progress:
        return h("p.note", "Catching up with the table…", role="status")
    done, total = table.progress
    words = f"Catching up with the table: {done:,} of {total:,}."
    return h("label.note.catching-up", words, h("progress", value=str(done), max=str(total)))


def _gaps(table: LiveTable) -> str:
    if not table.gaps or not table.caught_up:
        return ""
    parts = [
        f"{count(missing, 'entry', 'entries')} from {table.phone_name(phone)}"
        for phone, missing in table.gaps.items()
    ]
    return (
        f"The relays are missing {listed(parts)}, so the sheets may be out of date. "
        "This mends itself when a phone that has them is open."
    )


def _refused(table: LiveTable) -> str:
    """Give a relay's words, if they are why the table is offline."""
    refusals = [relay.refusal for relay in table.relays if relay.refusal]
    if not refusals or table.state != OFFLINE:
        return ""
    return f"A relay says “{refusals[0]}”. Nothing is lost, and this phone keeps trying."


def _releases(table: LiveTable) -> str:
    if not isinstance(table, PlayersTable):
        return NOT_REFEREEING if table.stale else NEWER if table.newer else ""
    return NEWER if table.newer else OLDER_REFEREE if table.referee_is_older else ""


def troubles(table: LiveTable) -> list[str]:
    return list(filter(None, (_gaps(table), _refused(table), _releases(table))))


def _line(url: str, words: str, *, good: bool) -> Html:
    return h("li", url, h("small.good" if good else "small", words))


def _said(relay: Relay) -> str:
    if relay.refusal.startswith("rate-limited"):
        return f"Asks this phone to slow down: “{relay.refusal}”. Nothing is lost."
    return f"Refuses: “{relay.refusal}”" if relay.refusal else _STATES[relay.state]


def relays(table: LiveTable) -> Html:
    found = table.relays or [Relay(url, "calling", "") for url in table.seat.relays]
    good = [each for each in found if each.state in ("live", "reading") and not each.refusal]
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
