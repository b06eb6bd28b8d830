"""The roster, the party, the ready-made extras, and changes to their sheets."""

from collections.abc import Container, Iterable, Sequence

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.game import game_of
from dramatics.chronicle.journal import folding
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_changes import ready_made
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed

CHARACTERS = Shelf(folding.CHARACTERS, Character.read)
# Beside her sheet, her record may say that she is:
PARTY = "party"  # in the party, and not one of the Storyteller's
AWAY = "away"  # not here tonight
MAKING = "making"  # still being made, so that her editor has its counters
FIGHT = "fight"  # a foe who belongs to the fight with this id, and so is not in the roster


def is_extra(character_id: str) -> bool:
    """An extra has a record only once something has happened to it."""
    return character_id.startswith("extra-")


def _by_name(journal: Journal, ids: Iterable[str]) -> list[Character]:
    found = filter(None, (CHARACTERS.get(journal, key) for key in ids))
    return sorted(found, key=lambda each: (each.name.casefold(), each.id))


def roster_ids(journal: Journal, game_id: str | None = None) -> list[str]:
    records = CHARACTERS.records(journal).items()
    ours = ((key, each) for key, each in records if game_id in (None, each["game"]))
    return [key for key, each in ours if not (is_extra(key) or FIGHT in each)]


def roster(journal: Journal, game_id: str | None = None) -> list[Character]:
    return _by_name(journal, roster_ids(journal, game_id))


def extras(journal: Journal, game_id: str) -> list[Character]:
    return [CHARACTERS.get(journal, each.id) or each for each in game_of(game_id).extras]


def everyone(journal: Journal, game_id: str) -> list[Character]:
    """Whoever has a sheet that a result could go on: the roster, and then the extras."""
    return [*roster(journal, game_id), *extras(journal, game_id)]


def wants_a_seat(record: Record) -> bool:
    """Say whether she is in the party and not marked as away."""
    return bool(record.get(PARTY)) and not record.get(AWAY)


def _ids_wanting_seats(journal: Journal, game_id: str) -> list[str]:
    records = journal.records(CHARACTERS.name)
    return sorted(key for key in roster_ids(journal, game_id) if wants_a_seat(records[key]))


def party_ids(journal: Journal, game_id: str) -> list[str]:
    """Those of the party who are here tonight."""
    return _ids_wanting_seats(journal, game_id)[:LARGEST_PARTY]


def party(journal: Journal, game_id: str) -> list[Character]:
    return _by_name(journal, party_ids(journal, game_id))


def _marked(journal: Journal, character_id: str, mark: str) -> bool:
    return bool((CHARACTERS.record(journal, character_id) or {}).get(mark))


def in_the_party(journal: Journal, character_id: str) -> bool:
    return _marked(journal, character_id, PARTY)


def is_being_made(journal: Journal, character_id: str) -> bool:
    return _marked(journal, character_id, MAKING)


def is_away(journal: Journal, character_id: str) -> bool:
    """Say whether she is marked as away, or has no seat: an undo can leave too many at a table."""
    record = CHARACTERS.record(journal, character_id)
    if not (record and record.get(PARTY)):
        return False
    if record.get(AWAY):
        return True
    if len(journal.records(CHARACTERS.name)) <= LARGEST_PARTY:
        return False
    return character_id in _ids_wanting_seats(journal, record["game"])[LARGEST_PARTY:]


def whole_party(journal: Journal, game_id: str | None = None) -> list[Character]:
    """With those who are away."""
    return _by_name(journal, (k for k in roster_ids(journal, game_id) if in_the_party(journal, k)))


def away(journal: Journal, game_id: str) -> list[Character]:
    absent = set(roster_ids(journal, game_id)) - set(party_ids(journal, game_id))
    return _by_name(journal, (key for key in absent if in_the_party(journal, key)))


def storytellers(journal: Journal, game_id: str | None = None) -> list[Character]:
    ids = roster_ids(journal, game_id)
    return _by_name(journal, (key for key in ids if not in_the_party(journal, key)))


def has_room(journal: Journal, game_id: str) -> bool:
    return len(party_ids(journal, game_id)) < LARGEST_PARTY


def attend(journal: Journal, character: Character, *, here: bool) -> None:
    if here and len({*party_ids(journal, character.game), character.id}) > LARGEST_PARTY:
        raise Refusal(f"A party is at most {LARGEST_PARTY}.")
    journal.change(CHARACTERS.set(character.id, **{PARTY: True, AWAY: None if here else True}))


def belong(journal: Journal, character: Character, *, party: bool) -> Entry | None:
    """Into the party, or to the Storyteller. With no room at the table, she joins as away."""
    if party == in_the_party(journal, character.id):
        return None
    full = party and not has_room(journal, character.game)
    what = f"{character.name} {'joins the party' if party else 'is one of the Storyteller’s'}"
    if full:
        what += f", but is away tonight: at most {LARGEST_PARTY} can be here"
    change = CHARACTERS.set(character.id, **{PARTY: party, AWAY: full or None, FIGHT: None})
    return journal.change(change, what=f"{what}.")


def find(journal: Journal, character_id: str) -> Character | None:
    return CHARACTERS.get(journal, character_id) or ready_made(character_id)


def joins_unasked(journal: Journal) -> bool:
    """At a live table the party is shown to players, and a new character may be a foe."""
    return not journal.seat


def add(
    journal: Journal,
    new: Sequence[Character],
    storytellers: Container[str] | None = None,
    *,
    being_made: bool = False,
) -> None:
    """They join the party while it has room, but for those whose ids are in `storytellers`.

    Whoever is in the roster already stays as she is.
    """
    new = [each for each in new if not CHARACTERS.record(journal, each.id)]
    changes, marks = [], {MAKING: True} if being_made else {}
    for game in {each.game for each in new}:
        room = LARGEST_PARTY - len(party_ids(journal, game))
        if storytellers is None and not joins_unasked(journal):
            room = 0
        theirs = [each for each in new if each.game == game]
        joining = [each.id for each in theirs if each.id not in (storytellers or ())][:room]
        changes += [
            CHARACTERS.put(e.id, e.record() | marks | {PARTY: e.id in joining}) for e in theirs
        ]
    if new:
        joins = "joins" if len(new) == 1 else "join"
        what = f"{listed([each.name for each in new])} {joins} the roster."
        journal.change(*changes, what=what, kind="note")


def effects_on(character_id: str, effects: Iterable[Effect]) -> Change:
    """Relative, so that two people's both count."""
    said = [{"track": each.track, "type": each.type, "amount": each.amount} for each in effects]
    return CHARACTERS.change("effects", character_id, {"effects": said})
