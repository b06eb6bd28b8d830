"""A calculator's inputs: the few that matter, then the folds."""

from dramatics.calculator.inputs import AnyInput, Section
from dramatics.solve import Solution
from dramatics.views.fields import control
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import button, fold, row


def problem_with(solution: Solution, name: str) -> str:
    return next((each.message for each in solution.problems if each.name == name), "")


def field_of(solution: Solution, field: AnyInput) -> Html:
    """Hidden if the rule had no use for it, but there for a link to fill before Python starts."""
    ask, problem = solution.ask, problem_with(solution, field.name)
    text, used = solution.texts.get(field.name), field.name in ask.used
    if text is None and used and field.looked_up:
        text = field.write(ask.used[field.name])
    return control(field, text, problem, ask.units, hidden=not (used or problem))


def _in(solution: Solution, section: Section) -> list[AnyInput]:
    """A section's inputs, or none if the rule used none of them."""
    fields = [field for field in solution.calculator.inputs.values() if field.section == section]
    live = solution.ask.used.keys() | {problem.name for problem in solution.problems}
    return fields if any(field.name in live for field in fields) else []


def changed(solution: Solution, fields: list[AnyInput]) -> int:
    given, used = solution.ask.given, solution.ask.used
    return sum(
        field.name in given.keys() & used
        and (field.looked_up or given[field.name] != field.default)
        for field in fields
    )


def _fold(solution: Solution, section: Section, title: str, *extras: Child) -> Child:
    fields = _in(solution, section)
    return bool(fields) and fold(
        section,
        title,
        extras,
        [field_of(solution, field) for field in fields],
        in_use=changed(solution, fields),
        opened=any(problem_with(solution, field.name) for field in fields),
    )


def form(solution: Solution, cast: Child, opposing_cast: Child) -> Html:
    calculator, presets = solution.calculator, solution.game.presets
    ours, theirs = _in(solution, "main"), _in(solution, "opponent")
    offered = [name for name, rules in presets.items() if rules.keys() <= solution.ask.used.keys()]
    return h(
        "div.inputs",
        cast,
        h("div", [field_of(solution, field) for field in ours], id="ours"),
        bool(theirs)
        and h(
            "section.opponent",
            h("h2", calculator.opponent, id="opponent-title"),
            opposing_cast,
            [field_of(solution, field) for field in theirs],
            id="theirs",
            aria_labelledby="opponent-title",
        ),
        _fold(solution, "modifiers", "Modifiers"),
        _fold(solution, "opp_modifiers", f"Modifiers for {calculator.opponent.lower()}"),
        _fold(
            solution,
            "house",
            "House rules",
            row(
                [button(name, "preset", name) for name in offered],
                button("Keep these for our table", "keep_rules"),
            ),
        ),
        id="inputs",
    )
