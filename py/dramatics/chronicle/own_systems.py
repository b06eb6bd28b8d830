"""A table's own systems, in the journal."""

from collections.abc import Container, Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.journal.entries import Change, digest
from dramatics.chronicle.journal.folding import AS_OF, BINNED, ERASED, backdate, read_clock
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.systems import OWNER, TITLE, System

SYSTEMS = Shelf("systems", System.read)


def save(journal: Journal, system: System) -> str:
    """Gives the entry's id. One that came in a link keeps that link's clock."""
    made, changes = read_clock(system.clock), [putting(system)]
    journal.next_clock(after=made)
    if made and system.id not in journal.records(SYSTEMS.name):
        changes = backdate(putting(system), made)
    known = SYSTEMS.record(journal, system.id)
    what = f"The system “{system.texts[TITLE.name]}” is {'changed' if known else 'saved'}."
    return journal.change(*changes, what=what, kind="change" if known else "note").id


def owned_by(journal: Journal, character: Character) -> list[System]:
    hers = (character.id, character.game)
    return [each for each in SYSTEMS.all(journal) if (each.owner, each.game) == hers]


def the_tables(journal: Journal) -> list[System]:
    """Those that are on no sheet here."""
    return [each for each in SYSTEMS.all(journal) if not characters.find(journal, each.owner)]


def news_for(journal: Journal, owner: str, moves: Sequence[System]) -> list[System]:
    """Of the moves that came with a character, those that she lacks or has an older version of."""
    here = {each.id: each for each in SYSTEMS.all(journal) if each.owner == owner}
    news = []
    for sent in moves:
        move = sent.given_to(owner)
        while move.id in journal.records(SYSTEMS.name) and move.id not in here:
            move = move._replace(id=digest([move.id, owner]))  # someone else has that one
        older = move.id in here and 0 < move.clock < here[move.id].clock
        if not older and all(each.texts != move.texts for each in here.values()):
            news.append(move)
    return news


def taken_from(journal: Journal, owner: str) -> list[str]:
    """List the ids of her moves that are in the bin, and of any that were erased from it."""
    return [
        key
        for key, record in journal.records(SYSTEMS.name).items()
        if ERASED in record or (BINNED in record and record.get(OWNER.name) == owner)
    ]


def dropped(
    journal: Journal, owner: Character, moves: Sequence[System], removed: Container[str]
) -> list[System]:
    """Find her moves that a link has taken away. One that was made here, unknown to it, stays."""
    ids = {key for move in moves for key in (move.id, digest([move.id, owner.id]))}
    texts = [move.given_to(owner.id).texts for move in moves]
    records = journal.records(SYSTEMS.name)
    return [
        move
        for move in owned_by(journal, owner)
        if move.id not in ids and move.texts not in texts
        if move.id in removed or AS_OF in records[move.id]
    ]


def putting(system: System) -> Change:
    as_of = read_clock(system.clock)
    return SYSTEMS.put(system.id, system.record() | ({AS_OF: as_of} if as_of else {}))
