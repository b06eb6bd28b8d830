"""Marks that someone outside the party has left on a character.

They are kept beside her sheet and not on it, so nothing that sends a sheet can carry one.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.states import Doer, SheetState, endings, is_a_mark
from dramatics.chronicle import characters
from dramatics.chronicle.journal.entries import Change, Entry, Subject
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.report import Report
from dramatics.inputs.codec import decoder, encode, stored
from dramatics.inputs.places import SELF


@stored
class _Secrets(NamedTuple):
    effects: Sequence[Effect] = ()  # in order, with those that end one


SECRETS = Shelf("secrets", decoder(_Secrets))  # by the id of the character who is marked


def _users(report: Report) -> list[str]:
    """List the place of whoever left each of its marks on the target, in their order."""
    marks = sum(map(is_a_mark, report.effects))
    succeeded = [line.who for line in report.lines if line.outcome == "success"]
    return succeeded if len(succeeded) == marks else [SELF] * marks


def tells_one(report: Report, cast: Mapping[str, str], in_party: Callable[[str], bool]) -> bool:
    """Say whether a roll leaves a mark that is secret, which its words would give away."""
    return not all(in_party(cast.get(who, "")) for who in _users(report))


def _keeping(character_id: str, effect: Effect) -> Change:
    return SECRETS.add(character_id, "effects", encode(effect))


def changes_for(
    journal: Journal,
    report: Report,
    cast: Mapping[str, str],
    character_id: str,
    effects: Sequence[Effect],
) -> list[Change]:
    """Give the changes for what a roll does to one person. Each mark is signed by its user."""
    users, in_the_open, secret = iter(_users(report)), [], []
    for effect in effects:
        if not is_a_mark(effect):
            in_the_open.append(effect)
            continue
        place = next(users)
        key = cast.get(place, "")
        user = characters.find(journal, key)
        name = user.name if user else report.names.get(place, "")
        signed = effect._replace(type=Doer.of(key or name, name).sign(effect.type))
        if characters.in_the_party(journal, key) or characters.is_extra(character_id):
            in_the_open.append(signed)
        else:
            secret.append(_keeping(character_id, signed))
    return [characters.effects_on(character_id, in_the_open), *secret] if in_the_open else secret


def as_a_sheet(journal: Journal, character: Character) -> Character:
    """Give her with her secret marks in place of her states. Never store or send this."""
    kept = SECRETS.get(journal, character.id) or _Secrets()
    return character._replace(lasting={}).after(filter(character.rules.knows, kept.effects))


def on(journal: Journal, character: Character) -> list[SheetState]:
    has_any = character.id in journal.records(SECRETS.name)
    return as_a_sheet(journal, character).states() if has_any else []


def end(character: Character, state: SheetState) -> Change:
    return _keeping(character.id, state.ending)


def show(journal: Journal, character: Character, state: SheetState) -> list[Change]:
    """Give the changes that move one onto her sheet."""
    successes = as_a_sheet(journal, character).lasting[state.ending.type]
    onto_the_sheet = characters.effects_on(character.id, [state.ending._replace(amount=successes)])
    return [onto_the_sheet, end(character, state)]


def _marks_in(entry: Entry, subject: Subject) -> dict[object, object]:
    """Give the amount of each type of effect that an entry has for one sheet, or its secrets."""
    records = (change.data for change in entry.changes if change.subject == subject)
    effects = (each for data in records for each in data.get("effects") or [data.get("item")])
    return {each.get("type"): each.get("amount") for each in effects if isinstance(each, dict)}


def showings(journal: Journal, cause: Entry) -> Iterator[str]:
    """Yield the id of each entry that has shown a mark which this one left."""
    for subject in (each for each in cause.subjects if each[0] == SECRETS.name):
        history = reversed(journal.history(*subject))
        later = [e for e in history if e.order > cause.order and not journal.undone(e.id)]
        for mark in _marks_in(cause, subject):
            entry = next((each for each in later if mark in _marks_in(each, subject)), None)
            if entry and _marks_in(entry, (characters.CHARACTERS.name, subject[1])).get(mark):
                yield entry.id


def marked(journal: Journal, game_id: str) -> list[Character]:
    """List whoever of this game has had one, each as `as_a_sheet` gives her."""
    found = filter(None, (characters.find(journal, key) for key in SECRETS.records(journal)))
    return [as_a_sheet(journal, sheet) for sheet in found if sheet.game == game_id]


def ending(sheets: Iterable[Character], ends: Collection[str]) -> list[Change]:
    """Give the changes that end those marks that last until one of `ends`, on such sheets."""
    return [_keeping(s.id, effect) for s in sheets for effect in endings(s.states(), ends)]
