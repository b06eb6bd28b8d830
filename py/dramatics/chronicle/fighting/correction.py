"""Correcting a step's dice. It is made again where it stood, so what came later still counts."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from dramatics.attempts.pool import Pool
from dramatics.attempts.table import entered
from dramatics.chronicle import consequences, rolls, states
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import acting, keeping, rounds
from dramatics.chronicle.fighting.earlier import put_on_the_sheets
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.prospect import Outcome, Prospect
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import FIRST_CLOCK, Change, Entry
from dramatics.chronicle.journal.folding import ERASED
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.journal import CORRECTION, Journal
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.chronicle.settings import SETTINGS
from dramatics.dice.roll import D10, Thrown
from dramatics.inputs.lists import Faces
from dramatics.inputs.refusal import Refusal

FACES = Faces("faces", "This roll")
GONE = "That step has been undone."


def _entry_of(journal: Journal, move: FightMove) -> Entry:
    entry = journal.find(rolls.key_of(move.id)) or journal.find(move.id)
    if not entry or journal.undone(entry.id):
        raise Refusal(GONE)
    return entry


def _just_before(journal: Journal, fight: Fight, entry: Entry) -> tuple[Journal, Fight]:
    """Copy the fight, its people and the rules, as they stood then, into a journal of their own."""
    subjects = [(FIGHTS.name, fight.id), *((CHARACTERS.name, who) for who in fight.joined)]
    subjects += [
        (shelf.name, key) for shelf in (SETTINGS, SYSTEMS) for key in shelf.records(journal)
    ]
    records = {subject: journal.as_of(subject, entry.clock - 1) for subject in subjects}
    puts = [
        Change("put", *key, data) for key, data in records.items() if data and ERASED not in data
    ]
    then = Journal(Host(random=journal.host.random), journal.id)
    then.take_in([Entry("then", FIRST_CLOCK, changes=puts)])
    states.watch(then)
    earlier = keeping.find(then, fight.id)
    if not earlier:
        raise Refusal(GONE)
    put_on_the_sheets(then, earlier)
    return then, keeping.find(then, fight.id) or earlier


def _replace(journal: Journal, old: Entry, new: Sequence[Entry]) -> None:
    """Undo a step, and put these entries at its clock, so that they fold where it did."""
    roll = rolls.roll_in(journal, old)
    if roll:
        undoing = consequences.taking_back(journal, roll, kind=CORRECTION)
    else:
        undoing = journal.undoing(old.id, kind=CORRECTION)
    author = journal.author
    placed = (entry._replace(clock=old.clock, time=old.time, author=author) for entry in new)
    journal.write(undoing, *placed)


def _written(then: Journal, step: Callable[[], object]) -> list[Entry]:
    """Take a step in the copy, and give its entries and their follow-ups."""
    entries: list[Entry] = []
    then.watchers.append(entries.extend)
    step()
    return entries


def _sum_up_again(journal: Journal, fight_id: str) -> None:
    """Bring the summary of a fight that is over into line with its steps."""
    fight = keeping.find(journal, fight_id)
    if fight and fight.ended:
        old = _entry_of(journal, next(move for move in fight.moves if move.ends))
        then, earlier = _just_before(journal, fight, old)
        _replace(journal, old, _written(then, lambda: rounds.end(then, earlier)))


def initiative_faces(move: FightMove) -> dict[str, int]:
    return {who: total - rating for who, (total, rating) in move.ranks.items()}


def correct_initiative(
    journal: Journal, fight: Fight, move: FightMove, faces: Mapping[str, int]
) -> None:
    """Change these people's dice, in the step that began a round or brought them into one."""
    old, faces = _entry_of(journal, move), initiative_faces(move) | dict(faces)
    ranks = {who: (faces[who] + rating, rating) for who, (_, rating) in move.ranks.items()}
    text = move.text if move.sides else rounds.announce(fight, move.round, ranks)
    corrected = move._replace(id=journal.host.new_id(), ranks=ranks, text=text)
    others = [change for change in old.changes if change.shelf != FIGHTS.name]
    _replace(journal, old, [keeping.making(journal, fight, corrected, *others)])


class DiceBox(NamedTuple):
    """One pool of the step, and the faces given for it."""

    key: str  # the same whichever other pools are thrown
    pool: Pool
    text: str
    problem: str = ""


class Retrial(NamedTuple):
    """What some faces would make of the step. With no outcome, its last box is not right yet."""

    boxes: Sequence[DiceBox]
    outcome: Outcome | None


def _in_words(thrown: Thrown) -> str:
    return " ".join(str(die.face) for die in thrown.dice)


def _topped_up(pool: Pool, text: str, d10: D10) -> str:
    """Roll whichever dice of the pool have no face yet. Faces that are too many stay as typed."""
    faces = FACES.read(text) if text.strip() else ()
    thrown = pool.roll.throw(chain(faces, iter(d10, None)).__next__)
    return _in_words(thrown) if len(thrown.dice) > len(faces) else text


class RollCorrection:
    """A step that threw pools, set up again as it stood."""

    def __init__(self, journal: Journal, fight: Fight, move: FightMove, units: str) -> None:
        self.journal, self.move = journal, move
        roll = rolls.find(journal, move.id)
        if not (roll and move.intent):
            raise Refusal("That step has no dice to correct.")
        self._then, earlier = _just_before(journal, fight, _entry_of(journal, move))
        try:
            self.prospect = Prospect(self._then, earlier, move.intent, units)
            self.prospect.check()
        except Refusal as refusal:
            raise refusal.within("After other changes, that step can only be undone:") from None
        throws = (_in_words(seen.thrown) for seen in roll.report.throws if seen.thrown.dice)
        first = self._walk(lambda _key, _pool: next(throws, ""))
        self.faces = {box.key: box.text for box in first.boxes}  # as they were thrown

    def _walk(self, faces_for: Callable[[str, Pool], str]) -> Retrial:
        boxes, rolled = list[DiceBox](), ""
        outcome = self.prospect.throw()
        while not isinstance(outcome, Outcome):
            pool = outcome.next
            name = f"{pool.roller} {pool.name}"
            key = f"{name} {sum(box.key.rpartition(' ')[0] == name for box in boxes)}"
            boxes.append(DiceBox(key, pool, faces_for(key, pool)))
            try:
                rolled += entered(pool, boxes[-1].text, FACES)
            except Refusal as refusal:
                return Retrial([*boxes[:-1], boxes[-1]._replace(problem=refusal.shown)], None)
            outcome = self.prospect.throw(rolled)
        return Retrial(boxes, outcome)

    def with_faces(self, faces: Mapping[str, str], d10: D10 | None = None) -> Retrial:
        """Try it with these, by box. `d10` rolls any dice that are missing."""
        if d10:
            return self._walk(lambda key, pool: _topped_up(pool, faces.get(key, ""), d10))
        return self._walk(lambda key, _: faces.get(key, ""))

    def make(self, outcome: Outcome) -> None:
        old, then = _entry_of(self.journal, self.move), self._then
        entries = _written(then, lambda: acting.record(then, self.prospect, outcome))
        _replace(self.journal, old, entries)
        _sum_up_again(self.journal, self.prospect.fight.id)
