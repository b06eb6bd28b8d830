"""What a roll does to people."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from dramatics.inputs.codec import REQUIRED, between, limit, stored_in_full
from dramatics.inputs.places import SELF

Told = Annotated[str, limit(2000)]  # any text in a stored result


@stored_in_full
class Effect(NamedTuple):
    """So much of a `type` of change to one of the game's tracks: 2 bashing to health."""

    track: Told
    type: Told
    amount: Annotated[int, between(0, 10_000, "One of its effects is damaged.")]
    who: Annotated[Told, REQUIRED] = SELF


def in_effect(*effects: Effect) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if effect.amount)


def summed(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    totals = Counter[tuple[str, str, str]]()
    for track, kind, amount, who in effects:
        totals[track, kind, who] += amount
    return tuple(Effect(track, kind, amount, who) for (track, kind, who), amount in totals.items())


def done_by(who: str, effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """A rule speaks of "self". In a party, that is whoever's turn it is."""
    return tuple(each._replace(who=who) if each.who == SELF else each for each in effects)
