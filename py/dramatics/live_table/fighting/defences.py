"""A defence is not the attacker's to choose: a foe's is set ahead, and a player is asked."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from dramatics.calculator.combat.fighters import Intent
from dramatics.fight.moves import intent_record, read_intent
from dramatics.fight.state import Fight
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.journal import Journal
from dramatics.journal.shelves import Shelf
from dramatics.live_table.fighting import turns


class Declared(NamedTuple):
    """An attack, and how the fight stood when its target was asked."""

    id: str
    intent: Intent
    version: int
    round: int


class Defences(NamedTuple):
    guarded: frozenset[str] = frozenset()  # those who defend when a player attacks them
    declared: Declared | None = None

    @classmethod
    def read(cls, record: Record) -> Defences:
        guarded = frozenset(typed(record.get("guarded", {}), dict))
        if not (attack := typed(record.get("declared", {}), dict)):
            return cls(guarded)
        version, round_ = turns.read_version(attack.get("version")), typed(attack.get("round"), int)
        intent = read_intent(attack.get("intent"))
        return cls(guarded, Declared(typed(attack.get("id"), str), intent, version, round_))


DEFENCES = Shelf("defences", Defences.read)  # by the fight's id


def guarded(journal: Journal, fight_id: str) -> frozenset[str]:
    return (DEFENCES.get(journal, fight_id) or Defences()).guarded


def toggle_guard(journal: Journal, fight_id: str, who: str) -> None:
    guards = True if who not in guarded(journal, fight_id) else None
    # `set` makes the record, if this is the first.
    journal.change(DEFENCES.set(fight_id), DEFENCES.set_in(fight_id, "guarded", who, guards))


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
    attack = {
        "id": journal.host.new_id(),
        "intent": intent_record(intent._replace(defence="")),
        "version": turns.version_of(journal, fight),
        "round": fight.round,
    }
    journal.change(DEFENCES.set(fight.id, declared=attack))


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
