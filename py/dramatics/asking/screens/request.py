"""The Storyteller asks, and waits."""

from dramatics import catalog
from dramatics.asking import kept, steps
from dramatics.asking.messages import PAGE
from dramatics.asking.screens.step import AskingScreen, Step
from dramatics.asking.terms import HIDINGS, Hiding
from dramatics.asking.views import pages as views
from dramatics.inputs.common import NOTE
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.page.app import Buttons
from dramatics.page.html import Html
from dramatics.page.memory import AskingMemory
from dramatics.solve import Solution


class Composing(Step):
    def __init__(self, screen: AskingScreen) -> None:
        super().__init__(screen)
        self.draft = Link.read(self.memory.draft)
        self.solution = Solution(catalog.find(self.draft), self.draft.pairs, self.app.units)
        self.game = self.solution.game.id

    @property
    def purpose(self) -> str:
        return self.draft.get(NOTE.name) if self.memory.note is None else self.memory.note

    @property
    def hiding(self) -> Hiding:
        return next((each for each in HIDINGS if each == self.memory.hiding), "difficulty")

    def change(self, name: str, value: str) -> None:
        if name == NOTE.name:
            self.memory.note = value
        elif value == "1":
            self.memory.hiding = name.removeprefix("hide_")
        else:
            still = name == views.HIDE_DIFFICULTY.name and self.solution.calculator.has_opponent
            self.memory.hiding = "opponent" if still else "nothing"

    def _problem(self) -> str:
        try:
            views.PURPOSE.read(self.purpose)
        except Refusal as refusal:
            return refusal.shown
        return ""

    def buttons(self) -> Buttons:
        return {"ask": self.do_ask}

    def do_ask(self, _: str) -> None:
        if self._problem():
            self.app.focus = NOTE.name
            return
        link = Link.to(self.draft.path, {**dict(self.draft.pairs), NOTE.name: self.purpose})
        sealed = steps.seal(link, self.hiding, self.app.host.secret())
        kept.ask(self.journal, sealed, self.memory.cast)
        self.app.go(sealed.request.link())
        self.send_request(sealed.request)

    def view(self) -> Html:
        return views.composing(self.solution, self.hiding, self.purpose, self._problem())


class Waiting(Step):
    def __init__(self, screen: AskingScreen, asked: kept.Asked) -> None:
        super().__init__(screen)
        self.asked = asked
        self.request = request = asked.sealed.request
        self.inputs = Link.to(request.feat, {**request.shown, **asked.sealed.hidden})
        self.solution = Solution(request.calculator, self.inputs.pairs, self.app.units)
        self.done = kept.settled(self.journal, request.commitment)
        self.game = self.solution.game.id

    def buttons(self) -> Buttons:
        return {
            "send": self.do_send,
            "another": self.do_another,
            "reply_here": self.do_reply_here,
            "discard": self.do_discard,
        }

    def do_send(self, _: str) -> None:
        self.send_request(self.request)

    def do_another(self, _: str) -> None:
        self.app.go(PAGE, AskingMemory(str(self.inputs), self.asked.cast, self.request.hiding))

    def do_reply_here(self, _: str) -> None:
        memory = AskingMemory()
        memory.replying = True
        self.app.go(self.request.link(), memory)

    def do_discard(self, _: str) -> None:
        self.discard(kept.ASKED + self.request.commitment)

    def view(self) -> Html:
        peeking = views.HIDDEN_FOLD in self.screen.unfolded
        return views.waiting(self.request, self.solution, self.done, self.app.root, peeking=peeking)
