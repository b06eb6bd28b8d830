"""The initiative rating."""

from dramatics.attempts.pool import Term, in_use, rated
from dramatics.inputs.question import Question
from dramatics.nova.traits import COMPOSURE, DEXTERITY, MEGA

REFLEXES = [DEXTERITY, COMPOSURE, MEGA[DEXTERITY]]


def rating_of(ask: Question) -> list[Term]:
    *usual, mega = rated(ask, REFLEXES)
    return [*usual, *in_use(mega)]
