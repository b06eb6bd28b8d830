"""The frame of an asked roll's pages, and its inputs in words."""

from collections.abc import Collection, Mapping
from typing import Any

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.merits import Merits
from dramatics.chronicle.asking.messages import Request, Settlement
from dramatics.chronicle.asking.terms import (
    Hiding,
    hideable,
    of_the_other_side,
    players,
    storytellers,
)
from dramatics.inputs.common import NAME, NOTE, SYSTEM
from dramatics.inputs.kinds import AnyInput, Choice, Count, Flag, Measure, Trait
from dramatics.inputs.lists import Conditions, Traits
from dramatics.inputs.question import Question
from dramatics.inputs.words import figure
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.solve import Solution

ASK, REPLY, SETTLE, DONE = range(4)
_STEPS = ("Ask", "Reply", "Settle")


def step_page(step: int, title: str, purpose: str, *body: Child) -> Html:
    steps = [
        h("li.past" if n < step else "li", name, aria_current="step" if n == step else None)
        for n, name in enumerate(_STEPS)
    ]
    heading = h("header.title", h("h1", title, tabindex="-1"), bool(purpose) and h("p", purpose))
    return h("main.page.asking", h("ol.steps", steps, aria_label="Steps"), heading, body, id="main")


def request_page(step: int, request: Request, *body: Child) -> Html:
    return step_page(step, request.what, request.purpose, body)


def actions(*buttons: Child) -> Html:
    return h("div.row.main-row", buttons)


def to_the_result(done: Settlement, root: str) -> Html:
    return actions(h("a.button.primary", "See the result", href=f"{root}{done.link()}"))


def hidden_things(calculator: Calculator, hiding: Hiding) -> str:
    if hiding == "opponent":
        return "the other side"
    return "the difficulty and the other side" if calculator.has_opponent else "the difficulty"


def _said(field: AnyInput, value: Any, ask: Question) -> str:
    if isinstance(field, Choice):
        return field.options[value]
    if isinstance(field, Flag):
        return (field.sides or ("No", "Yes"))[value]
    if isinstance(field, Measure):
        return ask.say(value, field.unit)
    if isinstance(field, Conditions):
        return ", ".join(map(field.title, value))
    if isinstance(field, Merits):
        return ", ".join(merit.in_brief for merit in value) or "None"
    if isinstance(field, Traits):
        return " + ".join(field.traits[name].label for name in value)
    text = field.write(value)
    return figure(value) if text and isinstance(field, Count) else text


def _worth_telling(field: AnyInput, solution: Solution) -> bool:
    ask, attempt = solution.ask, solution.outline.attempt
    if field.name in (NOTE.name, SYSTEM.name, NAME.name):
        return False
    if field.name == NAME.opposing().name or field.looked_up:
        return field.name in ask.given and (field.name in ask.used or not field.looked_up)
    if field.name not in ask.used:
        return False
    value = ask.used[field.name]
    if value != field.default or (attempt and field.name in attempt.pool.traits):
        return True
    if isinstance(field, Trait):
        return bool(value)
    plain = field.section in ("main", "opponent")
    return plain and (bool(value) or isinstance(field, Count) or bool(getattr(field, "sides", 0)))


def facts(
    solution: Solution, names: Collection[str], known: Mapping[str, str] | None = None
) -> Child:
    """Those of these inputs that bear on the roll. `known` is another copy of her sheet."""
    ask, rows = solution.ask, []
    for name, field in solution.calculator.inputs.items():
        value = ask.used.get(name, ask.given.get(name))
        copy = field.read(known[name]) if known and name in known and name in ask.used else value
        if isinstance(field, Merits) and value and copy != value:
            copy = (*(copy or ()), *(merit for merit in value if merit.when))
        if name in names and (_worth_telling(field, solution) or copy != value):
            theirs = of_the_other_side(field) and h("small", "Other side · ")
            differs = copy != value and h(
                "span.problem", f" (your copy: {_said(field, copy, ask)})"
            )
            said = _said(field, value, ask)
            rows.append(h("div", h("dt", theirs, field.label), h("dd", said, differs)))
    return bool(rows) and h("dl.facts", rows)


def shown_facts(solution: Solution, hiding: Hiding) -> Child:
    calculator = solution.calculator
    return facts(solution, set(storytellers(calculator)) - hideable(calculator, hiding))


def hidden_facts(solution: Solution, hiding: Hiding) -> Child:
    return facts(solution, hideable(solution.calculator, hiding))


def claims(solution: Solution, known: Mapping[str, str] | None = None) -> Child:
    return facts(solution, players(solution.calculator), known)


def titled(title: str, body: Child, key: str) -> Child:
    return bool(body) and h("section.part", h("h2", title), body, id=key)
