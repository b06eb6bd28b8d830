"""What is asked of a player, wherever she is in the app, and the one tap that answers it."""

from dramatics.chronicle import rolls
from dramatics.chronicle.live_table.asked.calls import ASKED, Asked
from dramatics.chronicle.live_table.asked.throwing import MESSAGE
from dramatics.inputs.words import count
from dramatics.screens.live_table.outbox import Outbox
from dramatics.screens.results import dice
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, close_button

_THROWS_SHOWN = 2


def _hers(outbox: Outbox) -> list[Asked]:
    """The oldest first."""
    table = outbox.table
    return [each for each in ASKED.all(table.journal) if each.who in table.seat.plays][::-1]


def answer(outbox: Outbox, key: str) -> None:
    if asked := next((each for each in _hers(outbox) if each.id == key), None):
        outbox.send(MESSAGE, key, {"call": asked.call, "who": asked.who})
        outbox.on_show = {key: {"title": asked.title}}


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


def _result(outbox: Outbox, key: str, title: str) -> Child:
    table, sent = outbox.table, outbox.last(key)
    entry = table.journal.find(rolls.key_of(key))
    if not sent or (entry and table.journal.undone(entry.id)):
        return None
    outcome, told = "open", outbox.news_of(sent)
    if entry and (roll := rolls.roll_in(table.journal, entry)):
        outcome = roll.report.outcome or outcome
        told = [
            told,
            h("p.verdict", roll.report.text, role="status"),
            dice.throws(roll.report.throws[-_THROWS_SHOWN:]),
            h("p.summary", f"Thrown on {table.thrower(entry.author)}"),
        ]
    return h(
        f"div.notice.request.called.result.{outcome}",
        h("div.heading", h("p", h("strong", title)), close_button("Put away", "put_away", key)),
        told or h("p", "Rolled. Only the Storyteller sees the result.", role="status"),
        id=f"asked-{key}",
    )


def notices(outbox: Outbox, *, at_home: bool) -> Child:
    """Home has them all, and any other page has the first."""
    asked = _hers(outbox)
    shown = asked if at_home else asked[:1]
    rolled = outbox.on_show.keys() - {each.id for each in asked}
    return [
        [_result(outbox, key, outbox.on_show[key]["title"]) for key in rolled],
        [_asked(outbox, each) for each in shown],
        shown != asked and h("p.hint", f"Home has {count(len(asked) - 1, 'more roll')} for you."),
    ]
