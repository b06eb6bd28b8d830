"""Ending states, for everyone in a chronicle. Each ending is an entry."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, partial

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.states import BY, FALL, Doer, SheetState, endings, tag_of
from dramatics.calculator.stats import stored_states
from dramatics.chronicle.characters import CHARACTERS, FIGHT, effects_on, in_the_party
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.secrets import showings
from dramatics.inputs.words import listed


def in_a_state(journal: Journal, game_id: str, *, in_play: bool = False) -> list[Character]:
    """List whoever may be in one: foes, extras and the absent too.

    `in_play` leaves out those in the bin, and those who went with a fight that is over.
    """
    under_way, found = cache(partial(_is_under_way, journal)), []
    for key, record in journal.records(CHARACTERS.name).items():
        if stored_states(record) and record.get("game") == game_id:
            if in_play and FIGHT in record and not under_way(str(record[FIGHT])):
                continue
            found.append(CHARACTERS.get(journal, key, binned=not in_play))
    return list(filter(None, found))


def _is_under_way(journal: Journal, fight_id: str) -> bool:
    fight = FIGHTS.get(journal, fight_id)
    return fight is not None and not fight.ended


def ending(sheets: Iterable[Character], ends: Collection[str]) -> list[Change]:
    """Give the changes that end those of their states that last until one of `ends`."""
    effects = {sheet.id: endings(sheet.states(), ends) for sheet in sheets}
    return [effects_on(key, hers) for key, hers in effects.items() if hers]


def _follow_up_key(entry_id: str) -> str:
    return f"after {entry_id}"


def draft_follow_up(
    journal: Journal, cause_id: str, changes: Sequence[Change], what: str = ""
) -> Entry:
    """Draft an entry that `follow_up` undoes when its cause is undone."""
    return journal.draft(*changes, what=what, kind="note", key=_follow_up_key(cause_id))


def watch(journal: Journal) -> None:
    """Follow up whatever is written. At a live table, the Storyteller's phone does that instead."""
    journal.watchers.append(lambda entries: None if journal.seat else follow_up(journal, entries))


def follow_up(journal: Journal, entries: Sequence[Entry]) -> None:
    """End the states that these entries leave nobody to keep up, whatever screen they came from."""
    undone = [key for entry in entries for key in entry.undoes]
    journal.undo(
        *filter(journal.has, map(_follow_up_key, undone)),
        *(
            key
            for each in filter(None, map(journal.find, undone))
            for key in showings(journal, each)
        ),
    )
    shelves = {CHARACTERS.name, FIGHTS.name}
    causes = [entry for entry in entries if shelves & dict(entry.subjects).keys()]
    if causes:
        _settle(journal, max(causes, key=lambda entry: entry.order))


def _settle(journal: Journal, cause: Entry) -> None:
    records = journal.records(CHARACTERS.name)
    tied = [key for key, record in records.items() if BY in "".join(stored_states(record))]
    if not tied:
        return
    ids = {tag_of(key): key for key in records}
    changes, freed = [], []
    for sheet in filter(None, (CHARACTERS.get(journal, key, binned=True) for key in tied)):
        effects = []
        for state in sheet.states():
            doer = CHARACTERS.get(journal, ids.get(state.by.tag, "")) if state.by else None
            if state.until == FALL and _has_lapsed(journal, sheet, state, doer):
                effects.append(state.ending)
                freed.append(sheet.name)
            elif doer and state.by != Doer.of(doer.id, doer.name):
                # Players saw who holds them, but a foe who left a mark may be renamed in secret.
                secret = in_the_party(journal, sheet.id) and not in_the_party(journal, doer.id)
                if state.grapple or not secret:
                    effects += _signed_again(sheet.lasting, state, doer)
        changes += [effects_on(sheet.id, effects)] if effects else []
    if changes:
        what = f"Free again: {listed(list(dict.fromkeys(freed)))}." if freed else ""
        journal.write(draft_follow_up(journal, cause.id, changes, what))


def _has_lapsed(
    journal: Journal, sheet: Character, state: SheetState, doer: Character | None
) -> bool:
    if sheet.down or not CHARACTERS.record(journal, sheet.id):
        return True
    if state.by and (not doer or doer.down):
        return True
    return state.grapple and not _still_grapple(journal, sheet, doer)


def _still_grapple(journal: Journal, sheet: Character, other: Character | None) -> bool:
    both = {sheet.id, (other or sheet).id}
    if not any(both <= fight.present for fight in FIGHTS.all(journal)):
        return False
    if not other:
        return True
    return any(s.grapple and s.by and s.by.tag == tag_of(sheet.id) for s in other.states())


def _signed_again(lasting: Mapping[str, int], state: SheetState, doer: Character) -> list[Effect]:
    """Give the effects that put the new name of whoever did it in place of her old one."""
    stored = state.ending.type
    renamed = Doer.of(doer.id, doer.name).sign(stored.partition(BY)[0])
    return [state.ending, state.ending._replace(type=renamed, amount=lasting[stored])]
