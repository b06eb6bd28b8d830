"""How a fight stands: a pure function of its moves and the sheets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import (
    ACTED,
    ATTACK,
    EXTRA_USED,
    FOES,
    PARTY,
    SIDES,
    WAITED,
    Fighter,
    Intent,
    Mark,
)
from dramatics.calculator.combat.rules import Combat
from dramatics.calculator.states import tag_of
from dramatics.chronicle.fighting.moves import FLED, REMOVED, FightMove, Rank
from dramatics.inputs.common import NAME

RELIED_ON = "Later steps rest on that one, so undo them first."
_UNRANKED = (-1000, 0)


def by_initiative(ranks: Mapping[str, Rank], sides: Mapping[str, str]) -> list[str]:
    """Put ids in order. A tie goes to the party, and then to whoever is earlier in `sides`."""
    ranked = (who for who in sides if who in ranks)
    return sorted(ranked, key=lambda who: (ranks[who], sides[who] != FOES), reverse=True)


class Notes:
    """All that the moves say, before any sheet is looked at."""

    def __init__(self, moves: Sequence[FightMove]) -> None:
        self.round = max((move.round for move in moves), default=0)
        self.ended = False
        self.sides: dict[str, str] = {}  # the last that each was on
        self.gone: dict[str, str] = {}
        self.order: list[str] = []
        self.ranks: dict[str, Rank] = {}
        self.marks: dict[str, list[Mark]] = {}
        self.usual: dict[str, Intent] = {}
        self._taken: list[FightMove] = []
        for move in moves:
            self._take(move)

    def caught_up(self, moves: Sequence[FightMove]) -> Notes:
        """Give these with the new moves taken, or fresh ones after an undo or in a new round."""
        old, new = list(moves[: len(self._taken)]), moves[len(self._taken) :]
        if not old or old != self._taken or any(move.round > self.round for move in new):
            return Notes(moves)
        for move in new:
            self._take(move)
        return self

    def _take(self, move: FightMove) -> None:
        self._taken.append(move)
        self.ended |= move.ends
        for who, side in move.sides.items():
            if side not in SIDES:
                self.gone[who] = side
                continue
            if who not in self.sides:
                self.order.append(who)
            self.sides[who] = side
            self.gone.pop(who, None)
        if move.ranks:
            self._rank(move)
        if move.order:
            named = [who for who in dict.fromkeys(move.order) if who in self.sides]
            self.order = [*named, *(who for who in self.order if who not in named)]
        for mark in move.marks:
            self._mark(mark, self.round - move.round)
        if move.intent and move.intent.deed == ATTACK:
            self.usual[move.intent.who] = move.intent

    def _rank(self, move: FightMove) -> None:
        """Each goes before the first who is slower."""
        self.ranks = {**(self.ranks if move.sides else {}), **move.ranks}  # or it is a new roll
        self.order = [who for who in self.order if who not in move.ranks]
        placed = by_initiative(move.ranks, self.sides)
        if not self.order:  # a new roll for everyone, as each round has
            self.order = placed
            return
        for who in placed:
            ranks = (self.ranks.get(other, _UNRANKED) for other in self.order)
            slower = (at for at, rank in enumerate(ranks) if rank < move.ranks[who])
            self.order.insert(next(slower, len(self.order)), who)

    def _mark(self, mark: Mark, age: int) -> None:
        if not mark.amount:
            hers = self.marks.get(mark.who, [])
            self.marks[mark.who] = [each for each in hers if each.name != mark.name]
        elif not mark.lasts or mark.starts + mark.lasts > age:
            now = mark._replace(starts=mark.starts - age) if age else mark
            self.marks.setdefault(mark.who, []).append(now)


def _named_apart(sheets: Sequence[Character]) -> dict[str, Character]:
    """Give these by id. Whoever has an earlier one's name gains a number, in the fight only."""
    taken, seen, named = {sheet.name.casefold() for sheet in sheets}, set(), {}
    for sheet in sheets:
        name = sheet.name
        if name.casefold() in seen:
            numbered = (f"{name[: NAME.longest - 5]} ({number})" for number in count(2))
            name = next(free for free in numbered if free.casefold() not in taken)
            taken.add(name.casefold())
        seen.add(name.casefold())
        named[sheet.id] = sheet if name == sheet.name else sheet._replace(name=name)
    return named


