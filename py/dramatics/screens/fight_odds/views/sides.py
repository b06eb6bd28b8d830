"""The two sides, each fighter folded into a line, and then what they share."""

from collections.abc import Callable

from dramatics.attempts.fight import WholeFight
from dramatics.calculator.combat.sides import ORDER, SIZES, Sides
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import OPP, AnyInput
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS, owner_of, prefix_of
from dramatics.inputs.question import Question
from dramatics.screens.calculators.views.form import Form, problem_with
from dramatics.screens.fight_odds.lineup import Side, side_of
from dramatics.screens.fight_odds.views.answer import ShownOdds
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import alert, button, fold_on_demand, icon, row

_NUMBERS = (ORDER.name, *(size.name for size in SIZES.values()))


class SidesForm:
    def __init__(self, form: Form, arrangement: int) -> None:
        self.form, self.solution, self.arrangement = form, form.solution, arrangement
        assert isinstance(form.solution.calculator, Sides)
        self.calculator = form.solution.calculator
        self.names = self.calculator.names(self.solution.ask)
        self.troubled = {self.fold_of(each.name) for each in self.solution.problems}

    def fold_of(self, name: str) -> str:
        who, own = owner_of(name)
        if own in self.calculator.personal:
            return f"fighter-{who}-{self.arrangement}"
        return "order" if name in _NUMBERS else "house"

    def _fold(self, key: str, title: Child, body: Callable[[], Child], in_use: int = 0) -> Html:
        opened = key in self.troubled or key in self.form.unfolded
        built = body() if opened or self.form.whole else None
        return fold_on_demand(key, title, built, in_use, opened)

    def _standing(self, side: Side) -> list[str]:
        return [who for who in side if who in self.names]

    def _her_controls(self, who: str, ask: Question) -> Child:
        solution, idle = self.solution, self.calculator.combatant.idle(ask)
        fighter = (
            solution.attempt.lineup.by_place[who]
            if isinstance(solution.attempt, WholeFight)
            else None
        )

        def shown(own: str) -> Child:
            field = self.calculator.field(prefix_of(who) + own)
            assert field
            problem, text = problem_with(solution, field.name), solution.texts.get(field.name)
            if text is None and field.looked_up and fighter:
                text = str(fighter.hurt.left)
            return bool(problem or own not in idle) and control(field, text, problem, ask.units)

        side = self._standing(side_of(who))
        moves = row(
            who != side[0] and button("Stands first", "first", who, data_once=True),
            len(side) > 1 and button("Leave out", "remove", who, data_once=True),
        )
        own = [shown(name) for name in self.calculator.personal if name != NAME.name]
        return [moves, own, who not in self.form.playing and shown(NAME.name)]

    def _fates(self, who: str, shown: ShownOdds | None) -> Child:
        if not shown or (not shown.fresh and shown.arrangement != self.arrangement):
            return None
        prefix, number = "" if who in MEMBERS else OPP, side_of(who).index(who) + 1
        keys = {fate: f"{prefix}{fate}_{number}" for fate in ("down", "dead")}
        return [
            h(f"span.{fate}", h("b", shown.value(key)), f" {fate}", hidden=not_at_all)
            for fate, key in keys.items()
            if key in shown.figures
            for not_at_all in [fate == "dead" and not shown.figures[key].value]
        ]

    def _fighter(self, who: str, shown: ShownOdds | None) -> Html:
        ask, name = self.calculator.asking(who, self.solution.ask), self.names[who]
        side = self._standing(side_of(who))
        in_brief = self.calculator.combatant.in_brief(ask)
        title = [
            h(
                "span.member",
                h("b", name),
                len(side) > 1 and who == side[0] and [" ", h("span.badge", "stands first")],
                h("small", " · ".join(each.replace(" ", "\xa0") for each in in_brief)),
            ),
            h("span.risk", self._fates(who, shown), data_answer=True),
        ]
        another = button(
            "+1",
            "another",
            who,
            kind="bare.another",
            id=f"another-{who}",
            aria_label=f"+1: one more like {name}",
            disabled=len(side) == LARGEST_PARTY,
        )
        key = self.fold_of(prefix_of(who) + NAME.name)
        return h("li", self._fold(key, title, lambda: self._her_controls(who, ask)), another)

    def _side(self, side: Side, shown: ShownOdds | None, *, everyone: bool) -> Html:
        title = "The party" if side == MEMBERS else "Foes"
        people = self._standing(side)
        add = button(
            [icon("plus"), "Add"],
            "add",
            side[0],
            kind="who",
            id=f"add-{side[0]}",
            aria_label=f"Add to {title.lower()}",
            disabled=len(people) == LARGEST_PARTY,
        )
        buttons = h("div.cast", everyone and button("Everyone", "everyone", kind="who"), add)
        return h(
            "section.ranks",
            region(h("div.heading", h("h2", title), buttons, id=f"side-{side[0]}")),
            h("ol", [self._fighter(who, shown) for who in people]),
        )

    def _order(self) -> Child:
        solution, fight = self.solution, self.solution.attempt
        by_hand = ORDER.name in solution.texts

        def body() -> Child:
            turns = [
                h(
                    "li",
                    h("span", each.name, " ", h("small", f"rating {each.rating}")),
                    number > 0
                    and button(
                        "Earlier",
                        "earlier",
                        each.who,
                        id=f"earlier-{each.who}",
                        aria_label=f"Earlier: {each.name}",
                    ),
                )
                for number, each in enumerate(
                    fight.lineup.order if isinstance(fight, WholeFight) else ()
                )
            ]
            return [
                h("ol.turns", turns),
                bool(problem_with(solution, ORDER.name)) and self.form.control(ORDER),
                by_hand and row(button("Go by rating", "drop", ORDER.name)),
                [self.form.control(size) for size in SIZES.values()],
            ]

        return self._fold("order", "Order of acting, and numbers", body, int(by_hand))

    def _strays(self) -> Child:
        """Problems with the inputs of someone who is not in the fight, and so has no line."""
        return [
            [alert(each.shown), button("Leave that out", "drop", each.name, kind="link")]
            for each in self.solution.problems
            if owner_of(each.name)[0] not in self.names
        ]

    def view(self, shown: ShownOdds | None, *, everyone: bool) -> Html:
        form = self.form
        shared: list[AnyInput] = [f for f in self.calculator.inputs.values() if not f.personal]
        main = [f for f in shared if f.section == "main" and f.name not in _NUMBERS]
        return h(
            "div.inputs",
            [self._side(side, shown, everyone=everyone and side == MEMBERS) for side in SIZES],
            self._strays(),
            h("div", [form.control(field) for field in main], id="ours"),
            self._order(),
            form.folded("house", "House rules", [f for f in shared if f.section == "house"]),
            id="inputs",
        )
