"""A reply to settle, and the result."""

from collections.abc import Mapping, Sequence

from dramatics.chronicle.asking.kept import answered_by
from dramatics.chronicle.asking.messages import Reply, Request, Settlement
from dramatics.chronicle.asking.steps import SettledRoll
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.words import listed
from dramatics.screens.asking.views import parts
from dramatics.screens.calculators.views.result import apply_button, effects, told
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, icon, row
from dramatics.solve import Solution


def _stand_in(request: Request, reply: Reply) -> Child:
    told = f"This was asked of {request.to}, and {reply.who} has answered it."
    return not request.is_for(reply.who) and h("p.note", told)


def _reveals(request: Request, awaited: list[str]) -> Child:
    """`awaited` are the others who were asked, and have not been settled."""
    if request.hiding == "nothing" or not awaited:
        return None
    hidden = parts.hidden_things(request.calculator, request.hiding)
    return h("p.note", f"The result reveals {hidden}. Still to settle: {listed(awaited)}.")


def settling(
    request: Request,
    reply: Reply,
    solution: Solution,
    known: Mapping[str, str],
    done: Settlement | None,
    awaited: list[str],
    root: str,
) -> Html:
    """`known` is what the Storyteller's own copy of the sheet would have claimed."""
    claims = parts.titled(f"{reply.who} claims", parts.claims(solution, known), "claims")
    if done:
        same = done.reply == reply
        why = h("p.state", "You have settled this.") if same else alert(answered_by(done))
        return parts.request_page(parts.DONE, request, why, parts.to_the_result(done, root), claims)
    return parts.request_page(
        parts.SETTLE,
        request,
        _stand_in(request, reply),
        claims or h("p.state", f"{reply.who} has replied."),
        parts.actions(button("Settle", "settle", kind="primary", data_once=True)),
        h("p.hint", "This throws the dice, once. If the dots are wrong, make a new request."),
        _reveals(request, awaited),
        parts.titled("What you hid", parts.hidden_facts(solution, request.hiding), "hidden"),
        parts.titled("What you showed", parts.shown_facts(solution, request.hiding), "shown"),
    )


def _result_page(played: SettledRoll, *body: Child) -> Html:
    settlement, solution, _ = played
    hiding = settlement.request.hiding
    return parts.request_page(
        parts.DONE,
        settlement.request,
        body,
        parts.titled("What was hidden", parts.hidden_facts(solution, hiding), "hidden"),
        parts.titled("What was shown", parts.shown_facts(solution, hiding), "shown"),
        parts.titled(f"{settlement.reply.who} claimed", parts.claims(solution), "claims"),
    )


def verified(
    played: SettledRoll,
    report: Report,
    outcome: Consequences,
    places: Sequence[str],
    awaited: list[str],
    *,
    storyteller: bool,
    logged: bool,
) -> Html:
    """`places` are those whose sheets may be on this device."""
    why = (
        "You settled this on this device."
        if storyteller
        else "These dice come from the request that you saw and the reply that you sent."
    )
    homeless = [who for who in places if who in outcome.homeless]
    apply = apply_button(outcome, id="apply")
    keep = not logged and button("Log it", "log", kind="" if apply else "primary", data_once=True)
    label, first = "Send the result" if storyteller else "Share", storyteller and not apply
    send = button(label, "send", kind="primary" if first else "")
    return _result_page(
        played,
        h("p.seal.good", icon("tick"), h("span", h("b", "Verified."), f" {why}"), id="check"),
        told(report, None, effects(outcome)),
        _reveals(played.settlement.request, awaited),
        parts.actions(apply, keep, send),
        row(
            logged and outcome.can_undo and button("Undo", "undo", id="undo", data_once=True),
            bool(homeless) and button("Apply to…", "whose", homeless[0], id="whose"),
        ),
        logged and h("p.hint", "It is in the log."),
    )


def _unvouched(played: SettledRoll, report: Report, said: Child, *more: Child) -> Html:
    doings = report.doings(played.solution.game, [*report.cost, *report.effects]).values()
    return _result_page(
        played,
        said,
        told(report, None, bool(doings) and h("ul.effects", [h("li", text) for text in doings])),
        more,
    )


def witnessed(played: SettledRoll, roll: LoggedRoll, root: str) -> Html:
    said = [
        h("b", "The dice match the request and reply inside this link."),
        " This device sent neither, so it cannot tell whether they are the real ones. "
        "The player’s can.",
    ]
    return _unvouched(
        played,
        roll.report,
        [h("p.seal", h("span", said), id="check"), _stand_in(*played.settlement[:2])],
        row(h("a.button.lead", "Open in the calculator", href=f"{root}{roll.link}")),
    )


def passed_over(played: SettledRoll, report: Report, mine: Reply) -> Html:
    who = played.settlement.reply.who
    whose = f"Another reply, also in the name of {who}," if who == mine.who else who
    said = [
        h("b", f"{whose} answered this request first."),
        " A request is settled once, so this is not your roll. Ask the Storyteller for a new link.",
    ]
    stop = button("Stop waiting", "discard", kind="primary", data_once=True)
    return _unvouched(played, report, [h("p.seal", h("span", said), id="check"), row(stop)])
