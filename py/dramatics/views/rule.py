"""How an answer is worked out, and the rule behind it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from dramatics.calculator.answer import Chart
from dramatics.calculator.calculator import Reading
from dramatics.calculator.inputs import AnyInput
from dramatics.calculator.pool import Pool, Term, total
from dramatics.calculator.words import figure, signed
from dramatics.solve import Solution
from dramatics.views.form import changed, field_of, problem_with
from dramatics.views.html import Child, Html, h, join
from dramatics.views.parts import fold, table, table_row


def _sum(title: str, terms: Sequence[Term]) -> Child:
    parts = " · ".join(
        f"{label} {signed(amount) if number else figure(amount)}"
        for number, (label, amount) in enumerate(terms)
    )
    heading = h("dt", f"{title} ", h("b", figure(total(terms))))
    return bool(terms) and h("div", heading, h("dd", parts))


def _pool(pool: Pool) -> Child:
    sums = [
        _sum("Dice", pool.dice),
        _sum("Difficulty", pool.difficulty),
        _sum("Automatic", pool.autos),
    ]
    remarks = pool.role != "main" and [h("p.hint", remark) for remark in pool.remarks]
    return [h("h3", pool.name), h("dl.working", sums), remarks]


def working(solution: Solution) -> Child:
    attempt = None if solution.problems else solution.attempt
    if not attempt:
        return None
    pools = h("div", map(_pool, attempt.pools()), data_answer=True)
    return fold("working", "How this is worked out", pools)


@lru_cache(maxsize=256)
def _paragraph(text: str | Reading) -> Html:
    if isinstance(text, str):
        return h("p", text)
    return h("p.reading", h("b", text.kind), " ", text.text)


def paragraphs(
    texts: Sequence[str | Reading], switch: Callable[[AnyInput], Child] | None = None
) -> Html:
    return join(
        [
            _paragraph(text),
            switch(text.switch) if switch and isinstance(text, Reading) and text.switch else None,
        ]
        for text in texts
    )


_row = lru_cache(maxsize=256)(table_row)


def _chart(chart: Chart, *, marked: bool) -> Html:
    rows = [_row(cells, marked=marked and i == chart.marked) for i, cells in enumerate(chart.rows)]
    return table(chart.title, chart.columns, rows)


def rule(solution: Solution) -> Child:
    calculator, chart = solution.calculator, solution.outline.chart
    game = solution.game
    advice = [text for group, text in game.advice.items() if calculator.id in game.groups[group]]
    switches = [field for field in calculator.inputs.values() if field.section == "reading"]

    def switch(field: AnyInput) -> Child:
        own = calculator.inputs[field.name]
        if own in switches:
            return field_of(solution, own)
        return h(
            "p", h("button.link", "Change it", type="button", data_do="focus", data_with=own.name)
        )

    return [
        fold(
            "rule",
            "The rule, and its chart" if chart else "The rule",
            paragraphs([*advice, *calculator.text], switch),
            chart and _chart(chart, marked=not solution.problems),
            in_use=changed(solution, switches),
            opened=any(problem_with(solution, field.name) for field in switches),
        ),
        "dice" in calculator.inputs
        and fold("the-roll", f"How {game.title}’s dice work", paragraphs(game.the_roll)),
    ]
