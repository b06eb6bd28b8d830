"""Which letters' entries belong in the journal. Any two phones with the same letters agree."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from dramatics.chronicle.journal.entries import Change, Entry, Newer
from dramatics.chronicle.journal.folding import CHARACTERS, readable
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import rights
from dramatics.chronicle.live_table.letters import ENTRY, RETOLD, SNAPSHOT, Letter, id_for
from dramatics.chronicle.live_table.seat import tag_of
from dramatics.chronicle.live_table.seating import ENDLESS, Seating
from dramatics.inputs.refusal import Refusal

_LEFT_OUT_IF_EMPTY = dict.fromkeys(("others", "weapons", "in_hand"))  # in format 3


def _merging(entry: Entry) -> Entry:
    """Make a player's whole sheet set only what it has. Format 3 sends one, and lacks fields."""

    def merged(change: Change) -> Change:
        if (change.do, change.shelf) != ("put", CHARACTERS):
            return change
        return change._replace(do="set", data=_LEFT_OUT_IF_EMPTY | change.data)

    return entry._replace(changes=[merged(change) for change in entry.changes])


class Taken(NamedTuple):
    changed: list[Entry]  # what has come into the journal, or gone out of it
    clashes: list[Letter]  # for the Storyteller's phone to rule out


class Intake:
    def __init__(self, journal: Journal, seating: Seating, *, storyteller: bool) -> None:
        self.journal = journal
        self.seating = seating
        self.storyteller = storyteller  # whose journal has her own entries in full
        self.newer: set[str] = set()  # the phones whose entries this release cannot read
        self._entries: dict[Letter, Entry | None] = {}

    def _entry(self, letter: Letter) -> Entry | None:
        """If its author may make it."""
        if letter not in self._entries:
            self._entries[letter] = None  # so that undos which name each other come to nothing
            self._entries[letter] = self._judged(letter)
        return self._entries[letter]

    def _judged(self, letter: Letter) -> Entry | None:
        seating, phone = self.seating, letter.author
        if not seating.counts(letter):
            return None
        try:
            entry = readable(letter.record())
        except Refusal as refusal:
            if isinstance(refusal, Newer):
                self.newer.add(phone)
            return None
        if id_for(entry.id) != letter.id:
            return None
        if phone in seating.storytellers:
            return entry
        plays = seating.plays(phone, letter.number)

        def owns(key: str) -> bool:
            return (found := self.standing(id_for(key))) is not None and found.author == phone

        # An undo cannot be undone, so no chain of them need be followed.
        if letter.kind != ENTRY or not plays or any(map(self._is_undo, entry.undoes)):
            return None
        return _merging(entry) if rights.may_make(entry, phone, plays, owns) else None

    def _is_undo(self, key: str) -> bool:
        return any(
            each.record().get("undoes") for each in self.seating.post.by_id.get(id_for(key), ())
        )

    def standing(self, letter_id: str) -> Letter | None:
        """Of those with one id: the Storyteller's, or else the first to have come."""
        letters = self.seating.post.by_id.get(letter_id, [])
        if len(letters) > 1:
            hers = self.seating.storytellers
            letters = sorted(letters, key=lambda e: (e.author not in hers, e.kind != RETOLD))
        return next(filter(self._entry, letters), None)

    def refused_undos(self) -> set[str]:
        """The ids of those that may yet count, when what they undo has come."""
        refused = (letter for letter, entry in self._entries.items() if not entry)
        return {
            each.id for each in refused if '"undoes"' in each.text and self.seating.counts(each)
        }

    def _is_settled(self, letters: list[Letter], stored: str | None) -> bool:
        """Whether it was taken in before, and nothing has been said against it since."""
        letter, seating = letters[0], self.seating
        if self.storyteller and all(each.kind == SNAPSHOT for each in letters):
            return True
        if len(letters) > 1 or letter.text != stored or not seating.counts(letter):
            return False
        spans = seating.spans.get(letter.author, ())
        doubtful = any(
            span.after < letter.number > span.last for span in spans if span.last < ENDLESS
        )
        plain = '"undoes"' not in stored and '"put"' not in stored
        return not doubtful and (plain or letter.author in seating.storytellers)

    def take(self, letter_ids: Iterable[str]) -> Taken:
        """Make the journal agree with the letters that have these ids."""
        journal, new, gone, clashes = self.journal, [], [], []
        for letter_id in letter_ids:
            letters, key = self.seating.post.by_id[letter_id], unquote(letter_id)
            stored = journal.storage.one(journal.id, key)
            if self._is_settled(letters, stored):
                continue
            letter = self.standing(letter_id)
            entry = self._entry(letter) if letter else None
            here = journal.find(key) if stored else None
            if here:
                clashes += self._clashing(letters, here)
            if not letter or not entry:
                if here and self._came_from(letters, here):
                    gone.append(here)
            elif not here:
                if stored and self.storyteller and letter.author in self.seating.storytellers:
                    continue  # hers is damaged, and what she sent may be only a part of it
                new.append(entry)
                clashes += self._clashing(letters, entry)
            elif self._outranks(letter, entry, here):
                new.append(entry)
                gone.append(here)
            elif self._is_unmerged(letter, here):
                new.append(_merging(here))
                gone.append(here)
        if gone:
            journal.withdraw([each.id for each in gone])
        journal.take_in(new)
        return Taken([*new, *gone], clashes)

    def _is_unmerged(self, letter: Letter, here: Entry) -> bool:
        """Say whether it is a player's whole sheet, as this phone kept it before an update."""
        players = letter.author not in self.seating.storytellers
        return players and _merging(here).changes != list(here.changes)

    def _came_from(self, letters: list[Letter], here: Entry) -> bool:
        """Say whether it is a player's, or one that a retired Storyteller's phone sent too late."""
        seating = self.seating
        hers = [e for e in letters if e.author in seating.storytellers]
        late = [e for e in hers if not seating.counts(e) and e.kind != RETOLD]
        others = [e for e in letters if e not in hers or (e in late and not self.storyteller)]
        return here.author in (tag_of(letter.author) for letter in others)

    def _outranks(self, letter: Letter, entry: Entry, here: Entry) -> bool:
        if self.storyteller:
            return False
        if here.author != entry.author:
            return True
        # What a player wrote herself may have more in it, for her own phone.
        return (
            len(self.seating.post.by_id[letter.id]) > 1
            and here.record() != entry.record()
            and (letter.kind == RETOLD or here.author != self.journal.author)
        )

    def _clashing(self, letters: list[Letter], here: Entry) -> list[Letter]:
        """Players' letters that have this entry's id, and are not it."""
        if not self.storyteller:
            return []
        players = [
            e for e in letters if e.author not in self.seating.storytellers and self._entry(e)
        ]
        its_own = next((each for each in players if tag_of(each.author) == here.author), None)
        return [each for each in players if each != its_own]
