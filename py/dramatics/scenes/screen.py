"""A calculator with a scene in play: the buttons that play it a round at a time."""

from dramatics.attempts.table import digits, score
from dramatics.calculating.screen import CalculatorScreen
from dramatics.calculating.sharing import Sharing
from dramatics.calculating.views import odds
from dramatics.calculating.views.answer import Figures
from dramatics.calculating.views.result import FACES
from dramatics.chronicle import ledger
from dramatics.chronicle import rolls as log
from dramatics.chronicle.receipt import Bill, bill_for
from dramatics.chronicle.saved import MOVED_ON
from dramatics.chronicle.scenes import MOST_ROUNDS, Scene
from dramatics.dice.roll import D10
from dramatics.inputs.common import SCENE
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves
from dramatics.page.app import Action
from dramatics.page.html import Child, Html
from dramatics.scenes import views
from dramatics.scenes.keeping import Keeping
from dramatics.scenes.stage import Stage

_PLAYING = ("roll", "enter", "apply", "apply_to")


class SceneScreen(CalculatorScreen):
    def opened(self) -> None:
        scene = Scene.unpacked(SCENE.read(self.opened_at.get(SCENE.name)))
        super().opened()
        self.stage = Stage(self.desk, scene)
        self.keeping = Keeping(self.stage)
        self.desk.on_update = self.keeping.inputs_changed
        if self.keeping.catch_up():
            self.app.tell(MOVED_ON)

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    def state(self) -> str:
        return self.stage.state()

    def refresh(self) -> None:
        self.keeping.catch_up()

    def action(self, name: str) -> Action | None:
        if not (action := super().action(name)):
            return None

        def on_the_scene_as_it_stands(argument: str) -> None:
            if self.keeping.catch_up():  # a tap on an older view only brings it up to date
                self.app.do_close("")
                self.app.tell(MOVED_ON)
            elif name in _PLAYING and not (self.stage.attempt or self.solution.problems):
                self.do_leave_scene("")  # these inputs make no rounds
                self.app.act(name, argument)
            else:
                action(argument)

        return on_the_scene_as_it_stands

    def change(self, name: str, value: str) -> None:
        self.keeping.catch_up()
        super().change(name, value)

    def update(self, changes: dict[str, str]) -> None:
        self.desk.update(changes)

    @property
    def _open(self) -> bool:
        return self.stage.attempt is not None and not self.stage.play().over

    def _advance(self, faces: str, d10: D10 | None) -> None:
        stage, scene = self.stage, self.scene
        if len(scene.rounds) >= MOST_ROUNDS:
            raise Refusal(f"A scene is at most {MOST_ROUNDS} rounds. Start another.")
        self.rolling.check_cost()
        result = stage.throw(faces, d10)
        if result.waiting:
            self.keeping.keep(scene._replace(pending=faces))
            return
        played = stage.round_of(self.app.host.new_id(), result)
        bill = Bill(played.id, played.report, self.desk.cast.ids)
        stage.count_by_hand(played.report.cost, -1)
        self.keeping.keep(scene._replace(rounds=[*scene.rounds, played], pending=""), bill.pay)
        self.rolling.log(bill, self.desk.what(self.state()), self.scene.id)

    def do_roll(self, _: str) -> None:
        if self._open:
            self._advance(self.scene.pending, self.app.host.d10)

    def do_enter(self, _: str) -> None:
        self.desk.entering = not self.desk.entering
        self.app.focus = FACES.name if self.desk.entering else ""

    def do_use(self, _: str) -> None:
        if not self._open:
            return
        desk, entered = self.desk, self.scene.pending
        if pool := self.stage.throw(entered).waiting:
            try:
                score(pool, faces := FACES.read(desk.faces), FACES)
            except Refusal as refusal:
                desk.faces_problem = refusal.message
                return
            entered += digits(faces)
        desk.faces = ""
        self._advance(entered, None)

    def do_submit(self, name: str) -> None:
        if name == FACES.name:
            self.do_use("")

    def do_undo_round(self, _: str) -> None:
        scene = self.scene
        if scene.pending:
            self.keeping.keep(scene._replace(pending=""))
        elif ending := self._bill():
            last = scene.rounds[-1]

            def refund(shelves: Shelves) -> None:
                ledger.undo(shelves, ending.id)
                ledger.undo(shelves, last.id)

            self.stage.count_by_hand(last.report.cost, 1)
            self.keeping.keep(scene._replace(rounds=scene.rounds[:-1]), refund)

    def _bill(self) -> Bill | None:
        if not self.scene.rounds:
            return None
        last = self.scene.rounds[-1]
        return bill_for(last.id, last.report, self.desk.cast.ids, in_scene=True)

    def do_apply(self, _: str) -> None:
        if bill := self._bill():
            bill.apply(self.app.store)
            log.recast(self.app.store, self.scene.rounds[-1].id, bill.cast)
            self.refresh()

    def do_apply_to(self, choice: str) -> None:
        who, _, key = choice.partition(" ")
        self.app.do_close("")
        self.desk.seat(self.desk.cast.ids | {who: key})
        self.keeping.keep(self.scene)
        self.do_apply("")

    def do_undo(self, _: str) -> None:
        if bill := self._bill():
            bill.undo(self.app.store)
            self.refresh()

    def do_leave_scene(self, _: str) -> None:
        self.app.go(self.calculator.link(self.desk.inputs_only()), dict(self.memory))

    def do_share(self, _: str) -> None:
        Sharing(self.desk).share(self.stage.report(), self.state())

    def announcement(self) -> str:
        state = self.state()
        return f"After {len(self.scene.rounds)}: {state}" if state else ""

    def later(self) -> Html:
        if not (self.stage.attempt and self.scene.standings):
            return super().later()
        return odds.advice(self.solution, self.scene.standings[0]) if self._open else Html()

    def dock(self, figures: Figures) -> Child:
        if not self.stage.attempt:
            return super().dock(figures)
        desk, play, bill = self.desk, self.stage.play(), self._bill()
        entry = None
        if (desk.entering or self.scene.pending) and not play.over:
            entry = self.stage.throw(self.scene.pending), desk.faces, desk.faces_problem
        receipt = bill.receipt(self.app.store, desk.game) if bill else None
        return views.scene_dock(self.solution, self.scene, play, receipt, entry, self.app.root)

    def above_the_odds(self) -> Child:
        attempt = self.stage.attempt
        return views.rounds_so_far(self.scene, attempt, self.unfolded) if attempt else None
