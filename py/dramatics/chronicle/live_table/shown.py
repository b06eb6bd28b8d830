"""What players are shown. Everything is secret unless it is listed here."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.states import is_a_mark
from dramatics.chronicle import secrets
from dramatics.chronicle.characters import AWAY, CHARACTERS, PARTY, is_extra
from dramatics.chronicle.journal.entries import OUTCOME, TABLE, Change, Entry, Subject
from dramatics.chronicle.journal.folding import BINNED, CLOCK, ERASED
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolls import LoggedRoll, read_roll
from dramatics.chronicle.settings import SETTINGS
from dramatics.inputs.codec import encode
from dramatics.inputs.common import NAME
from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS, SELF
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

ANSWERS = "answers"  # to players' messages


def _whole(record: Record) -> Record:
    return {name: value for name, value in record.items() if name not in ("id", CLOCK)}


class Shared(NamedTuple):
    """A shelf with records that players have too. While they do, they get each change to one."""

    when: Callable[[Journal, Record], bool]
    fields: Callable[[Record], Record] = _whole  # of a snapshot


def _in_the_party(_: Journal, record: Record) -> bool:
    return bool(record.get(PARTY)) and not is_extra(record["id"]) and not record.get("fight")


def _sheet(record: Record) -> Record:
    sheet = Character.read(record).record()
    return _whole(sheet) | {name: record[name] for name in (PARTY, AWAY) if name in record}


def is_house_rule(key: str) -> bool:
    return key.startswith("rule:")


def _a_players_power(journal: Journal, record: Record) -> bool:
    system = SYSTEMS.get(journal, record["id"])
    return system is not None and is_shared(journal, (CHARACTERS.name, system.owner))


SHELVES = {
    CHARACTERS.name: Shared(_in_the_party, _sheet),
    SETTINGS.name: Shared(lambda _, record: is_house_rule(record["id"])),
    SYSTEMS.name: Shared(_a_players_power),
    ANSWERS: Shared(lambda *_: True),
}
# Shelves that only players have. Each gives its records, by id, from the Storyteller's journal,
# and one is sent again whenever it comes out differently. This suits a part of something secret.
VIEWS: dict[str, Callable[[Journal], Mapping[str, Record]]] = {}
InParty = Callable[[str], bool]
# What players get of a roll whose entry also changes one of these shelves, as a fight's does.
TELLERS: dict[str, Callable[[Entry, LoggedRoll, InParty], LoggedRoll | None]] = {}


def is_shared(journal: Journal, subject: Subject) -> bool:
    shelf, key = subject
    record = journal.records(shelf).get(key) if shelf in SHELVES else None
    if record is None or BINNED in record or ERASED in record:
        return False
    return SHELVES[shelf].when(journal, record)


def shown_change(change: Change) -> Change:
    if change.do != "put":
        return change
    return change._replace(data=SHELVES[change.shelf].fields(change.data | {"id": change.id}))


def _without_link(roll: LoggedRoll) -> LoggedRoll:
    """A link has every input in it."""
    return LoggedRoll(
        roll.id, roll.report, roll.cast, roll.what, str(Link(Link.read(roll.link).path))
    )


def _outcome(roll: LoggedRoll, party: Mapping[str, str]) -> LoggedRoll:
    """What happened, and what it does to the party."""
    report = roll.report
    if secrets.tells_one(report, roll.cast, lambda key: key in party.values()):
        effects = [effect for effect in report.effects if not is_a_mark(effect)]
        report = report._replace(text="", lines=(), effects=effects)
    told = Report(
        report.outcome,
        report.text,
        names=report.names,
        lines=[line for line in report.lines if line.who in party],
        cost=[effect for effect in report.cost if effect.who in party],
        effects=[effect for effect in report.effects if effect.who in party],
    )
    # Its own heading gives the odds, which come from the foe's dots.
    calculator = catalog.at(Link.read(roll.link).path)
    what = calculator.title if calculator else "A roll"
    return _without_link(roll)._replace(report=told, cast=party, what=what)


def outcome_of(roll: LoggedRoll, in_party: InParty) -> LoggedRoll:
    """Of one whose heading was written for players."""
    party = {who: key for who, key in roll.cast.items() if in_party(key)}
    return _outcome(roll, party)._replace(what=roll.what)


def with_dice(roll: LoggedRoll, told: LoggedRoll | None, in_party: InParty) -> LoggedRoll:
    """As the Storyteller shows it on purpose. `told` is what players have of it so far."""
    told = told or _outcome(roll, {who: key for who, key in roll.cast.items() if in_party(key)})
    return told._replace(report=told.report._replace(throws=roll.report.throws))


def storytellers_roll(entry: Entry, roll: LoggedRoll, in_party: InParty) -> LoggedRoll | None:
    """Open if only the party's dots are in it; its outcome if a foe's are too; otherwise secret."""
    if secrets.tells_one(roll.report, roll.cast, in_party):
        return None
    if entry.audience == OUTCOME:
        return outcome_of(roll, in_party)
    for change in entry.changes:
        if teller := TELLERS.get(change.shelf):
            return teller(entry, roll, in_party)
    link = Link.read(roll.link)
    party = {who: key for who, key in roll.cast.items() if in_party(key)}
    others = not all(map(in_party, roll.sheets)) or (link.get(NAME.name) and SELF not in party)
    if link.path.endswith("/plan") or (others and not party):
        return None
    places = {SELF, *roll.report.names, *(each.who for each in roll.report.effects)}
    # A foe may have no sheet, and be typed in on either side.
    typed_in = any(name.startswith(("opp", "foe")) for name, _ in link.pairs)
    unknown = bool(party) and not places <= party.keys()
    if others or typed_in or unknown or not places <= {*MEMBERS}:
        return _outcome(roll, party)
    return _without_link(roll) if roll.scene else roll


def shown(
    entry: Entry,
    *,
    author: str,
    sees: Callable[[Change], bool],
    knows: Callable[[Subject], bool],
    sent: Callable[[str], bool],
    tell: Callable[[LoggedRoll], LoggedRoll | None],
) -> Entry | None:
    """The entry that others get, under the same id, so that one undo serves for both.

    `sees` picks its changes, and `sent` what it undoes. Its words go only with a roll that `tell`
    lets through, or if all that it changes is what everyone `knows`.
    """
    changes = [shown_change(each) for each in entry.changes if sees(each)]
    undoes = [key for key in entry.undoes if sent(key)]
    roll, in_the_open = None, entry.audience in (TABLE, OUTCOME)
    if entry.roll and in_the_open:
        try:
            roll = tell(read_roll(entry))
        except Refusal:
            roll = None
    plain = not entry.roll and bool(entry.changes) and all(map(knows, entry.subjects))
    what = roll.what if roll else entry.what if in_the_open and plain else ""
    if entry.undoes and not undoes:  # a correction takes its place
        return None
    if not (changes or undoes or roll or what):
        return None
    record = encode(roll) if roll else None
    kind = "change" if entry.roll and not roll else entry.kind
    return Entry(
        entry.id, entry.clock, author, entry.time, kind, what, changes, undoes, record, entry.of
    )
