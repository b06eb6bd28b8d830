"""A fight in the journal: reading how it stands, and adding a move."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from dramatics.calculator.character import Character
from dramatics.calculator.combat.rules import Combat, combat_of
from dramatics.chronicle import consequences, rolls, settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import earlier
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.powers import powers_of
from dramatics.inputs.codec import decode, decoder, encode
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

T = TypeVar("T")
MOST_REMEMBERED = 2000


class _Reader(Generic[T]):
    """A tap changes one or two records of many, and the journal replaces only those."""

    def __init__(self, read: Callable[[Record], T]) -> None:
        self._read = read
        self._known: dict[int, tuple[Record, T | None]] = {}  # the record keeps its id in use

    def __call__(self, record: Record | None) -> T | None:
        if record is None:
            return None
        if id(record) not in self._known:
            if len(self._known) > MOST_REMEMBERED:
                self._known.clear()
            try:
                self._known[id(record)] = record, self._read(record)
            except Refusal:
                self._known[id(record)] = record, None
        return self._known[id(record)][1]


_move = _Reader(decoder(FightMove))


def rules_in(journal: Journal, game_id: str) -> Combat:
    rules = combat_of(game_id, settings.house_rules(journal, game_id))
    rules.powers_of = partial(powers_of, journal)
    return rules


def find(journal: Journal, fight_id: str) -> Fight | None:
    if not (saved := FIGHTS.get(journal, fight_id)):
        return None
    moves = list(filter(None, map(_move, saved.moves)))
    rules = rules_in(journal, saved.game)

    def stored(who: str) -> Character | None:
        return CHARACTERS.get(journal, who)

    return earlier.as_it_stood(journal, Fight(saved.id, saved.name, moves, rules, stored), stored)


def new_move(journal: Journal, fight: Fight, text: str) -> FightMove:
    """Start a move. In a fight from an earlier release, its states first go on the sheets."""
    if fight.ended:
        raise Refusal("That fight is over.")
    earlier.put_on_the_sheets(journal, fight)
    return FightMove(journal.host.new_id(), fight.round, text)


def adding(fight: Fight, move: FightMove) -> Change:
    record = encode(move)
    decode(FightMove, record)
    return FIGHTS.add(fight.id, "moves", record)


def making(journal: Journal, fight: Fight, move: FightMove, *changes: Change) -> Entry:
    """One entry, so that `changes` are undone with the move."""
    return journal.draft(*changes, adding(fight, move), what=move.text, key=move.id, of=fight.id)


def make(journal: Journal, fight: Fight, move: FightMove, *changes: Change) -> FightMove:
    journal.write(making(journal, fight, move, *changes))
    return move


def undo(journal: Journal, move_id: str) -> None:
    """With whatever it cost and did."""
    if not (roll := rolls.find(journal, move_id)):
        journal.undo(move_id)
    elif not journal.undone(move_id):
        journal.write(consequences.taking_back(journal, roll))
