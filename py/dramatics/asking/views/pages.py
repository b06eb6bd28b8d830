"""Asking for a roll, and waiting for what comes back."""

from collections.abc import Sequence

from dramatics.asking.kept import Listed
from dramatics.asking.messages import PAGE, Reply, Request, Settlement
from dramatics.asking.terms import Hiding
from dramatics.asking.views import parts
from dramatics.asking.views.listing import listing
from dramatics.inputs.common import NOTE, POOL
from dramatics.inputs.kinds import Flag, Text
from dramatics.page.fields import control
from dramatics.page.html import Html, h
from dramatics.page.parts import alert, button, fold_on_demand, page, row, section
from dramatics.solve import Solution

ABOUT = "For play by chat: a difficulty that stays hidden, and dice that neither side can choose."
CANNOT_STOP = "Nothing here can stop a Storyteller who never settles."
HIDDEN_FOLD = "kept-back"
PURPOSE = NOTE.but(label="What is it for?", hint="The player reads this, so give nothing away.")
HIDE_DIFFICULTY = Flag("hide_difficulty", "Hide the difficulty")
HIDE_OPPONENT = Flag("hide_opponent", "Hide the other side")
_PASTED = Text("pasted", "Paste a request, reply or result", 100_000).but(
    hint="For when a link opens in another browser than this one."
)


def composing(solution: Solution, hiding: Hiding, purpose: str, problem: str) -> Html:
    two_sided = solution.calculator.has_opponent
    hint = "And all that could give it away" + (", the other side too." if two_sided else ".")
    switches = [
        control(HIDE_DIFFICULTY.but(hint=hint), str(int(hiding == "difficulty"))),
        two_sided
        and hiding != "difficulty"
        and control(HIDE_OPPONENT, str(int(hiding == "opponent"))),
    ]
    notes = ["The player gives her own dots, wounds and what she spends. Yours are not sent."]
    if POOL.name in solution.ask.used and "traits" in solution.ask.used:
        notes.append("No traits are named, so she types in her pool.")
    if len(solution.members) > 1:
        notes.append("A request is for one player, so make one for each.")
    return parts.step_page(
        parts.ASK,
        f"Ask for {solution.title}",
        "",
        control(PURPOSE, purpose, problem),
        h("div", switches),
        parts.actions(button("Make the request", "ask", kind="primary", data_once=True)),
        h("p.hint", " ".join(notes)),
        parts.titled("The player sees", parts.shown_facts(solution, hiding), "shown"),
        parts.titled("Hidden until you settle", parts.hidden_facts(solution, hiding), "hidden"),
    )


def waiting(
    request: Request, solution: Solution, done: Settlement | None, root: str, *, peeking: bool
) -> Html:
    """The player may be looking at this screen for its QR code, so what is hidden stays folded."""
    if done:
        told = h("p.state", f"This was settled for {done.reply.who}.")
        again = row(button("Ask another player", "another"))
        return parts.request_page(parts.DONE, request, told, parts.to_the_result(done, root), again)
    hidden = parts.hidden_facts(solution, request.hiding)
    return parts.request_page(
        parts.REPLY,
        request,
        h("p.state", "Waiting for a reply."),
        h("p", "Send the request to one player. Open her reply on this device, to settle it."),
        parts.actions(button("Send the request", "send", kind="primary")),
        parts.titled("The player sees", parts.shown_facts(solution, request.hiding), "shown"),
        bool(hidden)
        and fold_on_demand(HIDDEN_FOLD, "Hidden until you settle", peeking and hidden, 0, peeking),
        row(
            button("Ask another player", "another"),
            button("Reply on this device", "reply_here"),
            button("Delete", "discard", data_once=True),
        ),
    )


def replied(
    request: Request, reply: Reply, solution: Solution, done: Settlement | None, root: str
) -> Html:
    claims = parts.titled(f"{reply.who} brings", parts.claims(solution), "claims")
    if done:
        told = h("p.state", "This has been settled.")
        return parts.request_page(
            parts.DONE, request, told, parts.to_the_result(done, root), claims
        )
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
        claims,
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


def overview(unsettled: Sequence[Listed], done: Sequence[Listed], pasted: str, root: str) -> Html:
    problem = "There is no request, reply or result in that." if pasted.strip() else ""
    how = [
        ("Ask.", "The Storyteller sets up any feat and taps “Ask for this roll”."),
        ("Reply.", "The player opens the link, picks her character, taps Roll and sends it back."),
        ("Settle.", "The Storyteller sees the dots claimed, taps Settle and sends the result."),
    ]
    return page(
        "Asking for a roll",
        ABOUT,
        control(_PASTED, pasted, problem),
        bool(unsettled) and section("Not settled yet", listing(unsettled, root)),
        bool(done) and section("Settled", listing(done, root)),
        section(
            "How it works",
            [h("p", h("b", step), f" {text}") for step, text in how],
            h("p", f"The dice come from a random number of each side’s. {CANNOT_STOP}"),
        ),
    )
