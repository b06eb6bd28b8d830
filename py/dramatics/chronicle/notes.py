"""Notes on a character or on the chronicle.

They have a shelf of their own, which no link or table reads: only what `shown` gives may be sent.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.chronicle import characters
from dramatics.chronicle.journal.entries import Change, Time, digest
from dramatics.chronicle.journal.folding import BINNED
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.inputs.codec import Id, decoder, encode, limit, stored
from dramatics.inputs.refusal import Refusal

LONGEST = 5000  # characters
CHRONICLE = ""  # in place of a character's id
_LONGEST_OPENING = 40


@stored
class NoteVersion(NamedTuple):
    text: str
    shown: bool = False


@stored
class Note(NamedTuple):
    """An edit replaces the versions that its writer saw, so two at once leave two versions."""

    id: str
    versions: Mapping[str, NoteVersion] = {}
    on: Id = CHRONICLE
    about: Annotated[str, limit(200)] = ""  # her name, when it was last saved
    by: Annotated[str, limit(200)] = ""  # who wrote it, if it came from another phone at a table
    written: Time = 0  # when it was last saved

    @property
    def text(self) -> str:
        """The first version, and then each line that only a later one has."""
        lines: list[str] = []
        for version in self.versions.values():
            lines += [line for line in version.text.split("\n") if line not in lines]
        return "\n".join(lines)

    @property
    def shown(self) -> bool:
        return bool(self.versions) and all(version.shown for version in self.versions.values())

    @property
    def opening(self) -> str:
        first = self.text.partition("\n")[0]
        return first if len(first) <= _LONGEST_OPENING else f"{first[:_LONGEST_OPENING].rstrip()}…"


NOTES = Shelf("notes", decoder(Note))
SEEN_NOTES = Shelf("seen notes", decoder(Note))  # on a player's phone: those shown at her table


def every(journal: Journal, on: str | None = None) -> list[Note]:
    """List the notes on one character, on `CHRONICLE`, or on anything: the newest first."""
    own, found = journal.records(NOTES.name), []
    for shelf in (NOTES, SEEN_NOTES):
        for key, record in shelf.records(journal).items():
            hers_come_back = shelf is SEEN_NOTES and key.partition(" ")[2] in own
            if on in (None, record.get("on", CHRONICLE)) and not hers_come_back:
                found.append(shelf.get(journal, key))
    kept = [note for note in found if note and note.versions and _has_a_subject(journal, note)]
    return sorted(kept, key=lambda note: (note.written, note.id), reverse=True)


def _has_a_subject(journal: Journal, note: Note) -> bool:
    """A character's notes go in the bin with her, and come back with her."""
    if note.on == CHRONICLE or characters.is_extra(note.on):
        return True
    return characters.CHARACTERS.record(journal, note.on) is not None


def shown(journal: Journal, on: str | None = None) -> list[Note]:
    """List those that their writers have shown. No other may leave the phone but in an export."""
    return [note for note in every(journal, on) if note.shown]


def subject_of(journal: Journal, note: Note) -> str:
    """Name whom it is about. Empty for the chronicle."""
    character = note.on and characters.find(journal, note.on)
    return character.name if character else note.about


def search(journal: Journal, query: str) -> list[Note]:
    """List those that have every word, in their text or the name of whom they are about."""
    words, found = query.casefold().split(), []
    for note in every(journal) if words else ():
        text = f"{subject_of(journal, note)} {note.text}".casefold()
        if all(word in text for word in words):
            found.append(note)
    return found


def tidied(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def check_length(text: str) -> None:
    if len(text) > LONGEST:
        raise Refusal(
            f"A note holds {LONGEST:,} characters, and this has {len(text):,}. "
            "Shorten it, or move some of it to another note."
        )


def saving(journal: Journal, note: Note, text: str, *, show: bool = False) -> list[Change]:
    """Give the changes that put `text` in place of the versions that `note` was read with."""
    check_length(text := tidied(text))
    key, subject = note.id, note.on and characters.find(journal, note.on)
    if key in journal.records(NOTES.name) and not NOTES.record(journal, key, binned=True):
        key = journal.host.new_id()  # it has been deleted for good meanwhile
    about = subject.name if subject else None
    return [
        NOTES.set(key, on=note.on, about=about, written=journal.host.now(), binned=None, name=None),
        *(NOTES.set_in(key, "versions", old, None) for old in note.versions),
        NOTES.set_in(key, "versions", journal.host.new_id(), encode(NoteVersion(text, show))),
    ]


def hiding(note: Note) -> list[Change]:
    return [
        NOTES.set_in(note.id, "versions", key, encode(version._replace(shown=False)))
        for key, version in note.versions.items()
    ]


def _parts(text: str) -> list[str]:
    """Cut a text into pieces that fit, at the end of a line or a word where there is one."""
    parts = []
    while len(text) > LONGEST:
        ends = (text.rfind(gap, LONGEST // 2, LONGEST) for gap in "\n ")
        cut = next((end for end in ends if end > 0), LONGEST)
        parts.append(text[:cut].strip())
        text = text[cut:].strip()
    return [*parts, text] if text else parts


def adding(journal: Journal, on: str, text: str) -> list[Change]:
    """Give the changes that keep an imported sheet's words as unshown notes, however long.

    Words that she has had already are not added again.
    """
    changes = []
    for part in reversed(_parts(tidied(text))):
        key = digest([on, part])
        if key not in journal.records(NOTES.name):
            changes += saving(journal, Note(key, on=on), part)
    return changes


def delete(journal: Journal, note: Note) -> None:
    """Put it in the bin. The log is not told."""
    journal.change(NOTES.set(note.id, name=note.opening, **{BINNED: journal.host.now()}))


@stored
class SentNote(NamedTuple):
    """A shown note, as a character's link or a player's message has it."""

    id: Annotated[str, limit(100)]
    text: Annotated[str, limit(4 * LONGEST)]  # several versions may be longer than one


def news_in(journal: Journal, on: str, sent: Sequence[SentNote]) -> list[SentNote]:
    """Pick out the notes from a link whose words she does not have, and has never had."""
    here = {note.text for note in every(journal, on)}
    news = []
    for note in sent:
        record = journal.records(NOTES.name).get(note.id)
        key = note.id if not record or record.get("on") == on else digest([on, note.id])
        changes = (c for entry in journal.history(NOTES.name, key) for c in entry.changes)
        had = [change.data.get("value") for change in changes if change.id == key]
        deleted = key in journal.records(NOTES.name) and not NOTES.record(journal, key)
        if not (deleted or note.text in here or encode(NoteVersion(note.text, shown=True)) in had):
            news.append(note._replace(id=key))
    return news


def receiving(journal: Journal, on: str, sent: Sequence[SentNote]) -> list[Change]:
    """Give the changes that take in a link's notes, each in place of an earlier link's words."""
    changes = []
    for note in news_in(journal, on, sent):
        changes += [
            NOTES.set(note.id, on=on, written=journal.host.now()),
            NOTES.set_in(note.id, "versions", "sent", encode(NoteVersion(note.text, shown=True))),
        ]
    return changes
