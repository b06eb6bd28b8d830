"""Scenes in the journal. Each round is an entry, so a link only ever adds to what is here."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from dramatics.chronicle.journal.entries import Change, digest
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.rolls import CastIds
from dramatics.chronicle.scenes import Round, Scene
from dramatics.chronicle.sources import UNKNOWN, Owners
from dramatics.inputs.codec import decode, encode, spread, stored
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS
from dramatics.inputs.records import Record


@stored
class SavedScene(NamedTuple):
    name: str
    inputs: str  # its calculator's link, without the scene
    state: str
    cast: CastIds
    filled: Mapping[str, str]  # what their sheets gave, to see what has changed on them since
    scene: Annotated[Scene, spread(Scene.read, encode)]
    over: bool
    owners: Owners  # of the other inputs that came from a sheet

    @classmethod
    def read(cls, record: Record) -> SavedScene:
        saved = decode(cls, {"rounds": [], "owners": {}} | record)
        if "owners" in record:
            return saved
        # One that never noted where its inputs came from may have had them from anyone.
        return saved._replace(owners={name: [UNKNOWN] for name, _ in Link.read(saved.inputs).pairs})

    def setting(self) -> Change:
        """Everything but its rounds. Playing on takes it out of the bin."""
        fields = self._asdict() | self.scene._asdict()
        del fields["scene"], fields["id"], fields["rounds"]
        return SCENES.set(self.scene.id, **fields, binned=None)

    def cast_in(self, view: Scene) -> dict[str, str]:
        """Its people, in the places that they have in a link which may have moved them."""
        ours = dict(
            zip(self.scene.numbers_of(len(MEMBERS)), map(self.cast.get, MEMBERS), strict=True)
        )
        moved = zip(MEMBERS, view.numbers or range(len(MEMBERS)), strict=False)
        others = {who: key for who, key in self.cast.items() if who not in MEMBERS}
        return {who: key for who, number in moved if (key := ours.get(number))} | others

    @property
    def link(self) -> Link:
        inputs = Link.read(self.inputs)
        return inputs._replace(pairs=(*inputs.pairs, (SCENE.name, self.scene.packed())))


SCENES = Shelf("scenes", SavedScene.read)


def round_key(scene_id: str, round_id: str) -> str:
    """The id of the entry that adds a round."""
    return f"round {scene_id} {round_id}"


def adding(scene_id: str, played: Round) -> Change:
    return SCENES.add(scene_id, "rounds", encode(played))


def in_play(journal: Journal) -> list[SavedScene]:
    """The last played first. A finished one is still reached from the log."""
    records = SCENES.records(journal)
    keys = sorted(records, key=lambda key: records[key]["clock"], reverse=True)
    return [s for key in keys if not records[key].get("over") and (s := SCENES.get(journal, key))]


def new_rounds(journal: Journal, view: Scene) -> list[Round]:
    keys = ((round_key(view.id, each.id), each) for each in view.rounds)
    return [each for key, each in keys if not (journal.undone(key) or journal.has(key))]


def placed(journal: Journal, view: Scene, path: str) -> tuple[Scene, SavedScene | None]:
    """A scene from a link, and what is here of it, even in the bin.

    If it has been played on in two ways, the link's is another scene, whose id follows from
    its first round that is not here.
    """
    while view.id in journal.records(SCENES.name):
        saved, new = SCENES.get(journal, view.id, binned=True), new_rounds(journal, view)
        if saved and Link.read(saved.inputs).path == path:
            ours = saved.scene.round_ids
            if not new or view.round_ids == [*ours, *(each.id for each in new)]:
                return view, saved
        view = view._replace(id=digest([view.id, [each.id for each in new[:1]]]))
    return view, None
