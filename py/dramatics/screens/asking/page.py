"""The page for asked rolls. Its link says which step it shows."""

from dramatics.chronicle.asking import kept
from dramatics.chronicle.asking.messages import Reply, Request, Settlement, carried, link_among
from dramatics.inputs.codec import decode
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.asking.reply import Replying
from dramatics.screens.asking.result import Settled, Settling
from dramatics.screens.asking.step import Stage, StepsScreen
from dramatics.screens.asking.views import pages as views
from dramatics.screens.asking.waiting import AwaitingReplies
from dramatics.screens.widgets.html import Html

SETTLED_SHOWN = 20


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
