"""What the steps of an asked roll have in common."""

from dramatics.asking import kept
from dramatics.asking.messages import Reply, Request
from dramatics.asking.views import chat as asking_chat
from dramatics.chronicle import bin as the_bin
from dramatics.page.app import Screen
from dramatics.page.html import Html


class Step:
    """What is typed goes in `memory`, because a step is made anew when another tab writes."""

    game = ""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.app = screen.app
        self.store = screen.app.store
        self.memory = screen.memory

    def change(self, name: str, value: str, /) -> None:
        """A control has a new value."""

    def announcement(self) -> str:
        return ""

    def view(self) -> Html:
        raise NotImplementedError

    def send_request(self, request: Request) -> None:
        link = request.link()
        self.app.share("the request", link, asking_chat.request(request, f"{self.app.site}{link}"))

    def send_reply(self, request: Request, reply: Reply) -> None:
        link = reply.link()
        text = asking_chat.reply(request, reply, f"{self.app.site}{link}")
        self.app.share("your reply", link, text)

    def discard(self, key: str) -> None:
        store = self.store
        the_bin.delete(store, kept.SHELF, [key], self.app.host.now())
        self.app.go("")
        self.app.tell("It is in the bin.", lambda: the_bin.restore(store, kept.SHELF, [key]))
