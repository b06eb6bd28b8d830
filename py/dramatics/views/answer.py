"""The answer: the dock that stays in view, and the odds behind it."""

from collections.abc import Iterable

from dramatics.calculator.answer import Chance, Figure, Lead
from dramatics.calculator.common import DICE, OPP_DICE, SPEND_WILLPOWER
from dramatics.calculator.staged import Staged
from dramatics.calculator.words import count, percent
from dramatics.play.throws import seen
from dramatics.solve import Result, Solution
from dramatics.views import dice
from dramatics.views.fields import control
from dramatics.views.figures import data
from dramatics.views.form import problem_with
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import alert, button, close_button
from dramatics.views.plots import plot

Figures = dict[str, Figure]  # those not shown yet: each view takes the ones it shows


def lead_link(solution: Solution, lead: Lead, root: str) -> Html:
    return h("a.button.lead", lead.label, href=f"{root}{solution.link_to(lead)}", data_carry="cast")


def _headline(solution: Solution, figures: Figures) -> Child:
    answer = solution.outline
    if not answer.attempt or answer.own_values_only:
        return h("p.headline.plain", answer.headline)
    chance = data(figures.pop("chance"), solution.ask)
    return h("p.headline", h("strong", chance), f" {answer.headline}")


def _summary(solution: Solution, figures: Figures) -> Child:
    def shown(key: str, one: str, many: str) -> Child:
        figure = figures.pop(key)
        return [data(figure, solution.ask), f" {one if figure.value == 1 else many}"]

    parts: list[Child] = []
    if "pool" in figures:
        pool = shown("pool", "die", "dice")
        if figures["autos"].value:
            pool = [pool, " + ", shown("autos", "auto", "autos")]
        if "opp_pool" in figures:
            pool = [pool, " against ", data(figures.pop("opp_pool"), solution.ask)]
        parts += [pool, ["difficulty ", data(figures.pop("difficulty"), solution.ask)]]
        if "needed" in figures:
            parts.append(["needs ", data(figures.pop("needed"), solution.ask)])
        parts.append(["botch ", data(figures.pop("botch"), solution.ask)])
    if rules := solution.game.in_force(solution.ask):
        parts.append(h("i", rules))
    return bool(parts) and h("p.summary", [[h("span", part), " "] for part in parts])


def _result(solution: Solution, result: Result, root: str) -> Html:
    verdict, waiting = result.verdict, result.waiting
    return h(
        f"div.result.{'waiting' if waiting else verdict.outcome}",
        h("div.heading", h("p.verdict", verdict.text), close_button("Clear the roll", "clear")),
        h(
            "div.scroll",
            dice.throws(seen(result.throws)),
            tabindex="0",
            role="group",
            aria_label="Dice",
        ),
        waiting and h("p.summary", f"Still to roll: {waiting.name}."),
        verdict.lead and lead_link(solution, verdict.lead, root),
        id="result",
    )


def _dice_entry(solution: Solution) -> Child:
    attempt = solution.outline.attempt
    two_sided = (attempt and attempt.against) or problem_with(solution, OPP_DICE.name)
    fields = [DICE, OPP_DICE] if two_sided else [DICE]
    return [
        control(
            _FACES[field.name],
            solution.texts.get(field.name, ""),
            problem_with(solution, field.name),
        )
        for field in fields
    ]


_FACES = {
    DICE.name: DICE.but(label="The faces you rolled", hint="The pool first, then any later dice."),
    OPP_DICE.name: OPP_DICE.but(label="The other side’s faces"),
}


def _buttons(solution: Solution, *, entering: bool) -> Html:
    answer, result = solution.outline, solution.result
    rolls, usable = answer.attempt is not None, not solution.problems
    label, action = "Roll", "roll"
    if result and result.waiting:
        label = "Roll the rest"
    elif result and entering:
        label, action = "Log it", "log"
    elif answer.cost and not rolls:
        label, action = "Spend it", "spend"
    return h(
        "div.actions",
        (rolls or bool(answer.cost))
        and button(label, action, kind="primary", id="roll", disabled=not usable),
        rolls and button("Enter dice", "enter", aria_pressed=str(entering).lower(), id="enter"),
        button("Share", "share", id="share", disabled=not usable),
    )


def no_answer(solution: Solution) -> Child:
    """Problems with a field are told beside it; the rest are told here."""
    inputs, problem = solution.calculator.inputs, solution.problems[0]
    if problem.name in _FACES:
        return None
    if problem.name in inputs and inputs[problem.name].section != "link":
        mend = button(f"Check {inputs[problem.name].label}", "focus", problem.name, kind="link")
        return h("p.headline.plain", "No answer yet. ", mend)
    return [alert(problem.message), button("Leave that out", "drop", problem.name, kind="link")]


def dock(*children: Child) -> Html:
    waiting = h("p.headline.plain.pending", "Working it out…")
    return h("section.dock", waiting, children, id="answer", aria_label="Answer")


def answer_dock(solution: Solution, figures: Figures, root: str, *, entering: bool) -> Html:
    answer, result = solution.outline, solution.result
    entering = entering or any(problem.name in _FACES for problem in solution.problems)
    body: Child
    if solution.problems:
        body = no_answer(solution)
    else:
        body = [
            result and _result(solution, result, root),
            bool(answer.ruling) and h("p.ruling", answer.ruling),
            _headline(solution, figures),
            bool(answer.detail) and h("p.summary", answer.detail),
            _summary(solution, figures),
        ]
    return dock(
        h("div", body, data_answer=True, id="verdict"),
        entering and h("div.entry", _dice_entry(solution), id="entry"),
        _buttons(solution, entering=entering),
    )


def _notes(solution: Solution) -> Iterable[str]:
    yield from solution.outline.notes
    if attempt := solution.attempt:
        yield from attempt.pool.remarks
        if attempt.rounds > 1 and solution.ask.used.get(SPEND_WILLPOWER.name):
            most = count(attempt.rounds * attempt.repeats, "point")
            yield f"Willpower is spent on every roll: up to {most} in all."


def odds(solution: Solution, figures: Figures, root: str, *, in_scene: bool) -> Child:
    if solution.problems:
        return None
    answer, ask, attempt = solution.outline, solution.ask, solution.attempt
    drawings = [answer.plot, attempt and not answer.own_values_only and attempt.plot(ask.units)]
    ordered = sorted(figures.values(), key=lambda each: not isinstance(each, Chance))
    values = [h("div", h("dt", each.label), h("dd", data(each, ask))) for each in ordered]
    helps = [
        button(
            [h("b", percent(each.chance)), " ", h("span", each.label)],
            "set",
            f"{each.name}={each.value}",
        )
        for each in solution.helps()
    ]
    staged = isinstance(attempt, Staged) and attempt.rounds > 1 and not in_scene
    return h(
        "section.odds",
        h("h2.unseen", "The odds"),
        [h("p.note", note) for note in _notes(solution)],
        [plot(drawing) for drawing in drawings if drawing],
        bool(values) and h("dl.figures", values),
        bool(helps) and [h("h3", "What would help"), h("div.helps", helps)],
        h(
            "div.row",
            staged and button("Play it round by round", "start_scene"),
            "chance" in answer.values() and bool(attempt) and button("Who should try?", "rank"),
            [lead_link(solution, lead, root) for lead in answer.leads],
        ),
        id="odds",
        data_answer=True,
    )
