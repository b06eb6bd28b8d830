"""A roll, with the terms that made it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from dramatics.calculator.inputs import Count
from dramatics.calculator.question import Question
from dramatics.dice.roll import Odds, Roll

# Whose roll it is: the character's main roll, the other side's, or a helper's or second roll.
Role = Literal["main", "opp", "other"]


class Term(NamedTuple):
    label: str
    amount: int


class Pool(NamedTuple):
    """Each list of terms sums to the roll's own figure, so the working cannot disagree with it."""

    name: str
    role: Role
    roll: Roll
    dice: Sequence[Term]
    difficulty: Sequence[Term]
    autos: Sequence[Term] = ()
    cost: Sequence[Term] = ()  # what each throw takes off the sheet
    remarks: Sequence[str] = ()

    @property
    def odds(self) -> Odds:
        return self.roll.odds()


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def in_use(*terms: Term) -> list[Term]:
    return [term for term in terms if term.amount]


def rated(ask: Question, parts: Iterable[Count | Term]) -> list[Term]:
    """Traits as terms, at their ratings."""
    return [part if isinstance(part, Term) else Term(part.label, ask[part]) for part in parts]


def role_of(ask: Question) -> Role:
    return "opp" if ask.prefix else "main"
