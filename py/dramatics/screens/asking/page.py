"""The page for asked rolls. Its link says which step it shows."""

from dramatics.chronicle.asking import kept
from dramatics.chronicle.asking.messages import NEW, Reply, Request, Settlement, carried, link_among
from dramatics.inputs.codec import decode
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.asking.reply import Replying
from dramatics.screens.asking.result import Settled, Settling
from dramatics.screens.asking.step import Stage, StepsScreen, send_request
from dramatics.screens.asking.views import pages as views
from dramatics.screens.memory import AskingMemory, DraftMemory
from dramatics.screens.widgets.html import Html
from dramatics.solve import Solution

SETTLED_SHOWN = 20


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


class Overview(Stage):
    """A chat app may open links in another browser than the one that asked, so paste works too."""

    pasted = ""

    def change(self, _: str, value: str) -> None:
        self.pasted = value
        if link := link_among(value):
            self.app.go(link)

    def view(self) -> Html:
        lists = kept.unsettled(self.journal), kept.lately_settled(self.journal, SETTLED_SHOWN)
        return views.overview(*lists, self.pasted, self.app.root)


class Passing(Stage):
    """A reply, on a device that did not ask."""

    def __init__(self, screen: StepsScreen, reply: Reply) -> None:
        super().__init__(screen)
        self.reply = reply

    def view(self) -> Html:
        return views.passing(self.reply, f"{self.app.site}{self.reply.link()}", self.app.root)


class Broken(Stage):
    def __init__(self, screen: StepsScreen, why: str) -> None:
        super().__init__(screen)
        self.why = why

    def view(self) -> Html:
        return views.broken(self.why, self.app.root, result=bool(self.screen.link.get("result")))


class Asking(StepsScreen):
    title = "Asking for a roll"
    description = views.ABOUT
    personal = True

    def opened(self) -> None:
        try:
            self.step = self._step()
        except Refusal as refusal:
            self.step = Broken(self, refusal.shown)
        self.game = self.step.game

    def refresh(self) -> None:
        self.opened()

    def _step(self) -> Stage:
        link, journal = self.link, self.app.journal
        if link.get("result"):
            return Settled(self, decode(Settlement, carried(link, "result")))
        if link.get("reply"):
            return self._for_reply(decode(Reply, carried(link, "reply")))
        if link.get("request"):
            request = decode(Request, carried(link, "request"))
            asked = kept.asked(journal, request.commitment)
            if asked and not self.memory.replying:
                return AwaitingReplies(self, asked)
            return Replying(self, request)
        return Overview(self)

    def _for_reply(self, reply: Reply) -> Stage:
        if asked := kept.asked(self.app.journal, reply.commitment):
            return Settling(self, reply, asked)
        mine = kept.replied(self.app.journal, reply.commitment)
        if mine and mine.reply == reply:
            return Replying(self, mine.request)
        return Passing(self, reply)

    def buttons(self) -> Buttons:
        return self.step.buttons()

    def change(self, name: str, value: str) -> None:
        self.step.change(name, value)

    def announcement(self) -> str:
        return self.step.announcement()

    def view(self) -> Html:
        return self.step.view()
