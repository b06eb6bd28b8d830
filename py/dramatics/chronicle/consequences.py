"""What a roll does to the sheets. Each person's cost is an entry, and so are her effects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.game import Game
from dramatics.chronicle import characters, rolls, secrets
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import UNDO, Journal
from dramatics.chronicle.journal.sheet_changes import HELD
from dramatics.chronicle.readiness import Obstacle, cannot_pay
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.refusal import Refusal

COST, EFFECTS = "cost", "effects"
SECRET = "That stays secret until you show it, on the sheet."
OVERRULED = "That roll has been undone on another phone. Only the Storyteller can apply it again."


class Done(NamedTuple):
    """One place's cost or effects, on a sheet."""

    key: str  # what an undo names
    sheet: str


def check_cost(journal: Journal, cast: Mapping[str, str], cost: Sequence[Effect]) -> None:
    """Refuse a cost that someone cannot pay."""
    for effect in cost:
        character = characters.find(journal, cast.get(effect.who, ""))
        if character and (why := cannot_pay(character, [effect])):
            raise Obstacle(character.id, f"{character.name} {why}.")


def _owed(roll: LoggedRoll, kind: str) -> dict[str, list[Effect]]:
    owed: dict[str, list[Effect]] = {}
    for effect in roll.report.cost if kind == COST else roll.report.effects:
        owed.setdefault(effect.who, []).append(effect)
    return owed


def held_key(roll_id: str, kind: str, sheet: str) -> str:
    """How a sheet from format 1 or 2 names a change that is in its numbers."""
    return f"{roll_id} {kind} {sheet}"


def _done(journal: Journal, roll: LoggedRoll, kind: str) -> dict[str, Done]:
    """By place. Format 1 recorded a cost on the sheet and not in the roll, so all are looked at."""
    done = {}
    for who in {**roll.cast, **_owed(roll, kind)}:
        sheet = roll.cast.get(who, "")
        held = (CHARACTERS.record(journal, sheet, binned=True) or {}).get(HELD, ())
        if (key := held_key(roll.id, kind, sheet)) in held and not journal.undone(key):
            done[who] = Done(key, sheet)
        for entry in rolls.turns_at(journal, f"{roll.id} {who} {kind}")[0]:
            if not journal.undone(entry.id):
                done[who] = Done(entry.id, entry.changes[0].id if entry.changes else "")
    return done


def as_applied(journal: Journal, roll: LoggedRoll) -> LoggedRoll:
    """With the sheets that it went on, which may have been chosen after it was rolled."""
    done = {**_done(journal, roll, COST), **_done(journal, roll, EFFECTS)}
    return roll._replace(cast={**roll.cast, **{who: each.sheet for who, each in done.items()}})


def putting_on(journal: Journal, roll: LoggedRoll, *kinds: str) -> list[Entry]:
    """The entries that put its cost or its effects on each sheet that has not had them."""
    entries = []
    for kind in kinds:
        done = _done(journal, roll, kind)
        for who, effects in _owed(roll, kind).items():
            if who not in done and (sheet := characters.find(journal, roll.cast.get(who, ""))):
                _, key = rolls.turns_at(journal, f"{roll.id} {who} {kind}")
                changes = secrets.changes_for(journal, roll.report, roll.cast, sheet.id, effects)
                entries.append(journal.draft(*changes, kind=kind, key=key, of=roll.id))
    return entries


def _kinds(roll: LoggedRoll) -> tuple[str, ...]:
    """What a round of a scene cost is paid and refunded with the round itself."""
    return (EFFECTS,) if roll.scene else (COST, EFFECTS)


def undone_by_another(journal: Journal, roll_id: str, author: str) -> bool:
    """Say whether anyone but this author has undone a roll, or a part of what it did."""
    undos = (entry for entry in journal.newest('"undoes"', roll_id) if entry.author != author)
    keys = (key for entry in undos for key in entry.undoes)
    return any(key == rolls.key_of(roll_id) or key.startswith(f"{roll_id} ") for key in keys)


def _overruled(journal: Journal, roll: LoggedRoll) -> bool:
    return journal.is_players and undone_by_another(journal, roll.id, journal.author)


