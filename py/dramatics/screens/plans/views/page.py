"""A plan's page, put together."""

from collections.abc import Sequence

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.plans.plan import MOST_STEPS, goal
from dramatics.calculator.plans.steps import in_a_row
from dramatics.chronicle.plan_odds.tonight import TonightsStep, total, weak_link
from dramatics.chronicle.plans import KeptPlan
from dramatics.chronicle.report import Report
from dramatics.inputs.common import NOTE
from dramatics.inputs.kinds import Text
from dramatics.inputs.words import count, percent
from dramatics.screens.calculators.views.answer import dock
from dramatics.screens.calculators.views.rule import paragraphs
from dramatics.screens.results import dice
from dramatics.screens.widgets import parts
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.figures import data, said
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import (
    alert,
    button,
    cards,
    choice_card,
    close_button,
    fold,
    row,
)
from dramatics.solve import Solution

PLAN_NAME = Text("plan_name", "Name of the plan", NOTE.longest, section="main")
EMPTY = (
    "Add a step here, or tap “Add to a plan” on any calculator. You get the chance that it all "
    "works, the weak link, and who should take each step."
)


WIDTH, HEIGHT = 320, 72
TOP, FLOOR = 15, 57
MARGIN = 46  # at the right, for what is left at the end
NARROW = 36  # a bar with no room for a long figure
CAPTION = "Bars: each step. Line: all of them so far."


def _level(chance: float) -> float:
    return FLOOR - (FLOOR - TOP) * chance


def picture(chances: Sequence[float], weak: int | None) -> Html:
    wide = (WIDTH - MARGIN) / len(chances)
    weak = weak if weak is not None and chances[weak] < 1 else None
    so_far = [in_a_row(chances[:number]) for number in range(1, len(chances) + 1)]
    marks, words = [], []
    for index, chance in enumerate(chances):
        x, is_weak = index * wide, index == weak
        style = (".small" if wide < NARROW else "") + (".weak" if is_weak else "")
        said = _brief(chance) if wide < NARROW else percent(chance)
        marks += [
            _bar("even", x, wide, 1),
            _bar("botch" if is_weak else "success", x, wide, chance),
            _text(style, said, x + wide / 2, TOP - 4),
            _text(".weak" if is_weak else ".axis", _number(index, weak), x + wide / 2, HEIGHT - 2),
        ]
        step = f"Step {index + 1}{', the weak link' if is_weak else ''}"
        words.append(f"{step}: {percent(chance)}, leaving {percent(so_far[index])}")
    stairs = "".join(f"V{_level(each):.1f}h{wide:.1f}" for each in so_far)
    marks += [
        h("path.so-far", d=f"M0 {_level(so_far[0]):.1f}{stairs}"),
        _text(".whole", percent(so_far[-1]), WIDTH - MARGIN / 2 + 2, _level(so_far[-1]) + 4),
    ]
    svg = h("svg", marks, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label="; ".join(words))
    return h("figure.plot.plan-plot", svg, h("figcaption", CAPTION))


def _number(index: int, weak: int | None) -> str:
    return f"▲{index + 1}" if index == weak else str(index + 1)


def _brief(chance: float) -> str:
    """The list has the whole figure."""
    if chance in (0, 1):
        return percent(chance)
    return ">99" if chance > 0.99 else "<1%" if chance < 0.01 else f"{chance:.0%}"


def _bar(tone: str, x: float, wide: float, chance: float) -> Html:
    outline = f"M{x + 1.5:.1f} {FLOOR}V{_level(chance):.1f}h{wide - 3:.1f}V{FLOOR}z"
    return h(f"path.{tone}", d=outline)


def _text(classes: str, words: str, x: float, y: float) -> Html:
    return h(f"text{classes}", words, x=f"{x:.0f}", y=f"{y:.0f}")


def standing(plan: KeptPlan, rows: Sequence[TonightsStep]) -> tuple[str, str]:
    """Say how play stands: the chance from here, if any, and the words after it."""
    left = [rows[index] for index in plan.to_come]
    if len(plan.to_play) == len(rows):
        return "", ""
    if plan.stopped_at is not None:
        failed = f"Step {plan.stopped_at + 1} failed."
        if not left:
            return "", f"{failed} The plan ends there."
        return "", f"{failed} Does the plan go on? The rest has a chance of {percent(total(left))}."
    if left:
        return percent(total(left)), f" from here. {len(rows) - len(left)} of {len(rows)} played."
    slips = sum(not plan.played[step.id].made for step in plan.steps)
    return "", f"Played to the end, past {count(slips, 'failure')}." if slips else "It worked."


def _buttons(plan: KeptPlan, rows: Sequence[TonightsStep]) -> Child:
    """Those that move play on."""
    again = len(plan.to_play) < len(rows) and button("Start again", "restart", data_once=True)
    if not plan.to_come:
        return again
    if plan.stopped_at is not None:
        return [
            button("Go on", "go_on", 1, kind="primary", data_once=True),
            button("End it here", "go_on", 0, data_once=True),
        ]
    index = plan.to_come[0]
    step = rows[index]
    verb = "Pass" if step.needs_no_roll and step.chance else "Play"
    label = f"{verb} step {index + 1}" if len(rows) > 1 else f"{verb} it"
    return [
        button(label, "play", step.planned.id, kind="primary", id="play", data_once=True),
        again,
    ]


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


def answer(plan: KeptPlan, rows: Sequence[TonightsStep], solution: Solution) -> Html:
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
    whole, weak = data(figures["chance"], ask), weak_link(plan, rows)
    from_here, told = standing(plan, rows)
    if told:
        headline = [
            h("p.headline", h("strong", from_here), told)
            if from_here
            else h("p.headline.plain", told),
            h(
                "p.summary",
                weak is not None and [h("span", f"Weak link: {weak + 1}. {rows[weak].title}"), " "],
                total(rows) > 0 and h("span", "From the start: ", whole),
            ),
        ]
    else:
        headline = [
            h("p.headline", h("strong", whole), f" {goal(len(rows))}"),
            h("p.summary", "Weak link: ", data(figures["weakest"], ask), hidden=weak is None),
        ]
    drawn = len(rows) > 1 and not solution.result and picture([step.chance for step in rows], weak)
    actions = h("div.actions", _buttons(plan, rows), button("Share", "share", id="share"))
    return dock([_thrown(solution), headline, drawn], actions)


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
