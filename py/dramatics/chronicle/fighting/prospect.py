"""A choice before the dice, with its odds, and what comes of throwing them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from dramatics import catalog
from dramatics.attempts.effects import Effect, done_by, summed
from dramatics.attempts.pool import Pool
from dramatics.attempts.table import Table, Throw, Waiting
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Wounds
from dramatics.calculator.combat.fighters import ATTACK, Intent, Mark
from dramatics.calculator.combat.rules import Upshot
from dramatics.calculator.solution import Solution
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolling import Prepared, prepare
from dramatics.chronicle.throws import seen
from dramatics.dice.roll import D10, Thrown
from dramatics.inputs.common import PARTY, ROLLED
from dramatics.inputs.link import Link
from dramatics.inputs.places import OTHER_SIDE, SELF, prefix_of
from dramatics.inputs.refusal import Refusal

# The screen works out the likely choices between taps, and the tap finds its own here.
_solved = lru_cache(maxsize=32)(Solution)


class Outcome(NamedTuple):
    report: Report
    marks: Sequence[Mark] = ()
    link: str = ""  # to the calculator, with its dice. Empty if none were thrown
    seen: str = ""  # the report's text, less what anyone spent: a foe's is not for players


class Unfinished(NamedTuple):
    """Real dice have run out."""

    throws: Sequence[Throw]
    next: Pool


class _FightTable(Table):
    """More may be thrown once the calculator is done. What is harmless stops short of damage."""

    harmless = False

    def throw(self, pool: Pool) -> Thrown:
        if self.harmless and pool.role == "other":
            raise Waiting(pool)
        return super().throw(pool)

    def finish(self) -> None:
        pass

    @property
    def used(self) -> str:
        return self.rolled[: self._next]


class Prospect:
    """Raises a Refusal for what is impossible. A limit is only a `warning`."""

    def __init__(
        self, journal: Journal, fight: Fight, intent: Intent, units: str = "printed"
    ) -> None:
        rules, target = fight.rules, fight.fighters.get(intent.target)
        if intent.who not in fight.fighters or (intent.target and not target):
            raise Refusal("One of them is no longer in the fight.")
        self.fight, self.fighter = fight, fight.fighters[intent.who]
        if intent.deed == ATTACK:
            intent = self._checked(intent)
        self.intent, self.deed = intent, rules.deed(intent, self.fighter, target)
        self.filled: set[str] = set()  # the inputs that the sheets and the fight have set
        self.prepared = self._prepare(journal, units) if self.deed.feat else None
        self.solution = self.prepared.solution if self.prepared else None
        overspent = rules.overspent(self.deed.cast[SELF], self.price)
        self.warning = self._friendly_fire() or self.deed.warning or overspent

    def _friendly_fire(self) -> str:
        """A target may have changed sides since she was chosen."""
        target = self.fight.fighters.get(self.intent.target)
        if self.intent.deed == ATTACK and target and target.side == self.fighter.side:
            return f"{target.name} is on {self.fighter.name}’s side."
        return ""

    def _checked(self, intent: Intent) -> Intent:
        rules, target = self.fight.rules, self.fight.fighters.get(intent.target)
        weapon = intent.weapon or rules.arms.in_hand(self.fighter.sheet)
        if not rules.can_use(self.fighter, weapon):
            raise Refusal(f"{self.fighter.name} cannot attack with that.")
        if target and intent.defence and intent.defence not in rules.defences(target, weapon):
            raise Refusal(f"{target.name} cannot defend in that way.")
        return intent._replace(weapon=weapon)

    def _prepare(self, journal: Journal, units: str) -> Prepared:
        rules, deed = self.fight.rules, self.deed
        calculator = catalog.find(Link.to(f"{rules.game_id}/{deed.feat}", deed.given))
        by_the_fight = {
            prefix_of(place) + name: text
            for place, fighter in deed.cast.items()
            for name, text in rules.inputs(fighter).items()
        }
        given = {**by_the_fight, **deed.given, **typed_for(calculator, self.intent.inputs)}
        prepared = prepare(journal, calculator, given, self.cast, units=units, solve=_solved)
        self.filled = {*prepared.sources.sheets, *by_the_fight}
        return prepared._replace(also_costs=done_by(SELF, deed.cost))

    @property
    def price(self) -> list[Effect]:
        """What the one who acts must pay, as far as is known before the dice."""
        answer = self.solution.answer if self.solution else None
        pool = answer.attempt.pool if answer and answer.attempt else None
        return [*self.deed.cost, *(answer.cost if answer else ()), *(pool.cost if pool else ())]

    @property
    def rolls(self) -> bool:
        return bool(self.solution and self.solution.rolls)

    @property
    def at_once(self) -> bool:
        """There is nothing more to choose, and nothing to roll."""
        return not (self.intent.aimed or self.rolls)

    @cached_property
    def _refusal(self) -> Refusal | None:
        if not (prepared := self.prepared):
            return None
        return prepared.obstacle() or (Refusal(prepared.hopeless) if prepared.hopeless else None)

    @property
    def obstacle(self) -> str:
        """Why it cannot be done as it is."""
        return self._refusal.shown if self._refusal else ""

    def check(self) -> None:
        if self._refusal:
            raise self._refusal

    @property
    def cast(self) -> dict[str, str]:
        return {place: fighter.id for place, fighter in self.deed.cast.items()}

    @property
    def what(self) -> str:
        return (self.solution and self.solution.outline.title) or self.deed.title

    @property
    def title(self) -> str:
        others = [each for each in self.deed.cast.values() if each.id != self.fighter.id]
        what = self.what
        if self.intent.defence and others:
            defences = self.fight.rules.defences(others[0], self.intent.weapon)
            what += f" ({others[0].name} {defences[self.intent.defence].lower()})"
        return f"{' → '.join(each.name for each in (self.fighter, *others))} · {what}"

    def throw(self, rolled: str = "", d10: D10 | None = None) -> Outcome | Unfinished:
        """With the real dice in `rolled`, and then `d10`."""
        self.check()
        deed, solution = self.deed, self.solution
        names = {place: fighter.name for place, fighter in deed.cast.items()}
        if not solution:
            return self._told(Report(None, deed.text, names, cost=deed.cost, effects=deed.effects))
        table = _FightTable(rolled, d10)
        table.harmless = deed.harmless
        result = solution.throw(table)
        if result.waiting and not (deed.harmless and result.decided):
            return Unfinished(table.throws, result.waiting)
        table.harmless, own = False, table.used
        try:
            upshot = deed.then(result, table) if deed.then else Upshot()
        except Waiting as stop:
            return Unfinished(table.throws, stop.pool)
        report = Report.of(solution, result)._replace(names=names)
        unsaid = [e for e in result.effects if not (result.levels and e.type in Wounds._fields)]
        doings = report.doings(solution.game, [*result.cost, *unsaid]).values()
        # With no dice, the verdict only gives the price, which the doings tell again.
        verdict = "" if doings and not table.throws else result.verdict.text
        report = report._replace(
            text=_sentences(verdict, *doings, upshot.text),
            throws=seen(
                table.throws, {OTHER_SIDE: names.get(OTHER_SIDE, "")} if len(names) > 1 else {}
            ),
            cost=summed([*result.cost, *done_by(SELF, deed.cost)]),
            effects=[*result.effects, *upshot.effects],
        )
        link = solution.calculator.link({**solution.texts, ROLLED.name: own})
        seen_text = _sentences(result.verdict.text, upshot.text)
        return self._told(report, upshot.marks, str(link) if table.throws else "", seen_text)

    def _told(
        self, report: Report, marks: Sequence[Mark] = (), link: str = "", seen_text: str = ""
    ) -> Outcome:
        marks, texts = [*self.deed.marks, *marks], []
        for place, fighter in self.deed.cast.items():
            cost = [each for each in report.cost if each.who == place]
            effects = [each for each in report.effects if each.who == place]
            upshot = self.fight.rules.following(fighter, cost, effects)
            marks += upshot.marks
            texts.append(upshot.text)
        report = report._replace(text=_sentences(report.text, *texts))
        return Outcome(report, marks, link, _sentences(seen_text, *texts))


def typed_for(calculator: Calculator, inputs: Mapping[str, str]) -> dict[str, str]:
    """A choice cannot bring its own dice, nor a party."""
    fields = ((calculator.inputs.get(name), text) for name, text in inputs.items())
    return {f.name: text for f, text in fields if f and f.section != "link" and f is not PARTY}


def _sentences(*texts: str) -> str:
    return " ".join(filter(None, texts))
