"""Asking for a roll, and waiting for what comes back."""

from collections.abc import Sequence

from dramatics.chronicle.asking.kept import ListedRequest
from dramatics.chronicle.asking.messages import NEW, PAGE, Reply, Request, Settlement
from dramatics.inputs.kinds import Text
from dramatics.screens.asking.views import chat, parts
from dramatics.screens.asking.views.listing import listing
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import alert, button, fold_on_demand, page, row, section
from dramatics.solve import Solution

ABOUT = "For play by chat: a difficulty that stays hidden, and dice that neither side can choose."
CANNOT_STOP = "Nothing here can stop a Storyteller who never settles."
HIDDEN_FOLD = "kept-back"
_PASTED = Text("pasted", "Paste a request, reply or result", 100_000).but(
    hint="For when a link opens in another browser than this one."
)


def _player(request: Request, done: Settlement | None, root: str) -> Html:
    name, key = request.to or "Any player", request.commitment
    if done:
        state = "Settled" if request.to == done.reply.who else f"Answered by {done.reply.who}"
        ways = [h("a.button", "See the result", href=f"{root}{done.link()}")]
    else:
        state = "Waiting for a reply"
        ways = [
            button("Reply here", "reply_here", key, aria_label=f"Reply here for {name}"),
            button("Send", "send", key, kind="primary", aria_label=f"Send to {name}"),
        ]
    return h("li", h("p", h("b", name), h("small", state)), ways)


def waiting(
    asked: Sequence[tuple[Request, Settlement | None]],
    solution: Solution,
    root: str,
    site: str,
    *,
    peeking: bool,
) -> Html:
    """A player may be looking at this screen for its QR code, so what is hidden stays folded."""
    first, unanswered = asked[0][0], [request for request, done in asked if not done]
    hidden = parts.hidden_facts(solution, first.hiding)
    message = len(unanswered) > 1 and chat.requests(unanswered, site)
    advice = "Send each player her own link. Open her reply on this device, to settle it."
    return parts.request_page(
        parts.REPLY if unanswered else parts.DONE,
        first,
        bool(unanswered) and h("p", advice),
        h("ul.asked", [_player(request, done, root) for request, done in asked]),
        row(
            message and h("button", "Copy all for Discord", type="button", data_copy=message),
            button("Ask another player", "another"),
            bool(unanswered) and button("Stop asking", "discard", data_once=True),
        ),
        parts.titled("Players see", parts.shown_facts(solution, first.hiding), "shown"),
        bool(hidden)
        and fold_on_demand(HIDDEN_FOLD, "Hidden until a result", peeking and hidden, 0, peeking),
    )


def answered(request: Request, done: Settlement, root: str) -> Html:
    told = h("p.state", f"{done.reply.who} has answered this, and it is settled.")
    return parts.request_page(parts.DONE, request, told, parts.to_the_result(done, root))


def replied(request: Request, reply: Reply, solution: Solution, *, paid: bool) -> Html:
    set_aside = "What it may cost is off your sheet. You get back whatever the roll does not use."
    return parts.request_page(
        parts.SETTLE,
        request,
        h("p.state", "You have replied."),
        h(
            "p",
            "Send it to the Storyteller. The dice are thrown when she settles it. "
            "Open her result on this device, to check it.",
        ),
        parts.actions(button("Send your reply", "send", kind="primary")),
        parts.titled(f"{reply.who} brings", parts.claims(solution), "claims"),
        paid and h("p.hint", set_aside),
        h("p.hint", f"This device gives the same reply if asked again. {CANNOT_STOP}"),
        row(button("Stop waiting", "discard", data_once=True)),
    )


def passing(reply: Reply, url: str, root: str) -> Html:
    return parts.step_page(
        parts.SETTLE,
        f"{reply.who} has replied",
        "",
        h("p.state", "Only the device that asked can settle this."),
        h(
            "p",
            "If you asked, you did so in another browser or on another device. "
            "Copy the link, and paste it under Requests on the home page there.",
        ),
        row(
            h("button.primary", "Copy link", type="button", data_copy=url),
            h("a.button", "Requests on this device", href=f"{root}{PAGE}/"),
        ),
    )


def broken(why: str, root: str, *, result: bool) -> Html:
    return page(
        "This result does not check out" if result else "This link cannot be used",
        "Nothing on this device has changed.",
        alert(why),
        row(h("a.button", "Requests on this device", href=f"{root}{PAGE}/")),
    )


def overview(
    unsettled: Sequence[ListedRequest], done: Sequence[ListedRequest], pasted: str, root: str
) -> Html:
    problem = "There is no request, reply or result in that." if pasted.strip() else ""
    how = [
        ("Ask.", "The Storyteller taps “Ask for this roll” on any feat. Each player gets a link."),
        ("Reply.", "The player opens the link, picks her character, taps Roll and sends it back."),
        ("Settle.", "The Storyteller sees the dots claimed, taps Settle and sends the result."),
    ]
    return page(
        "Asking for a roll",
        ABOUT,
        control(_PASTED, pasted, problem),
        row(h("a.button", "Ask for a roll", href=f"{root}{NEW}")),
        bool(unsettled) and section("Not settled yet", listing(unsettled, root)),
        bool(done) and section("Settled", listing(done, root)),
        section(
            "How it works",
            [h("p", h("b", step), f" {text}") for step, text in how],
            h("p", f"The dice come from a random number of each side’s. {CANNOT_STOP}"),
        ),
    )
