"""The one way to roll: prepare from the sheets as they are now, then throw, pay and log."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.attempts.table import LONGEST_SHARED_ROLL, NO_DICE, Table
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.moves import IN_USE
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Result
from dramatics.calculator.solution import Solution
from dramatics.chronicle import consequences, rolls
from dramatics.chronicle.cast import Cast, sources_of
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.consequences import COST, EFFECTS
from dramatics.chronicle.journal.entries import TABLE, Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.readiness import Obstacle, cannot_pay, first_cost, lacks, unmet_wishes
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.chronicle.sources import Owners, Sources, Texts
from dramatics.dice.roll import D10
from dramatics.inputs.common import DICE, NOTE, OPP_DICE, ROLLED
from dramatics.inputs.places import HELPING, MEMBERS
from dramatics.inputs.refusal import Refusal


class Prepared(NamedTuple):
    """A roll before the dice: its answer, who is in it, and where each input came from."""

    solution: Solution
    cast: Cast
    sources: Sources
    also_costs: Sequence[Effect] = ()  # beyond what its calculator knows of, as in a fight

    def obstacle(self, members: Sequence[Member] = ()) -> Refusal | None:
        """Say what stands in the way. `members` are as a scene has left them."""
        solution = self.solution
        if solution.problems:
            return solution.problems[0]
        return self._sheets_obstacle(members) or (
            Refusal(solution.barred) if solution.barred else None
        )

    def _sheets_obstacle(self, members: Sequence[Member]) -> Obstacle | None:
        cast, solution = self.cast, self.solution
        for who, key in cast.deleted.items():
            if who not in HELPING:
                binned = CHARACTERS.get(cast.journal, key, binned=True)
                name = binned.name if binned else "Someone in this roll"
                return Obstacle(key, f"{name} has been deleted.")
        if solution.calculator.has_sides:  # in a whole fight, the down are simply down
            return None
        cost = [*first_cost(members or solution.members), *self.also_costs]
        if not members:  # in a scene's later rounds, Willpower runs out by the rules
            cost += unmet_wishes(solution.members)
        for who, character in cast.playing.items():
            unable = who in MEMBERS and (cast.why_not(character) or lacks(character, solution))
            why = unable or cannot_pay(character, [part for part in cost if part.who == who])
            if why:
                return Obstacle(character.id, f"{character.name} {why}.")
        return None

    def check(self, members: Sequence[Member] = ()) -> None:
        obstacle = self.obstacle(members)
        if obstacle:
            raise obstacle

    @property
    def hopeless(self) -> str:
        """Why there is nothing to try, where it has no dice and no chance."""
        outline = self.solution.outline
        return f"{outline.headline}." if not self.solution.rolls and outline.chance == 0 else ""

    def throw(self, d10: D10 | None, *, longest: int = 0) -> Prepared:
        """Check it, and throw whatever dice its link does not have yet."""
        self.check()
        return self.unchecked_throw(d10, longest=longest)

    def unchecked_throw(self, d10: D10 | None, *, longest: int = 0) -> Prepared:
        """Throw a roll that has been allowed already, as one is whose dice are being corrected."""
        solution = self.solution
        result = solution.play(solution.texts.get(ROLLED.name, ""), d10) or solution.throw(Table())
        return self.showing(result, longest=longest)

    def showing(self, result: Result, *, longest: int = 0) -> Prepared:
        """Put these dice on the table, and into its link unless there are too many to share."""
        solution = self.solution.showing(result)
        typed = solution.texts.keys() & {DICE.name, OPP_DICE.name}
        fits = len(result.rolled) <= (longest or LONGEST_SHARED_ROLL)
        if solution.rolls and (result.rolled or not typed) and fits:
            solution = solution.noting({ROLLED.name: result.rolled or NO_DICE})
        return self._replace(solution=solution)

    def heading(self, headline: str = "") -> str:
        """Its words in the log."""
        solution = self.solution
        note, title = solution.ask.given.get(NOTE.name), solution.calculator.title
        return f"{f'{title} ({note})' if note else title}: {headline or solution.headline()}"

    def as_roll(self, key: str, report: Report | None = None, what: str = "") -> LoggedRoll:
        """Make the roll that the journal keeps. By default it tells of the dice on the table."""
        solution, calculator = self.solution, self.solution.calculator
        if report is None:
            assert solution.result
            report = Report.of(solution, solution.result)
        by_hand = {n: text for n, text in self.sources.typed.items() if calculator.field(n)}
        link, owners = str(calculator.link(solution.texts)), self.sources.owners
        return LoggedRoll(key, report, self.cast.chosen, what, link, by_hand, owners=owners)


def prepare(
    journal: Journal,
    calculator: Calculator,
    given: Texts,
    cast: Texts,
    *,
    start: Texts | None = None,
    owners: Owners | None = None,
    units: str = "printed",
    solve: Callable[..., Solution] = Solution,
) -> Prepared:
    """Fill a calculator from `start`, the table's rules, the sheets of `cast`, and then `given`."""
    people = Cast(journal, calculator, cast)
    sources = people.sources(given, start or {}, owners or {})
    solution = solve(calculator, calculator.link(sources.texts()).pairs, units)
    return Prepared(solution, people, sources)


def as_it_is(solution: Solution, journal: Journal, cast: Texts | None = None) -> Prepared:
    """Prepare inputs that are settled. The sheets of `cast` allow it and pay, but fill none."""
    people = Cast(journal, solution.calculator, cast or {})
    sheets = people.fill(solution.texts)
    return Prepared(
        solution, people, sources_of(journal, solution.calculator, solution.texts, sheets)
    )


def commit(
    journal: Journal,
    roll: LoggedRoll,
    *changes: Change,
    applied: bool = False,
    audience: str = TABLE,
    of: str = "",
    payers: Mapping[str, str] | None = None,
) -> list[Entry]:
    """Draft the entries that log a roll and pay for it, to be written together.

    Its effects wait for Apply unless it is `applied`; the mark of a power that now lasts never
    does. `changes` are undone with the roll. `payers`, by place, are by default its whole cast.
    """
    only_marks = not roll.scene and all(effect.track == IN_USE for effect in roll.report.effects)
    kinds = (COST, EFFECTS) if applied or only_marks else (COST,)
    paying = roll if payers is None else roll._replace(cast=payers)
    return [
        *rolls.logging(journal, roll, *changes, of=of, audience=audience),
        *consequences.putting_on(journal, paying, *kinds),
    ]
