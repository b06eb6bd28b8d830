"""A defence is not the attacker's to choose: a foe's is set ahead, and a player is asked."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, NamedTuple

from dramatics.calculator.combat.fighters import Intent
from dramatics.chronicle import settings
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.live_table.fighting import turns
from dramatics.inputs.codec import custom, decode, decoder, encode, stored
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal


@stored
class Declared(NamedTuple):
    """An attack, and how the fight stood when its target was asked."""

    id: str
    intent: Intent
    version: turns.Version
    round: int


def _read_guarded(value: object) -> frozenset[str]:
    return frozenset(decode(Record, value))


def _write_guarded(ids: frozenset[str]) -> Record:
    return dict.fromkeys(ids, True)


@stored
class Defences(NamedTuple):
    # Those who defend when a player attacks them.
    guarded: Annotated[frozenset[str], custom(_read_guarded, _write_guarded)] = frozenset()
    declared: Declared | None = None


DEFENCES = Shelf("defences", decoder(Defences))  # by the fight's id
_UNASKED = "defences unasked"  # a setting


def guarded(journal: Journal, fight_id: str) -> frozenset[str]:
    return (DEFENCES.get(journal, fight_id) or Defences()).guarded


def toggle_guard(journal: Journal, fight_id: str, who: str) -> None:
    guards = True if who not in guarded(journal, fight_id) else None
    # `set` makes the record, if this is the first.
    journal.change(DEFENCES.set(fight_id), DEFENCES.set_in(fight_id, "guarded", who, guards))


def asks_players(journal: Journal) -> bool:
    """Say whether the Storyteller's Roll first asks a player whom it attacks for her defence."""
    return not settings.get(journal, _UNASKED)


def ask_players(journal: Journal, *, asks: bool) -> None:
    settings.choose(journal, {_UNASKED: "" if asks else "1"})


def possible(fight: Fight, intent: Intent) -> dict[str, str]:
    """The target's defences that pass no limit, the likeliest first."""
    rules, attacker, target = fight.rules, fight.fighters[intent.who], fight.fighters[intent.target]

    def warning(defence: str) -> str:
        # With a round to herself, the attacker adds no warning of her own.
        fresh = attacker._replace(marks=())
        return rules.attack(intent._replace(defence=defence), fresh, target).warning

    unguarded = warning("")
    offered = rules.defences(target, intent.weapon)
    return {key: label for key, label in offered.items() if warning(key) == unguarded}


def declare(journal: Journal, fight: Fight, intent: Intent) -> None:
    key, version = journal.host.new_id(), turns.version_of(journal, fight)
    attack = Declared(key, intent._replace(defence=""), version, fight.round)
    journal.change(DEFENCES.set(fight.id, declared=encode(attack)))


def withdraw(journal: Journal, fight_id: str) -> None:
    journal.change(DEFENCES.set(fight_id, declared=None))


def declared(journal: Journal, fight: Fight) -> Declared | None:
    """Until it is rolled, by anyone, or the fight moves on without it."""
    attack = (DEFENCES.get(journal, fight.id) or Defences()).declared
    if not attack or not {attack.intent.who, attack.intent.target} <= fight.standing:
        return None
    with suppress(Refusal):  # a damaged move
        if not turns.moved_on(journal, fight, attack.intent.who, attack.version, attack.round):
            return attack
    return None
