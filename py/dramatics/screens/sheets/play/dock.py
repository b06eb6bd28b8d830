"""A sheet's dock before the roll. It stays low, to leave her traits in reach."""

from functools import lru_cache

from dramatics.inputs.common import NEEDED, NOTE, PARTY, SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.kinds import Count
from dramatics.inputs.places import SELF
from dramatics.inputs.words import figure, percent
from dramatics.screens.calculators.views import answer, cast
from dramatics.screens.calculators.views.form import Form
from dramatics.screens.calculators.views.rule import working
from dramatics.screens.widgets.figures import Figures, data
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.merits import merit_notes, story_chips
from dramatics.screens.widgets.parts import button, close_button, row
from dramatics.solve import Solution


def title_of(solution: Solution) -> str:
    attempt = solution.outline.attempt
    return solution.ask.given.get(NOTE.name) or (attempt.pool.name if attempt else "")


def _odds(solution: Solution, figures: Figures, *, more: bool) -> Child:
    ask, attempt = solution.ask, solution.attempt
    assert attempt
    dice, autos, needed = attempt.pool.roll.dice, attempt.pool.roll.autos, ask[NEEDED]
    botch = figures["botch"].value if "botch" in figures else None
    told = [
        data(figures["pool"], ask),
        " die" if dice == 1 else " dice",
        bool(autos) and f" + {autos} auto",
        needed > 1 and f", needs {needed}",
        bool(botch) and isinstance(botch, float) and h("span", f" · botch {percent(botch)}"),
    ]
    return [
        h("strong.chance", data(figures["chance"], ask)),
        button(
            [h("b", title_of(solution)), " ", h("small", told)],
            "more",
            kind="pool",
            aria_expanded=str(more).lower(),
            id="pool",
        ),
    ]


@lru_cache(maxsize=64)
def _difficulty(field: Count, base: int, total: int) -> Html:
    """Draw the stepper. Its figure is what the dice must meet, with all that raises it."""
    least, most = field.limits
    return h(
        "div.difficulty",
        button("−", "set", f"{field.name}={base - 1}", aria_label="Easier", disabled=base <= least),
        h("span", h("small", "diff. "), h("b", figure(total))),
        button("+", "set", f"{field.name}={base + 1}", aria_label="Harder", disabled=base >= most),
        role="group",
        aria_label=field.label,
        id="difficulty",
    )


@lru_cache(maxsize=16)
def _actions(*, spending: bool, can_spend: bool, stuck: bool) -> Html:
    return h(
        "div.pool-actions",
        button("Roll", "roll", kind="primary", id="roll", disabled=stuck, data_once=True),
        button(
            "Willpower",
            "set",
            f"{SPEND_WILLPOWER.name}={int(not spending)}",
            aria_pressed=str(spending).lower(),
            disabled=not (can_spend or spending),
            id="spend",
        ),
        answer.enter_button(entering=False, disabled=stuck),
        button("Save", "saved_rolls", "new", disabled=stuck, id="save-roll"),
        close_button("Put the roll away", "put_away"),
        id="pool-actions",
    )


def _more(form: Form) -> Html:
    solution = form.solution
    inputs, troubled = solution.calculator.inputs, [problem.name for problem in solution.problems]
    hers = (field for field in inputs.values() if field is not PARTY)
    modifiers = [NEEDED, *(field for field in hers if field.section == "modifiers")]
    others = [field for field in inputs.values() if field not in modifiers]
    return h(
        "div.more",
        [form.control(field) for field in others if field.name in troubled],
        form.folded("modifiers", "Modifiers", modifiers),
        working(form),
        row(answer.share_button(solution), button("Open the calculator", "open_in_full")),
        id="more",
    )


def pool_dock(form: Form, figures: Figures, *, more: bool) -> Html:
    solution, her = form.solution, form.playing.get(SELF)
    ask, attempt = solution.ask, solution.attempt
    body: Child
    if attempt:
        field = solution.game.difficulty
        total = sum(term.amount for term in attempt.pool.difficulty)
        body = [
            h(
                "div.pool-line",
                _odds(solution, figures, more=more),
                _difficulty(field, ask[field], total),
            ),
            bool(her and her.down) and her and h("p.ruling", f"{her.name} {her.down}."),
            answer.caution_switch(solution),
            merit_notes(solution),
        ]
    else:
        body = answer.no_answer(solution)
    return region(
        h(
            "section.dock.low",
            h("div", body, data_answer=True, id="verdict"),
            (more or not attempt) and _more(form),
            her and cast.specialties(her, solution.members[0], ""),
            story_chips(solution, form.playing),
            _actions(
                spending=bool(ask.given.get(SPEND_WILLPOWER.name)),
                can_spend=bool(ask.given.get(WILLPOWER_LEFT.name, 1)),
                stuck=not attempt,
            ),
            id="answer",
            aria_label="Answer",
        )
    )
