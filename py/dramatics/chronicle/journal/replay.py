"""A record's changes in the order that they count. This is part of the stored format."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle.journal.entries import LARGEST_CLOCK, Change, Entry, Subject
from dramatics.chronicle.journal.folding import AS_OF, CHARACTERS, Folding
from dramatics.chronicle.journal.sheet_changes import HELD
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal


def backdated(entry: Entry) -> dict[Subject, int]:
    """Find the snapshots that count from when their link was made, and give each one's clock.

    A `touch` gives the clock. A note that first brings a character needs none.
    """
    dated = [change for change in entry.changes if type(change.data.get(AS_OF)) is int]
    brings_her = entry.kind == "note" and any(change.shelf == CHARACTERS for change in dated)
    return {
        change.subject: min(change.data[AS_OF], entry.clock)
        for change in dated
        if change.do == "touch" or (change.do == "put" and brings_her)
    }


class PlacedChange(NamedTuple):
    """One change, in its place among a record's changes."""

    clock: int  # from which it counts
    from_a_link: bool  # and so it follows whatever else has that clock
    entry: Entry
    change: Change


def steps(subject: Subject, entries: Iterable[Entry]) -> list[PlacedChange]:
    """List a record's changes in the order that they count."""
    found = []
    for entry in entries:
        made = backdated(entry).get(subject)
        for change in entry.changes:
            if change.subject != subject:
                continue
            if made is None or change.do not in ("put", "touch"):
                found.append(PlacedChange(entry.clock, False, entry, change))
            elif change.do == "put":
                found.append(PlacedChange(made, True, entry, change))
    return sorted(found, key=lambda step: (step.clock, step.from_a_link, step.entry.order))


class Replay:
    """One record's entries, to fold. If any is `backdated`, they must be its whole history.

    What is undone is left out, and so is a change that no longer has anything to work on.
    """

    def __init__(
        self,
        subject: Subject,
        start: Record | None,
        entries: Collection[Entry],
        undone: Collection[str],
        until: int = LARGEST_CLOCK,
    ) -> None:
        self.subject, self.start, self.entries, self.undone = subject, start, entries, undone
        self.steps = steps(subject, (entry for entry in entries if entry.clock <= until))
        self._differences: dict[int, list[Change]] = {}  # by the number of a link's step

    def record(self) -> Record | None:
        return self._fold(len(self.steps), self.undone).record()

    def sheets(self) -> dict[str, Character]:
        """Give a character as each entry left her, by its id."""
        folding = Folding(self.subject, self.start, self.undone)
        return {entry.id: folding.sheet() for entry in self._make(folding, len(self.steps))}

    def _fold(self, count: int, undone: Collection[str]) -> Folding:
        folding = Folding(self.subject, self.start, undone)
        for _ in self._make(folding, count):
            pass
        return folding

    def _make(self, folding: Folding, count: int) -> Iterator[Entry]:
        """Make the first so many steps, giving the entry of each that leaves a sheet."""
        reached = 0
        for number, step in enumerate(self.steps[:count]):
            # The snapshot that first brought a record only stands in for its history.
            needless = step.from_a_link and step.entry.kind == "note" and step.clock == reached
            if not step.from_a_link:
                reached = step.clock
            if needless or step.entry.id in folding.undone:
                continue
            changes = [step.change]
            if step.from_a_link and folding.has_sheet:
                changes = self._as_differences(number, folding)
            for change in changes:
                with suppress(Refusal):
                    folding.make(change, step.entry.clock)
            if folding.has_sheet:
                yield step.entry

    def _as_differences(self, number: int, folding: Folding) -> list[Change]:
        """Tell how a link's sheet differs from what she was when it was made.

        It is these that count, so what is undone later still comes off.
        """
        if number not in self._differences:
            change, then = self.steps[number].change, folding
            held = (folding.record() or {}).get(HELD, ())
            standing = set(self.undone) - self._undone_since(number, held)
            if standing != set(folding.undone):
                then = self._fold(number, standing)
            sent = Character.read(change.data | {"id": change.id})
            found = changes_between(then.sheet(), sent) if then.has_sheet else [change]
            self._differences[number] = found
        return self._differences[number]

    def _undone_since(self, number: int, held: Collection[str]) -> set[str]:
        """Find the changes before a link whose undoing neither it nor an earlier link knew of."""
        undos = [entry for entry in self.entries if entry.undoes]
        earlier, known = set(held), set[str]()
        for place, step in enumerate(self.steps[: number + 1]):
            if step.from_a_link and (place == number or step.entry.id not in self.undone):
                known |= earlier & _undone_before(step, undos)
            earlier.add(step.entry.id)
        return (earlier - known) & {key for undo in undos for key in undo.undoes}


def _undone_before(link: PlacedChange, undos: Iterable[Entry]) -> set[str]:
    """Find what was undone before a link was made, or by its reader before she opened it."""
    return {
        key
        for undo in undos
        if undo.clock <= (link.entry.clock if undo.author == link.entry.author else link.clock)
        for key in undo.undoes
    }
