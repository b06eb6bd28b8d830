"""A calculator with a scene in play: the buttons that play it a round at a time."""

from functools import partial

from dramatics.attempts.table import entered
from dramatics.chronicle import consequences
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.scenes import MOST_ROUNDS, Scene
from dramatics.dice.roll import D10
from dramatics.inputs.common import SCENE
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Action, Buttons
from dramatics.screens.calculators.screen import CalculatorScreen
from dramatics.screens.calculators.sharing import Sharing
from dramatics.screens.calculators.views import odds
from dramatics.screens.calculators.views.result import FACES
from dramatics.screens.scenes import in_a_plan, views
from dramatics.screens.scenes.keeping import Keeping
from dramatics.screens.scenes.playing import SceneInPlay
from dramatics.screens.widgets.figures import Figures
from dramatics.screens.widgets.html import Child, Html
from dramatics.screens.widgets.merits import story_chips

MOVED_ON = "This scene had moved on, so here it is as it stands now."
_PLAYING = ("roll", "enter", "apply", "apply_to")


class SceneScreen(CalculatorScreen):
    def opened(self) -> None:
        scene = Scene.unpacked(SCENE.read(self.opened_at.get(SCENE.name)))
        super().opened()
        self.playing = SceneInPlay(self.setup, scene)
        in_a_plan.find_step(self.playing)
        self.keeping = Keeping(self.playing)
        self.setup.on_recast = self.playing.recast
        self.setup.on_update = self.keeping.inputs_changed
        if self.keeping.catch_up():
            self.app.tell(MOVED_ON)

    @property
    def scene(self) -> Scene:
        return self.playing.scene

    def state(self) -> str:
        return self.playing.state()

    def refresh(self) -> None:
        self.keeping.catch_up()

    def buttons(self) -> Buttons:
        own: Buttons = {
            "roll": self.do_roll,
            "enter": self.do_enter,
            "use": self.do_use,
            "undo_round": self.do_undo_round,
            "keep_rounds": self.do_keep_rounds,
            "apply": self.do_apply,
            "apply_to": self.do_apply_to,
            "undo": self.do_undo,
            "leave_scene": self.do_leave_scene,
            "share": self.do_share,
        }
        every = {**super().buttons(), **own}
        return {name: partial(self._as_it_stands, name, action) for name, action in every.items()}

    def _as_it_stands(self, name: str, action: Action, argument: str) -> None:
        if self.keeping.catch_up():  # a tap on an older view only brings it up to date
            self.app.close()
            self.app.tell(MOVED_ON)
        elif name in _PLAYING and not (self.playing.attempt or self.solution.problems):
            self.do_leave_scene("")  # these inputs make no rounds
            self.app.act(name, argument)
        else:
            action(argument)

    def change(self, name: str, value: str) -> None:
        self.keeping.catch_up()
        super().change(name, value)

    def update(self, changes: dict[str, str]) -> None:
        self.setup.update(changes)

    @property
    def _open(self) -> bool:
        return self.playing.attempt is not None and not self.playing.play().over

    def _advance(self, faces: str, d10: D10 | None) -> None:
        if len(self.scene.rounds) >= MOST_ROUNDS:
            raise Refusal(f"A scene is at most {MOST_ROUNDS} rounds. Start another.")
        self.keeping.keep_sent_rounds()
        playing, scene = self.playing, self.scene
        self.setup.prepared.check(playing.play().members if scene.rounds else ())
        result = playing.throw(faces, d10)
        in_a_plan.before_a_round(playing)
        if result.waiting:
            self.keeping.keep(scene._replace(pending=faces))
            return
        played = playing.round_of(self.app.host.new_id(), result)
        playing.count_by_hand(played.report.cost, -1)
        self.keeping.keep(scene._replace(rounds=[*scene.rounds, played], pending=""))

    def do_roll(self, _: str) -> None:
        if self._open:
            self._advance(self.scene.pending, self.app.host.d10)

    def do_enter(self, _: str) -> None:
        self.memory.entering = not self.memory.entering
        self.app.focus = FACES.name if self.memory.entering else ""

    def do_use(self, _: str) -> None:
        if not self._open:
            return
        setup, faces = self.setup, self.scene.pending
        if pool := self.playing.throw(faces).waiting:
            try:
                faces += entered(pool, setup.faces, FACES)
            except Refusal as refusal:
                setup.faces_problem = refusal.shown
                return
        setup.faces = ""
        self._advance(faces, None)

    def submit(self, name: str) -> None:
        if name == FACES.name:
            self._as_it_stands("use", self.do_use, "")

    def do_keep_rounds(self, _: str) -> None:
        self.keeping.keep_sent_rounds()
        self.app.tell("It is kept, and in the log.")

    def do_undo_round(self, _: str) -> None:
        self.keeping.keep_sent_rounds()
        if self.scene.pending:
            self.keeping.keep(self.scene._replace(pending=""))
        elif self.scene.rounds:
            self.keeping.take_back()

    def do_apply(self, _: str) -> None:
        self.keeping.keep_sent_rounds()
        if self.scene.rounds:
            consequences.apply(self.app.journal, self.keeping.roll_of(self.scene.rounds[-1]))
            self.refresh()

    def do_apply_to(self, choice: str) -> None:
        who, _, key = choice.partition(" ")
        self.app.close()
        self.keeping.keep_sent_rounds()
        self.setup.seat(self.setup.cast.ids | {who: key})
        self.keeping.keep(self.scene)
        self.do_apply("")

    def do_undo(self, _: str) -> None:
        if self.scene.rounds:
            consequences.undo(self.app.journal, self.keeping.roll_of(self.scene.rounds[-1]))
            self.refresh()

    def do_leave_scene(self, _: str) -> None:
        self.app.go(self.calculator.link(self.setup.inputs_only()), self.memory)

    def do_share(self, _: str) -> None:
        Sharing(self.setup).share(self.playing.report(), self.state())

    def announcement(self) -> str:
        state = self.state()
        return f"After {len(self.scene.rounds)}: {state}" if state else ""

    def later(self) -> Html:
        if not (self.playing.attempt and self.scene.rounds):
            return super().later()
        return odds.advice(self.solution, self.playing.standings[0]) if self._open else Html()

    def dock(self, figures: Figures) -> Child:
        if not self.playing.attempt:
            return super().dock(figures)
        setup, scene, play = self.setup, self.scene, self.playing.play()
        entry = outcome = None
        if (self.memory.entering or scene.pending) and not play.over:
            entry = self.playing.throw(scene.pending), setup.faces, setup.faces_problem
        if scene.rounds:
            last = self.keeping.roll_of(scene.rounds[-1])
            outcome = Consequences.of(self.app.journal, last, setup.game)
        sent = len(self.keeping.sent_rounds())
        chips = story_chips(self.solution, setup.playing)
        return views.scene_dock(
            self.solution, scene, play, outcome, entry, self.app.root, sent, chips
        )

    def above_the_odds(self) -> Child:
        attempt = self.playing.attempt
        return views.rounds_so_far(self.scene, attempt, self.unfolded) if attempt else None
