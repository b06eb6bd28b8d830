"""A roll, with the terms that made it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.dice.roll import Odds, Roll
from dramatics.inputs.kinds import Allowance, Count
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.words import figure, signed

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
    cost: Sequence[Effect] = ()  # what each throw takes off the roller's sheet
    remarks: Sequence[str] = ()
    held: int = 0  # what the last term of the difficulty adds, to keep it within its bounds
    traits: Sequence[str] = ()  # the names of those rolled
    lasts: int = 0  # the throws that can be paid for, if something runs out
    then: Pool | None = None  # what it is after those
    who: str = SELF  # in a party, whose turn it was thrown in
    aside: str = ""  # how it is thrown, where that is not as usual

    @property
    def odds(self) -> Odds:
        return self.roll.odds()

    @property
    def roller(self) -> str:
        return OTHER_SIDE if self.role == "opp" else self.who

    def nth(self, throws: int) -> Pool:
        """The pool once it has been thrown so many times."""
        if self.then and throws >= self.lasts:
            return self.then.nth(throws - self.lasts)
        return self


def while_it_lasts(points: int, pool_with: Callable[[int], tuple[Pool, int]]) -> Pool:
    """A pool that changes as Willpower runs out. `pool_with(points)` also gives a throw's price."""
    return while_they_last(pool_with, points)


def while_they_last(pool_with: Callable[..., tuple[Any, ...]], *purses: int) -> Pool:
    """The same for several things that run out: `pool_with(*purses)` gives a price from each."""
    built, *prices = pool_with(*purses)
    pool: Pool = built
    paying = [
        (points, 0 if points == Allowance.UNLIMITED else price)
        for points, price in zip(purses, prices, strict=True)
    ]
    if not (lasts := min((points // price for points, price in paying if price), default=0)):
        return pool
    left = (points - lasts * price for points, price in paying)
    return pool._replace(lasts=lasts, then=while_they_last(pool_with, *left))


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def in_use(*terms: Term) -> list[Term]:
    return [term for term in terms if term.amount]


def rated(ask: Question, parts: Iterable[Count | Term]) -> list[Term]:
    """Traits as terms, at their ratings."""
    return [part if isinstance(part, Term) else Term(part.label, ask[part]) for part in parts]


def role_of(ask: Question) -> Role:
    return "opp" if ask.prefix else "main"


def names_of(parts: Iterable[Count | Term]) -> list[str]:
    """A trait is known by its name, so that a relabelled one is still itself."""
    return [part.name for part in parts if isinstance(part, Count)]


def terms_in_words(terms: Iterable[Term]) -> str:
    return " · ".join(
        f"{label} {signed(amount) if number else figure(amount)}"
        for number, (label, amount) in enumerate(terms)
    )
