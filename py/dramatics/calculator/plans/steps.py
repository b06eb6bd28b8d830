"""The steps of a plan: each one's chance, and throwing them in turn."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod
from typing import Any

from dramatics.attempts.effects import Effect, summed
from dramatics.attempts.ending import Verdict
from dramatics.attempts.pool import Pool
from dramatics.attempts.slices import Work
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer
from dramatics.calculator.party import Member, party_figures
from dramatics.calculator.playing import Line, Result
from dramatics.calculator.solution import Solution
from dramatics.dice.roll import Outcome, Thrown
from dramatics.dice.spread import hedged
from dramatics.inputs.common import NAME, NOTE
from dramatics.inputs.kinds import OPP, Choice
from dramatics.inputs.places import MEMBERS, OTHER_SIDE, SELF
from dramatics.inputs.refusal import Refusal

ENOUGH = Choice("enough", "Who must make it", {"all": "Everyone", "any": "Anyone"})


def has_chance(answer: Answer) -> bool:
    """Without weighing it, which may take long."""
    return answer.chance is not None or bool(answer.attempt and not answer.own_values_only)


class Step:
    """With `anyone`, one member's success is enough."""

    def __init__(self, solution: Solution, *, anyone: bool = False) -> None:
        if solution.problems:
            raise solution.problems[0]
        if not has_chance(solution.outline):
            raise Refusal(f"{solution.calculator.title} has no chance of success to plan on.")
        self.solution = solution
        self.anyone = anyone

    @cached_property
    def chance(self) -> float:
        return self.chance_with(self.solution.members)

    @property
    def unfinished(self) -> Work[Any] | None:
        """A fight's odds take long, and can be worked out a little at a time."""
        attempt = self.solution.attempt
        return attempt.unfinished if attempt else None

    @property
    def title(self) -> str:
        return str(self.solution.ask.given.get(NOTE.name) or self.solution.title)

    @property
    def joint(self) -> bool:
        """Whether a party tries it, and has odds together."""
        several = len(self.solution.members) > 1
        return several and self.solution.calculator.together in ("each", "until one")

    @property
    def caveat(self) -> str:
        """Where playing it is easier than the event that its chance measures."""
        members, together = self.solution.members, self.solution.calculator.together
        if len(members) > 1 and together == "race":
            return f"This chance is for {members[0].title} alone. In play, anyone’s catch counts."
        if len(members) > 1 and together == "until one" and not self.anyone:
            return "This chance is that everyone would succeed. In play, the first success counts."
        return ""

    def chance_with(self, members: Sequence[Member]) -> float:
        if not self.joint:
            return members[0].answer.odds() or 0
        figures = {each.key: each.value for each in party_figures(members, joint=True)}
        return float(figures["any" if self.anyone else "all"] or 0)

    def outcome(self, outcomes: Sequence[Outcome | None]) -> Outcome:
        """How it went, from how it went for each member."""
        outline = self.solution.outline
        if outline.own_values_only:  # its dice are only the consequence
            return "success" if outline.odds() else "failure"
        ends_at_one = self.solution.calculator.together in ("until one", "race")
        made = [each == "success" for each in outcomes]
        if any(made) if self.anyone or ends_at_one else all(made):
            return "success"
        return "botch" if "botch" in outcomes else "failure"


def in_a_row(chances: Sequence[float]) -> float:
    certain = all(chance == 1 for chance in chances)
    return hedged(prod(chances), possible=all(chances), certain=certain)


def weakest(chances: Sequence[float]) -> int:
    """Its index. Chances that differ only by rounding are equal, and then it is the first."""
    least = min(chances) * (1 + 1e-12)
    return next(index for index, chance in enumerate(chances) if chance <= least)


def places(steps: Sequence[Step]) -> tuple[list[dict[str, str]], dict[str, str]]:
    """A place in the plan for each step's own, and who holds it: one name is one person."""
    names: dict[str, str] = {}
    seats = []
    for step in steps:
        seat: dict[str, str] = {}
        for member in step.solution.members:
            hers = (who for who, name in names.items() if name == member.name)
            free = (who for who in (member.who, *MEMBERS) if who not in names)
            open_to_her = (who for who in (*hers, *free) if who not in seat.values())
            seat[member.who] = next(open_to_her, member.who)
            names.setdefault(seat[member.who], member.name)
        seats.append(seat)
    opponents = {str(step.solution.ask.given.get(OPP + NAME.name, "")) for step in steps} - {""}
    if len(opponents) == 1:
        names[OTHER_SIDE] = opponents.pop()
    return seats, {who: name for who, name in names.items() if name}


class _Turn(Table):
    """One step's share of the table's dice."""

    def __init__(self, table: Table, seat: Mapping[str, str]) -> None:
        super().__init__()
        self.table = table
        self.seat = seat

    def throw(self, pool: Pool) -> Thrown:
        thrown = self.table.throw(pool._replace(who=self.seat.get(pool.who, pool.who)))
        self.throws.append(self.table.throws[-1]._replace(pool=pool))
        return thrown

    def remark(self, text: str) -> None:
        self.table.remark(text)

    def moved(self, effects: Sequence[Effect]) -> list[Effect]:
        return [each._replace(who=self.seat.get(each.who, each.who)) for each in effects]


def throw_in_turn(steps: Sequence[Step], table: Table) -> Result:
    """Play each step, and stop at the first that fails."""
    cost: list[Effect] = []
    effects: list[Effect] = []
    verdict, waiting = Verdict("success", "The plan works."), None
    for number, (step, seat) in enumerate(zip(steps, places(steps)[0], strict=True), 1):
        solution, turn = step.solution, _Turn(table, seat)
        if solution.barred:
            raise Refusal(f"Step {number}: {solution.barred}")
        result = solution.throw(turn)
        cost += turn.moved(result.cost)
        effects += turn.moved(result.effects)
        if waiting := result.waiting:
            verdict = Verdict("failure", f"Step {number} ({step.title}) is still in play.")
            break
        if (outcome := step.outcome([line.outcome for line in result.lines])) != "success":
            text = f"It stops at step {number} ({step.title}). {result.verdict.text}"
            verdict = Verdict(outcome, text)
            break
    if not waiting:
        table.finish()
    line = Line(SELF, "", None if waiting else verdict.outcome, verdict.text)
    return Result(
        verdict,
        table.throws,
        None,
        table.rolled,
        waiting,
        not waiting,
        [line],
        summed(cost),
        tuple(effects),
    )
