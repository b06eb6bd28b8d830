"""How a chronicle differs before and after a restore."""

from collections import Counter
from collections.abc import Iterator, Mapping

from dramatics.chronicle.characters import CHARACTERS, FIGHT, wants_a_seat
from dramatics.chronicle.journal.entries import Subject
from dramatics.chronicle.journal.folding import BINNED, CLOCK
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import outside_the_bin
from dramatics.chronicle.settings import SETTINGS
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.records import Record
from dramatics.inputs.words import count, listed

# The shelves of things that a user makes, and what one on each is called.
THINGS = {
    "characters": "character",
    "systems": "system",
    "scenes": "scene",
    "plans": "plan",
    "fights": "fight",
    "requests": "request",
    "notes": "note",
}

Records = Mapping[Subject, Record]


def copy_records(journal: Journal) -> Records:
    """Copy its things and settings as they are now."""
    shelves = (*THINGS, SETTINGS.name)
    return {(s, key): record for s in shelves for key, record in journal.records(s).items()}


def name_things(records: Records) -> list[str]:
    return [str(record.get("name") or f"a {THINGS[s]}") for (s, _), record in records.items()]


def stands_alone(subject: Subject, record: Record) -> bool:
    """Say whether it is a thing to tell of. A fight's own foe comes and goes with the fight."""
    return subject[0] in THINGS and not (subject[0] == CHARACTERS.name and FIGHT in record)


def count_things(things: Mapping[str, int]) -> str:
    """Word so many of each thing, as in "2 characters and 1 roll"."""
    return listed([count(things[one], one) for one in (*THINGS.values(), "roll") if things[one]])


def _at_the_table(records: Records) -> set[Subject]:
    return {
        subject
        for subject, record in records.items()
        if subject[0] == CHARACTERS.name and stands_alone(subject, record)
        if outside_the_bin(record) and wants_a_seat(record)
    }


def tell_unseated(unseated: Records) -> str:
    names = listed(sorted(name_things(unseated)))
    return f"At most {LARGEST_PARTY} can be here. Away tonight: {names}."


class Changes:
    def __init__(self, before: Records, after: Records) -> None:
        self.before, self.after = before, after
        self.added: dict[Subject, Record] = {}
        self.altered: dict[Subject, Record] = {}  # as they are afterwards
        self.binned: dict[Subject, Record] = {}
        for subject, record in after.items():
            was_here = subject in before and outside_the_bin(before[subject])
            if was_here and BINNED in record:
                self.binned[subject] = record
            elif not outside_the_bin(record):
                continue
            elif subject[0] in THINGS and not was_here:
                self.added[subject] = record
            elif before.get(subject, {}) | {CLOCK: 0} != record | {CLOCK: 0}:
                self.altered[subject] = record

    def count_added(self) -> Counter[str]:
        added = self.added.items()
        return Counter(THINGS[s[0]] for s, record in added if stands_alone(s, record))

    def find_unseated(self) -> Records:
        """Find the newcomers that the party has no room for. Those who were here stay."""
        were_here, seated = _at_the_table(self.before), Counter[str]()
        unseated = {}
        for subject in sorted(_at_the_table(self.after), key=lambda s: (s not in were_here, s)):
            record = self.after[subject]
            seated[record["game"]] += 1
            if seated[record["game"]] > LARGEST_PARTY and subject not in were_here:
                unseated[subject] = record
        return unseated

    def altered_on(self, shelf: str) -> Iterator[tuple[str, Record, Record]]:
        """Give the id of each altered record on a shelf, and the record before and after."""
        for subject, record in self.altered.items():
            if subject[0] == shelf:
                yield subject[1], self.before.get(subject, {}), record
