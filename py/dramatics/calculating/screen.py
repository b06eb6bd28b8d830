"""A calculator in use: changing its inputs. Its other buttons are in the parts."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, cast

from dramatics import catalog
from dramatics.calculating.desk import Desk, Part
from dramatics.calculating.views import answer, odds
from dramatics.calculating.views.form import Form, fold_of
from dramatics.calculating.views.page import calculator_page, tools
from dramatics.chronicle import settings
from dramatics.inputs.common import DICE, OPP_DICE, PARTY, ROLLED, SCENE, SYSTEM
from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS, SELF, prefix_of
from dramatics.page.app import Action, Screen
from dramatics.page.fields import in_shown_units
from dramatics.page.html import Child, Html
from dramatics.solve import Solution

if TYPE_CHECKING:
    from dramatics.calculating.real_dice import RealDice
    from dramatics.calculating.rolling import Rolling

PARTS = (
    "rolling.Rolling",
    "real_dice.RealDice",
    "applying.Applying",
    "casting.Casting",
    "sharing.Sharing",
    "own_system.OwnSystem",
    "asking_button.AskingButton",
)


class CalculatorScreen(Screen):
    def opened(self) -> None:
        self.desk = Desk(self.app, self.opened_at, self.memory)
        self.calculator = self.desk.calculator
        self.title, self.description = self.calculator.title, self.calculator.summary
        self.game = self.calculator.game_id
        self._open_relevant(*self.desk.texts)

    @property
    def link(self) -> Link:
        return self.desk.link

    @link.setter
    def link(self, _: Link) -> None:
        """The desk keeps it."""

    @property
    def solution(self) -> Solution:
        return self.desk.solution

    def part(self, name: str) -> Part:
        module, part = name.split(".")
        return cast(
            Part, getattr(import_module(f"dramatics.calculating.{module}"), part)(self.desk)
        )

    @property
    def rolling(self) -> Rolling:
        return cast("Rolling", self.part("rolling.Rolling"))

    @property
    def real_dice(self) -> RealDice:
        return cast("RealDice", self.part("real_dice.RealDice"))

    def action(self, name: str) -> Action | None:
        found = (getattr(self.part(part), f"do_{name}", None) for part in PARTS)
        return super().action(name) or next(filter(None, found), None)

    def refresh(self) -> None:
        self.desk.refresh()

    def follow(self, link: Link, carry: str) -> None:
        """A button to another calculator: for one of those here, or for them all."""
        if carry not in (*MEMBERS, "opp", "party"):
            super().follow(link, carry)
            return
        desk, target = self.desk, catalog.find(link)
        prefix, filled = prefix_of(SELF if carry == "party" else carry), desk.filled
        texts = target.parse(link.pairs).texts
        given = {name: text for name, text in texts.items() if filled.get(prefix + name) != text}
        # A link leaves out what is usual, but one set so by hand still outranks the sheet.
        for name, text in desk.overruled().items():
            if name.startswith(prefix) and target.field(own := name.removeprefix(prefix)):
                given.setdefault(own, text)
        for rule in desk.game.house_rules:
            if rule.name in self.calculator.inputs:
                given.setdefault(rule.name, rule.write(rule.default))
        ids = desk.cast.ids
        self.app.enter(target, given, cast=ids if carry == "party" else {SELF: ids.get(carry, "")})

    def _open_relevant(self, *names: str) -> None:
        for field in filter(None, map(self.calculator.field, names)):
            if field.opens and self.solution.ask.given.get(field.name):
                self.unfolded.add(field.opens)

    def change(self, name: str, value: str) -> None:
        desk, field = self.desk, self.calculator.field(name)
        if field is None or field in (DICE, OPP_DICE, ROLLED):
            self.real_dice.typed(name, value)
            return
        value = in_shown_units(field, value, self.solution.ask.units)
        if not (value.strip() or field.optional):
            desk.blank.add(name)
        dropped = list(field.resets)
        if field is PARTY and value.isdecimal():
            absent = tuple(map(prefix_of, MEMBERS[max(1, int(value)) :]))
            dropped += [each for each in desk.texts if each.startswith(absent)]
        desk.blank -= set(dropped)
        was_relevant = self.solution.ask.given.get(name)
        self.update({**dict.fromkeys(dropped, ""), name: value.strip() and value})
        if not was_relevant:
            self._open_relevant(name)

    def update(self, changes: dict[str, str]) -> None:
        if self.desk.entering:
            self.real_dice.keeping_real_dice(changes)
        else:
            self.desk.update(changes)

    def do_set(self, change: str) -> None:
        name, _, value = change.partition("=")
        self.change(name, value)

    def do_drop(self, name: str) -> None:
        self.desk.update({name: ""})

    def do_reveal(self, name: str) -> None:
        self.unfolded.add(fold_of(self.solution, name, self.desk.filled))

    def do_reset(self, _: str) -> None:
        desk = self.desk
        before, memory = dict(desk.texts), dict(self.memory)

        def undo() -> None:
            self.memory.update(memory)
            desk.update({**dict.fromkeys(desk.texts, ""), **before})

        kept = {SYSTEM.name, SCENE.name, *(rule.name for rule in desk.game.house_rules)}
        self.memory["filled"] = {}
        desk.blank.clear()
        setting = desk.cast.setting({}) if desk.playing else {}
        desk.update({**dict.fromkeys(before.keys() - kept, ""), **setting})
        self.app.tell("Back to the usual inputs.", undo)

    def do_preset(self, name: str) -> None:
        self.update(dict(self.desk.game.presets[name]))

    def do_inputs_preset(self, choice: str) -> None:
        heading, _, name = choice.partition("|")
        self.update({n: str(value) for n, value in self.calculator.presets[heading][name].items()})

    def do_keep_rules(self, _: str) -> None:
        given = self.solution.ask.given
        rules = [rule for rule in self.desk.game.house_rules if rule.name in self.calculator.inputs]
        texts = {r.name: r.write(given[r.name]) if r.name in given else "" for r in rules}
        settings.keep_rules(self.app.store, self.game, texts)
        self.app.tell("Calculators that you open from the app now start with these house rules.")

    def do_pin(self, pinned: str) -> None:
        settings.include(self.app.store, "pinned", self.calculator.path, included=pinned == "1")

    def do_submit(self, name: str) -> None:
        if self.desk.entering:
            self.real_dice.submitted(name)

    def announcement(self) -> str:
        solution = self.solution
        if solution.problems:
            return ""  # the alert beside the field speaks for itself
        if result := solution.result:
            faces = ", ".join(str(die.face) for die in result.main.dice[:20]) if result.main else ""
            return f"{result.verdict.text} Rolled {faces or 'no dice'}."
        return f"{solution.outline.ruling} {solution.headline()}".strip()

    def dock(self, figures: answer.Figures) -> Child:
        desk, solution = self.desk, self.solution
        outline = solution.outline
        mistyped = any(each.name in (DICE.name, OPP_DICE.name) for each in solution.problems)
        to_apply = not solution.rolls and (outline.cost or outline.aftermath)
        if solution.result or desk.entering or mistyped or to_apply:
            return self.rolling.dock(figures)
        return answer.answer_dock(solution, figures)

    def above_the_odds(self) -> Child:
        return None

    def later(self) -> Html:
        return odds.advice(self.solution)

    def _offer(self) -> str:
        """To a bare address: the chosen character and the table's rules, in one tap."""
        store = self.app.store
        if "cast" in self.memory or self.solution.result or not store.everything("settings"):
            return ""
        from dramatics.calculating.casting import Casting  # noqa: PLC0415

        return Casting(self.desk).offer()

    def view(self) -> Html:
        desk, app, solution = self.desk, self.app, self.solution
        figures = solution.figures()
        form = Form(solution, app.root, desk.playing, desk.filled, self.unfolded, app.pre_rendering)
        inputs = form.view(figures, self._offer(), self._can_bring_everyone())
        dock = self.dock(figures)
        own = None
        if SYSTEM.name in desk.texts:
            from dramatics.calculating.own_system import OwnSystem  # noqa: PLC0415

            own = OwnSystem(desk).tools()
        pinned = self.calculator.path in settings.listed(app.store, "pinned")
        advice = self.later() if app.pre_rendering else None
        return calculator_page(
            form,
            tools=tools(own, pinned=pinned),
            inputs=inputs,
            dock=dock,
            odds=[self.above_the_odds(), odds.odds(solution, figures, app.root, advice)],
        )

    def _can_bring_everyone(self) -> bool:
        if self.calculator.together == "alone" or len(self.app.store.everything("characters")) < 2:
            return False
        from dramatics.chronicle import characters  # noqa: PLC0415

        here = set(characters.party_ids(self.app.store, self.game))
        return len(here) > 1 and not here <= {each.id for each in self.desk.playing.values()}
