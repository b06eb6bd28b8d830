"""What is asked of a player, wherever she is in the app, and the one tap that answers it."""

from dramatics.chronicle import rolls
from dramatics.chronicle.live_table.asked.calls import ASKED, Asked
from dramatics.chronicle.live_table.asked.throwing import MESSAGE
from dramatics.inputs.words import count
from dramatics.screens.live_table.outbox import Outbox
from dramatics.screens.live_table.views.happenings import Happenings
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button

KEPT_BACK = "Rolled. Only the Storyteller sees the result."
_THROWS_SHOWN = 2


def _hers(outbox: Outbox) -> list[Asked]:
    """The oldest first."""
    table = outbox.table
    return [each for each in ASKED.all(table.journal) if each.who in table.seat.plays][::-1]


def answer(outbox: Outbox, key: str) -> None:
    if asked := next((each for each in _hers(outbox) if each.id == key), None):
        outbox.send(MESSAGE, key, {"call": asked.call, "who": asked.who})
        outbox.awaited[key] = asked.title


def _asked(outbox: Outbox, asked: Asked) -> Html:
    sent, hers = outbox.last(asked.id), outbox.table.characters
    name = next((each.name for each in hers if each.id == asked.who), "")
    chips = outbox.chips(asked.id, asked.terms.choices)
    roll = button(
        "Roll", "answer_call", asked.id, kind="primary", data_once=True, aria_describedby=asked.id
    )
    return h(
        "div.notice.request.called",
        h("p", f"{name}, roll ", h("strong", asked.title), id=asked.id, role="status"),
        bool(asked.terms.text) and h("p.hint", asked.terms.text),
        outbox.news_of(sent),
        not (sent and sent.waiting) and h("div.answers", h("div.choices", chips), roll),
        id=f"asked-{asked.id}",
    )


def show_results(outbox: Outbox, happenings: Happenings, page: object) -> None:
    """Tell how each request that she answered came out, once it has left her screen."""
    journal = outbox.table.journal
    for key in outbox.awaited.keys() - {asked.id for asked in _hers(outbox)}:
        if not (sent := outbox.last(key)) or sent.waiting:
            continue
        title, entry = outbox.awaited.pop(key), journal.find(rolls.key_of(key))
        if entry and entry.roll:
            happenings.add_entry(page, outbox.table, entry, _THROWS_SHOWN)
        if sent.refusal or not (entry and entry.roll):
            happenings.add(page, key, h("small", title), h("p", sent.refusal or KEPT_BACK))


def notices(outbox: Outbox, *, at_home: bool) -> Child:
    """Home has them all, and any other page has the first."""
    asked = _hers(outbox)
    shown = asked if at_home else asked[:1]
    return [
        [_asked(outbox, each) for each in shown],
        shown != asked and h("p.hint", f"Home has {count(len(asked) - 1, 'more roll')} for you."),
    ]
