"""Keeping a scene on the desk level with the stored one, which is the true one."""

from dramatics.calculating.desk import Part
from dramatics.chronicle import saved
from dramatics.chronicle.saved import Place, Saved
from dramatics.chronicle.scenes import Scene
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.journal.shelves import Shelves
from dramatics.journal.store import Operation
from dramatics.scenes.stage import Stage


class Keeping(Part):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.desk)
        self.stage = stage

    def _place(self) -> Place:
        return saved.place_of(self.store, self.stage.scene, self.desk.calculator.path)

    def catch_up(self) -> bool:
        """Take in what has changed in the scene and on the sheets. True if the scene had."""
        desk, (_, kept, ahead) = self.desk, self._place()
        if kept and (ahead or "cast" not in desk.memory):
            desk.seat(kept.cast)
            desk.memory["filled"] = kept.filled
        if kept and ahead:
            desk.show(Link.read(kept.link))
            self.stage.show(kept.scene())
        else:
            desk.refresh()
            self.stage.refit()
        return ahead

    def keep(self, scene: Scene, also: Operation | None = None) -> None:
        """Store the scene as it now is, and with it any change to the sheets."""
        desk, stage = self.desk, self.stage
        view = stage.scene._replace(id=self._place().id)
        stage.show(scene._replace(id=view.id, revision=view.revision + 1))
        desk.note({SCENE.name: stage.scene.packed()})
        name = ": ".join(filter(None, (desk.calculator.title, stage.report().who)))
        link, cast = desk.link, dict(desk.memory.get("cast", {}))
        now = Saved(view.id, name, str(link), stage.state(), cast, desk.filled)

        def operation(shelves: Shelves) -> None:
            saved.keep(shelves, view, now)
            if also:
                also(shelves)

        self.store.change(operation)
        desk.refresh()
        if desk.link != link:  # what was just paid changes the odds from here
            self.keep(stage.scene)

    def inputs_changed(self) -> None:
        """A scene is not stored until something has been rolled in it."""
        self.stage.refit()
        _, kept, ahead = self._place()
        if kept and not ahead and self.stage.attempt:
            self.keep(self.stage.scene)
        else:
            self.desk.note({SCENE.name: self.stage.scene.packed()})
