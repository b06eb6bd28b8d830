"""What the steps of an asked roll have in common."""

from dramatics.asking import kept
from dramatics.asking.messages import Reply, Request
from dramatics.asking.views import chat as asking_chat
from dramatics.chronicle import bin as the_bin
from dramatics.page.app import Buttons, Screen
from dramatics.page.html import Html
from dramatics.page.memory import AskingMemory


class AskingScreen(Screen):
    remembers = AskingMemory
    memory: AskingMemory


class Step:
    """What is typed goes in `memory`, because a step is made anew when another tab writes."""

    game = ""

    def __init__(self, screen: AskingScreen) -> None:
        self.screen = screen
        self.app = screen.app
        self.journal = screen.app.journal
        self.memory = screen.memory

    def buttons(self) -> Buttons:
        return {}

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
        journal = self.journal
        the_bin.delete(journal, kept.REQUESTS.name, key)
        self.app.go("")
        self.app.tell(
            "It is in the bin.", lambda: the_bin.restore(journal, kept.REQUESTS.name, key)
        )
