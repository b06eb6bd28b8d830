"""A plan's page, put together."""

from collections.abc import Sequence

from dramatics.calculating.views.answer import dock
from dramatics.calculating.views.rule import paragraphs
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.plans.plan import MOST_STEPS, goal
from dramatics.chronicle.plans import KeptPlan
from dramatics.chronicle.report import Report
from dramatics.inputs.common import NOTE
from dramatics.inputs.kinds import Text
from dramatics.inputs.words import count, percent
from dramatics.page import parts
from dramatics.page.fields import control
from dramatics.page.figures import data, said
from dramatics.page.frame import dialog
from dramatics.page.html import Child, Html, h, region
from dramatics.page.parts import alert, button, cards, choice_card, close_button, fold, row
from dramatics.plans.tonight import Row, total
from dramatics.plans.views.picture import picture
from dramatics.results import dice
from dramatics.solve import Solution

PLAN_NAME = Text("plan_name", "Name of the plan", NOTE.longest, section="main")
EMPTY = (
    "Add a step here, or tap “Add to a plan” on any calculator. You get the chance that it all "
    "works, the weak link, and who should take each step."
)


def _progress(plan: KeptPlan, rows: Sequence[Row]) -> tuple[Child, Child]:
    """How play stands, and the buttons that move it on."""
    again = button("Start again", "restart", data_once=True)
    left = [rows[index] for index in plan.to_play]
    if (stopped := plan.stopped_at) is not None:
        failed = f"Step {stopped + 1} failed."
        if not left or plan.played[plan.steps[stopped].id].roll in plan.goes_on:
            return h("p.ruling", f"{failed} The plan ends there."), again
        choose = [
            button("Go on", "go_on", 1, kind="primary", data_once=True),
            button("End it here", "go_on", 0, data_once=True),
        ]
        rest = f"The rest has a chance of {percent(total(left))}."
        return h("p.ruling", f"{failed} Does the plan go on? {rest}"), choose
    if not left:
        slips = sum(not plan.played[step.id].made for step in plan.steps)
        told = f"Played to the end, past {count(slips, 'failure')}." if slips else "It worked."
        return h("p.from-here", told), again
    label = f"Play step {plan.to_play[0] + 1}" if len(rows) > 1 else "Play it"
    play = button(
        label, "go_to_step", left[0].planned.id, kind="primary", id="play", data_once=True
    )
    if len(left) == len(rows):
        return None, play
    steps = f"{len(rows) - len(left)} of {len(rows)} played."
    return h("p.from-here", h("b", percent(total(left))), f" from here. {steps}"), [play, again]


def _thrown(solution: Solution) -> Child:
    """The dice of a link that was rolled from end to end, as `dramatics roll` does."""
    if not solution.result:
        return None
    report = Report.of(solution, solution.result)
    doings = report.doings(solution.game, [*report.cost, *report.effects]).values()
    scroll = h(
        "div.scroll", dice.throws(report.throws), tabindex="0", role="group", aria_label="Dice"
    )
    heading = h("div.heading", h("p.verdict", report.text), close_button("Clear the roll", "clear"))
    told = [heading, scroll, [h("p.effects", each) for each in doings]]
    return h(f"div.result.{report.outcome or 'open'}", told)


def answer(plan: KeptPlan, rows: Sequence[Row], solution: Solution) -> Html:
    if not rows and not solution.texts.get("step"):
        add = button("Add a step", "add_step", kind="primary")
        return dock(h("p.headline.plain", "No steps yet", role="alert"), h("div.actions", add))
    if solution.problems:
        if broken := [number for number, each in enumerate(rows, 1) if each.problem]:
            why = f"No answer until step {broken[0]} is changed or removed."
            return dock(h("p.headline.plain", why))
        without = bool(rows) and button("Leave that out", "clear", kind="link")
        return dock([alert(solution.problems[0].shown), without])
    figures, ask = solution.figures(), solution.ask
    standing, buttons = _progress(plan, rows)
    weak = figures["weakest"]
    body = [
        _thrown(solution),
        h("p.headline", h("strong", data(figures["chance"], ask)), f" {goal(len(rows))}"),
        h("p.summary", "Weak link: ", data(weak, ask), hidden=len(rows) == 1),
        len(rows) > 1 and not solution.result and picture([each.chance for each in rows]),
        standing,
    ]
    return dock(body, h("div.actions", buttons, button("Share", "share", id="share")))


def _explained(solution: Solution) -> Child:
    traced = [
        h("div", h("dt", f"{each.label} ", h("b", said(each, solution.ask))), h("dd", each.how))
        for each in solution.figures().values()
    ]
    working = h("dl.working.traced", traced, data_answer=True)
    return [
        bool(traced) and fold("working", "How this is worked out", working),
        fold("rule", "The rule", paragraphs(solution.calculator.text)),
    ]


def page(
    plan: KeptPlan,
    solution: Solution,
    root: str,
    *,
    warnings: Sequence[str],
    steps: Sequence[Html],
    answer: Html,
    renaming: bool,
) -> Html:
    game = solution.game
    about = "A plan" if steps else solution.calculator.summary
    if steps:
        about += ", kept in this chronicle." if plan.id else " from a link, not kept yet."
    expanded = str(renaming).lower()
    tools = bool(steps) and button("Rename", "rename", kind="bare", aria_expanded=expanded)
    keeping = (
        button("Delete the plan", "delete", kind="bare", data_once=True)
        if plan.id
        else bool(steps) and button("Keep this plan", "keep", data_once=True)
    )
    heading = h(
        "header.title",
        h("div.heading", h("h1", plan.name or "Plan", tabindex="-1"), h("div.tools", tools)),
        h("p.about", h("a", game.title, href=f"{root}{game.id}/"), f" · {about}"),
        renaming and control(PLAN_NAME, plan.name),
        [h("p.note", warning, role="status") for warning in warnings],
        id="title",
    )
    room = 0 < len(steps) < MOST_STEPS
    listed = h(
        "section.plan-steps",
        h("h2.unseen", "The steps"),
        h("ol", steps) if steps else h("p", EMPTY),
        row(room and button("Add a step", "add_step", id="add-step"), keeping),
        id="inputs",
        data_answer=True,
    )
    advice = not solution.problems and h(
        "section.odds", h("div", id="later", data_later=True), id="odds", data_answer=True
    )
    return h(
        "main.calculator.plan",
        heading,
        region(listed),
        h("div.side", answer, advice, id="side"),
        h("div.explained", _explained(solution), id="explained"),
        id="main",
    )


def working_it_out(title: str) -> Html:
    bar = h("progress", value="0", aria_label="Working it out")
    return parts.page(title, "Working out the fight in this plan…", bar)


def feats(groups: dict[str, dict[str, Calculator]]) -> Html:
    """To choose the next step from."""
    lists = [
        [
            h("h3", heading),
            cards(choice_card(each.title, "", "choose_feat", key) for key, each in found.items()),
        ]
        for heading, found in groups.items()
        if found
    ]
    return dialog("What is the next step?", h("div.feats", lists))