def apply(journal: Journal, roll: LoggedRoll) -> None:
    """Put it on the sheets, and in the log."""
    if _overruled(journal, roll):
        raise Refusal(OVERRULED)
    if roll.scene and journal.undone(rolls.key_of(roll.id)):
        raise Refusal("That round has been taken back.")
    if COST in _kinds(roll):
        paid = _done(journal, roll, COST)
        check_cost(journal, roll.cast, [each for each in roll.report.cost if each.who not in paid])
    journal.write(*rolls.logging(journal, roll), *putting_on(journal, roll, *_kinds(roll)))


def taking_back(journal: Journal, roll: LoggedRoll, *also: str, kind: str = UNDO) -> Entry:
    """The entry that undoes the roll and all that it did, even to a sheet in the bin."""
    done = [each for part in (COST, EFFECTS) for each in _done(journal, roll, part).values()]
    keys = [rolls.key_of(roll.id), *(each.key for each in done), *also]
    return journal.undoing(*keys, kind=kind, about=[(CHARACTERS.name, e.sheet) for e in done])


def undo(journal: Journal, roll: LoggedRoll) -> None:
    done = [each for kind in _kinds(roll) for each in _done(journal, roll, kind).values()]
    if done and roll.scene:
        about = [(CHARACTERS.name, each.sheet) for each in done]
        journal.write(journal.undoing(*(each.key for each in done), about=about))
    elif done:
        journal.write(taking_back(journal, roll))


def keeps_a_secret(journal: Journal, report: Report, cast: Mapping[str, str]) -> bool:
    """Say whether someone outside the party leaves a mark on someone in it."""
    in_party = partial(characters.in_the_party, journal)
    return in_party(cast.get(OTHER_SIDE, "")) and secrets.tells_one(report, cast, in_party)


class Consequence(NamedTuple):
    """What it does to one person. `sheet` is hers as that leaves it."""

    who: str
    text: str
    sheet: Character | None
    tracks: frozenset[str]
    done: bool
    short: str = ""  # why she cannot pay for it, to follow her name


class Consequences(NamedTuple):
    items: list[Consequence]
    can_undo: bool
    undone: bool

    @classmethod
    def of(
        cls, journal: Journal, roll: LoggedRoll, game: Game, *, past: bool = False
    ) -> Consequences:
        """With `past`, a sheet that has had it all is given as it was just then."""
        report = roll.report
        done = {kind: _done(journal, roll, kind) for kind in _kinds(roll)}
        owed = [(kind, e) for kind in done for hers in _owed(roll, kind).values() for e in hers]
        sheets = {who: characters.find(journal, key) for who, key in roll.cast.items()}
        names = {who: sheet.name for who, sheet in sheets.items() if sheet}
        named = report._replace(names={**report.names, **names})
        items = []
        for who, text in named.doings(game, [each for _, each in owed]).items():
            hers = [(kind, each) for kind, each in owed if each.who == who and game.knows(each)]
            due = [each for kind, each in hers if who not in done[kind]]
            before = sheets.get(who)
            after = before.after(due) if before else None
            if any(each.amount for _, each in hers) or after != before or not due:
                tracks = frozenset(each.track for _, each in hers)
                unpaid = [each for kind, each in hers if kind == COST and each in due]
                short = cannot_pay(before, unpaid) if before else ""
                if past and before and not due:
                    keys = [places[who].key for places in done.values() if who in places]
                    after = journal.sheet_after(before.id, keys[-1]) if keys else None
                secret = who == OTHER_SIDE and keeps_a_secret(journal, report, roll.cast)
                told = f"{text} {SECRET}" if secret else text
                items.append(Consequence(who, told, after, tracks, not due, short))
        applied = any(done.values())
        if not all(item.done for item in items) and _overruled(journal, roll):
            return cls([item for item in items if item.done], applied, not applied)
        return cls(items, applied, journal.undone(rolls.key_of(roll.id)) and not applied)

    @property
    def due(self) -> list[Character]:
        """Whose sheets Apply would change."""
        return [item.sheet for item in self.items if item.sheet and not item.done]

    @property
    def homeless(self) -> list[str]:
        """The places that have effects, and no sheet to put them on."""
        return [item.who for item in self.items if not (item.sheet or item.done)]
