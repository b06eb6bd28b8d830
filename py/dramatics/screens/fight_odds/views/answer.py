"""The odds of the fight, or how far they have got, and what would help."""

from typing import Any, NamedTuple

from dramatics.attempts.fight import WholeFight
from dramatics.attempts.slices import Work
from dramatics.calculator.solution import Solution
from dramatics.inputs.words import count, percent
from dramatics.screens.calculators.views.answer import dock, no_answer, share_button
from dramatics.screens.fight_odds.advice import Advice
from dramatics.screens.widgets.figures import Figures, data, said
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button
from dramatics.screens.widgets.plots import foldable

_OF_THE_WHOLE = ("win", "lose", "undecided", "mean_rounds")


class ShownOdds(NamedTuple):
    """Odds that have been worked out. Unless they are `fresh`, the inputs have changed since."""

    solution: Solution
    figures: Figures
    arrangement: int
    fresh: bool

    def value(self, key: str) -> Child:
        """Only this link's own are marked as values."""
        figure, ask = self.figures[key], self.solution.ask
        return data(figure, ask) if self.fresh else h("span.outdated", said(figure, ask))


def _progress(work: Work[Any], label: str) -> Html:
    bar = h("progress", value=f"{work.progress:.2f}")
    return h("label.working-out", h("span", label), bar)


def _headline(shown: ShownOdds, fight: WholeFight) -> Child:
    goal, odds = shown.solution.outline.headline, fight.prospects()
    if not odds.is_open:
        return h("p.headline", h("strong", shown.value("chance")), f" {goal}")
    rounds = count(fight.lineup.rounds, "round")
    drops: Child = "Nobody is likely to drop"
    if odds.likeliest_down:
        name, chance = odds.likeliest_down
        drops = ["Likeliest to drop: ", h("b", name), f", {percent(chance)}"]
    return [
        h("p.headline", h("strong", percent(odds.undecided)), f" still fighting after {rounds}"),
        h(
            "p.summary.risks",
            h("span", drops),
            " ",
            h("span", shown.value("chance"), " to win"),
        ),
    ]


def _answer(shown: ShownOdds, *, folded: bool) -> Child:
    solution, fight = shown.solution, shown.solution.attempt
    assert isinstance(fight, WholeFight)
    rules = solution.game.in_force(solution.ask)
    return [
        _headline(shown, fight),
        foldable(lambda: fight.plot(solution.ask.units), folded=folded),
        h("p.summary", h("span", "If all stand and gang up"), " ", bool(rules) and h("i", rules)),
    ]


def back_to_fight(address: str) -> Html:
    return h("a.button.primary", "Back to the fight", href=address, id="start")


def answer_dock(
    solution: Solution, shown: ShownOdds | None, back: Html | None, chips: Child, *, folded: bool
) -> Html:
    fight, stuck = solution.attempt, bool(solution.problems)
    body: Child
    if not isinstance(fight, WholeFight):
        body = no_answer(solution)
    elif shown and shown.fresh:
        body = _answer(shown, folded=folded)
    else:
        before = shown and h("div.outdated", _answer(shown, folded=folded), inert=True)
        body = h("div.unanswered", before, _progress(fight.work, "Working it out…"))
    start = button(
        "Start this fight",
        "start_fight",
        kind="primary",
        id="start",
        disabled=stuck,
        data_once=True,
    )
    roll = button(
        "Roll", "roll", id="roll", aria_label="Roll the whole fight", disabled=stuck, data_once=True
    )
    return dock(body, chips, h("div.actions", back or start, roll, share_button(solution)))


def _advice(work: Work[list[Advice]] | None, *, answered: bool) -> Child:
    heading = h("h2.minor", "What would help")
    if not work:
        return answered and h("div.row", button("What would help?", "advise"))
    if not work.done:
        return [heading, h("div.helps", _progress(work, "Trying other line-ups…"))]
    helps = [
        button([h("b", percent(each.chance)), " ", h("span", each.label)], each.action, each.who)
        for each in work.result
    ]
    nothing = h("p.hint", "Neither one foe fewer, nor someone else standing first.")
    return [heading, h("div.helps", helps or nothing)]


def odds(solution: Solution, shown: ShownOdds | None, advice: Work[list[Advice]] | None) -> Child:
    if solution.problems:
        return None
    values = shown and [
        h("div", h("dt", shown.figures[key].label), h("dd", shown.value(key)))
        for key in _OF_THE_WHOLE
    ]
    return region(
        h(
            "section.odds.of-a-fight",
            h("div", _advice(advice, answered=bool(shown and shown.fresh))),
            h("h2", "The odds"),
            h("dl.figures", values) if values else None,
            [h("p.note", note) for note in solution.outline.notes],
            h("div.row", button("Add to a plan", "choose_plan", data_once=True)),
            id="odds",
            data_answer=True,
        )
    )
