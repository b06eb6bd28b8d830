"""What dots cost in experience. Each game's `advancement.py` has its prices."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple, cast

from dramatics.calculator.answer import Answer, Chart, Figure
from dramatics.calculator.character import Character, Rated
from dramatics.inputs.kinds import Choice, Count, Trait
from dramatics.inputs.question import Question
from dramatics.inputs.words import count

RATING = Trait("Rating", 2).but(label="From", resets=["to"])
TO = Trait("To", 3).but(limits=(1, 10), looked_up=True, personal=False)
KEYWORDS = "xp exp experience points cost price buy raise advance advancement"


class Tariff(NamedTuple):
    """The prices of one kind of trait."""

    label: str
    first: int
    times: int  # the present rating, for each later dot
    plus: int = 0

    def price(self, rating: int) -> int:
        """Give the price of the dot after this rating."""
        return self.times * rating + self.plus if rating else self.first

    @property
    def later(self) -> str:
        if not self.times:
            return str(self.plus)
        return f"{self.times} × the {'new' if self.plus else 'present'} rating"


class NextDot(NamedTuple):
    trait: Count
    rating: int  # as she has it now
    price: int | None  # None if the rules give none
    warning: str = ""  # why the rules would not sell it

    @property
    def label(self) -> str:
        return f"{self.trait.label} {self.rating + 1}"


class Advancement:
    """A game's prices, for a sheet."""

    advice = ""  # on how much to award

    def next_dot(self, character: Character, rated: Rated) -> NextDot:
        raise NotImplementedError

    def with_new_traits(self, character: Character) -> Character:
        """Give her with each trait that she could learn, but has no line for, at 0."""
        return character

    def next_dots(self, character: Character, rules: Mapping[str, str]) -> dict[str, list[NextDot]]:
        """List by heading the next dot of all that she has, and of all that she could buy."""
        character, found = self.with_new_traits(character), {}
        for heading, group in character.rules.persona.groups(character, rules).items():
            dots = (
                self.next_dot(character, rated)
                for rated in group
                if isinstance(rated.trait, Trait) and rated.dots < rated.trait.limits[1]
            )
            found[heading] = [dot for dot in dots if dot.rating or dot.price is not None]
        return {heading: dots for heading, dots in found.items() if dots}


@cache
def advancement_of(game_id: str) -> Advancement:
    return cast(Advancement, import_module(f"dramatics.{game_id}.advancement").ADVANCEMENT)


def priced(rated: Rated, tariff: Tariff, most: int) -> NextDot:
    warning = f"The rules stop {rated.trait.label} at {most}." if rated.dots >= most else ""
    return NextDot(*rated, tariff.price(rated.dots), warning)


def unpriced(rated: Rated, why: str = "The rules give no price for this.") -> NextDot:
    return NextDot(*rated, None, why)


def her_rating(field: Choice, character: Character, texts: Mapping[str, str]) -> dict[str, int]:
    """Give the input that a sheet fills, for whichever trait is chosen."""
    dots = character.ratings().get(field.or_default(texts.get(field.name, "")))
    return {} if dots is None else {RATING.name: dots}


def cost_of(ask: Question, label: str, tariff: Tariff, tariffs: Sequence[Tariff]) -> Answer:
    """Answer a game's `experience`."""
    rating = ask[RATING]
    if rating == TO.limits[1]:
        raise ask.refusal(RATING, f"is {rating} already, which is the most")
    to = ask.get(TO, rating + 1)
    if to <= rating:
        raise ask.refusal(TO, f"must be more than the rating of {rating}")
    prices = [tariff.price(dots) for dots in range(rating, to)]
    how = f"{tariff.label}: {' + '.join(map(str, prices))}."
    rows = [(kind.label, str(kind.first), kind.later) for kind in tariffs]
    return Answer(
        f"{count(sum(prices), 'point')} for {label} {to}",
        figures=[Figure("cost", "Experience", sum(prices), how=how)],
        detail=f"From {rating}. {how}" if len(prices) > 1 else f"From {rating}.",
        chart=Chart("Prices", ("Trait", "First dot", "After that"), rows, tariffs.index(tariff)),
    )
