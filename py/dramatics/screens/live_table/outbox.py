"""A player's side of the referee: what she has chosen, what she has sent, and how it fared."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from dramatics.chronicle.live_table.letters import MESSAGE, Letter
from dramatics.chronicle.live_table.messages import read_message
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.inputs.records import Record
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button

WAITING = "Waiting for the Storyteller’s phone. It answers whenever the app is open there."
UNSENT = "Waiting: this phone is offline, and sends it as soon as it can."
_LOOK_BACK = 30


class Posted(NamedTuple):
    data: Record
    waiting: bool
    refusal: str


class Outbox:
    """A message is `about` something, and only one about each thing waits at a time."""

    def __init__(self, table: PlayersTable) -> None:
        self.table = table
        self.chosen: dict[str, set[str]] = defaultdict(set)
        self.awaited: dict[str, str] = {}  # the titles of the asked rolls that this tab has sent

    def _letters(self) -> list[Letter]:
        me = self.table.seat.me
        return sorted(each for each in self.table.post.by_kind[MESSAGE] if each.author == me)

    def last(self, about: str) -> Posted | None:
        for letter in self._letters()[: -_LOOK_BACK - 1 : -1]:
            message = read_message(letter, ())
            if message and message.data.get("about") == about:
                answer = self.table.answer_to(message.id)
                return Posted(message.data, answer is None, answer.refusal if answer else "")
        return None

    def choose(self, choice: str) -> None:
        name, _, about = choice.partition(" ")
        self.chosen[about] ^= {name}

    def chips(self, about: str, labels: Mapping[str, str]) -> list[Html]:
        chosen = self.chosen[about]
        return [
            button(label, "choose_for", f"{name} {about}", aria_pressed=str(name in chosen).lower())
            for name, label in labels.items()
        ]

    def send(self, type_: str, about: str, data: Record) -> None:
        if not ((last := self.last(about)) and last.waiting):
            data = data | {"about": about, "choices": sorted(self.chosen[about])}
            # A second tap before the first has come back from the wire is the same message.
            # Until her letters have been read, their count might name an old one.
            key = f"{about} {len(self._letters())}" if self.table.ready else ""
            self.table.tell_storyteller(type_, data, key)

    def news_of(self, sent: Posted | None) -> Child:
        if sent and sent.waiting:
            return h("p.awaited", WAITING if self.table.connected else UNSENT, role="status")
        return sent and bool(sent.refusal) and alert(sent.refusal)
