"""The list of a plan's steps. One at a time may be open, with its buttons."""

from typing import NamedTuple

from dramatics.calculator.answer import Figure
from dramatics.calculator.plans.steps import ENOUGH
from dramatics.chronicle.plan_odds.tonight import TonightsStep
from dramatics.chronicle.plan_odds.willpower import price
from dramatics.chronicle.plans import Played
from dramatics.inputs.common import NAME, NOTE
from dramatics.inputs.kinds import OPP, Text
from dramatics.inputs.words import listed, percent
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.figures import data
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, row

STEP_NAME = Text("step_name", "What to call it", NOTE.longest, section="main")
WHO_MUST = ENOUGH.but(label="It needs")


class ShownStep(NamedTuple):
    """One step, and how it stands."""

    row: TonightsStep
    number: int
    last: bool
    figure: Figure | None  # its value in the plan's answer, if the plan has one
    weak: bool
    next: bool
    opened: bool
    played: Played | None
    owed: str  # what its roll has yet to do to the sheets


def _about(row: TonightsStep) -> str:
    """The feat, who tries it and what for."""
    if not row.step:
        return ""
    solution = row.step.solution
    members, outline = solution.members, solution.outline
    names = [each.name for each in members if each.name]
    who = listed(names) if len(names) == len(members) else ""
    if len(members) > 1:
        who = who or f"A party of {len(members)}"
    if row.step.joint:
        who += ": anyone" if row.step.anyone else ": everyone"
    goal = outline.headline
    if row.title != solution.title:
        goal = f"{solution.title}{' ' if outline.attempt else ': '}{goal}"
    elif outline.attempt:
        goal = goal[:1].upper() + goal[1:]
    if solution.calculator.has_sides:  # its first names would pass for all who fight
        return goal
    foe = solution.ask.given.get(OPP + NAME.name)
    points = sum(map(price, members))
    parts = (who, goal + (f", against {foe}" if foe else ""), points and f"{points} Willpower")
    return " · ".join(part for part in parts if part)


def _chance(shown: ShownStep) -> Child:
    step = shown.row.step
    if not step:
        return None
    said = data(shown.figure, step.solution.ask) if shown.figure else percent(step.chance)
    return h("b.chance", said)


def _result(shown: ShownStep) -> Child:
    if not (played := shown.played):
        return None
    key = shown.row.planned.id
    owed = bool(shown.owed) and [
        h("p.effects", shown.owed),
        button("Apply", "apply", key, data_once=True, aria_label=f"Apply step {shown.number}"),
    ]
    told = h("li.success" if played.made else "li.failure", played.text)
    return [h("ul.lines", told), bool(owed) and h("div.sheets", owed)]


def _tools(shown: ShownStep) -> Html:
    step, key = shown.row.step, shown.row.planned.id
    named = shown.row.planned.texts.get(NOTE.name, "")
    playing: Child = (
        button("Take back its result", "unplay", key)
        if shown.played
        else [
            button("Play it now", "play", key, data_once=True),
            button("It worked", "rule", f"1 {key}", data_once=True),
            button("It failed", "rule", f"0 {key}", data_once=True),
        ]
    )
    up, down = (
        button(
            label,
            "move",
            f"{by} {key}",
            id=f"move{by}",
            aria_label=f"Move {label.lower()}",
            disabled=end,
        )
        for label, by, end in (("Up", -1, shown.number == 1), ("Down", 1, shown.last))
    )
    return h(
        "div.step-tools",
        row(
            button("Change", "go_to_step", key, data_once=True),
            up,
            down,
            button("Remove", "remove", key, data_once=True),
        ),
        step is not None and row(playing),
        step is not None
        and step.joint
        and not shown.played
        and control(WHO_MUST, "any" if step.anyone else "all"),
        step is not None and control(STEP_NAME, named),
    )


def step(shown: ShownStep) -> Html:
    it, key = shown.row, shown.row.planned.id
    solved = it.step
    weak = shown.weak and [" ", h("small.weak", "Weak link")]
    head = button(
        [
            h("span.number", str(shown.number)),
            h("span.what", h("strong", it.title, weak), " ", _about(it)),
            _chance(shown),
        ],
        "open_step",
        "" if shown.opened else key,
        id=f"head-{key}",
        aria_expanded=str(shown.opened).lower(),
    )
    bar = solved is not None and h(
        "svg.share",
        h("rect.whole", width="100%", height="4"),
        h("rect", width=f"{solved.chance:.1%}", height="4"),
        height="4",
        aria_hidden="true",
    )
    rulings = [each.answer.ruling for each in solved.solution.members] if solved else []
    rulings += [each.text for each in solved.solution.cautions()] if solved else []
    rulings += [solved.caveat] if solved else []
    return h(
        "li.step.weakest" if shown.weak else "li.step",
        head,
        bar,
        bool(it.problem) and alert(f"Step {shown.number}: {it.problem}"),
        [h("p.note", note) for note in dict.fromkeys((*it.notes, *rulings)) if note],
        _result(shown),
        shown.opened and _tools(shown),
        id=f"step-{key}",
        aria_current="step" if shown.next else None,
    )
