"""The fights in a chronicle. Each is a list of moves, which `fight/` makes sense of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote

from dramatics.calculator.stats import GameId
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.inputs.codec import Id, custom, decode, decoder, limit, stored
from dramatics.inputs.common import NAME
from dramatics.inputs.records import Record

PATH = "fight"


def _read_moves(value: object) -> list[Record]:
    return [move for move in decode(list[Any], value) if isinstance(move, dict)]


@stored
class SavedFight(NamedTuple):
    id: Id
    name: Annotated[str, limit(NAME.longest)]
    game: GameId
    moves: Annotated[Sequence[Record], custom(_read_moves, list)] = ()

    @property
    def ended(self) -> bool:
        return any(move.get("ends") for move in self.moves)

    @property
    def present(self) -> set[str]:
        """The ids of those who are fighting in it: nobody, once it is over."""
        sides: Record = {}
        for move in () if self.ended else self.moves:
            sides |= move["sides"] if isinstance(move.get("sides"), dict) else {}
        return {who for who, side in sides.items() if side in ("party", "foes")}

    @property
    def progress(self) -> str:
        rounds = (move.get("round") for move in self.moves)
        number = max((each for each in rounds if isinstance(each, int)), default=0)
        return "Over" if self.ended else f"Round {number}" if number else "Not yet begun"


FIGHTS = Shelf("fights", decoder(SavedFight))


def link_to(fight_id: str) -> str:
    return f"{PATH}/?id={quote(fight_id)}"


def round_of(journal: Journal, entry: Entry) -> tuple[SavedFight, int] | None:
    """The fight that an entry is a move of, and the round."""
    for change in entry.changes:
        move = change.data.get("item")
        if change.shelf == FIGHTS.name and isinstance(move, dict):
            fight, number = FIGHTS.get(journal, change.id), move.get("round")
            return (fight, number) if fight and isinstance(number, int) else None
    return None


def unfinished(journal: Journal) -> list[SavedFight]:
    return [each for each in FIGHTS.all(journal) if not each.ended]
