"""What the steps of an asked roll have in common."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.asking import kept, sheets
from dramatics.chronicle.asking.messages import Reply, Request
from dramatics.screens.app import App, Buttons, Screen
from dramatics.screens.asking.views import chat as asking_chat
from dramatics.screens.memory import AskingMemory
from dramatics.screens.widgets.html import Html


def send_request(app: App, request: Request) -> None:
    link, whose = request.link(), f" for {request.to}" if request.to else ""
    app.share(f"the request{whose}", link, asking_chat.request(request, f"{app.site}{link}"))


class StepsScreen(Screen):
    remembers = AskingMemory
    memory: AskingMemory


class Stage:
    """What is typed goes in `memory`, because a step is made anew when another tab writes."""

    game = ""

    def __init__(self, screen: StepsScreen) -> None:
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

    def send_reply(self, request: Request, reply: Reply) -> None:
        link = reply.link()
        text = asking_chat.reply(request, reply, f"{self.app.site}{link}")
        self.app.share("your reply", link, text)

    def discard(self, *keys: str) -> None:
        journal = self.journal

        def bring_back() -> None:
            for key in keys:
                the_bin.restore(journal, kept.REQUESTS.name, key)

        for key in keys:
            the_bin.delete(journal, kept.REQUESTS.name, key)
        self.app.go("")
        self.app.tell("It is in the bin.", bring_back)

    def stop_waiting(self, request: Request) -> None:
        """Give up a reply, and give her back what she set aside for it."""
        paid = sheets.set_aside(self.journal, request)
        self.journal.undo(*(entry.id for entry in paid))
        self.discard(kept.REPLIED + request.commitment)
        if paid:
            self.app.tell("It is in the bin, and what you set aside is back on the sheet.")
