"""The Storyteller sends each player her link, and waits."""

from dramatics.chronicle.asking import kept
from dramatics.chronicle.asking.messages import NEW
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.screens.app import Buttons
from dramatics.screens.asking.step import Stage, StepsScreen, send_request
from dramatics.screens.asking.views import pages as views
from dramatics.screens.memory import AskingMemory, DraftMemory
from dramatics.screens.widgets.html import Html
from dramatics.solve import Solution


class AwaitingReplies(Stage):
    def __init__(self, screen: StepsScreen, asked: kept.KeptRequest) -> None:
        super().__init__(screen)
        self.asked = asked
        self.request = request = asked.sealed.request
        self.inputs = {**request.shown, **asked.sealed.hidden}
        self.solution = Solution(request.calculator, list(self.inputs.items()), self.app.units)
        self.game = self.solution.game.id
        self.together = kept.asked_together(self.journal, asked)
        self.requests = {one.sealed.request.commitment: one.sealed.request for one in self.together}
        self.results = {key: kept.settled(self.journal, key) for key in self.requests}

    def buttons(self) -> Buttons:
        return {
            "send": lambda key: send_request(self.app, self.requests.get(key, self.request)),
            "another": self.do_another,
            "reply_here": self.do_reply_here,
            "discard": self.do_discard,
        }

    def do_another(self, _: str) -> None:
        others = {who: key for who, key in self.asked.cast.items() if who == OTHER_SIDE}
        memory = DraftMemory(self.request.feat, self.inputs, others)
        memory.hiding = self.request.hiding
        memory.who = {one.cast[SELF]: False for one in self.together if SELF in one.cast}
        self.app.go(NEW, memory)

    def do_reply_here(self, key: str) -> None:
        memory = AskingMemory()
        memory.replying = True
        self.app.go(self.requests.get(key, self.request).link(), memory)

    def do_discard(self, _: str) -> None:
        self.discard(*(kept.ASKED + key for key, done in self.results.items() if not done))

    def view(self) -> Html:
        asked = [(request, self.results[key]) for key, request in self.requests.items()]
        peeking = views.HIDDEN_FOLD in self.screen.unfolded
        return views.waiting(asked, self.solution, self.app.root, self.app.site, peeking=peeking)
