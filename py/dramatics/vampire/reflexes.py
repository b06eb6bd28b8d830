"""The initiative rating."""

from dramatics.attempts.pool import Term, in_use, rated
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import EDITION
from dramatics.vampire.traits import CELERITY, DEXTERITY, WITS, WOUNDS


def rating_of(ask: Question, health: str) -> list[Term]:
    celerity = ask[CELERITY] if ask[EDITION] == "v20" else 0
    changes = in_use(Term("Celerity", celerity), Term(health.title(), -WOUNDS[health]))
    return [*rated(ask, [DEXTERITY, WITS]), *changes]
