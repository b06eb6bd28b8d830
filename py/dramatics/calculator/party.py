"""Everyone who tries a feat, be it one or eight, and their odds together."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, NamedTuple

from dramatics.attempts.attempt import blend
from dramatics.attempts.figures import Chance, Figure
from dramatics.calculator.answer import Answer
from dramatics.calculator.calculator import Calculator
from dramatics.dice.spread import hedged
from dramatics.inputs.common import NAME
from dramatics.inputs.places import MEMBERS, OTHER_SIDE, SELF, prefix_of
from dramatics.inputs.question import Question
from dramatics.inputs.words import percent


class Member(NamedTuple):
    who: str
    ask: Question
    answer: Answer

    @property
    def name(self) -> str:
        return str(self.ask.given.get(NAME.name, ""))

    @property
    def title(self) -> str:
        """Her name, or else her place in the party."""
        return self.name or f"No. {MEMBERS.index(self.who) + 1}"


def given_to(who: str, calculator: Calculator, values: Mapping[str, Any]) -> Mapping[str, Any]:
    """The shared inputs and her own. What she leaves out is the default, not the first's."""
    if who == SELF:
        return values
    prefix, personal = prefix_of(who), set(calculator.personal)
    shared = {name: value for name, value in values.items() if name not in personal}
    return shared | {name: values[prefix + name] for name in personal if prefix + name in values}


def strikes_one_target(members: Sequence[Member]) -> bool:
    """Whether this is several people's attack, whose harm falls on the other side."""
    peril = members[0].answer.peril
    return len(members) > 1 and peril is not None and peril.who == OTHER_SIDE


def party_figures(members: Sequence[Member], *, joint: bool) -> list[Figure]:
    chances = [member.answer.odds() or 0 for member in members]
    figures: list[Figure] = [
        Chance(f"chance_{number}", member.title, chance, how=_how(member))
        for number, (member, chance) in enumerate(zip(members, chances, strict=True), 1)
    ]
    if not joint:
        return figures
    attempts = [member.answer.attempt for member in members]
    rolling = next(filter(None, attempts), None)
    given = [(chances, 1.0)]
    if rolling and rolling.against:
        given = [
            (
                [
                    a.chance_against(score) if a else c
                    for a, c in zip(attempts, chances, strict=True)
                ],
                p,
            )
            for score, p in rolling.opposition.outcomes()
        ]
    passing, failing = ([percent(p) for p in each] for each in (chances, [1 - c for c in chances]))
    every, some = (
        f"{' × '.join(passing)}.",
        f"All but the chance that all fail: {' × '.join(failing)}.",
    )
    if rolling and len(given) > 1:
        shared = (
            f"for each of the {len(rolling.opposition.chances)} scores that the other side may roll"
        )
        every = f"Everyone’s chances multiplied, {shared}."
        some = f"All but everyone’s chances of failing, multiplied {shared}."
    return [
        *figures,
        Chance(
            "all",
            "All make it",
            blend((_all(each), p) for each, p in given),
            how=every,
        ),
        Chance(
            "any",
            "Someone does",
            blend((_any(each), p) for each, p in given),
            how=some,
        ),
        Figure("mean_passing", "How many, on average", sum(chances), how=f"{' + '.join(passing)}."),
    ]


def _how(member: Member) -> str:
    attempt = member.answer.attempt
    return attempt.how() if attempt else f"{member.answer.headline}."


def _all(chances: Sequence[float]) -> float:
    return hedged(prod(chances), possible=all(chances), certain=min(chances) == 1)


def _any(chances: Sequence[float]) -> float:
    none = prod(1 - chance for chance in chances)
    return hedged(1 - none, possible=any(chances), certain=max(chances) == 1)
