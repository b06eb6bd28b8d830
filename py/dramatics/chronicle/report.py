"""A result as it is told: who, what happened, the dice, and what it does to whom."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from dramatics.attempts.effects import Effect
from dramatics.calculator.game import Game
from dramatics.calculator.playing import Line, Result
from dramatics.calculator.solution import Composite
from dramatics.calculator.turn_order import in_turn
from dramatics.chronicle.throws import Seen, read_throws, seen
from dramatics.dice.roll import Outcome
from dramatics.inputs import words
from dramatics.inputs.places import FOES, MEMBERS, OTHER_SIDE, PLACES, SELF
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.solve import Solution

_OUTCOMES = ("success", "failure", "botch")


class Report(NamedTuple):
    outcome: Outcome | None  # None while it is open, or where nothing was attempted
    text: str
    throws: Sequence[Seen] = ()
    names: Mapping[str, str] = {}  # by place
    lines: Sequence[Line] = ()  # each member's, in a party
    cost: Sequence[Effect] = ()
    effects: Sequence[Effect] = ()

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
        return cls(outcome, result.verdict.text, throws, names, lines, result.cost, result.effects)

    @classmethod
    def read(cls, record: Record) -> Report:
        names = typed(record.get("names", {}), dict, len(PLACES))
        lines = [typed(line, dict) for line in typed(record.get("lines", []), list, len(MEMBERS))]
        return cls(
            _outcome(record),
            typed(record.get("text", ""), str, 2000),
            read_throws(record.get("throws")),
            {who: typed(name, str, 200) for who, name in names.items()},
            [Line(_text(e, "who"), _text(e, "name"), _outcome(e), _text(e, "text")) for e in lines],
            _effects(record.get("cost", [])),
            _effects(record.get("effects", [])),
        )

    def record(self) -> Record:
        listed = {
            "throws": [throw.record() for throw in self.throws],
            "lines": [line._asdict() for line in self.lines],
            "cost": [effect._asdict() for effect in self.cost],
            "effects": [effect._asdict() for effect in self.effects],
        }
        record = {"outcome": self.outcome, "text": self.text, "names": dict(self.names), **listed}
        return {key: value for key, value in record.items() if value or key == "throws"}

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


def _outcome(record: Record) -> Outcome | None:
    return cast(Outcome, record["outcome"]) if record.get("outcome") in _OUTCOMES else None


def _text(record: Record, key: str) -> str:
    return typed(record.get(key), str, 2000)


def _effects(records: object) -> tuple[Effect, ...]:
    effects = []
    for record in typed(records, list, 100):
        if not 0 <= (amount := typed(typed(record, dict).get("amount"), int)) <= 10_000:
            raise Refusal("One of its effects is damaged.")
        track, kind, who = (_text(record, key) for key in ("track", "type", "who"))
        effects.append(Effect(track, kind, amount, who))
    return tuple(effects)
