"""From a link to everything known about it: the answer, any rolled result, or the problems."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator import words
from dramatics.calculator.answer import Answer, Attempt, Figure, Lead, Value, Verdict
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.common import (
    DICE,
    DICE_MOD,
    DIFFICULTY_MOD,
    NEEDED,
    OPP_DICE,
    ROLLED,
    SPEND_WILLPOWER,
)
from dramatics.calculator.link import Link
from dramatics.calculator.numbers import squeezed
from dramatics.calculator.pool import Pool, Role
from dramatics.calculator.question import Question
from dramatics.calculator.refusal import Refusal, quoted
from dramatics.calculator.table import Table, Throw, Waiting, score
from dramatics.dice.roll import D10, Thrown


class Result(NamedTuple):
    """Dice on the table. While a pool is `waiting`, the verdict says how things stand."""

    verdict: Verdict
    throws: Sequence[Throw]
    main: Thrown | None
    rolled: str
    waiting: Pool | None = None


class Help(NamedTuple):
    label: str
    name: str
    value: int
    chance: float


class Solution:
    def __init__(
        self, calculator: Calculator, pairs: Sequence[tuple[str, str]], units: str = "printed"
    ) -> None:
        self.calculator = calculator
        self.game = catalog.game(calculator.game_id)
        self.texts, values, self.problems, self._unknown = calculator.parse(pairs)
        self.ask = Question(calculator.inputs, values, units)
        self.result: Result | None = None
        # `outline` lays out the form and the chart even when there is no answer to show.
        try:
            self.outline = calculator.rule(self.ask)
        except Refusal as refusal:
            self.problems.append(refusal)
            self.outline = calculator.rule(defaults := Question(calculator.inputs, {}, units))
            self.ask.used = defaults.used | self.ask.used
        self.answer: Answer | None = None if self.problems else self.outline
        try:
            self.result = self.play(values.get(ROLLED.name, ""))
        except Refusal as refusal:
            self.problems.append(refusal)

    @property
    def attempt(self) -> Attempt | None:
        return self.answer.attempt if self.answer else None

    def play(self, rolled: str = "", d10: D10 | None = None) -> Result | None:
        """Play the attempt with the typed dice, then `rolled`, then `d10`."""
        if not (attempt := self.attempt):
            return None
        typed: dict[Role, Sequence[int]] = {}
        scored: dict[Role, Thrown] = {}
        for field, pool in ((DICE, attempt.pool), (OPP_DICE, attempt.against)):
            if pool and (faces := self.ask.given.get(field.name)):
                typed[pool.role], scored[pool.role] = faces, score(pool, faces, field)
        if not (typed or rolled or d10):
            return None
        table, waiting = Table(rolled, d10, typed), None
        try:
            verdict = attempt.play(table)
            table.finish()
        except Waiting as stop:
            waiting = stop.pool
        main = scored.get("main") or next(
            (t.thrown for t in table.throws if t.pool.role == "main"), None
        )
        if waiting:
            verdict = (
                Verdict(main.outcome, attempt.so_far(main)) if main else Verdict("failure", "")
            )
        throws = table.throws or ([Throw(attempt.pool, main)] if main else [])
        return Result(verdict, throws, main, table.rolled, waiting)

    def figures(self) -> dict[str, Figure]:
        figures = self.answer.values() if self.answer else {}
        if self.result and (main := self.result.main):
            figures["successes"] = Figure("successes", "Main roll’s successes", main.successes)
            figures["outcome"] = Figure("outcome", "Main roll", main.outcome)
        return figures

    def values(self) -> dict[str, Value]:
        return {key: figure.value for key, figure in self.figures().items()}

    def headline(self) -> str:
        if not self.answer:
            return ""
        if self.attempt and not self.answer.own_values_only:
            return f"{words.percent(self.attempt.chance)} {self.answer.headline}"
        return self.answer.headline

    def link_to(self, lead: Lead) -> Link:
        """Where a lead goes, with this table's house rules and the traits that both feats use."""
        if lead.feat == catalog.CUSTOM:
            return Link(f"{self.game.id}/{lead.feat}")
        shared = {field.name for field in self.game.house_rules} | self.game.sheet.keys()
        carried = {name: text for name, text in self.texts.items() if name in shared}
        return self.game.calculator(lead.feat).link(carried | dict(lead.values))

    def warnings(self) -> list[str]:
        unread = self.texts.keys() - self.ask.used.keys()
        ignored = [*self._unknown[:20], *(unread & {NEEDED.name} & self.outline.values().keys())]
        warnings = [warning for name in ignored if (warning := self._near_miss(name))]
        if self.answer and not self.attempt and DICE.name in self.texts:
            warnings.append("No roll is made here, so the dice in the link are not used.")
        return warnings

    def _near_miss(self, name: str) -> str:
        typed = squeezed(name[:40])
        if name.lower().startswith("utm_") or not typed:
            return ""
        if name.strip().lower() in self.outline.values():
            return f"{quoted(name)} is worked out here, not set, so it was ignored."
        from difflib import get_close_matches  # noqa: PLC0415

        known = {squeezed(each): each for each in self.calculator.inputs}
        near = get_close_matches(typed, known, n=1, cutoff=0.75)
        near += [each for each in known if len(typed) >= 3 and each.startswith(typed)]
        return f"{quoted(name)} was ignored. Did you mean “{known[near[0]]}”?" if near else ""

    def helps(self) -> Iterator[Help]:
        """The chance with Willpower, with one more die, and at the next easier difficulty."""
        ask, attempt = self.ask, self.attempt
        if not attempt or DICE_MOD.name not in ask.used or attempt.chance == 1:
            return
        # A difficulty held at its cap comes down only after the excess has.
        held = sum(t.amount for t in attempt.pool.difficulty if t.label.startswith("Held"))
        for label, field, value in (
            ("Spend Willpower", SPEND_WILLPOWER, 1),
            ("One more die", DICE_MOD, ask[DICE_MOD] + 1),
            ("One step easier", DIFFICULTY_MOD, ask[DIFFICULTY_MOD] - 1 + min(0, held)),
        ):
            with suppress(Refusal):  # past its limit
                if (changed := field.read(str(value))) != ask.used[field.name]:
                    better = self.calculator.rule(ask.but({field.name: changed})).attempt
                    yield Help(label, field.name, value, better.chance if better else 0)


def solve(link: str, units: str = "printed") -> Solution:
    """Answer a link, or raise the Refusal that says why not."""
    parsed = Link.read(link)
    solution = Solution(catalog.find(parsed), parsed.pairs, units)
    if solution.problems:
        raise solution.problems[0]
    return solution
