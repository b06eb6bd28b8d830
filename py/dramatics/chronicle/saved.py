"""Scenes as they are stored. An older view of one never overwrites a newer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from dramatics.chronicle.rolls import read_cast, read_texts
from dramatics.chronicle.scenes import Scene
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves, Stored, digest

MOVED_ON = "This scene had moved on, so here it is as it stands now."


class Saved(NamedTuple):
    """A scene on the home page, ready to resume."""

    id: str
    name: str
    link: str
    state: str
    cast: dict[str, str]
    filled: dict[str, str]  # what their sheets gave, to see what has changed on them since
    undone: Sequence[str] = ()  # rounds that were taken back

    @classmethod
    def read(cls, record: Record) -> Saved:
        name, link, state = (typed(record.get(key), str) for key in ("name", "link", "state"))
        cast, filled = read_cast(record.get("cast")), read_texts(record.get("filled"))
        undone = [typed(each, str) for each in typed(record.get("undone", []), list)]
        return cls(record["id"], name, link, state, cast, filled, undone)

    def scene(self) -> Scene:
        return Scene.unpacked(Link.read(self.link).get(SCENE.name))

    def under(self, key: str) -> Saved:
        """With another id, in its link too."""
        if key == self.id:
            return self
        link, packed = Link.read(self.link), self.scene()._replace(id=key).packed()
        pairs = tuple((name, packed if name == SCENE.name else text) for name, text in link.pairs)
        return self._replace(id=key, link=str(link._replace(pairs=pairs)))

    def compared_with(self, view: Scene) -> Literal["ahead", "level", "apart"]:
        """Whether this has moved on from a view of it, can be carried on from it, or neither."""
        scene = self.scene()
        ours, theirs = scene.round_ids, view.round_ids
        if set(theirs) <= {*ours, *self.undone}:
            later = scene.revision > view.revision
            return "ahead" if later or ours != theirs else "level"
        return "level" if theirs[: len(ours)] == ours else "apart"


class Place(NamedTuple):
    """Where a view of a scene may be stored, and what is there now, even in the bin."""

    id: str
    saved: Saved | None = None
    ahead: bool = False


def _places(stored: Stored, view: Scene, path: str) -> Iterator[Place]:
    """A scene played two ways is kept as two. Each fork's id follows from the one before."""
    key, records = view.id, stored.everything("scenes")
    while key in records:
        with suppress(Refusal):  # a damaged one is left as it is
            saved = Saved.read(records[key])
            relation = saved.compared_with(view)
            if relation != "apart" and Link.read(saved.link).path == path:
                yield Place(key, saved, relation == "ahead")
        key = digest([key, "forked"])
    yield Place(key)


def place_of(stored: Stored, view: Scene, path: str) -> Place:
    return next(_places(stored, view, path))


def keep(shelves: Shelves, view: Scene, now: Saved) -> None:
    """Store what a view has become. If it was overtaken, only a new round is worth a fork."""
    before, after = view.round_ids, now.scene().round_ids
    for key, saved, ahead in _places(shelves, view, Link.read(now.link).path):
        if not ahead:
            undone = [*(saved.undone if saved else ()), *before[len(after) :]]
            shelves.put("scenes", now.under(key)._replace(undone=undone)._asdict())
            return
        if len(after) <= len(before):
            raise Refusal(MOVED_ON)
