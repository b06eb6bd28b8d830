"""The answer, in the dock that stays in view."""

from dramatics.attempts.harm import harm_plot
from dramatics.attempts.plots import Bar, Bars, Plot
from dramatics.attempts.rounds import Staged
from dramatics.attempts.simple import Steps
from dramatics.calculator.answer import Answer, Risk
from dramatics.calculator.party import strikes_one_target
from dramatics.calculator.turn_order import in_turn, order_figures
from dramatics.inputs.common import DICE, OPP_DICE
from dramatics.inputs.words import percent, successes
from dramatics.screens.widgets.figures import Figures, data
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.merits import merit_notes
from dramatics.screens.widgets.parts import alert, button
from dramatics.screens.widgets.plots import foldable
from dramatics.solve import Solution

__all__ = ["Figures", "answer_dock", "dock", "no_answer", "risks_of", "the_answer"]


def _harm_headline(solution: Solution, figures: Figures) -> Child:
    """A party's attack: what it does to the target, and then who hits."""
    peril, ask = solution.outline.peril, solution.ask
    fates = [
        (label.lower(), figures.pop(f"total_{key}"))
        for key, (label, _) in (peril.fates.items() if peril else ())
        if f"total_{key}" in figures
    ]
    chances = [*fates, ("someone hits", figures.pop("any")), ("all hit", figures.pop("all"))]
    levels = h("strong", data(figures.pop("total_mean_levels"), ask))
    return [
        h("p.headline", levels, " levels in all, on average"),
        h(
            "p.summary",
            "Target ",
            [[h("span", f"{what} ", data(p, ask)), " "] for what, p in chances],
        ),
    ]


def _party_headline(solution: Solution, figures: Figures) -> Child:
    ask = solution.ask
    goal = next((each.answer.headline for each in solution.members if each.answer.attempt), "")
    rulings = [
        h("p.ruling", f"{m.title}: {m.answer.ruling}") for m in solution.members if m.answer.ruling
    ]
    if solution.takes_turns:
        return h("p.headline.plain", solution.headline())
    if strikes_one_target(solution.members):
        return [rulings, _harm_headline(solution, figures)]
    if "all" not in figures:
        return [h("p.headline.plain", f"Each one’s chance {goal}"), rulings]
    if solution.outline.for_all:
        del figures["any"], figures["mean_passing"]
        everyone = h("strong", data(figures.pop("all"), ask))
        return h("p.headline", everyone, f" {solution.outline.for_all}")
    everyone, someone = data(figures.pop("all"), ask), data(figures.pop("any"), ask)
    return [
        rulings,
        h("p.headline", h("strong", everyone), " that all make it"),
        h(
            "p.summary",
            h("span", someone, " that someone does"),
            " ",
            h("span", data(figures.pop("mean_passing"), ask), " on average"),
            " ",
            bool(goal) and h("span", goal),
        ),
    ]


def _headline(solution: Solution, figures: Figures) -> Child:
    answer = solution.outline
    if len(solution.members) > 1 and (solution.rolls or solution.uneven):
        return _party_headline(solution, figures)
    ruling = bool(answer.ruling) and h(
        "p.headline.plain" if answer.settled else "p.ruling", answer.ruling
    )
    if not answer.attempt or answer.own_values_only:
        return [ruling, h("p.headline.plain", answer.headline)]
    chance = data(figures.pop("chance"), solution.ask)
    if answer.settled:
        return [
            ruling,
            h("p.alternative", "Or by the dice: ", h("b", chance), f" {answer.headline}."),
        ]
    return [ruling, h("p.headline", h("strong", chance), f" {answer.headline}")]


def risks_of(solution: Solution, answer: Answer, figures: Figures) -> list[Child]:
    """Beside a chance: what may go wrong, and the worst that it may come to."""
    keys = [each.key for each in answer.figures if isinstance(each, Risk)]
    keys += answer.beside
    risks = [(figures[key].label, figures[key].value) for key in keys]
    if answer.peril and answer.attempt and isinstance(spared := figures["unharmed"].value, float):
        fates = [figures[key] for key in answer.peril.fates if figures[key].value]
        grave = fates[1:2] or fates  # the first is merely being down
        hurt = "Target hurt" if solution.calculator.has_opponent else "Hurt"
        if spared < 1:
            risks += [(hurt, 1 - spared), *((each.label, each.value) for each in grave)]
    return [
        [h("span", f"{label.lower()} ", h("b", percent(p))), " "]
        for label, p in risks
        if isinstance(p, float)
    ]


def _risks(solution: Solution, figures: Figures) -> Child:
    """In a party, each one's are beside her name instead."""
    said = len(solution.members) == 1 and risks_of(solution, solution.outline, figures)
    return bool(said) and h("p.summary.risks", said)


