"""A calculator in use: changing its inputs. Its other buttons are in buttons.py."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from dramatics import catalog
from dramatics.calculator.merits import MERITS
from dramatics.calculator.moves import PowerChoice
from dramatics.chronicle import settings
from dramatics.inputs.common import DICE, OPP_DICE, PARTY, ROLLED, SYSTEM
from dramatics.inputs.link import Link
from dramatics.inputs.lists import HELPER_NAMES
from dramatics.inputs.places import MEMBERS, SELF, prefix_of
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.calculators.setup import Setup
from dramatics.screens.calculators.views import answer, odds
from dramatics.screens.calculators.views.cast import Company
from dramatics.screens.calculators.views.form import Form, fold_of
from dramatics.screens.calculators.views.page import calculator_page, tools
from dramatics.screens.memory import SetupMemory
from dramatics.screens.widgets.fields import in_shown_units
from dramatics.screens.widgets.html import Child, Html, join
from dramatics.screens.widgets.merits import story_chips
from dramatics.solve import Solution

if TYPE_CHECKING:
    from dramatics.screens.calculators.real_dice import RealDice
    from dramatics.screens.calculators.rolling import Rolling


class CalculatorScreen(Screen):
    remembers: type[SetupMemory] = SetupMemory
    memory: SetupMemory

    def opened(self) -> None:
        self.setup = Setup(self.app, self.opened_at, self.memory)
        self.calculator = self.setup.calculator
        self.title, self.description = self.calculator.title, self.calculator.summary
        self.game = self.calculator.game_id
        self._open_relevant(*self.setup.texts)

    @property
    def link(self) -> Link:
        return self.setup.link

    @link.setter
    def link(self, _: Link) -> None:
        """The setup keeps it."""

    @property
    def solution(self) -> Solution:
        return self.setup.solution

    def linked_solution(self) -> Solution:
        return self.solution

    @property
    def rolling(self) -> Rolling:
        from dramatics.screens.calculators.rolling import Rolling  # noqa: PLC0415

        return Rolling(self.setup)

    @property
    def real_dice(self) -> RealDice:
        from dramatics.screens.calculators.real_dice import RealDice  # noqa: PLC0415

        return RealDice(self.setup)

    def buttons(self) -> Buttons:
        from dramatics.screens.calculators.buttons import buttons  # noqa: PLC0415

        return {
            **buttons(self.setup),
            "set": self.do_set,
            "drop": self.do_drop,
            "reveal": self.reveal,
            "reset": self.do_reset,
            "preset": self.do_preset,
            "inputs_preset": self.do_inputs_preset,
            "keep_rules": self.do_keep_rules,
            "pin": self.do_pin,
        }

    def refresh(self) -> None:
        self.setup.refresh()

    def follow(self, link: Link, carry: str) -> None:
        """A button to another calculator: for one of those here, or for them all."""
        if carry not in (*MEMBERS, "opp", "party"):
            super().follow(link, carry)
            return
        setup, target = self.setup, catalog.find(link)
        prefix = prefix_of(SELF if carry == "party" else carry)
        sheets, typed = setup.sources.sheets, setup.sources.typed
        # What her sheet put into the button's link comes from it afresh.
        texts = target.parse(link.pairs).texts
        given = {name: text for name, text in texts.items() if sheets.get(prefix + name) != text}
        # A link leaves out what is usual, and any house rule that its calculator has no use for.
        rules = {rule.name for rule in setup.game.house_rules}
        for name, text in typed.items():
            if name in rules:
                given.setdefault(name, text)
            elif name in sheets and name.startswith(prefix) and not name.endswith(MERITS):
                given.setdefault(name.removeprefix(prefix), text)
        given = {name: text for name, text in given.items() if name in rules or target.field(name)}
        ids = setup.cast.ids
        cast = {SELF: ids.get(carry, "")}
        if carry == "party":
            cast = ids | dict(zip(MEMBERS, setup.chosen, strict=False))
        # A button's figures, such as the dice of damage, may follow from anyone's dots.
        owners = dict.fromkeys(given.keys() - rules, setup.everyone)
        self.app.enter(target, given, cast=cast, owners=owners)

    def _open_relevant(self, *names: str) -> None:
        for field in filter(None, map(self.calculator.field, names)):
            if field.opens and self.solution.ask.given.get(field.name):
                self.unfolded.add(field.opens)

    def change(self, name: str, value: str) -> None:
        setup, field = self.setup, self.calculator.field(name)
        if field is None or field in (DICE, OPP_DICE, ROLLED):
            self.real_dice.typed(name, value)
            return
        value = in_shown_units(field, value, self.solution.ask.units)
        if not (value.strip() or field.optional):
            setup.blank.add(name)
        dropped = list(field.resets)
        if field is PARTY and value.isdecimal():
            absent = tuple(map(prefix_of, MEMBERS[max(1, int(value)) :]))
            dropped += [each for each in setup.texts if each.startswith(absent)]
        setup.blank -= set(dropped)
        was_relevant = self.solution.ask.given.get(name)
        self.update({**dict.fromkeys(dropped, ""), name: value.strip() and value})
        if not was_relevant:
            self._open_relevant(name)

    def update(self, changes: dict[str, str]) -> None:
        if self.setup.memory.entering:
            self.real_dice.keeping_real_dice(changes)
        else:
            self.setup.update(changes)

    def do_set(self, change: str) -> None:
        name, _, value = change.partition("=")
        self.change(name, value)

    def do_drop(self, name: str) -> None:
        self.setup.update({name: ""})

    def reveal(self, name: str) -> None:
        self.unfolded.add(fold_of(self.solution, name, self.setup.filled))

    def do_reset(self, _: str) -> None:
        setup = self.setup
        before, owners = setup.sources.typed, setup.sources.owners

        def retype(typed: Mapping[str, str]) -> None:
            setup.sources = setup.sources._replace(typed=typed).owned_by(owners)
            setup.blank.clear()
            setup.update({})

        kept = {SYSTEM.name, *(rule.name for rule in setup.game.house_rules)}
        kept |= {f.name for f in self.calculator.inputs.values() if isinstance(f, PowerChoice)}
        setting = setup.cast.setting({}) if setup.memory.cast else {}
        retype({name: text for name, text in before.items() if name in kept} | setting)
        self.app.tell("Back to the usual inputs.", lambda: retype(before))

    def do_preset(self, name: str) -> None:
        self.update(dict(self.setup.game.presets[name]))

    def do_inputs_preset(self, choice: str) -> None:
        heading, _, name = choice.partition("|")
        self.update({n: str(value) for n, value in self.calculator.presets[heading][name].items()})

    def do_keep_rules(self, _: str) -> None:
        given = self.solution.ask.given
        rules = [
            rule for rule in self.setup.game.house_rules if rule.name in self.calculator.inputs
        ]
        texts = {r.name: r.write(given[r.name]) if r.name in given else "" for r in rules}
        settings.keep_rules(self.app.journal, self.game, texts)
        self.app.tell("Calculators that you open from the app now start with these house rules.")

    def do_pin(self, pinned: str) -> None:
        settings.include(self.app.journal, "pinned", self.calculator.path, included=pinned == "1")

    def submit(self, name: str) -> None:
        if self.setup.memory.entering:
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
        setup, solution = self.setup, self.solution
        outline = solution.outline
        mistyped = any(each.name in (DICE.name, OPP_DICE.name) for each in solution.problems)
        to_apply = not solution.rolls and (outline.cost or outline.aftermath)
        if solution.result or setup.memory.entering or mistyped or to_apply:
            return self.rolling.dock(figures)
        return self.before_the_roll(figures)

    def before_the_roll(self, figures: answer.Figures) -> Child:
        solution = self.solution
        chips = story_chips(solution, self.setup.playing)
        return answer.answer_dock(solution, figures, chips, folded=self.app.chart_is_folded)

    def above_the_odds(self) -> Child:
        return None

    def later(self) -> Html:
        return odds.advice(self.solution)

    def _offer(self) -> str:
        """To a bare address: the chosen character and the table's rules, in one tap."""
        journal = self.app.journal
        if self.memory.cast is not None or self.solution.result or not journal.records("settings"):
            return ""
        from dramatics.screens.calculators.casting import Casting  # noqa: PLC0415

        return Casting(self.setup).offer()

    def _company(self) -> Company:
        setup = self.setup
        if not (setup.memory.cast or setup.memory.left_out):
            return Company()
        from dramatics.screens.calculators.casting import Casting  # noqa: PLC0415

        return Casting(setup).company()

    def view(self) -> Html:
        setup, app, solution = self.setup, self.app, self.solution
        figures = solution.figures()
        form = Form(
            solution,
            app.root,
            setup.playing,
            setup.filled,
            self.unfolded,
            app.pre_rendering,
            self._company(),
        )
        inputs = form.view(figures, self._offer(), self._can_bring_everyone())
        dock = self.dock(figures)
        own = None
        if SYSTEM.name in setup.texts:
            from dramatics.screens.calculators.own_system import OwnSystem  # noqa: PLC0415

            own = OwnSystem(setup).tools()
        pinned = self.calculator.path in settings.listed(app.journal, "pinned")
        advice = self.later() if app.pre_rendering else None
        page = calculator_page(
            form,
            tools=tools(own, pinned=pinned),
            inputs=inputs,
            dock=dock,
            odds=[self.above_the_odds(), odds.odds(solution, figures, app.root, advice)],
        )

        return join(self.way_back(), page)

    def way_back(self) -> Child:
        """To the plan that this is a step of."""
        if not self.memory.step:
            return None
        from dramatics.screens.calculators.planning import Planning  # noqa: PLC0415

        return Planning(self.setup).way_back()

    def _can_bring_everyone(self) -> bool:
        several = self.calculator.together != "alone" or HELPER_NAMES.name in self.calculator.inputs
        if not several or len(self.app.journal.records("characters")) < 2:
            return False
        from dramatics.chronicle import characters  # noqa: PLC0415

        here = set(characters.party_ids(self.app.journal, self.game))
        return len(here) > 1 and not here <= {*self.setup.cast.ids.values(), *self.setup.chosen}
