"""How an answer is worked out, and the rule behind it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from dramatics.attempts.pool import Pool, Term, terms_in_words, total
from dramatics.calculator.answer import Chart
from dramatics.calculator.calculator import Reading
from dramatics.calculator.turn_order import has_rival, order_figures
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.words import figure
from dramatics.screens.calculators.views.form import Form
from dramatics.screens.widgets.figures import said
from dramatics.screens.widgets.html import Child, Html, h, join
from dramatics.screens.widgets.parts import button, table, table_row


def _sum(title: str, terms: Sequence[Term]) -> Child:
    heading = h("dt", f"{title} ", h("b", figure(total(terms))))
    return bool(terms) and h("div", heading, h("dd", terms_in_words(terms)))


def _pool(pool: Pool) -> Child:
    sums = [
        _sum("Dice", pool.dice),
        _sum("Difficulty", pool.difficulty),
        _sum("Automatic", pool.autos),
    ]
    remarks = pool.role != "main" and [h("p.hint", remark) for remark in pool.remarks]
    return [h("h3", pool.name), h("dl.working", sums), remarks]


def _working(form: Form) -> Child:
    solution, ask = form.solution, form.solution.ask
    pools, shown = [], list(solution.figures().values())
    uncontested = solution.takes_turns and not has_rival(solution.members)
    if uncontested:
        shown = order_figures(solution.members)
    for member in solution.members:
        answer, many = member.answer, len(solution.members) > 1
        own = [
            *(answer.attempt.pools() if answer.attempt else ()),
            *(answer.peril.pools if answer.peril else ()),
        ]
        for pool in own:
            if pool.role != "opp" and many:
                pools.append(pool._replace(name=f"{member.title} · {pool.name}"))
            elif member is solution.members[0] and not uncontested:
                pools.append(pool)
    lasting = [
        h("p.note", f"{each.name}: {gauge.text}.")
        for each in form.playing.values()
        for gauge in each.gauges()
        if gauge.lasting
    ]
    traced = [
        h("div", h("dt", f"{each.label} ", h("b", said(each, ask))), h("dd", each.how))
        for each in shown
        if each.how
    ]
    figures = bool(traced) and [h("h3", "The figures"), h("dl.working.traced", traced)]
    return h("div", lasting, map(_pool, pools), figures, data_answer=True)


def working(form: Form) -> Child:
    answered = not form.solution.problems
    return answered and form.fold("working", "How this is worked out", lambda: _working(form))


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


def rule(form: Form) -> Child:
    solution = form.solution
    calculator, chart, game = solution.calculator, solution.outline.chart, solution.game
    advice = [text for group, text in game.advice.items() if calculator.id in game.groups[group]]
    switches = [field for field in calculator.inputs.values() if field.section == "reading"]

    def switch(field: AnyInput) -> Child:
        own = calculator.inputs[field.name]
        if own in switches:
            return form.control(own)
        return h("p", button("Change it", "focus", own.name, kind="link"))

    def body() -> Child:
        return [
            paragraphs([*advice, *calculator.text_in(solution.ask.units)], switch),
            chart and _chart(chart, marked=not solution.problems),
        ]

    title = "The rule, and its chart" if chart else "The rule"
    return [
        form.fold("rule", title, body, form.changed(switches)),
        "dice" in calculator.inputs
        and form.fold(
            "the-roll", f"How {game.title}’s dice work", lambda: paragraphs(game.the_roll)
        ),
    ]
