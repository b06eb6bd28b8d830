"""Plans in the journal. A step keeps its people by id, and only what was set by hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from dramatics.calculator.stats import GameId
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.sources import Owners
from dramatics.inputs.codec import (
    REQUIRED,
    Id,
    decoder,
    encode,
    limit,
    stored,
    stored_in_full,
    then,
)
from dramatics.inputs.common import NOTE
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal

NEW_STEP = "new"  # in place of the id of one that is still being set up


@stored_in_full
class Person(NamedTuple):
    id: Annotated[str, limit(200), REQUIRED] = ""  # empty if she has no sheet
    name: Annotated[str, limit(200), REQUIRED] = ""  # to tell of her if her sheet goes
    texts: Annotated[Mapping[str, str], REQUIRED] = {}  # her own inputs, without a place's prefix


_People = Annotated[Sequence[Person], limit(LARGEST_PARTY), then(lambda some: some or [Person()])]
_Others = Annotated[Mapping[str, Person], REQUIRED]


@stored_in_full
class Planned(NamedTuple):
    """One step."""

    id: Id
    feat: Annotated[str, limit(200)]
    texts: Mapping[str, str]  # the situation
    people: Annotated[_People, REQUIRED] = (Person(),)
    others: _Others = {}  # by place: helpers, the other side, the rest of a fight  # noqa: RUF012
    anyone: bool = False  # one member's success is enough
    # Of the texts that came from a sheet, by name without a place's prefix. None if not known.
    owners: Owners | None = None


@stored_in_full
class Played(NamedTuple):
    """How a step went. `roll` is in the log, unless the Storyteller simply said so."""

    roll: str
    made: bool
    text: str
    link: str = ""  # the step as it was played, in the form that a plan's link carries
    scene: str = ""  # if it was played round by round


@stored_in_full
class Begun(NamedTuple):
    """The step that a scene was begun for, and that step's link at the time."""

    step: Id
    link: str


def _drop_repeats(steps: Sequence[Planned]) -> list[Planned]:
    return list({step.id: step for step in steps}.values())


@stored
class KeptPlan(NamedTuple):
    id: str
    game: GameId
    name: Annotated[str, limit(NOTE.longest)]
    steps: Annotated[Sequence[Planned], limit(100), then(_drop_repeats), REQUIRED] = ()
    played: Mapping[str, Played] = {}  # by step
    goes_on: Mapping[str, bool] = {}  # what was chosen after a failure, by its roll
    scenes: Mapping[str, Begun] = {}  # by scene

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


PLANS = Shelf("plans", decoder(KeptPlan))


def find(journal: Journal, key: str) -> KeptPlan:
    if plan := PLANS.get(journal, key):
        return plan
    raise Refusal("That plan has been deleted.")


def with_scene(journal: Journal, scene_id: str) -> KeptPlan | None:
    """The plan that a scene is a step of."""
    return next((plan for plan in PLANS.all(journal) if scene_id in plan.scenes), None)


def keeping(plan: KeptPlan) -> Change:
    steps = [encode(step) for step in plan.steps]
    return PLANS.put(plan.id, {"game": plan.game, "name": plan.name, "steps": steps})


def editing(plan: KeptPlan) -> Change:
    return PLANS.set(plan.id, steps=[encode(step) for step in plan.steps])


def playing(plan_id: str, step_id: str, played: Played | None) -> Change:
    return PLANS.set_in(plan_id, "played", step_id, played and encode(played))


def beginning(plan_id: str, scene_id: str, begun: Begun | None) -> Change:
    return PLANS.set_in(plan_id, "scenes", scene_id, begun and encode(begun))
