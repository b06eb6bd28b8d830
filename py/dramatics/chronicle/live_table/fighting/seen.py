"""A fight as a player's phone has it. Of a foe there is only a name, and how hurt she looks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import Fighter, Intent, Mark
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.live_table.fighting.turns import Version
from dramatics.chronicle.live_table.invite import PATH
from dramatics.inputs.codec import custom, decoder, stored, stored_in_full
from dramatics.inputs.link import Link

_WholeMark = Annotated[Mark, custom(decoder(Mark), Mark._asdict)]  # sent with its defaults


@stored
class Face(NamedTuple):
    id: str  # a foe's is not the id of her sheet
    name: str
    side: str
    looks: str  # to follow her name
    standing: bool


@stored_in_full
class Own(NamedTuple):
    """What the fight adds to the sheet of someone in the party."""

    marks: Sequence[_WholeMark]
    weapon: str  # her usual attack
    target: str
    doers: Mapping[str, str] = {}  # as on a `Fighter`
    kept: Mapping[str, str] = {}  # the inputs that go with her usual weapon
    rank: int | None = None  # her initiative

    def fighter(self, sheet: Character, side: str) -> Fighter:
        usual = Intent(sheet.id, weapon=self.weapon, inputs=self.kept)
        return Fighter(sheet, side, tuple(self.marks), usual, self.rank, self.doers)


@stored
class Threat(NamedTuple):
    """An attack that waits for its target's defence."""

    id: str
    on: str
    text: str
    defences: Mapping[str, str]


@stored
class SeenFight(NamedTuple):
    id: str
    game: str
    round: int
    version: Version  # a message carries this, to say what its sender could see
    order: Sequence[Face]
    up: str
    party: Mapping[str, Own]
    said: str  # the last move, if it was the party's and had no dice
    threat: Threat | None
    verdict: str  # once it is over

    def face(self, key: str) -> Face | None:
        return next((each for each in self.order if each.id == key), None)

    @property
    def link(self) -> Link:
        return Link.to(PATH, {"fight": self.id})


SEEN = Shelf("seen fights", decoder(SeenFight))
