"""Shown notes at a table. Only their present words are sent, and never an entry about one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from dramatics.chronicle import notes
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import outside_the_bin
from dramatics.chronicle.live_table.messages import Message
from dramatics.chronicle.live_table.shown import is_shared
from dramatics.chronicle.notes import CHRONICLE, NOTES, Note, NoteVersion, SentNote
from dramatics.inputs.codec import Id, decode, encode
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

MESSAGE = "note"


def _as_players_have(journal: Journal, character_id: str) -> str:
    """A foe's id can tell what she is, so a note on her reaches players as the chronicle's."""
    return character_id if is_shared(journal, (CHARACTERS.name, character_id)) else CHRONICLE


def for_players(journal: Journal) -> dict[str, Record]:
    seen = {}
    for note in notes.shown(journal):
        whole = {"": NoteVersion(note.text, shown=True)}
        told = note._replace(versions=whole, on=_as_players_have(journal, note.on))
        record = encode(told._replace(by=note.by or "the Storyteller"))
        seen[note.id] = {name: value for name, value in record.items() if name != "id"}
    return seen


def _is_shown(record: Record | None) -> bool:
    with suppress(Refusal):
        return bool(record and outside_the_bin(record) and NOTES.reader(record).shown)
    return False


def messages_for(journal: Journal, entry: Entry) -> Iterator[Record]:
    """Give what a player's entry makes her send: a note's words, or none to withdraw it."""
    for subject in entry.subjects:
        clocks = (entry.clock - 1, entry.clock) if subject[0] == NOTES.name else ()
        if any(_is_shown(journal.as_of(subject, clock)) for clock in clocks):
            note = NOTES.get(journal, subject[1])
            if note and note.shown:
                yield {"id": note.id, "text": note.text, "on": _as_players_have(journal, note.on)}
            else:
                yield {"id": subject[1], "text": "", "on": CHRONICLE}


def saved(journal: Journal, message: Message) -> Sequence[Entry]:
    """Keep a player's note, under an id that no other phone's can have."""
    sent, on = decode(SentNote, message.data), decode(Id, message.data.get("on"))
    key = f"{digest(message.phone)} {sent.id[:60]}"
    writer = CHARACTERS.get(journal, message.plays[0], binned=True)
    note = Note(
        key,
        {"sent": NoteVersion(sent.text, shown=True)} if sent.text else {},
        _as_players_have(journal, on),
        by=writer.name if writer else "a player",
        written=journal.host.now(),
    )
    return [journal.draft(NOTES.put(key, encode(note)))]
