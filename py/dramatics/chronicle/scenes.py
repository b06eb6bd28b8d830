"""An extended action or a chase, played a round at a time.

Each round keeps where it left things, so the inputs are free to change before the next.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.attempts.rounds import Standing
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.report import Report
from dramatics.inputs.codec import (
    ALWAYS,
    INLINE,
    Id,
    check,
    decode,
    decoder,
    encode,
    limit,
    spread,
    stored,
)
from dramatics.inputs.common import SCENE
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS
from dramatics.inputs.records import Record, pack, unpack
from dramatics.inputs.refusal import Refusal

MOST_ROUNDS = 500
MOST_PEOPLE = 100
_Rounds = Annotated[list[Record], limit(MOST_ROUNDS)]


def _are_distinct_people(numbers: Sequence[int]) -> bool:
    return len(set(numbers)) == len(numbers) and all(
        0 <= number < MOST_PEOPLE for number in numbers
    )


_Numbers = Annotated[
    Sequence[int],
    limit(LARGEST_PARTY),
    check(_are_distinct_people, "The list of its people is damaged."),
]


@stored
class _Standings(NamedTuple):
    first: Annotated[Standing, spread(decoder(Standing), encode)]
    others: Annotated[Sequence[Standing], limit(LARGEST_PARTY)] = ()


def _read_standings(record: Record) -> list[Standing]:
    first, others = decode(_Standings, record)
    return [first, *others]


def _write_standings(standings: Sequence[Standing]) -> Record:
    return encode(_Standings(standings[0], standings[1:]))


def _complete_round(scene_id: str, number: int, record: Record) -> Record:
    """Give a round the id and the counts of rounds that earlier formats left out."""
    key, counted = record.get("id") or digest([scene_id, number, record]), {"rounds": number}
    others = [counted | other for other in decode(list[Record], record.get("others", []))]
    return counted | record | {"id": key, "others": others}


@stored
class Round(NamedTuple):
    id: Id  # also that of its roll
    standings: Annotated[Sequence[Standing], spread(_read_standings, _write_standings)]
    report: Annotated[Report, INLINE]
    botched: Annotated[Sequence[Annotated[str, limit(4)]], limit(10)] = ()  # by place
    numbers: _Numbers = ()  # whose the standings are, unless simply 0, 1, 2 and so on

    @property
    def standing(self) -> Standing:
        return self.standings[0]

    @property
    def by_number(self) -> dict[int, Standing]:
        return dict(zip(self.numbers or range(LARGEST_PARTY), self.standings, strict=False))


@stored
class Scene(NamedTuple):
    id: Id
    rounds: Annotated[Sequence[Round], ALWAYS] = ()
    pending: Annotated[str, limit(20_000), ALWAYS] = ""  # real dice for the round in hand
    revision: Annotated[int, ALWAYS] = 0  # goes up with every change, even an undo
    # Everyone who has been in it has a number, which stays hers when she changes place.
    people: Annotated[Sequence[Id], limit(MOST_PEOPLE)] = ()  # by number: her sheet's id
    numbers: _Numbers = ()  # by place, unless simply 0, 1, 2 and so on

    @classmethod
    def read(cls, record: Record) -> Scene:
        key, rounds = decode(Id, record.get("id")), decode(_Rounds, record.get("rounds"))
        rounds = [_complete_round(key, *numbered) for numbered in enumerate(rounds, 1)]
        return decode(cls, {"revision": len(rounds)} | record | {"rounds": rounds})

    @classmethod
    def unpacked(cls, text: str) -> Scene:
        try:
            return cls.read(unpack(text))
        except Refusal as refusal:
            raise refusal.within("The scene in this link cannot be read.", SCENE.name) from None

    def packed(self) -> str:
        text = pack(encode(self))
        if len(text) <= SCENE.longest // 4 or not any(r.report.throws for r in self.rounds[:-1]):
            return text
        # Only the earlier faces are given up, to keep the link short: every total stays.
        bare = [
            each._replace(report=Report(None, "", cost=each.report.cost)) for each in self.rounds
        ]
        return self._replace(rounds=[*bare[:-1], self.rounds[-1]]).packed()

    def numbers_of(self, size: int) -> list[int]:
        """By place, in a party of this size."""
        unused = len(self.people) if self.numbers else 0
        return [*self.numbers, *range(unused, unused + size)][:size]

    def standings(self, starts: Sequence[Standing]) -> list[Standing]:
        """Where each one stands, given where she would start. Time passes for those not in it."""
        hers = {number: at for each in self.rounds for number, at in each.by_number.items()}
        last = self.rounds[-1].by_number if self.rounds else {}
        played = max((each.rounds for each in last.values()), default=0)
        standings = []
        for number, start in zip(self.numbers_of(len(starts)), starts, strict=True):
            at = hers.get(number, start)
            standings.append(at if number in last or at.end else at._replace(rounds=played))
        return standings

    def places_now(self, played: Round) -> dict[str, str]:
        """For each place in a round, the place that she has now, if she is still here."""
        now = dict(zip(self.numbers or range(LARGEST_PARTY), MEMBERS, strict=False))
        return {was: now[n] for was, n in zip(MEMBERS, played.by_number, strict=False) if n in now}

    def recast(self, was: Mapping[str, str], now: Mapping[str, str], size: int) -> Scene:
        """With other ids in the places. A newcomer is whoever had no sheet, or starts afresh."""
        ours = [now[who] for who in MEMBERS if who in now]
        if ours == [was[who] for who in MEMBERS if who in was]:
            return self
        numbers = dict(zip(MEMBERS, self.numbers_of(size), strict=False))
        known = [*numbers.values(), *(number for each in self.rounds for number in each.by_number)]
        # Nobody has two numbers: whoever is in the scene has that of her place.
        people = ["" if key in map(was.get, numbers) else key for key in self.people]
        people += [""] * (max(known) + 1 - len(people))
        for who in numbers.keys() & was.keys():
            people[numbers[who]] = was[who]
        free = [n for who, n in numbers.items() if who not in was and people[n] not in ours]
        for key in ours:
            if key not in people:
                if free:
                    people[free.pop(0)] = key
                else:
                    people.append(key)
        if not ours:  # dots set by hand are somebody too
            people.append("")
        if len(people) > MOST_PEOPLE - LARGEST_PARTY:
            raise Refusal("Too many people have been in this scene. Start another.")
        seats = [people.index(key) for key in ours] or [len(people) - 1]
        return self._replace(people=people, numbers=seats, pending="")

    @property
    def round_ids(self) -> list[str]:
        return [each.id for each in self.rounds]
