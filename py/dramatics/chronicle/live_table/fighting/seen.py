"""A fight as a player's phone has it. Of a foe there is only a name, and how hurt she looks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import Intent, Mark
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.journal.journal import Journal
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

    def as_a_fight(self, journal: Journal) -> Fight:
        """Give it the shape that the rules and the rows take, with a blank sheet for each foe."""
        sheets = {face.id: Character(face.id, face.name, self.game, {}) for face in self.order}
        sheets |= {who: sheet for who in self.party if (sheet := CHARACTERS.get(journal, who))}
        lineup = FightMove("", self.round, sides={face.id: face.side for face in self.order})
        fight = Fight(self.id, "", [lineup], keeping.rules_in(journal, self.game), sheets.get)
        for who in self.party.keys() & fight.fighters.keys():
            own = self.party[who]
            usual = Intent(who, weapon=own.weapon, inputs=own.kept)
            fight.fighters[who] = fight.fighters[who]._replace(
                marks=tuple(own.marks), usual=usual, initiative=own.rank, doers=own.doers
            )
        fight.standing = {face.id for face in self.order if face.standing}
        return fight

    @property
    def link(self) -> Link:
        return Link.to(PATH, {"fight": self.id})


SEEN = Shelf("seen fights", decoder(SeenFight))
