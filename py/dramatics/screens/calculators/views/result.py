"""A result: who, what happened, the dice, and then what it does to the sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.attempts.pool import Pool
from dramatics.calculator.playing import Line, Result
from dramatics.chronicle.consequences import Consequence, Consequences
from dramatics.chronicle.report import Report
from dramatics.inputs.common import DICE, OPP_DICE
from dramatics.inputs.lists import Faces
from dramatics.inputs.places import SELF
from dramatics.inputs.words import dice as so_many_dice
from dramatics.screens.calculators.views.answer import (
    dock,
    enter_button,
    no_answer,
    share_button,
    the_answer,
)
from dramatics.screens.calculators.views.form import problem_with
from dramatics.screens.calculators.views.odds import lead_link
from dramatics.screens.results import dice
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.figures import Figures
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, close_button
from dramatics.solve import Solution

FACES = Faces("faces", "Faces")
_BOXES = {
    DICE.name: DICE.but(label="The faces you rolled", hint="The pool first, then any later dice."),
    OPP_DICE.name: OPP_DICE.but(label="The other side’s faces"),
}


class ShownResult(NamedTuple):
    result: Result
    report: Report
    outcome: Consequences


def next_box(solution: Solution) -> str:
    """The name of the box that the next real dice go in."""
    result, attempt = solution.result, solution.outline.attempt
    if not (result and result.waiting and attempt):
        return DICE.name
    pool, thrown = result.waiting, [each.pool for each in result.throws]
    if pool.role == "other" or result.rolled or pool.who != SELF:
        return FACES.name
    if any(each.role == pool.role for each in thrown):
        return FACES.name
    return DICE.name if pool.role == "main" else OPP_DICE.name


def faces_box(pool: Pool, names: dict[str, str], typed: str, problem: str) -> Html:
    whose = f"{names[pool.roller]} · " if names.get(pool.roller, pool.name) != pool.name else ""
    label = f"{whose}{pool.name}: the faces of {so_many_dice(max(1, pool.roll.dice))}"
    return control(FACES.but(label=label), typed, problem)


def _entry(solution: Solution, shown: ShownResult | None, typed: tuple[str, str]) -> Html:
    attempt, waiting = solution.outline.attempt, shown.result.waiting if shown else None
    if shown and waiting and next_box(solution) == FACES.name:
        later = faces_box(waiting, dict(shown.report.names), *typed)
        if shown.result.rolled:
            return h("div.entry", later, id="entry")
    else:
        later = Html()
    two_sided = (attempt and attempt.against) or problem_with(solution, OPP_DICE.name)
    boxes = [
        control(_BOXES[name], solution.texts.get(name, ""), problem_with(solution, name))
        for name in (_BOXES if two_sided else [DICE.name])
    ]
    return h("div.entry", boxes, later, id="entry")


def lines(each: Sequence[Line]) -> Child:
    told = [
        h(f"li.{line.outcome or 'open'}", h("b", f"{line.name}:"), f" {line.text}") for line in each
    ]
    return bool(told) and h("ul.lines", told)


def _item(item: Consequence) -> Html:
    if item.sheet and item.short:
        return h("li", f"{item.sheet.name} {item.short}.")
    after = status(item.sheet, item.tracks) if item.sheet else ""
    after = "" if after.lower() in item.text.lower() else after  # "is in frenzy" says it all
    return h(
        "li.done" if item.done else "li",
        item.text,
        bool(after) and h("span", f" {'Now' if item.done else 'That leaves'}: {after}."),
    )


def effects(outcome: Consequences) -> Child:
    return bool(outcome.items) and h("ul.effects", map(_item, outcome.items))


def apply_button(outcome: Consequences, argument: str | None = None, **more: object) -> Child:
    if not (due := outcome.due):
        return None
    label = f"Apply to {due[0].name}" if len(due) == 1 else "Apply to all"
    return button(h("span", label), "apply", argument, kind="primary", data_once=True, **more)


def sheet_buttons(outcome: Consequences) -> Child:
    """Those that are not the main one."""
    homeless = outcome.homeless
    return [
        outcome.can_undo and button("Undo", "undo", id="undo", data_once=True),
        bool(homeless) and button("Apply to…", "whose", homeless[0], id="whose"),
    ]


def _correct_button(solution: Solution, result: Result, *, entering: bool) -> Child:
    """Real dice can be mistyped. While their boxes are on show, they are simply typed again."""
    real = DICE.name in solution.texts or OPP_DICE.name in solution.texts
    out_of_reach = not entering or bool(result.rolled)
    return real and out_of_reach and button("Correct the dice", "correct", id="correct")


def told(report: Report, close: Child, *rest: Child) -> Html:
    who = not report.lines and bool(report.who) and h("span.roller", report.who)
    thrown = bool(report.throws or report.lines) and h(
        "div.scroll",
        h("div", lines(report.lines), dice.throws(report.throws)),
        tabindex="0",
        role="group",
        aria_label="Dice",
    )
    return h(
        f"div.result.{report.outcome or 'open'}",
        h("div.heading", h("div", who, h("p.verdict", report.text)), close),
        thrown,
        rest,
        id="result",
    )


def _buttons(solution: Solution, shown: ShownResult | None, *, entering: bool) -> Html:
    stuck = bool(solution.problems or solution.barred)
    waiting = shown and shown.result.waiting

    def main(label: str, action: str) -> Html:
        return button(label, action, kind="primary", id="roll", disabled=stuck, data_once=True)

    again: Child = None
    apply = shown and not waiting and apply_button(shown.outcome, id="apply")
    if not solution.rolls:
        first = apply or (shown and shown.outcome.can_undo and main("Again", "clear"))
    elif waiting and entering and next_box(solution) == FACES.name:
        first, again = main("Use", "use"), button("Roll the rest", "roll", data_once=True)
    elif waiting:
        first = main("Roll the rest", "roll")
    elif shown and entering:
        has_effects = apply and shown.report.effects
        first = apply if has_effects else main("Log it", "log")
    elif apply:
        first, again = apply, button("Roll again", "roll", id="roll", data_once=True)
    else:
        first = main("Roll again" if shown else "Roll", "roll")
    crowded = bool(apply) and not entering
    return h(
        "div.actions",
        first,
        again,
        solution.rolls
        and DICE.name in solution.calculator.inputs
        and not crowded
        and enter_button(entering=entering),
        share_button(solution),
    )


def rolled_dock(
    solution: Solution,
    figures: Figures,
    root: str,
    shown: ShownResult | None,
    typed: tuple[str, str] | None,
    *,
    folded: bool = False,
    chips: Child = None,
) -> Html:
    """`typed` is the faces of the next pool and their problem, while real dice are entered."""
    if any(problem.name in _BOXES for problem in solution.problems):
        typed = typed or ("", "")
    body: Child
    if solution.problems:
        body = no_answer(solution)
    elif not shown:
        body = the_answer(solution, figures, drawn=typed is None, folded=folded)
    else:
        result, report, outcome = shown
        leads = [lead_link(solution, lead, root) for lead in result.leads]
        tools = h(
            "div.row",
            not (result.waiting or typed) and sheet_buttons(outcome),
            _correct_button(solution, result, entering=typed is not None),
            leads,
        )
        sheets = h("div.sheets", effects(outcome), tools)
        if solution.rolls:
            waiting = result.waiting and h("p.summary", f"Still to roll: {result.waiting.name}.")
            body = [
                told(report, close_button("Clear the roll", "clear"), waiting, sheets),
                h("div.was", the_answer(solution, figures, drawn=False)),
            ]
        else:
            body = [the_answer(solution, figures, folded=folded), sheets]
    entry = typed and _entry(solution, shown, typed)
    return dock(
        body,
        entry,
        not solution.result and chips,
        _buttons(solution, shown, entering=typed is not None),
    )
