"""A calculator in use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from dramatics import catalog
from dramatics.calculator.common import DICE, NOTE, RESULT, ROLLED, SCENE, SYSTEM
from dramatics.calculator.inputs import Choice, Measure
from dramatics.calculator.link import Link
from dramatics.calculator.table import NO_DICE
from dramatics.calculator.units import read_amount, shown_in
from dramatics.play.throws import Seen, seen
from dramatics.screens.app import Screen
from dramatics.solve import Solution
from dramatics.views import answer
from dramatics.views.calculator import calculator_page, cast_row
from dramatics.views.form import form
from dramatics.views.html import Child, Html
from dramatics.views.parts import button, icon

if TYPE_CHECKING:
    from dramatics.screens.company import Company

RECENT = 4
LONGEST_SHARED_ROLL = 4000  # faces; hosts refuse much longer addresses


class CalculatorScreen(Screen):
    def opened(self) -> None:
        self.calculator = calculator = catalog.find(self.link)
        self.title, self.description = calculator.title, calculator.summary
        self.game = calculator.game_id
        self.entering = False
        self._company: Company | None = None
        self.settings = self.app.store.settings()
        self.solution = Solution(calculator, self.link.pairs, self.app.units)
        if self.memory.get("cast"):
            self.company.refill()

    @property
    def company(self) -> Company:
        """Characters, the log and the rest of an evening's code, loaded when first needed."""
        if not self._company:
            from dramatics.screens.company import Company  # noqa: PLC0415

            self._company = Company(self)
        return self._company

    def seed(self, *, house_rules: bool) -> None:
        """Arriving from within the app: start from this table's rules and characters."""
        linked, seeds = self.solution.texts, {}
        if house_rules:
            rules = self.solution.game.house_rules
            seeds = {rule.name: self.settings.get(f"rule:{rule.name}", "") for rule in rules}
        cast = {role: self.settings.get(f"{role}:{self.game}", "") for role in self._roles()}
        if any(cast.values()):
            self.memory.update(cast=cast, filled={})
            self.company.refill()
        if any(seeds.values()) or self.solution.texts != linked:
            self.update(seeds | self.solution.texts | linked)
        if SYSTEM.name not in linked:
            recent = dict.fromkeys([self.calculator.path, *self.settings.get("recent", "").split()])
            self.choose({"recent": " ".join(list(recent)[:RECENT])})

    def _roles(self) -> list[str]:
        return ["main", "opp"] if "opp_difficulty" in self.calculator.inputs else ["main"]

    def choose(self, settings: dict[str, str]) -> None:
        self.app.store.choose(settings)
        self.settings = self.app.store.settings()

    def refresh(self) -> None:
        self.settings = self.app.store.settings()
        if self.memory.get("cast"):
            self.company.refill()

    def update(self, changes: Mapping[str, str], *, keep_dice: bool = False) -> None:
        """Dice thrown for other inputs would mean something else now, so they go."""
        stale = {} if keep_dice else {field.name: "" for field in RESULT}
        texts = {
            name: text
            for name, text in (self.solution.texts | stale | dict(changes)).items()
            if text
        }
        self.link = self.calculator.link(texts)
        pairs = [(name, text) for name, text in texts.items() if name in self.calculator.inputs]
        self.solution = Solution(self.calculator, pairs, self.solution.ask.units)

    def change(self, name: str, value: str) -> None:
        field = self.calculator.inputs.get(name)
        if field is None:
            return
        if field in RESULT:
            self.entering = True
            self.update({name: value, ROLLED.name: ""}, keep_dice=True)
            return
        if isinstance(field, Measure) and not field.own_unit:
            shown = shown_in(field.unit, self.solution.ask.units)
            with suppress(ValueError):  # the field will say what is wrong
                if shown != field.unit and not read_amount(value, shown).unit:
                    value += f" {shown.symbol}"
        resets = field.resets if isinstance(field, Choice) else ()
        self.update({**dict.fromkeys(resets, ""), name: value})

    def do_set(self, change: str) -> None:
        name, _, value = change.partition("=")
        self.change(name, value)

    def do_drop(self, name: str) -> None:
        self.update({name: ""})

    def do_reset(self, _: str) -> None:
        before, memory = self.solution.texts, dict(self.memory)

        def undo() -> None:
            self.memory.update(memory)
            self.update(before)

        kept = {SYSTEM.name, *(rule.name for rule in self.solution.game.house_rules)}
        self.memory["filled"] = {}
        self.update(dict.fromkeys(before.keys() - kept, ""))
        self.refresh()
        self.app.tell("Back to the usual inputs.", undo)

    def do_preset(self, name: str) -> None:
        self.update(self.solution.game.presets[name])

    def do_keep_rules(self, _: str) -> None:
        rules = [
            rule for rule in self.solution.game.house_rules if rule.name in self.calculator.inputs
        ]
        given = self.solution.ask.given
        self.choose(
            {f"rule:{r.name}": r.write(given[r.name]) if r.name in given else "" for r in rules}
        )
        self.app.tell("Calculators that you open from the app now start with these house rules.")

    def do_pin(self, _: str) -> None:
        pinned = self.app.store.settings().get("pinned", "").split()
        path = self.calculator.path
        self.choose(
            {"pinned": " ".join([p for p in pinned if p != path] + [path] * (path not in pinned))}
        )

    def do_enter(self, _: str) -> None:
        self.entering = not self.entering
        self.app.focus = DICE.name * self.entering
        if self.solution.problems or ROLLED.name in self.solution.texts:
            self.update({})

    def do_clear(self, _: str) -> None:
        self.update({})

    def do_roll(self, _: str) -> None:
        attempt, before = self.solution.attempt, self.solution.result
        if not attempt or self.solution.problems:
            return
        self.company.check(attempt.pools(), self.solution.outline.cost)
        if not (before and before.waiting):
            self.update({})
        result = self.solution.play(self.solution.texts.get(ROLLED.name, ""), self.app.host.d10)
        if result:
            self.entering = False
            self.company.record(result.verdict, result.throws, self.solution.outline.cost)
            shareable = len(result.rolled) <= LONGEST_SHARED_ROLL
            self.update({ROLLED.name: (result.rolled or NO_DICE) * shareable}, keep_dice=True)
            self.solution.result = result

    def do_log(self, _: str) -> None:
        """Real dice are logged on request, because typing passes through other valid rolls."""
        if (result := self.solution.result) and not result.waiting and self.entering:
            self.entering = False
            self.app.tell("Logged.")
            self.company.record(result.verdict, result.throws, self.solution.outline.cost)

    def do_submit(self, name: str) -> None:
        if name.endswith(DICE.name):
            self.do_log(name)

    def do_spend(self, _: str) -> None:
        self.company.spend(self.solution.outline.cost)

    def do_pick(self, role: str) -> None:
        self.company.pick(role)

    def do_cast(self, choice: str) -> None:
        self.company.choose(*[*choice.split(" ", 1), ""][:2])

    def do_rank(self, _: str) -> None:
        self.company.rank()

    def do_share(self, _: str) -> None:
        self.company.share(*self.outcome())

    def outcome(self) -> tuple[str, Sequence[Seen]]:
        result = self.solution.result
        return (result.verdict.text, seen(result.throws)) if result else ("", [])

    def do_start_scene(self, _: str) -> None:
        self.company.start_scene()

    def do_save_system(self, _: str) -> None:
        self.company.save_system()

    def inputs_only(self) -> Link:
        """This link without any dice or scene."""
        played = {SCENE.name, *(field.name for field in RESULT)}
        return self.calculator.link(
            {n: t for n, t in self.solution.texts.items() if n not in played}
        )

    def what(self) -> str:
        note = self.solution.ask.given.get(NOTE.name)
        return f"{self.calculator.title}{f' ({note})' if note else ''}: {self.solution.headline()}"

    def announcement(self) -> str:
        solution = self.solution
        if solution.problems:
            return ""  # the alert beside the field speaks for itself
        if result := solution.result:
            faces = ", ".join(str(die.face) for die in result.main.dice[:20]) if result.main else ""
            return f"{result.verdict.text} Rolled {faces or 'no dice'}."
        return f"{solution.outline.ruling} {solution.headline()}".strip()

    def answer_views(self) -> tuple[Child, Child]:
        figures, root = self.solution.figures(), self.app.root
        dock = answer.answer_dock(self.solution, figures, root, entering=self.entering)
        return dock, answer.odds(self.solution, figures, root, in_scene=False)

    def _cast_row(self, role: str) -> Child:
        if self.memory.get("cast"):
            return self.company.row(role)
        return len(self.calculator.inputs) > 2 and cast_row(role)

    def _tools(self) -> Child:
        reset = button("Reset", "reset", kind="bare", id="reset")
        if SYSTEM.name in self.solution.texts:
            return [self.company.system_tools(), reset]
        pinned = str(self.calculator.path in self.settings.get("pinned", "").split()).lower()
        return [
            reset,
            button(
                icon("star"), "pin", kind="bare.pin", aria_label="Pin to home", aria_pressed=pinned
            ),
        ]

    def view(self) -> Html:
        dock, odds = self.answer_views()
        inputs = form(self.solution, self._cast_row("main"), self._cast_row("opp"))
        return calculator_page(
            self.solution, self.app.root, tools=self._tools(), form=inputs, dock=dock, odds=odds
        )
