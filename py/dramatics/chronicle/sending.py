"""A character in a link: her id, a snapshot, its clock, moves and shown notes, but no history."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, experience, notes, own_systems
from dramatics.chronicle.characters import AWAY, CHARACTERS, PARTY
from dramatics.chronicle.journal.entries import Change, text_of
from dramatics.chronicle.journal.folding import AS_OF, BINNED, backdate, read_clock
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.replay import PlacedChange, steps
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.chronicle.notes import SentNote
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.codec import custom, decode, encode, limit, stored
from dramatics.inputs.link import LONGEST_LINK, Link
from dramatics.inputs.records import LARGEST_UNPACKED, Record, pack, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.systems import System

MOST_MOVES = 100
_LONGEST_PACKED = LONGEST_LINK - 500  # which leaves room for the site's address
SENT_AS = "sent_as"  # on a character who had another id in the links that have updated her
_NOT_HER_SHEET = {PARTY, AWAY, BINNED, SENT_AS}


@stored
class _Beside(NamedTuple):
    """What her link has beside her sheet. `Sent` says what each means."""

    clock: Annotated[int, custom(read_clock)]
    made: Annotated[int, custom(read_clock)] = 0
    moves: Annotated[Sequence[Record], limit(MOST_MOVES)] = ()
    removed: Sequence[str] = ()
    shown_notes: Sequence[SentNote] = ()


def _last_step(journal: Journal, key: str) -> PlacedChange | None:
    """Find the last change to her sheet."""
    subject = CHARACTERS.name, key
    for step in reversed(steps(subject, journal.history(*subject))):
        if step.change.do != "set" or not step.change.data.keys() <= _NOT_HER_SHEET:
            return step
    return None


def _age(step: PlacedChange) -> int:
    """Tell when a change was made, by the clock of whoever made it."""
    for change in step.entry.changes:
        hers = change.subject == step.change.subject
        if hers and change.do != "touch" and AS_OF in change.data:
            return read_clock(change.data[AS_OF])
    return step.entry.clock


def character_link(journal: Journal, character: Character) -> Link:
    last = _last_step(journal, character.id)
    clock, made = (_age(last), last.clock) if last else (0, 0)
    moves = [move.record() for move in own_systems.owned_by(journal, character)]
    removed = own_systems.taken_from(journal, character.id)[-MOST_MOVES:]
    shown = [SentNote(note.id, note.text) for note in notes.shown(journal, character.id)]
    record = character.record() | encode(
        _Beside(clock, made if made != clock else 0, moves, removed, shown[::-1])
    )
    packed = pack(record)
    if shown and (len(packed) > _LONGEST_PACKED or len(text_of(record)) > LARGEST_UNPACKED):
        raise Refusal(f"{character.name}’s shown notes are too long for a link. Show fewer.")
    return Link.to("characters", {"character": packed})


class Sent(NamedTuple):
    character: Character
    clock: int  # of her last change, on whichever phone that was made
    made: int  # where that change counts in the sender's journal
    moves: Sequence[System]  # her own
    removed: Sequence[str]  # the ids of moves that she no longer has
    shown_notes: Sequence[SentNote] = ()

    @classmethod
    def unpacked(cls, packed: str) -> Sent:
        try:
            record = unpack(packed)
            character = Character.read(record)
            beside = decode(_Beside, record)
            moves = [System.read(move | {"game": character.game}) for move in beside.moves]
        except Refusal as refusal:
            raise refusal.within("The character in this link cannot be read.") from None
        if characters.is_extra(character.id):
            character = character._replace(id="")
        made = beside.made or beside.clock
        return cls(character, beside.clock, made, moves, beside.removed, beside.shown_notes)

    def mine(self, journal: Journal) -> Character | None:
        """Whom she is a version of: by her id, which outlasts a rename, or else by name."""
        sent, records = self.character, CHARACTERS.records(journal)
        roster = characters.roster(journal, sent.game)
        # At a table, a deleted foe's link must not put his sheet on a namesake whom players see.
        known = journal.records(CHARACTERS.name).get(sent.id)
        if journal.seat and known and not known.get(PARTY):
            roster = [sheet for sheet in roster if not records[sheet.id].get(PARTY)]
        ways = (
            [each for each in roster if each.id == sent.id],
            [each for each in roster if records[each.id].get(SENT_AS) == sent.id],
            [each for each in roster if each._replace(id=sent.id) == sent],
            [each for each in roster if each.name == sent.name],
        )
        return next((found[0] for found in ways if found), None)

    def is_older(self, journal: Journal, mine: Character) -> bool:
        last = _last_step(journal, mine.id)
        return last is not None and 0 < self.clock < _age(last)

    def her_moves(self, journal: Journal, key: str) -> list[Change]:
        return [
            own_systems.putting(each) for each in own_systems.news_for(journal, key, self.moves)
        ]

    def belongings(self, journal: Journal, key: str) -> list[Change]:
        """Give the changes that keep those of her moves and notes that are new here."""
        return [*self.her_moves(journal, key), *notes.receiving(journal, key, self.shown_notes)]

    def dropped_moves(self, journal: Journal, mine: Character) -> list[System]:
        return own_systems.dropped(journal, mine, self.moves, self.removed)

    def _origin(self, key: str) -> Record:
        """Give what her record keeps of the link."""
        other_id = self.character.id if self.character.id != key else ""
        return {
            name: value for name, value in {SENT_AS: other_id, AS_OF: self.clock}.items() if value
        }

    def _snapshot(self, journal: Journal, key: str, beside: Record) -> list[Change]:
        journal.next_clock(after=max(self.clock, self.made))
        record = self.character.record() | beside | self._origin(key)
        return backdate(CHARACTERS.put(key, record), self.made)

    def keep(self, journal: Journal, key: str) -> None:
        """Add her to the roster, under an id that is free."""
        new = self.character
        joins = characters.joins_unasked(journal) and characters.has_room(journal, new.game)
        changes = [*self._snapshot(journal, key, {PARTY: joins}), *self.belongings(journal, key)]
        journal.change(*changes, what=f"{new.name} joins the roster.", kind="note")

    def wanted(self, journal: Journal, mine: Character) -> Character:
        """Give what an update would make of her."""
        return experience.as_allowed(journal, mine, self.character._replace(id=mine.id))

    def _updating(self, journal: Journal, mine: Character) -> list[Change]:
        """List the changes that make her sheet here the link's."""
        wanted = self.wanted(journal, mine)
        # Players at a live table have too little of her past to fold a snapshot into it.
        if journal.seat or not self.made or self.character.id != mine.id:
            journal.next_clock(after=self.clock)
            origin = CHARACTERS.set(mine.id, **self._origin(mine.id))
            return [*changes_between(mine, wanted), origin]
        # The sender's own entries may yet come in a restore, and must not count twice. So the
        # snapshot goes where they end, and what has happened here since then is taken back.
        here = CHARACTERS.record(journal, mine.id) or {}
        beside = {name: value for name, value in here.items() if name in _NOT_HER_SHEET}
        snapshot = self._snapshot(journal, mine.id, beside)
        record = journal.folded_with((CHARACTERS.name, mine.id), journal.draft(*snapshot))
        # The snapshot is listed last, for a release that folds it where it stands.
        return [*changes_between(Character.read(record or {}), wanted), *snapshot]

    def update(self, journal: Journal, mine: Character) -> str:
        """Make her as the link has her, with her moves. Gives the entry's id."""
        binned = {BINNED: journal.host.now()}
        return journal.change(
            *self._updating(journal, mine),
            *self.belongings(journal, mine.id),
            *(SYSTEMS.set(move.id, **binned) for move in self.dropped_moves(journal, mine)),
            what=f"{mine.name} is updated from a link.",
        ).id
