"""A scene in play."""

from collections.abc import Collection

from dramatics.attempts.ending import Lead
from dramatics.attempts.rounds import Staged
from dramatics.calculator.playing import Play, Result
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.report import Report, names_in
from dramatics.chronicle.scenes import Scene
from dramatics.chronicle.throws import seen
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.words import count, percent
from dramatics.screens.calculators.views.answer import dock, enter_button, share_button
from dramatics.screens.calculators.views.odds import lead_link
from dramatics.screens.calculators.views.result import (
    apply_button,
    effects,
    faces_box,
    sheet_buttons,
    told,
)
from dramatics.screens.results import dice
from dramatics.screens.results.scene import ending_of, from_here, staged_members
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, close_button, fold_on_demand
from dramatics.solve import Solution

SHOWN_IN_FULL = 10  # rounds


def _leads(scene: Scene, play: Play) -> list[Lead]:
    """Where the ending leads, or a botch in the last round."""
    if not scene.rounds:
        return play.leads(())
    last = scene.rounds[-1]
    places = scene.places_now(last) | {OTHER_SIDE: OTHER_SIDE}
    return play.leads([places[who] for who in last.botched if who in places])


def _track(attempt: Staged, name: str, *, over: bool) -> Html:
    """The lead or the progress, as a mark between the two ends."""
    low, high, start, finish, at = attempt.course_of(attempt.start)
    share = min(max((at - low) / max(1, high - low), 0), 1)
    steps = high - low if high - low <= 30 else 0
    x = f"{2 + 96 * share:.1f}%"
    marks = [
        h("line.rail", x1="2%", x2="98%", y1=9, y2=9),
        h("line.gone", x1="2%", x2=x, y1=9, y2=9),
        [
            h("circle.step", cx=f"{2 + 96 * n / steps:.1f}%", cy=9, r=2)
            for n in range(steps + 1)
            if steps
        ],
        h("circle.here", cx=x, cy=9, r=7),
    ]
    position = attempt.position(attempt.start)
    odds = not (over or attempt.ending(attempt.start)) and h("b", from_here(attempt))
    whose = bool(name) and h("p", h("b", f"{name}:"), f" {position}. ", odds)
    svg = h("svg", marks, height=18, role="img", aria_label=position)
    return h("div.course", whose, svg, h("p.ends", h("span", start), h("span", finish)))


def _offer_to_keep(sent: int) -> Html:
    said = f"This link has {count(sent, 'round')} that you have not kept."
    keep = button("Keep it" if sent == 1 else "Keep them", "keep_rounds", data_once=True)
    return h("div.row.sent", h("p", said), keep)


def scene_dock(
    solution: Solution,
    scene: Scene,
    play: Play,
    outcome: Consequences | None,
    entry: tuple[Result, str, str] | None,
    root: str,
    sent: int,
    chips: Child,
) -> Html:
    """`entry` is the round in hand, the faces being typed and their problem.

    `sent` is how many of the rounds came in a link, and are not yet kept.
    """
    staged, names = staged_members(play), names_in(solution)
    (_, first), alone = staged[0], len(play.members) == 1
    last = scene.rounds[-1].report if scene.rounds else Report(None, "")
    played = max(each.start.rounds for _, each in staged)
    left = f"{count(max(0, first.rounds - played), first.step)} left"
    chance, box = from_here(first), None
    if play.over:
        report = ending_of(scene, play)._replace(names=names)
    else:
        title = f"{first.position(first.start)}." if alone else f"{left.capitalize()}."
        report = Report(None, title, names if alone else {}, last.throws)
    report = report._replace(throws=[each._replace(after="") for each in report.throws])
    if entry and (waiting := entry[0].waiting):
        in_hand, typed, problem = entry
        box = h("div.entry", faces_box(waiting, names, typed, problem), id="entry")
        if in_hand.throws:
            report = report._replace(throws=seen(in_hand.throws))
            report = report._replace(text=in_hand.verdict.text) if in_hand.decided else report
            chance = percent(in_hand.chance) if in_hand.chance is not None else chance
    leads = [lead_link(solution, lead, root) for lead in _leads(scene, play)]
    body = told(
        report,
        close_button("Leave the scene", "leave_scene"),
        not (entry and not alone)
        and [_track(each, "" if alone else m.title, over=play.over) for m, each in staged],
        alone and not play.over and h("p.headline", h("strong", chance), f" from here, {left}"),
        bool(played)
        and h("p.summary", f"So far: {first.time_taken(first.start._replace(rounds=played))}."),
        h(
            "div.sheets",
            bool(sent) and _offer_to_keep(sent),
            outcome and effects(outcome),
            h("div.row", outcome and sheet_buttons(outcome), leads),
        ),
    )
    label, action = ("Use", "use") if box else ("Roll", "roll")
    nothing_to_undo = not (scene.rounds or scene.pending)
    buttons = h(
        "div.actions",
        outcome and apply_button(outcome, id="apply"),
        not play.over and button(label, action, kind="primary", id="roll", data_once=True),
        not play.over and box and scene.pending and button("Roll the rest", "roll", data_once=True),
        not play.over and not scene.pending and enter_button(entering=bool(box)),
        button(
            "Undo round", "undo_round", id="undo-round", disabled=nothing_to_undo, data_once=True
        ),
        share_button(solution),
    )
    return dock(body, box, not (play.over or scene.pending) and chips, buttons)


def rounds_so_far(scene: Scene, attempt: Staged, unfolded: Collection[str]) -> Child:
    def body() -> Child:
        newest = scene.rounds[::-1]
        return [
            h("p.hint", "Change any input between rounds: it applies from the next one."),
            [
                [h("h3", attempt.after(each.standing)), dice.throws(each.report.throws)]
                for each in newest[:SHOWN_IN_FULL]
            ],
            [h("p", attempt.after(each.standing)) for each in newest[SHOWN_IN_FULL:]],
        ]

    opened = "rounds" in unfolded
    return fold_on_demand("rounds", "The scene so far", body() if opened else None, 0, opened)