class Fight:
    _last_notes = Notes(())  # a tap adds one move to hundreds

    def __init__(
        self,
        key: str,
        name: str,
        moves: Sequence[FightMove],
        rules: Combat,
        sheet: Callable[[str], Character | None],
    ) -> None:
        self.id, self.name, self.moves, self.rules = key, name, moves, rules
        notes = Fight._last_notes = Fight._last_notes.caught_up(moves)
        self.round, self.ended = notes.round, notes.ended
        self.joined = list(notes.sides)
        self.fighters: dict[str, Fighter] = {}  # in the order of acting
        self.fled: dict[str, Fighter] = {}
        self.in_marks: dict[Mark, Effect] | None = None  # see earlier.py
        sheets = (sheet(who) for who in notes.sides if notes.gone.get(who) != REMOVED)
        named = _named_apart([found for found in sheets if found and found.game == rules.game_id])
        for who in filter(named.__contains__, notes.order):
            marks, rank = tuple(notes.marks.get(who, ())), notes.ranks.get(who)
            usual, total = notes.usual.get(who), rank[0] if rank else None
            here = self.fled if notes.gone.get(who) == FLED else self.fighters
            here[who] = Fighter(named[who], notes.sides[who], marks, usual, total)
        self.standing = {who for who, fighter in self.fighters.items() if not rules.out(fighter)}
        for who, fighter in self.fighters.items():
            if not fighter.sheet.lasting:
                continue
            if tags := {state.by.tag for state in fighter.sheet.states() if state.by}:
                doers = {tag_of(other): other for other in self.fighters if tag_of(other) in tags}
                self.fighters[who] = fighter._replace(doers=doers)

    def side(self, side: str) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.side == side]

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        """Those who are standing."""
        others = self.side(FOES if fighter.side == PARTY else PARTY)
        return [each for each in others if each.id in self.standing]

    @cached_property
    def winner(self) -> str:
        """The side that is left, if only one is."""
        left = {self.fighters[who].side for who in self.standing}
        return left.pop() if self.round and len(left) == 1 else ""

    def actions_left(self, fighter: Fighter) -> tuple[int, int]:
        """Her own, and extra ones."""
        if not self.round or fighter.id not in self.standing or self.rules.idle(fighter):
            return 0, 0
        return fighter.own_left, fighter.extra_left

    @cached_property
    def up(self) -> Fighter | None:
        return None if self.ended else self.first_of(self.fighters.values())

    def first_of(self, fighters: Iterable[Fighter]) -> Fighter | None:
        """Everyone's first action comes first, then what is left of splits, then extra actions."""
        turns = {}
        for place, each in enumerate(fighters):
            own, extra = self.actions_left(each)
            if own and not (each.has(ACTED) or each.has(WAITED)):
                return each
            if own:
                turns[0, each.has(ACTED) + each.has(WAITED), place] = each
            elif extra:
                turns[1, each.has(EXTRA_USED), place] = each
        return turns[min(turns)] if turns else None

    @cached_property
    def relied_on(self) -> set[str]:
        """The ids of moves that later ones rest on: someone's joining, and a round's beginning."""
        found, joined, latest, beginning = set(), dict[str, str](), 0, ""
        for move in self.moves:
            found |= {joined[who] for who in move.people if who in joined} | {beginning}
            joined = dict.fromkeys(move.sides, move.id) | joined
            if move.round > latest:
                latest, beginning = move.round, move.id
        return found - {""}

    def defences(self, intent: Intent) -> dict[str, str]:
        """What its target could do about it, if it is an attack that can be made."""
        attacker, target = self.fighters[intent.who], self.fighters.get(intent.target)
        if target and intent.deed == ATTACK and self.rules.can_use(attacker, intent.weapon):
            return self.rules.defences(target, intent.weapon)
        return {}

    def defended(self, intent: Intent) -> Intent:
        """A target who is defending all round does so as she last did, if she can."""
        target = self.fighters.get(intent.target)
        if not (target and self.rules.defending(target) and (offered := self.defences(intent))):
            return intent
        hers = (m.intent for m in self.moves[::-1] if m.intent and m.intent.target == target.id)
        liked = (intent.defence, *(each.defence for each in hers), *offered)
        return intent._replace(defence=next((each for each in liked if each in offered), ""))

    def ready(self, fighter: Fighter) -> Intent:
        """Her usual attack: the weapon in hand, at her last target if that one still stands."""
        enemies = [each.id for each in self.enemies(fighter)]
        target = enemies[0] if len(enemies) == 1 else ""
        if fighter.usual and fighter.usual.target in enemies:
            target = fighter.usual.target
        weapon, inputs = self.rules.kept_by(fighter)
        return Intent(fighter.id, ATTACK, target, weapon, inputs=inputs)
