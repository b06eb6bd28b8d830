"""A request as the player sees it, with her own inputs."""

from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.merits import MERITS
from dramatics.chronicle.asking.messages import Request
from dramatics.chronicle.asking.terms import players
from dramatics.inputs.common import NAME, POOL, SPEND_WILLPOWER
from dramatics.inputs.kinds import AnyInput, Trait
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import figure
from dramatics.screens.asking.views import parts
from dramatics.screens.calculators.views import cast
from dramatics.screens.calculators.views.answer import the_answer
from dramatics.screens.calculators.views.form import problem_with
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.merits import merit_notes, story_chips
from dramatics.screens.widgets.parts import alert, button, fold
from dramatics.solve import Solution


class ReplyForm(NamedTuple):
    """Where anything is hidden, `solution` serves only to lay out the form."""

    request: Request
    solution: Solution
    character: Character | None
    root: str

    def _control(self, field: AnyInput) -> Html:
        solution, ask = self.solution, self.solution.ask
        text = solution.texts.get(field.name)
        if text is None and field.looked_up and field.name in ask.used:
            text = field.write(ask.used[field.name])
        return control(field, text, problem_with(solution, field.name), ask.units)

    def _fold(self, key: str, title: Child, fields: list[AnyInput]) -> Child:
        troubled = any(problem_with(self.solution, field.name) for field in fields)
        return bool(fields) and fold(key, title, map(self._control, fields), opened=troubled)

    def _sorted(self) -> tuple[list[AnyInput], list[AnyInput], list[AnyInput]]:
        """Her dots, what she spends, and the rest. What is hidden may call on any of them."""
        calculator, used = self.solution.calculator, self.solution.ask.used
        attempt = self.solution.outline.attempt
        idle = {POOL.name, *calculator.idle("", self.request.shown)}
        dots, spent, rest = [], [], []
        for name in players(calculator):
            field = calculator.inputs[name]
            if name == NAME.name:
                continue
            if name == MERITS:
                rest.append(field)
            elif name == SPEND_WILLPOWER.name or (field.fleeting and name in used):
                spent.append(field)
            elif (attempt and name in attempt.pool.traits) or (
                name in used and field.section == "main"
            ):
                dots.append(field)
            elif name in used or (self.request.hiding != "nothing" and name not in idle):
                rest.append(field)
        return dots, spent, rest

    def _odds(self) -> Child:
        solution, request = self.solution, self.request
        if request.hiding != "nothing":
            things = parts.hidden_things(solution.calculator, request.hiding)
            return h("p.note", f"The Storyteller has hidden {things}, so there are no odds.")
        if solution.problems:
            stray = solution.problems[0]
            return stray.name not in players(solution.calculator) and alert(stray.shown)
        return h("div.glance", the_answer(solution, solution.figures(), drawn=False))

    def view(self, obstacle: Refusal | None) -> Html:
        solution, character, to = self.solution, self.character, self.request.to
        dots, spent, rest = self._sorted()
        if character and POOL.name not in solution.ask.used:
            used = solution.ask.used
            rolled = solution.outline.attempt.pool.traits if solution.outline.attempt else ()
            traits = [field for field in dots if isinstance(field, Trait) and field.name in used]
            counts = [field for field in traits if used[field.name] or field.name in rolled]
            line = ", ".join(f"{field.label}\u00a0{figure(used[field.name])}" for field in counts)
            own: Child = self._fold("dots", h("span.dots-line", line or "From the sheet"), dots)
        else:
            own = map(self._control, dots if character else [NAME, *dots])
        return parts.request_page(
            parts.REPLY,
            self.request,
            h("p.state", f"{to} is asked for a roll." if to else "You are asked for a roll."),
            character
            and not self.request.is_for(character.name)
            and h("p.note", f"This link is for {to}, and you are replying as {character.name}."),
            parts.shown_facts(solution, self.request.hiding),
            h(
                "div",
                cast.row(SELF, [character] if character else [], self.root),
                own,
                character and cast.specialties(character, solution.members[0], ""),
                map(self._control, spent),
                id="ours",
            ),
            self._fold("rest", "Wounds and other details", rest),
            alert(obstacle.shown) if obstacle else self._odds(),
            self.request.hiding != "nothing" and merit_notes(solution),
            story_chips(solution, {SELF: character} if character else {}),
            parts.actions(button("Roll", "roll", kind="primary", id="roll", data_once=True)),
            h(
                "p.hint",
                "This makes your reply, which you cannot change. "
                "The dice are thrown when the Storyteller settles it.",
            ),
        )
