"""What a player may do in a fight, and when. Her phone offers it, and the referee checks it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Annotated

from dramatics.calculator.combat.fighters import ACTED, EXTRA_USED, WAITED, Fighter
from dramatics.calculator.combat.rules import Combat, Deed
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import LARGEST_CLOCK, Entry, mention_of
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.codec import decode, limit

ACT, DEFEND = "act", "defend"  # the types of message


def weapons_of(rules: Combat, fighter: Fighter) -> dict[str, str]:
    """What she carries, and the attacks that take no weapon."""
    every = {key: name for group in rules.weapons(fighter).values() for key, name in group.items()}
    carried = rules.arms.held(fighter.sheet)
    return {k: name for k, name in every.items() if k in carried or k not in rules.arms.names}


def takes_her_turn(rules: Combat, fighter: Fighter, deed: Deed) -> bool:
    """Someone who is down has no turn to wait for."""
    hers = {mark.name for mark in deed.marks if mark.who == fighter.id}
    return bool(hers & {ACTED, EXTRA_USED, WAITED}) and not rules.out(fighter)


def who_is_up(fight: Fight) -> str:
    return fight.up.id if fight.up and not fight.winner else ""


def move_in(entry: Entry) -> FightMove | None:
    added = (each for each in entry.changes if (each.shelf, each.do) == (FIGHTS.name, "add"))
    return next((decode(FightMove, each.data.get("item")) for each in added), None)


def _about(journal: Journal, fight: Fight) -> Iterator[Entry]:
    return journal.newest(mention_of((FIGHTS.name, fight.id)))


def version_of(journal: Journal, fight: Fight) -> int:
    """Unlike the clock of the fight's record, this goes forward with an undo too."""
    return next(_about(journal, fight)).clock


Version = Annotated[int, limit(LARGEST_CLOCK)]


def moved_on(journal: Journal, fight: Fight, who: str, version: int, round_: int) -> bool:
    """Whether a choice made for her then is stale. What others have done since is no matter."""
    if fight.ended or round_ != fight.round or who not in fight.fighters:
        return True
    return any(
        entry.undoes or ((move := move_in(entry)) and move.intent and move.intent.who == who)
        for entry in takewhile(lambda each: each.clock > version, _about(journal, fight))
    )
