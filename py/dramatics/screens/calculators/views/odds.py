"""The figures behind the answer, and where to go from here."""

from collections.abc import Iterable

from dramatics.attempts.rounds import Standing
from dramatics.calculator.answer import Answer, Chance, Lead
from dramatics.calculator.turn_order import has_rival
from dramatics.inputs.common import SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.words import count, percent
from dramatics.screens.widgets.figures import Figures, data
from dramatics.screens.widgets.html import Child, Html, h, join, region
from dramatics.screens.widgets.parts import button
from dramatics.screens.widgets.plots import plot
from dramatics.solve import Solution


def _leads(solution: Solution, answer: Answer) -> list[Lead]:
    """But for those that the result offers, with what was rolled."""
    rolled = {lead.label for lead in solution.result.leads} if solution.result else set()
    return [lead for lead in answer.leads if lead.label not in rolled]


def lead_link(solution: Solution, lead: Lead, root: str, carry: str = "") -> Html:
    href = f"{root}{solution.link_to(lead)}"
    plain = lead.feat not in solution.game.feats
    return h(
        "a.button.lead", lead.label, href=href, data_carry=None if plain else carry or lead.who
    )


def _notes(solution: Solution) -> Iterable[str]:
    yield from solution.outline.notes
    if attempt := solution.attempt:
        yield from attempt.pool.remarks
        throws, used = attempt.rounds * attempt.repeats, solution.ask.used
        if throws > 1 and used.get(SPEND_WILLPOWER.name):
            left = used.get(WILLPOWER_LEFT.name, throws)
            if left >= throws:
                yield f"Willpower is spent on every roll: up to {count(throws, 'point')} in all."
            elif left:
                yield f"Willpower is spent on each roll until it runs out: {count(left, 'point')}."


def advice(solution: Solution, standing: Standing | None = None) -> Html:
    if solution.problems or solution.barred:
        return Html()
    helps = [
        button(
            [h("b", percent(each.chance)), " ", h("span", each.label)],
            "set",
            f"{each.name}={each.value}",
        )
        for each in solution.helps(standing)
    ]
    return join(bool(helps) and [h("h2.minor", "What would help"), h("div.helps", helps)])


def odds(solution: Solution, figures: Figures, root: str, helps: Child) -> Child:
    """`helps` is None where it will follow, once the answer has been painted."""
    if solution.problems:
        return None
    answer, ask, attempt = solution.outline, solution.ask, solution.attempt
    if solution.takes_turns and not has_rival(solution.members):
        figures = {}  # they are all against another side, and there is none
    ordered = sorted(figures.values(), key=lambda each: not isinstance(each, Chance))
    values = [h("div", h("dt", each.label), h("dd", data(each, ask))) for each in ordered]
    heading = "The odds from the start" if "scene" in solution.texts else "The odds"
    if len(solution.members) > 1:
        heading += f", for {solution.members[0].title}"
    tested = bool(attempt) and not (answer.own_values_only or solution.takes_turns)
    return region(
        h(
            "section.odds",
            [h("p.note", note) for note in _notes(solution)],
            h("div", helps, id="later", data_later=helps is None),
            h("h2", heading) if attempt and values else h("h2.unseen", "The figures"),
            plot(answer.plot) if attempt and answer.plot else None,
            bool(values) and h("dl.figures", values),
            h(
                "div.row",
                tested and button("Who should try?", "rank"),
                (solution.rolls or answer.others_may_roll)
                and "scene" not in solution.texts
                and button("Ask for this roll", "ask_for_roll"),
                (tested or answer.chance is not None)
                and "scene" not in solution.texts
                and button("Add to a plan", "choose_plan", data_once=True),
                [lead_link(solution, lead, root, "party") for lead in _leads(solution, answer)],
            ),
            id="odds",
            data_answer=True,
        )
    )