def _summary(solution: Solution, figures: Figures) -> Child:
    def shown(key: str, one: str, many: str) -> Child:
        figure = figures.pop(key)
        return [data(figure, solution.ask), f" {one if figure.value == 1 else many}"]

    parts: list[Child] = []
    if "pool" in figures and len(solution.members) == 1:
        pool = shown("pool", "die", "dice")
        if solution.attempt and not solution.result and (aside := solution.attempt.pool.aside):
            pool = [pool, f" ({aside})"]
        if figures["autos"].value:
            pool = [pool, " + ", shown("autos", "auto", "autos")]
        if "opp_pool" in figures:
            pool = [pool, " against ", data(figures.pop("opp_pool"), solution.ask)]
        parts += [pool, ["difficulty ", data(figures.pop("difficulty"), solution.ask)]]
        if "needed" in figures:
            parts.append(["needs ", data(figures.pop("needed"), solution.ask)])
    if rules := solution.game.in_force(solution.ask):
        parts.append(h("i", rules))
    return bool(parts) and h("p.summary", [[h("span", part), " "] for part in parts])


def caution_switch(solution: Solution) -> Child:
    if not (cautions := solution.cautions()):
        return None
    rule = cautions[0].switch
    on = bool(solution.ask.given.get(rule.name))
    switch = button(
        h("span.switch", aria_hidden="true"),
        "set",
        f"{rule.name}={int(not on)}",
        kind="bare",
        role="switch",
        aria_checked=str(on).lower(),
        aria_label=rule.label,
        id="caution-switch",
    )
    return h("div.caution", h("p", " ".join(each.text for each in cautions)), switch)


def picture(solution: Solution) -> Plot | None:
    answer = solution.outline
    if solution.blows:
        return harm_plot(solution.blows)._replace(title="Levels on the target, in all")
    if len(solution.members) > 1 and solution.rolls:
        attempts = [member.answer.attempt for member in solution.members if member.answer.attempt]
        if drawing := attempts[0].plot_of_all(attempts):
            return drawing
        chances = [(each.title, each.answer.odds() or 0) for each in solution.members]
        title = "Each one’s chance"
        if solution.takes_turns:
            firsts = zip(
                in_turn(solution.members).values(), order_figures(solution.members), strict=True
            )
            chances = [(name, float(each.value or 0)) for name, each in firsts]
            title += " to act first"
        room = 56 // len(chances)
        bars = [
            Bar((name if len(name) <= room else name.split()[0])[:room], p, percent(p), "success")
            for name, p in chances
        ]
        return Bars(title, bars)
    return answer.attempt.plot(solution.ask.units) if answer.attempt else answer.plot


def _why_not(solution: Solution) -> str:
    """Say why a roll has no chance, where that is for want of dice."""
    attempt = solution.attempt
    if not isinstance(attempt, Steps) or solution.outline.ruling or len(solution.members) > 1:
        return ""
    best = attempt.pool.odds.successes.high
    if best >= attempt.needed or not attempt.pool.roll.can_act or attempt.chance:
        return ""
    return f"It takes {successes(attempt.needed)}, and this pool can give no more than {best}."


def the_answer(
    solution: Solution, figures: Figures, *, drawn: bool = True, folded: bool = False
) -> Child:
    answer = solution.outline
    detail = answer.detail or _why_not(solution)
    return [
        _headline(solution, figures),
        bool(detail) and h("p.summary", detail),
        drawn and caution_switch(solution),
        drawn and _risks(solution, figures),
        drawn and foldable(lambda: picture(solution), folded=folded),
        _summary(solution, figures),
        not solution.result and merit_notes(solution),
    ]


def no_answer(solution: Solution) -> Child:
    """Problems with a field are told beside it; the rest are told here."""
    problem = solution.problems[0]
    field = solution.calculator.field(problem.name)
    if field in (DICE, OPP_DICE):
        return None
    if field and field.section != "link":
        mend = button(f"Check {field.label}", "focus", problem.name, kind="link")
        return h("p.headline.plain", "No answer yet. ", mend)
    return [alert(problem.shown), button("Leave that out", "drop", problem.name, kind="link")]


def dock(body: Child, *rest: Child) -> Html:
    waiting = h("p.headline.plain.pending", "Working it out…")
    shown = h("div", body, data_answer=True, id="verdict")
    return region(h("section.dock", waiting, shown, rest, id="answer", aria_label="Answer"))


def share_button(solution: Solution) -> Html:
    return button("Share", "share", id="share", disabled=bool(solution.problems))


def enter_button(*, entering: bool, disabled: bool = False) -> Html:
    pressed = str(entering).lower()
    return button("Enter dice", "enter", aria_pressed=pressed, id="enter", disabled=disabled)


def answer_dock(
    solution: Solution, figures: Figures, chips: Child, *, folded: bool = False
) -> Html:
    stuck = bool(solution.problems or solution.barred)
    attempt = solution.outline.attempt
    rounds = isinstance(attempt, Staged) and attempt.rounds > 1
    buttons = solution.rolls and [
        button("Roll", "roll", kind="primary", id="roll", disabled=stuck, data_once=True),
        rounds
        and button(
            "Round by round",
            "start_scene",
            id="rounds-button",
            aria_label="Play it round by round",
            disabled=stuck,
            data_once=True,
        ),
        enter_button(entering=False, disabled=stuck),
    ]
    body = (
        no_answer(solution) if solution.problems else the_answer(solution, figures, folded=folded)
    )
    return dock(body, chips, h("div.actions", buttons, share_button(solution)))
