"""An extended action or a chase, played a round at a time.

Each round keeps where it left things, so the inputs are free to change before the next.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from dramatics.attempts.rounds import End, Standing
from dramatics.chronicle.report import Report
from dramatics.inputs.common import SCENE
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS
from dramatics.inputs.records import Record, pack, typed, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.journal.entries import digest

MOST_ROUNDS = 500
MOST_PEOPLE = 100
LARGEST_SCORE = 100_000


def _standing(rounds: int, record: object) -> Standing:
    record = typed(record, dict)
    score, end = typed(record.get("score"), int), record.get("end")
    rounds = typed(record.get("rounds", rounds), int)
    if abs(score) > LARGEST_SCORE or end not in (None, *get_args(End)) or rounds < 0:
        raise Refusal("One of its rounds is damaged.")
    return Standing(rounds, score, end)


def _numbers(record: Record) -> list[int]:
    numbers = [typed(each, int) for each in typed(record.get("numbers", []), list, LARGEST_PARTY)]
    if len(set(numbers)) < len(numbers) or not all(0 <= each < MOST_PEOPLE for each in numbers):
        raise Refusal("The list of its people is damaged.")
    return numbers


class Round(NamedTuple):
    id: str  # also that of its roll
    standings: Sequence[Standing]  # each member's
    report: Report
    botched: Sequence[str] = ()  # the places of those who did
    numbers: Sequence[int] = ()  # whose the standings are, unless simply 0, 1, 2 and so on

    @classmethod
    def read(cls, scene_id: str, number: int, record: Record) -> Round:
        first = _standing(number, record)
        others = typed(record.get("others", []), list, LARGEST_PARTY)
        key = record.get("id") or digest([scene_id, number, record])  # format 1 gave it none
        standings = [first, *(_standing(number, each) for each in others)]
        botched = [typed(who, str, 4) for who in typed(record.get("botched", []), list, 10)]
        return cls(typed(key, str, 60), standings, Report.read(record), botched, _numbers(record))

    def record(self) -> Record:
        first, *others = (standing._asdict() for standing in self.standings)
        own = {"id": self.id, **first, "others": others, "botched": list(self.botched)}
        own["numbers"] = list(self.numbers)
        return {key: value for key, value in own.items() if value != []} | self.report.record()

    @property
    def standing(self) -> Standing:
        return self.standings[0]

    @property
    def by_number(self) -> dict[int, Standing]:
        return dict(zip(self.numbers or range(LARGEST_PARTY), self.standings, strict=False))


class Scene(NamedTuple):
    id: str
    rounds: Sequence[Round] = ()
    pending: str = ""  # real dice already entered for the round in hand
    revision: int = 0  # goes up with every change, an undoing included
    # Everyone who has been in it has a number, which stays hers when she changes place.
    people: Sequence[str] = ()  # by number: her character's id, if she has one
    numbers: Sequence[int] = ()  # by place, unless simply 0, 1, 2 and so on

    @classmethod
    def read(cls, record: Record) -> Scene:
        key = typed(record.get("id"), str, 60)
        rounds = typed(record.get("rounds"), list, MOST_ROUNDS)
        return cls(
            key,
            [Round.read(key, number, each) for number, each in enumerate(rounds, 1)],
            typed(record.get("pending", ""), str, 20_000),
            typed(record.get("revision", len(rounds)), int),
            [typed(each, str, 60) for each in typed(record.get("people", []), list, MOST_PEOPLE)],
            _numbers(record),
        )

    @classmethod
    def unpacked(cls, text: str) -> Scene:
        try:
            return cls.read(unpack(text))
        except Refusal as refusal:
            raise refusal.within("The scene in this link cannot be read.", SCENE.name) from None

    def packed(self) -> str:
        fields = {name: value for name, value in self._asdict().items() if value not in ((), [])}
        text = pack(fields | {"rounds": [each.record() for each in self.rounds]})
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
