"""Plans in the journal. A step keeps its people by id, and only what was set by hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.game import GAMES
from dramatics.chronicle.rolls import read_owners, read_texts
from dramatics.chronicle.sources import Owners
from dramatics.inputs.common import NOTE
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.entries import Change
from dramatics.journal.journal import Journal
from dramatics.journal.shelves import Shelf

NEW_STEP = "new"  # in place of the id of one that is still being set up


class Person(NamedTuple):
    id: str = ""  # empty if she has no sheet
    name: str = ""  # to tell of her if her sheet goes
    texts: Mapping[str, str] = {}  # her own inputs, without a place's prefix

    @classmethod
    def read(cls, value: object) -> Person:
        record = typed(value, dict)
        key, name = (typed(record.get(field), str, 200) for field in ("id", "name"))
        return cls(key, name, read_texts(record.get("texts")))


class Planned(NamedTuple):
    """One step."""

    id: str
    feat: str
    texts: Mapping[str, str]  # the situation
    people: Sequence[Person] = (Person(),)
    others: Mapping[str, Person] = {}  # by place: helpers, the other side, the rest of a fight
    anyone: bool = False  # one member's success is enough
    # Of the texts that came from a sheet, by name without a place's prefix. None if not known.
    owners: Owners | None = None

    @classmethod
    def read(cls, value: object) -> Planned:
        record = typed(value, dict)
        people = [Person.read(each) for each in typed(record.get("people"), list, LARGEST_PARTY)]
        return cls(
            typed(record.get("id"), str, 60),
            typed(record.get("feat"), str, 200),
            read_texts(record.get("texts")),
            people or [Person()],
            {who: Person.read(each) for who, each in typed(record.get("others"), dict).items()},
            record.get("anyone") is True,
            None if record.get("owners") is None else read_owners(record["owners"]),
        )

    def record(self) -> Record:
        people = [each._asdict() for each in self.people]
        others = {who: each._asdict() for who, each in self.others.items()}
        return self._asdict() | {"people": people, "others": others}


class Played(NamedTuple):
    """How a step went. `roll` is in the log, unless the Storyteller simply said so."""

    roll: str
    made: bool
    text: str
    link: str = ""  # the step as it was played, in the form that a plan's link carries
    scene: str = ""  # if it was played round by round

    @classmethod
    def read(cls, value: object) -> Played:
        record = typed(value, dict)
        roll, text = (typed(record.get(field), str) for field in ("roll", "text"))
        link, scene = (typed(record.get(field, ""), str) for field in ("link", "scene"))
        return cls(roll, record.get("made") is True, text, link, scene)


class Begun(NamedTuple):
    """The step that a scene was begun for, and that step's link at the time."""

    step: str
    link: str

    @classmethod
    def read(cls, value: object) -> Begun:
        record = typed(value, dict)
        return cls(typed(record.get("step"), str, 60), typed(record.get("link"), str))


class KeptPlan(NamedTuple):
    id: str
    game: str
    name: str
    steps: Sequence[Planned] = ()
    played: Mapping[str, Played] = {}  # by step
    goes_on: Mapping[str, bool] = {}  # what was chosen after a failure, by its roll
    scenes: Mapping[str, Begun] = {}  # by scene

    @classmethod
    def read(cls, record: Record) -> KeptPlan:
        if record.get("game") not in GAMES:
            raise Refusal("Its game is not one that we know.")
        steps = {step.id: step for step in map(Planned.read, typed(record.get("steps"), list, 100))}
        return cls(
            record["id"],
            record["game"],
            typed(record.get("name"), str, NOTE.longest),
            list(steps.values()),
            {key: Played.read(each) for key, each in typed(record.get("played", {}), dict).items()},
            {key: each is True for key, each in typed(record.get("goes_on", {}), dict).items()},
            {key: Begun.read(each) for key, each in typed(record.get("scenes", {}), dict).items()},
        )

    def step(self, key: str) -> Planned:
        if found := next((each for each in self.steps if each.id == key), None):
            return found
        raise Refusal("That step is no longer in the plan.")

    def with_steps(self, *changed: Planned) -> KeptPlan:
        by_id = {each.id: each for each in changed}
        return self._replace(steps=[by_id.get(each.id, each) for each in self.steps])

    def scenes_of(self, step_id: str) -> list[str]:
        return [key for key, begun in self.scenes.items() if begun.step == step_id]

    @property
    def stopped_at(self) -> int | None:
        """The index of a step that failed, unless the Storyteller has let the plan go on."""
        for index, step in enumerate(self.steps):
            played = self.played.get(step.id)
            if played and not (played.made or self.goes_on.get(played.roll)):
                return index
        return None

    @property
    def to_play(self) -> list[int]:
        return [index for index, step in enumerate(self.steps) if step.id not in self.played]

    @property
    def to_come(self) -> list[int]:
        """Those to play, unless the Storyteller has ended the plan at a failure."""
        stopped = self.stopped_at
        ended = stopped is not None and self.played[self.steps[stopped].id].roll in self.goes_on
        return [] if ended else self.to_play


PLANS = Shelf("plans", KeptPlan.read)


def find(journal: Journal, key: str) -> KeptPlan:
    if plan := PLANS.get(journal, key):
        return plan
    raise Refusal("That plan has been deleted.")


def with_scene(journal: Journal, scene_id: str) -> KeptPlan | None:
    """The plan that a scene is a step of."""
    return next((plan for plan in PLANS.all(journal) if scene_id in plan.scenes), None)


def keeping(plan: KeptPlan) -> Change:
    steps = [each.record() for each in plan.steps]
    return PLANS.put(plan.id, {"game": plan.game, "name": plan.name, "steps": steps})


def editing(plan: KeptPlan) -> Change:
    return PLANS.set(plan.id, steps=[each.record() for each in plan.steps])


def playing(plan_id: str, step_id: str, played: Played | None) -> Change:
    return PLANS.set_in(plan_id, "played", step_id, played and played._asdict())


def beginning(plan_id: str, scene_id: str, begun: Begun | None) -> Change:
    return PLANS.set_in(plan_id, "scenes", scene_id, begun and begun._asdict())
