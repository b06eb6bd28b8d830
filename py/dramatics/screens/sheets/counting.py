"""The editor's counters: making a character to the chronicle's budgets, or checking one."""

from collections.abc import Callable, Collection

from dramatics.calculator.character import Character
from dramatics.calculator.making import Allotment, Making, Tally
from dramatics.chronicle import characters, making
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, listed
from dramatics.screens.app import App, Buttons
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, fold_on_demand, row

_BUDGETS = "budgets"


def _freebies(number: int) -> str:
    return count(number, "freebie")


def verdict(tally: Tally) -> str:
    left = tally.freebies - tally.spent
    if left < 0:
        return f"Over the budget by {_freebies(-left)}."
    if tally.faults:
        return "Within the budget, but past a limit."
    unused = [count(tally.unplaced, "dot")] * bool(tally.unplaced) + [_freebies(left)] * bool(left)
    return f"Within the budget, with {listed(unused)} left." if unused else "Exactly on budget."


def _counter(allotment: Allotment) -> Html:
    label, left, extra, _ = allotment
    state = "open" if left else "over" if extra else "done"
    figure = f"+{extra}" if state == "over" else str(left)
    said = h("span.unseen", " with freebies" if state == "over" else " left")
    return h(f"div.{state}", h("dt", label), h("dd", figure, said))


def counters(tally: Tally) -> Html:
    """Draw what is left in each group, and the freebies."""
    left = tally.freebies - tally.spent
    freebies = h(
        f"div.freebies.{'over' if left < 0 else 'open' if left else 'done'}",
        h("dt", "Freebies left"),
        h("dd", str(left).replace("-", "−"), h("small", f" of {tally.freebies}")),
    )
    return region(h("dl.counters", map(_counter, tally.allotments), freebies, id="counters"))


def account(tally: Tally) -> Html:
    spent = listed([f"{label}\u00a0{cost}" for label, cost in tally.purchases.items()])
    unplaced = listed([f"{label}\u00a0{left}" for label, left, *_ in tally.allotments if left])
    return region(
        h(
            "div.account",
            h("p", h("strong", verdict(tally))),
            bool(spent) and h("p", f"Freebies spent, {tally.spent} of {tally.freebies}: {spent}."),
            bool(unplaced) and h("p", f"Dots still to place: {unplaced}."),
            [h("p.problem", fault) for fault in tally.faults],
            [h("p.hint", remark) for remark in tally.remarks],
            id="account",
        )
    )


class Budgets:
    """A chronicle's budgets, which its Storyteller can change."""

    def __init__(self, app: App, game_id: str, rules: Making) -> None:
        self.app, self.game_id, self.making = app, game_id, rules
        self.fields = making.budget_fields(rules)
        self.refused: dict[str, tuple[str, str]] = {}  # what was typed, and why not

    def change(self, name: str, text: str) -> None:
        self.refused.pop(name, None)
        try:
            making.keep_budget(self.app.journal, self.game_id, self.fields[name], text)
        except Refusal as refusal:
            self.refused[name] = text, refusal.shown

    def _body(self) -> Child:
        journal = self.app.journal
        rules = making.rules_for(journal, self.making, self.game_id)

        def shown(field: AnyInput) -> Html:
            text = rules[field.name] or field.write(field.default)
            if journal.is_players:
                return h("p", f"{field.label}: {text}")
            return control(field, *self.refused.get(field.name, (text, "")))

        budgets = self.making.budgets.items()
        whose = "The Storyteller sets these." if journal.is_players else "For this whole chronicle."
        return [
            [h("p", paragraph) for paragraph in self.making.text],
            h("p.hint", whose),
            [[h("h2.minor", title), map(shown, group)] for title, group in budgets],
        ]

    def fold(self, unfolded: Collection[str]) -> Html:
        opened = _BUDGETS in unfolded
        rules = making.rules_for(self.app.journal, self.making, self.game_id)
        changed = sum(bool(rules[name]) for name in self.fields)
        return fold_on_demand(
            _BUDGETS, "The rules and budgets", opened and self._body(), changed, opened
        )


class Counters:
    """What the editor gains while she is being made or checked."""

    def __init__(self, app: App, current: Callable[[], Character], rules: Making) -> None:
        self.app, self.current, self.making = app, current, rules
        self.budgets = Budgets(app, current().game, rules)

    def buttons(self) -> Buttons:
        return {"fill_in": self.do_fill_in, "finish": self.do_finish, "make": self.do_make}

    def tally(self, character: Character) -> Tally:
        rules = making.rules_for(self.app.journal, self.making, character.game)
        return self.making.tally(character, rules)

    def do_fill_in(self, _: str) -> None:
        if not (entry := making.fill_in(self.app.journal, self.making, self.current())):
            raise Refusal("There is nothing left to fill in.")
        self.app.screen.refresh()
        self.app.tell_of(f"Filled in. {verdict(self.tally(self.current()))}", entry.id)

    def do_make(self, _: str) -> None:
        making.mark(self.app.journal, self.current(), being_made=True)

    def do_finish(self, _: str) -> None:
        character = self.current()
        entry = making.mark(self.app.journal, character, being_made=False)
        self.app.go(Link.to("characters", {"id": character.id}))
        self.app.tell_of(f"{entry.what} {verdict(self.tally(character))}", entry.id)

    def actions(self, character: Character) -> Html:
        if not characters.is_being_made(self.app.journal, character.id):
            return row(button("Carry on making", "make", data_once=True))
        return row(
            button("Fill in the rest", "fill_in", data_once=True),
            button("Finish", "finish", kind="primary", data_once=True),
        )
