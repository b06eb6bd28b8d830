"""A calculator's inputs: the situation, the dots, and then the folds."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.answer import Risk
from dramatics.calculator.character import Character
from dramatics.calculator.merits import MERITS
from dramatics.calculator.moves import PowerChoice
from dramatics.calculator.party import Member
from dramatics.calculator.turn_order import has_rival
from dramatics.inputs.common import NAME, PARTY
from dramatics.inputs.kinds import OPP, Allowance, AnyInput, Count, Pick, Section, Trait
from dramatics.inputs.lists import HELPER_NAMES, Helpers, Traits
from dramatics.inputs.places import MEMBERS, OTHER_SIDE, SELF, prefix_of
from dramatics.inputs.words import figure, listed
from dramatics.screens.calculators.views import cast
from dramatics.screens.calculators.views.answer import risks_of
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.figures import Figures, data
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, fold_on_demand, row
from dramatics.solve import Solution

_FOLDS = {"modifiers": "Modifiers", "harm": "If it hurts", "house": "House rules"}
_OF_A_MEMBER = ("main", "modifiers", "harm")


def problem_with(solution: Solution, name: str) -> str:
    return next((each.shown for each in solution.problems if each.name == name), "")


def _section(solution: Solution, field: AnyInput) -> Section:
    """A trait of the main pool is never folded away among the modifiers."""
    attempt = solution.outline.attempt
    rolled = attempt and field.name in attempt.pool.traits and isinstance(field, Trait)
    return "main" if rolled else field.section


def fold_of(solution: Solution, name: str, filled: Collection[str]) -> str:
    """The id of the fold that a control is in, or else of its section."""
    calculator = solution.calculator
    if not (field := calculator.field(name)):
        return ""
    if name not in calculator.inputs:
        return f"sheet-{name[:2]}"
    section = _section(solution, field)
    if len(solution.members) > 1 and name in calculator.personal and section in _OF_A_MEMBER:
        return f"sheet-{SELF}"
    if name in filled and not isinstance(field, Helpers) and section in ("main", "opponent"):
        return f"sheet-{SELF if section == 'main' else OTHER_SIDE}"
    return "rule" if section == "reading" else section


class Form(NamedTuple):
    """With `whole`, every fold is built, and unused inputs are there for a link to fill."""

    solution: Solution
    root: str
    playing: Mapping[str, Character]
    filled: Mapping[str, str]
    unfolded: Collection[str]
    whole: bool = False
    company: cast.Company = cast.Company()

    def control(self, field: AnyInput, member: Member | None = None) -> Child:
        solution = self.solution
        ask, own = (
            (member.ask, field.name.removeprefix(prefix_of(member.who)))
            if member
            else (solution.ask, field.name)
        )
        problem, text = problem_with(solution, field.name), solution.texts.get(field.name)
        used = own in ask.used or own == NAME.name
        if not (used or problem or self.whole):
            return None
        if text is None and own in ask.used and field.looked_up:
            text = field.write(ask.used[own])
        field = next((own for own in solution.outline.shown if own.name == field.name), field)
        if isinstance(field, PowerChoice) and not problem:
            field = self._her_powers(field)
        shown = control(field, text, problem, ask.units, hidden=not (used or problem))
        if isinstance(field, Helpers) and used:
            names = listed(ask.given.get(HELPER_NAMES.name, ()))
            typed = [shown, bool(names) and h("p.hint", f"In order: {names}.")]
            return [not self.company.by_name and typed, cast.helpers(self.company)]
        return shown

    def _her_powers(self, field: PowerChoice) -> AnyInput:
        ours = [sheet for who, sheet in self.playing.items() if who != OTHER_SIDE]
        return field.offered_by(ours, self.solution.ask[field]) if ours else field

    def changed(self, fields: Sequence[AnyInput]) -> int:
        """How many are in use. What a sheet gave counts if it takes or adds dice."""
        given, used = self.solution.ask.given, self.solution.ask.used
        return sum(
            field.name in used
            and field.name in given
            and not field.is_edition
            and not (field.name.endswith(MERITS) and field.name in self.filled)
            and (field.looked_up or given[field.name] != field.default)
            and not (
                field.name in self.filled
                and (field.looked_up or isinstance(field, (Trait, Allowance)))
            )
            for field in fields
        )

    def fold(self, key: str, title: Child, body: Callable[[], Child], in_use: int = 0) -> Html:
        solution = self.solution
        troubled = any(fold_of(solution, p.name, self.filled) == key for p in solution.problems)
        opened = troubled or key in self.unfolded
        return fold_on_demand(key, title, body() if opened or self.whole else None, in_use, opened)

    def _places(self) -> dict[str, list[AnyInput]]:
        """The inputs to show, by their fold or section."""
        solution, places = self.solution, dict[str, list[AnyInput]]()
        inputs, used = solution.calculator.inputs, solution.ask.used
        live = {*used, *(problem.name for problem in solution.problems)}
        named = inputs.get("traits")
        spare = named.traits.keys() if isinstance(named, Traits) else ()
        for name, field in inputs.items():
            if name in live or (self.whole and name.removeprefix(OPP) not in spare):
                places.setdefault(fold_of(solution, name, self.filled), []).append(field)
        if SELF in self.playing and PARTY in places.get(PARTY.section, ()):
            places[PARTY.section].remove(PARTY)  # the picker sets it
        return {key: fs for key, fs in places.items() if any(f.name in live for f in fs)}

    def _in_order(self, fields: Sequence[AnyInput], used: Mapping[str, object]) -> list[AnyInput]:
        """Dots come after the choices that change them, as rolled, so that no row changes place."""
        read = {name: number for number, name in enumerate(used)}

        def place(field: AnyInput) -> tuple[int, int]:
            if isinstance(field, Trait):
                return 2, read.get(field.name, len(read))
            if isinstance(field, Count) and field.presets and field.name.endswith("difficulty"):
                return 3, 0
            return int(isinstance(field, Pick)), 0

        return sorted(fields, key=place)

    def _controls(self, fields: Sequence[AnyInput]) -> Child:
        return [self.control(field) for field in self._in_order(fields, self.solution.ask.used)]

    def _sheet(self, who: str, fields: Sequence[AnyInput]) -> Child:
        """What a sheet filled, in one line."""
        used = self.solution.ask.used
        dots = [
            f for f in self._in_order(fields, used) if isinstance(f, Count) and used.get(f.name)
        ]
        line = ", ".join(f"{field.label} {figure(used[field.name])}" for field in dots)
        title = h("span.dots-line", line or "From the sheet")
        return bool(fields) and self.fold(f"sheet-{who}", title, lambda: self._controls(fields))

    def _risks(self, member: Member) -> Child:
        answer = member.answer
        risky = (
            answer.peril or answer.beside or any(isinstance(each, Risk) for each in answer.figures)
        )
        if self.solution.problems or not (risky and answer.attempt):
            return None
        return risks_of(self.solution, answer, answer.values())

    def _member(self, member: Member, figures: Figures) -> Child:
        calculator, prefix = self.solution.calculator, prefix_of(member.who)
        key = "first" if self.solution.takes_turns else "chance"
        chance = figures.pop(f"{key}_{MEMBERS.index(member.who) + 1}", None)
        attempt = member.answer.attempt

        def body() -> Child:
            own = [calculator.inputs[name] for name in calculator.personal]
            fields = [
                f
                for s in _OF_A_MEMBER
                for f in self._in_order([f for f in own if f.section == s], member.ask.used)
            ]
            named = [] if member.who in self.playing else [calculator.inputs[NAME.name]]
            twins = (calculator.field(prefix + field.name) for field in (*named, *fields))
            return [self.control(twin, member) for twin in twins if twin]

        risks = self._risks(member)
        title = [
            h(
                "span.member",
                h("b", member.title),
                " ",
                h("small", cast.rolled(attempt.pool)) if attempt else None,
                bool(risks) and h("small.risks", " ", risks, data_answer=True),
            ),
            chance
            and not self.solution.problems
            and h("span.chance", data(chance, member.ask), data_answer=True),
        ]
        specialties = member.who in self.playing and cast.specialties(
            self.playing[member.who], member, prefix
        )
        return [self.fold(f"sheet-{member.who}", title, body), specialties]

    def _presets(self) -> Child:
        solution = self.solution

        def in_force(inputs: Mapping[str, object]) -> str:
            fields, used = solution.calculator.inputs, solution.ask.used
            return str(
                all(fields[n].read(str(v)) == used.get(n) for n, v in inputs.items())
            ).lower()

        def body() -> Child:
            return [
                [
                    h("h2.minor", heading),
                    h(
                        "div.chips",
                        [
                            button(
                                name,
                                "inputs_preset",
                                f"{heading}|{name}",
                                aria_pressed=in_force(inputs),
                            )
                            for name, inputs in presets.items()
                        ],
                    ),
                ]
                for heading, presets in solution.calculator.presets.items()
            ]

        return bool(solution.calculator.presets) and self.fold("presets", "Presets", body)

    def _house_tools(self) -> Child:
        presets, used = self.solution.game.presets, self.solution.ask.used
        offered = [name for name, rules in presets.items() if rules.keys() <= used.keys()]
        keep = button("Keep these for our table", "keep_rules")
        return row([button(name, "preset", name) for name in offered], keep)

    def folded(self, key: str, title: str, fields: Sequence[AnyInput]) -> Child:
        def body() -> Child:
            return [key == "house" and self._house_tools(), [self.control(f) for f in fields]]

        in_use = 0 if key == "harm" else self.changed(fields)
        return bool(fields) and self.fold(key, title, body, in_use)

    def view(self, figures: Figures, offer: str, everyone: bool) -> Html:
        solution, places = self.solution, self._places()
        calculator, members = solution.calculator, solution.members
        ours = [each for who, each in self.playing.items() if who != OTHER_SIDE]
        if len(members) > 1:
            dots: Child = h("div.members", [self._member(each, figures) for each in members])
        else:
            specialties = bool(ours) and cast.specialties(ours[0], members[0], "")
            dots = [self._sheet(SELF, places.get(f"sheet-{SELF}", ())), specialties]
        main = places.get("main", [])
        last = [f for f in main if isinstance(f, Count) and f.presets and f.name == "difficulty"]
        rival, sheet = self.playing.get(OTHER_SIDE), places.get(f"sheet-{OTHER_SIDE}", ())
        strikes_back = calculator.id == "attack" and len(members) == 1
        contested = not solution.takes_turns or has_rival(members)
        theirs = (sheet or "opponent" in places) and h(
            "section.opponent",
            h(
                "div.heading",
                h("h2", calculator.opponent if contested else "Anyone else?", id="opponent-title"),
                cast.row(OTHER_SIDE, [rival] if rival else [], self.root),
            ),
            contested and self._controls(places.get("opponent", ())),
            rival and cast.specialties(rival, members[0], OPP),
            self._sheet(OTHER_SIDE, sheet),
            strikes_back and row(button("Swap sides", "swap", id="swap", data_once=True)),
            id="theirs",
            aria_labelledby="opponent-title",
        )
        titles = {**_FOLDS, "opp_modifiers": f"Modifiers for {calculator.opponent.lower()}"}
        order = ("modifiers", "opp_modifiers", "harm", "house")
        return h(
            "div.inputs",
            len(calculator.personal) > 1
            and cast.row(SELF, ours, self.root, offer, everyone=everyone and solution.rolls),
            cast.notes(self.company),
            h(
                "div",
                self._controls([f for f in main if f not in last]),
                dots,
                self._controls(last),
                id="ours",
            ),
            theirs or None,
            self._presets(),
            [self.folded(key, titles[key], places.get(key, ())) for key in order],
            id="inputs",
        )
