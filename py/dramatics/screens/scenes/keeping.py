"""Between a scene on the page, which its link holds, and that scene in the journal."""

from dramatics.chronicle import consequences, rolls, saved_scenes
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.rolling import commit
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.chronicle.saved_scenes import SCENES, SavedScene, round_key
from dramatics.chronicle.scenes import Round, Scene
from dramatics.chronicle.sources import UNKNOWN
from dramatics.inputs.common import SCENE
from dramatics.inputs.places import MEMBERS
from dramatics.screens.scenes import in_a_plan
from dramatics.screens.scenes.playing import SceneInPlay


class Keeping:
    def __init__(self, playing: SceneInPlay) -> None:
        self.playing = playing
        self.setup = playing.setup
        self.journal = playing.setup.app.journal

    def sent_rounds(self) -> list[Round]:
        """Those that came in the link, and have not been kept here."""
        return saved_scenes.new_rounds(self.journal, self.playing.scene)

    def catch_up(self) -> bool:
        """Take in what has changed in the scene and on the sheets. True if the scene had."""
        setup, playing = self.setup, self.playing
        playing.scene, saved = saved_scenes.placed(self.journal, playing.scene, setup.link.path)
        view = playing.scene
        moved_on = bool(
            saved
            and not self.sent_rounds()
            and (saved.scene.round_ids != view.round_ids or saved.scene.revision > view.revision)
        )
        if saved and (moved_on or setup.memory.cast is None):
            cast = saved.cast if moved_on else saved.cast_in(view)
            setup.seat(cast)
            setup.memory.filled = dict(saved.filled) if cast == saved.cast else None
            setup.show(saved.link if moved_on else setup.link)
        else:
            setup.refresh()
        if saved and moved_on:
            playing.show(saved.scene)
        if saved and setup.memory.cast == saved.cast:
            setup.sources = setup.sources.owned_by(saved.owners)
        playing.refit()
        self._sift()
        return moved_on

    def _sift(self) -> None:
        """Whoever falls or leaves drops out between rounds. A finished scene keeps its people."""
        scene = self.playing.scene
        if not (scene.pending or (scene.rounds and scene.rounds[-1].report.outcome)):
            self.setup.sift()

    def _inputs(self) -> str:
        return str(self.setup.calculator.link(self.setup.inputs_only()))

    def roll_of(self, played: Round) -> LoggedRoll:
        setup, scene = self.setup, self.playing.scene
        told = self.playing.state() if played is scene.rounds[-1] else played.report.text
        prepared, ids = setup.prepared, setup.cast.chosen
        cast = {was: ids[now] for was, now in scene.places_now(played).items() if now in ids}
        cast |= {who: key for who, key in ids.items() if who not in MEMBERS}
        if logged := rolls.find(self.journal, played.id):  # with any who have left since
            cast |= logged.cast
        roll = prepared.as_roll(played.id, played.report, prepared.heading(told or "a round"))
        roll = roll._replace(cast=cast, link=self._inputs(), by_hand={}, scene=scene.id)
        # A round from a link may have been rolled for someone who is not here.
        named = played.report.names.keys() - cast.keys() if setup.memory.cast else ()
        return roll._replace(owners={**setup.sources.owners, **{who: [UNKNOWN] for who in named}})

    def keep(self, scene: Scene, *also: Entry, sent: bool = False) -> None:
        """Store the scene as it now is. Each round that is new here is logged, and paid for."""
        setup, playing, journal = self.setup, self.playing, self.journal
        playing.show(scene._replace(revision=scene.revision + 1))
        setup.note({SCENE.name: playing.scene.packed()})
        name = ": ".join(filter(None, (setup.calculator.title, playing.report().who)))
        inputs, over = self._inputs(), bool(playing.attempt and playing.play().over)
        cast, owners, state = setup.memory.cast or {}, setup.sources.owners, playing.state()
        now = SavedScene(name, inputs, state, cast, setup.filled, playing.scene, over, owners)
        entries = [journal.draft(now.setting()), *also]
        for played in self.sent_rounds():
            roll, adding = self.roll_of(played), saved_scenes.adding(scene.id, played)
            entries.append(journal.draft(adding, key=round_key(scene.id, played.id), of=played.id))
            # A round from a link may have been rolled for someone else than is in that place here.
            named = played.report.names
            paying = {
                who: each.id for who, each in setup.playing.items() if named.get(who) == each.name
            }
            entries += commit(journal, roll, payers=paying if sent else None)
        journal.write(*entries)
        in_a_plan.report(playing)
        setup.refresh()
        if self._inputs() != inputs:  # what was just paid changes the odds from here
            self.keep(playing.scene)

    def keep_sent_rounds(self) -> None:
        if self.sent_rounds():
            self.keep(self.playing.scene, sent=True)

    def take_back(self) -> None:
        """The last round, with what it cost and what came of it."""
        scene = self.playing.scene
        last = scene.rounds[-1]
        undo = consequences.taking_back(
            self.journal, self.roll_of(last), round_key(scene.id, last.id)
        )
        self.playing.count_by_hand(last.report.cost, 1)
        self.keep(scene._replace(rounds=scene.rounds[:-1]), undo)

    def inputs_changed(self) -> None:
        """A scene is not stored until something has been rolled or kept in it."""
        playing = self.playing
        playing.refit()
        stored = SCENES.record(self.journal, playing.scene.id, binned=True)
        if stored and playing.attempt and not self.sent_rounds():
            self.keep(playing.scene)
        else:
            self.setup.note({SCENE.name: playing.scene.packed()})
