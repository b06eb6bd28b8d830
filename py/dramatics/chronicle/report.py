"""A result as it is told: who, what happened, the dice, and what it does to whom."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, NamedTuple

from dramatics.attempts.effects import Effect, Told
from dramatics.calculator.game import Game
from dramatics.calculator.playing import KnownOutcome, Line, Result
from dramatics.calculator.solution import Composite
from dramatics.calculator.turn_order import in_turn
from dramatics.chronicle.throws import MOST_THROWS_KEPT, Seen, seen
from dramatics.inputs import words
from dramatics.inputs.codec import REQUIRED, limit, stored, then
from dramatics.inputs.places import FOES, MEMBERS, OTHER_SIDE, PLACES, SELF
from dramatics.solve import Solution

_Name = Annotated[str, limit(200)]
_Effects = Annotated[Sequence[Effect], limit(100), then(tuple)]


@stored
class Report(NamedTuple):
    outcome: KnownOutcome = None  # None while it is open, or where nothing was attempted
    text: Told = ""
    names: Annotated[Mapping[str, _Name], limit(len(PLACES))] = {}  # by place
    throws: Annotated[Sequence[Seen], limit(MOST_THROWS_KEPT), REQUIRED] = ()
    lines: Annotated[Sequence[Line], limit(len(MEMBERS))] = ()  # each member's, in a party
    cost: _Effects = ()
    effects: _Effects = ()

    @classmethod
    def of(cls, solution: Solution, result: Result) -> Report:
        names, party = names_in(solution), len(solution.members) > 1
        tested = result.decided and solution.outline.odds() is not None and result.throws
        outcome = result.verdict.outcome if tested else None
        thrown = result.throws
        if solution.takes_turns:
            outcome = None
            thrown = [each for each in thrown if each.pool.roller in in_turn(solution.members)]
        elif party and outcome and solution.calculator.together == "each":
            outcome = "success" if all(e.outcome == "success" for e in result.lines) else None
        rollers = names if party else {OTHER_SIDE: names[OTHER_SIDE]} if OTHER_SIDE in names else {}
        lines = result.lines if party else ()
        if solution.takes_turns:  # a place in the order is neither a success nor a failure
            lines = [each._replace(outcome=None) for each in lines]
        throws = seen(thrown, rollers)
        return cls(outcome, result.verdict.text, names, throws, lines, result.cost, result.effects)

    @property
    def who(self) -> str:
        ours = words.listed([name for who, name in self.names.items() if who not in FOES])
        theirs = words.listed([name for who, name in self.names.items() if who in FOES])
        return f"{ours} against {theirs}" if ours and theirs else ours

    def doings(self, game: Game, effects: Sequence[Effect]) -> dict[str, str]:
        """For each person, a sentence: "Mira spends 1 Willpower and takes 2 bashing."."""
        said: dict[str, list[str]] = {}
        for effect in effects:
            if game.knows(effect):
                said.setdefault(effect.who, []).append(game.track(effect.track).said(effect))
        nameless = {SELF: "The character", OTHER_SIDE: "The other side"}
        return {
            who: f"{self.names.get(who) or nameless.get(who, 'Someone')} {_in_one_breath(parts)}."
            for who, parts in said.items()
        }


def _in_one_breath(parts: Sequence[str]) -> str:
    """A verb is not repeated: "spends 1 Willpower and 2 blood"."""
    said = list(parts[:1])
    for before, part in pairwise(parts):
        verb, _, rest = part.partition(" ")
        said.append(rest if rest[:1].isdigit() and before.startswith(f"{verb} ") else part)
    return words.listed(said)


def names_in(solution: Solution) -> dict[str, str]:
    if isinstance(solution.calculator, Composite):
        return solution.calculator.names(solution.ask)
    party = len(solution.members) > 1
    names = {each.who: each.title if party else each.name for each in solution.members}
    names[OTHER_SIDE] = solution.ask.given.get("opp_name", "")
    return {who: name for who, name in names.items() if name}
