"""A table's own systems, in the journal."""

from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.clocks import backdate, read_clock
from dramatics.journal.entries import Change, digest
from dramatics.journal.folding import AS_OF
from dramatics.journal.journal import Journal
from dramatics.journal.shelves import Shelf
from dramatics.systems import TITLE, System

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


def putting(system: System) -> Change:
    as_of = read_clock(system.clock)
    return SYSTEMS.put(system.id, system.record() | ({AS_OF: as_of} if as_of else {}))
