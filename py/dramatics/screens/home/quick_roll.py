"""A quick roll before it is thrown: exactly what will be rolled, for whom, and what it spends."""

from typing import NamedTuple

from dramatics.attempts.effects import summed
from dramatics.attempts.pool import terms_in_words
from dramatics.calculator.commands import dialect_of
from dramatics.chronicle.quick_roll.names import ROLL
from dramatics.inputs import words
from dramatics.inputs.common import NAME, NOTE
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import cards, choice_card
from dramatics.solve import Solution


class RollPreview(NamedTuple):
    title: str
    lines: list[str]
    spends: str
    chance: str

    def __str__(self) -> str:
        return " ".join(filter(None, (f"{self.title}.", *self.lines, self.spends, self.chance)))

    def card(self, action: str) -> Html:
        lines = [*self.lines, self.spends and h("b", self.spends), self.chance]
        detail = [h("span", line) for line in lines if line]
        return cards([choice_card(self.title, detail, action, "")])

    def choice(self, label: str, action: str, command: str) -> Html:
        """Shorter, as one of several."""
        lines = [f"{self.title}.", self.spends and h("b", self.spends), self.chance]
        return choice_card(label, [h("span", line) for line in lines if line], action, command)


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def preview(solution: Solution) -> RollPreview:
    game, answer, name = solution.game, solution.outline, solution.members[0].name
    cost = summed([*answer.cost, *(answer.attempt.pool.cost if answer.attempt else ())])
    if spent := words.listed([game.track(each.track).said(each) for each in cost]):
        spent = f"{name} {spent}." if name else _sentence(f"{spent}, from nobody’s sheet")
    if not answer.attempt:
        return RollPreview(f"{name} uses {solution.title}", [], spent, "There is no roll.")
    pool = answer.attempt.pool
    dialect, given = dialect_of(game.id), solution.ask.given
    thrown, special = dialect.said(pool)
    lines = []
    if len(pool.dice) > 1 or given.get("traits"):
        lines.append(f"{terms_in_words(pool.dice)}.")
    if len(pool.difficulty) > 1:
        lines.append(f"Difficulty: {terms_in_words(pool.difficulty)}.")
    if pool.autos:
        autos = words.count(pool.roll.autos, "automatic success", "automatic successes")
        lines.append(f"{autos} ({words.listed([term.label for term in pool.autos])}).")
    if dialect.specialty and given.get(dialect.specialty.name):
        special = ["with a specialty", *special]
    if special:
        lines.append(_sentence(", ".join(special)))
    if note := given.get(NOTE.name):
        lines.append(f"“{note}”")
    title = f"{name} rolls {thrown}" if name else f"Roll {thrown}"
    lines += [caution.text for caution in solution.cautions()]
    if solution.calculator.id != ROLL:
        target = given.get(NAME.opposing().name)
        title += f" for {solution.title}" + (f" on {target}" if target else "")
    return RollPreview(title, [*lines, *pool.remarks], spent, f"{solution.headline()}.")
