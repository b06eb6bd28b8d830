"""What is on a calculator just now: its inputs, who fills them, and the answer."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.inputs.common import NOTE, RESULT, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.records import Record
from dramatics.page.app import App
from dramatics.solve import Solution

if TYPE_CHECKING:
    from dramatics.chronicle.cast import Cast

THROWN = [field.name for field in RESULT]


class Desk:
    """`memory` has the `cast`, what their sheets `filled`, and the id of the `roll` on show."""

    def __init__(self, app: App, link: Link, memory: Record) -> None:
        self.app = app
        self.memory = memory
        self.calculator = catalog.find(link)
        self.game = catalog.game(self.calculator.game_id)
        self.faces = self.faces_problem = ""
        self.blank: set[str] = set()  # boxes that have been emptied
        self.on_update: Callable[[], None] = lambda: None
        self._cast: Cast | None = None
        if "main" in memory.get("cast", {}):  # as the first release's history has it
            memory["cast"][SELF] = memory["cast"].pop("main")
        self.show(link)

    def show(self, link: Link) -> None:
        self.link, self.solution = link, Solution(self.calculator, link.pairs, self.app.units)
        self.blank.clear()
        self.refresh()

    @property
    def texts(self) -> dict[str, str]:
        return self.solution.texts

    @property
    def entering(self) -> bool:
        """Whether real dice are being typed."""
        return bool(self.memory.get("entering"))

    @entering.setter
    def entering(self, entering: bool) -> None:
        self.memory["entering"] = entering

    @property
    def cast(self) -> Cast:
        if not self._cast:
            from dramatics.chronicle.cast import Cast  # noqa: PLC0415

            self._cast = Cast(self.app.store, self.calculator, self.memory.get("cast", {}))
        return self._cast

    @property
    def playing(self) -> Mapping[str, Character]:
        return self.cast.playing if self.memory.get("cast") else {}

    @property
    def filled(self) -> dict[str, str]:
        return dict(self.memory.get("filled", {}))

    def overruled(self) -> dict[str, str]:
        """The inputs that a sheet filled, and that have since been changed by hand."""
        if not (filled := self.filled):
            return {}
        from dramatics.chronicle.cast import by_hand  # noqa: PLC0415

        own = by_hand(self.app.store, self.calculator, self.texts, filled)
        return {name: text for name, text in own.items() if name in filled}

    def seat(self, ids: Mapping[str, str]) -> None:
        self.memory["cast"], self._cast = dict(ids), None

    def _frozen(self, texts: Mapping[str, str]) -> bool:
        """While a result is on show, its inputs stay as they were when it was rolled."""
        return "roll" in self.memory or any(map(texts.get, THROWN))

    def _news(self, texts: Mapping[str, str]) -> dict[str, str]:
        """What has changed on the sheets. What was changed here by hand stays."""
        if not self.memory.get("cast") or self._frozen(texts):
            return {}
        now = self.cast.fill(texts)
        before = self.memory.get("filled", now)  # with no record of it, the link's inputs stand
        self.memory["filled"] = now
        deleted = self.cast.ids != self.memory["cast"]  # her dots stay, as if set by hand
        unused = () if deleted else before.keys() - now.keys()
        gone = {name: "" for name in unused if texts.get(name) == before[name]}
        return gone | {name: text for name, text in now.items() if before.get(name) != text}

    def refresh(self) -> None:
        self._cast = None
        if news := self._news(self.texts):
            self._solve(self.texts | news)

    def update(self, changes: Mapping[str, str], *, keep: Collection[str] = ()) -> None:
        """Dice thrown for other inputs would mean something else now, so all but `keep` go."""
        if not keep:
            self.memory.pop("roll", None)
        self.blank -= {name for name, text in changes.items() if text}
        stale = {name: "" for name in THROWN if name not in keep}
        texts = self.texts | stale | dict(changes)
        self._cast = None
        self._solve(texts | self._news(texts) | {n: t for n, t in changes.items() if t})
        self.on_update()

    def _solve(self, texts: Mapping[str, str]) -> None:
        self.link = self.calculator.link(texts)
        pairs = [(name, text) for name, text in texts.items() if self.calculator.field(name)]
        self.solution = solution = Solution(self.calculator, pairs, self.solution.ask.units)
        for name in sorted(self.blank - solution.texts.keys()):
            if field := self.calculator.field(name):
                solution.texts[name], solution.answer, solution.result = "", None, None
                solution.problems.append(field.refusal("is empty"))

    def resolve(self, changes: Mapping[str, str]) -> None:
        """Change inputs as part of a move, which whoever makes it will store."""
        self._solve(self.texts | dict(changes))

    def note(self, changes: Mapping[str, str]) -> None:
        """Put into the link what does not change the odds."""
        self.solution.texts = {name: t for name, t in (self.texts | dict(changes)).items() if t}
        self.link = self.calculator.link(self.texts)

    def inputs_only(self) -> dict[str, str]:
        """Without any dice or scene."""
        return {n: t for n, t in self.texts.items() if n not in (*THROWN, SCENE.name)}

    def what(self, headline: str = "") -> str:
        note, title = self.solution.ask.given.get(NOTE.name), self.calculator.title
        return f"{f'{title} ({note})' if note else title}: {headline or self.solution.headline()}"


class Part:
    """Some of a calculator's buttons. Each part is loaded when one of its own is first needed."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.app = desk.app
        self.store = desk.app.store
