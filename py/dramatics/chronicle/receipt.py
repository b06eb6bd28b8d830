"""A result's business with the sheets: what is still to apply, and what can be undone."""

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.game import Game
from dramatics.chronicle import characters, ledger
from dramatics.chronicle.ledger import COST, EFFECTS
from dramatics.chronicle.report import Report
from dramatics.journal.shelves import Shelves, Stored
from dramatics.journal.store import Store


class Item(NamedTuple):
    """What it does to one person. `sheet` is hers as that leaves it."""

    who: str
    text: str
    sheet: Character | None
    tracks: frozenset[str]
    done: bool


class Bill(NamedTuple):
    id: str
    report: Report
    cast: Mapping[str, str]

    def pay(self, shelves: Shelves) -> None:
        ledger.apply(shelves, self.id, self.cast, COST, self.report.cost)

    def apply(self, store: Store) -> None:
        change = ledger.find(store, self.id)
        ledger.check(store, self.cast, [e for e in self.report.cost if not change.has(e.who, COST)])

        def operation(shelves: Shelves) -> None:
            self.pay(shelves)
            ledger.apply(shelves, self.id, self.cast, EFFECTS, self.report.effects)

        store.change(operation)

    def undo(self, store: Store) -> None:
        store.change(lambda shelves: ledger.undo(shelves, self.id))

    def receipt(self, stored: Stored, game: Game) -> "Receipt":
        change, report = ledger.find(stored, self.id), self.report
        owed = [(COST, each) for each in report.cost]
        owed += [(EFFECTS, each) for each in report.effects]
        sheets = {who: characters.find(stored, key) for who, key in self.cast.items()}
        names = {who: sheet.name for who, sheet in sheets.items() if sheet}
        named = report._replace(names={**report.names, **names})
        items = []
        for who, text in named.doings(game, [each for _, each in owed]).items():
            hers = [(kind, each) for kind, each in owed if each.who == who and game.knows(each)]
            due: list[Effect] = [each for kind, each in hers if not change.has(who, kind)]
            before = sheets.get(who)
            after = before.after(due) if before else None
            if any(each.amount for _, each in hers) or after != before or not due:
                tracks = frozenset(each.track for _, each in hers)
                items.append(Item(who, text, after, tracks, not due))
        return Receipt(self.id, items, bool(change.parts), change.undone)


class Receipt(NamedTuple):
    id: str
    items: list[Item]
    can_undo: bool
    undone: bool

    @property
    def due(self) -> list[Character]:
        """Whose sheets Apply would change."""
        return [item.sheet for item in self.items if item.sheet and not item.done]

    @property
    def homeless(self) -> list[str]:
        """The places that have effects, and no sheet to put them on."""
        return [item.who for item in self.items if not (item.sheet or item.done)]


def bill_for(change_id: str, report: Report, cast: Mapping[str, str], *, in_scene: bool) -> Bill:
    """What a round cost is undone with the round, so what follows it is a change of its own."""
    if in_scene:
        return Bill(f"{change_id}+", report._replace(cost=()), cast)
    return Bill(change_id, report, cast)
