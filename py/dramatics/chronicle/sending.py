"""A character in a link: her id, a snapshot, its clock and her own moves, and never her history."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, own_systems
from dramatics.chronicle.characters import AWAY, CHARACTERS, PARTY
from dramatics.chronicle.clocks import backdate, read_clock
from dramatics.inputs.link import Link
from dramatics.inputs.records import pack, typed, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.journal.entries import Change
from dramatics.journal.folding import AS_OF, BINNED, Step, steps
from dramatics.journal.journal import Journal
from dramatics.systems import System

MOST_MOVES = 100
SENT_AS = "sent_as"  # on a character who had another id in the links that have updated her
_NOT_HER_SHEET = {PARTY, AWAY, BINNED, SENT_AS}


def _last_step(journal: Journal, key: str) -> Step | None:
    """Find the last change to her sheet."""
    subject = CHARACTERS.name, key
    for step in reversed(steps(subject, journal.history(*subject))):
        if step.change.do != "set" or not step.change.data.keys() <= _NOT_HER_SHEET:
            return step
    return None


def clock_of(journal: Journal, key: str) -> int:
    """Tell when she last changed, by the clock of whoever changed her."""
    step = _last_step(journal, key)
    return read_clock(step.change.data.get(AS_OF)) or step.entry.clock if step else 0


def character_link(journal: Journal, character: Character) -> Link:
    clock = clock_of(journal, character.id)
    moves = [each.record() for each in own_systems.owned_by(journal, character)]
    record = character.record() | {"clock": clock} | ({"moves": moves} if moves else {})
    return Link.to("characters", {"character": pack(record)})


class Sent(NamedTuple):
    character: Character
    clock: int
    moves: Sequence[System] = ()  # her own

    @classmethod
    def unpacked(cls, packed: str) -> Sent:
        try:
            record = unpack(packed)
            character = Character.read(record)
            moves = [
                System.read(typed(each, dict) | {"game": character.game})
                for each in typed(record.get("moves", []), list, MOST_MOVES)
            ]
        except Refusal as refusal:
            raise refusal.within("The character in this link cannot be read.") from None
        if characters.is_extra(character.id):
            character = character._replace(id="")
        return cls(character, read_clock(record.get("clock")), moves)

    def mine(self, journal: Journal) -> Character | None:
        """Whom she is a version of: by her id, which outlasts a rename, or else by name."""
        sent, records = self.character, CHARACTERS.records(journal)
        roster = characters.roster(journal, sent.game)
        ways = (
            [each for each in roster if each.id == sent.id],
            [each for each in roster if records[each.id].get(SENT_AS) == sent.id],
            [each for each in roster if each._replace(id=sent.id) == sent],
            [each for each in roster if each.name == sent.name],
        )
        return next((found[0] for found in ways if found), None)

    def is_older(self, journal: Journal, mine: Character) -> bool:
        return 0 < self.clock < clock_of(journal, mine.id)

    def her_moves(self, journal: Journal, key: str) -> list[Change]:
        return [
            own_systems.putting(each) for each in own_systems.news_for(journal, key, self.moves)
        ]

    def put(self, journal: Journal, key: str, what: str, kind: str = "change") -> str:
        """Make her the character of this id. Gives the entry's."""
        here = CHARACTERS.record(journal, key) or {
            PARTY: characters.joins_unasked(journal)
            and characters.has_room(journal, self.character.game)
        }
        beside = {name: value for name, value in here.items() if name in _NOT_HER_SHEET}
        if self.character.id not in ("", key):
            beside[SENT_AS] = self.character.id
        if self.clock:
            beside[AS_OF] = self.clock
            journal.next_clock(after=self.clock)
        change = CHARACTERS.put(key, self.character.record() | beside)
        changes = backdate(change, self.clock) if kind == "note" else [change]
        return journal.change(*changes, *self.her_moves(journal, key), what=what, kind=kind).id
