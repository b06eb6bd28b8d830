"""What is on a calculator just now: its inputs, who fills them, and the answer."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.inputs.common import NOTE, RESULT, RESULT_ID, SCENE
from dramatics.inputs.link import Link
from dramatics.page.app import App
from dramatics.page.memory import SetupMemory
from dramatics.solve import Solution

if TYPE_CHECKING:
    from dramatics.chronicle.cast import Cast

THROWN = [field.name for field in (*RESULT, RESULT_ID)]


class Setup:
    def __init__(self, app: App, link: Link, memory: SetupMemory) -> None:
        self.app = app
        self.memory = memory
        self.calculator = catalog.find(link)
        self.game = catalog.game(self.calculator.game_id)
        self.faces = self.faces_problem = ""
        self.blank: set[str] = set()  # boxes that have been emptied
        self.on_update: Callable[[], None] = lambda: None
        self._cast: Cast | None = None
        self.show(link)

    def show(self, link: Link) -> None:
        self.link, self.solution = link, Solution(self.calculator, link.pairs, self.app.units)
        self.blank.clear()
        self.refresh()

    @property
    def texts(self) -> dict[str, str]:
        return self.solution.texts

    @property
    def cast(self) -> Cast:
        if not self._cast:
            from dramatics.chronicle.cast import Cast  # noqa: PLC0415

            self._cast = Cast(self.app.journal, self.calculator, self.memory.cast or {})
        return self._cast

    @property
    def playing(self) -> Mapping[str, Character]:
        return self.cast.playing if self.memory.cast else {}

    @property
    def filled(self) -> dict[str, str]:
        return dict(self.memory.filled or {})

    def overruled(self) -> dict[str, str]:
        """The inputs that a sheet filled, and that have since been changed by hand."""
        if not (filled := self.filled):
            return {}
        from dramatics.chronicle.cast import by_hand  # noqa: PLC0415

        own = by_hand(self.app.journal, self.calculator, self.texts, filled)
        return {name: text for name, text in own.items() if name in filled}

    def seat(self, ids: Mapping[str, str]) -> None:
        self.memory.cast, self._cast = dict(ids), None

    def _news(self, texts: Mapping[str, str]) -> dict[str, str]:
        """What has changed on the sheets. What was changed here by hand stays."""
        # While a result is on show, its inputs stay as they were when it was rolled.
        if not self.memory.cast or any(map(texts.get, THROWN)):
            return {}
        now = self.cast.fill(texts)
        # With no record of what the sheets gave, the link's inputs stand.
        before = now if self.memory.filled is None else self.memory.filled
        self.memory.filled = now
        deleted = self.cast.ids != self.memory.cast  # her dots stay, as if set by hand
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
            self.memory.correcting = ""
        self.blank -= {name for name, text in changes.items() if text}
        stale = {name: "" for name in THROWN if name not in keep}
        texts = self.texts | stale | dict(changes)
        self._cast = None
        self._solve(texts | self._news(texts) | {n: t for n, t in changes.items() if t})
        self.on_update()

    def _solve(self, texts: Mapping[str, str]) -> None:
        self.link = self.calculator.link(texts)
        pairs = [(name, text) for name, text in texts.items() if self.calculator.field(name)]
        emptied = filter(None, map(self.calculator.field, sorted(self.blank)))
        self.solution = Solution(self.calculator, pairs, self.solution.ask.units).without(emptied)

    def resolve(self, changes: Mapping[str, str]) -> None:
        """Change inputs as part of a move, which whoever makes it will store."""
        self._solve(self.texts | dict(changes))

    def note(self, changes: Mapping[str, str]) -> None:
        """Put into the link what does not change the odds."""
        self.solution = self.solution.noting(changes)
        self.link = self.calculator.link(self.texts)

    def inputs_only(self) -> dict[str, str]:
        """Without any dice or scene."""
        return {n: t for n, t in self.texts.items() if n not in (*THROWN, SCENE.name)}

    def what(self, headline: str = "") -> str:
        note, title = self.solution.ask.given.get(NOTE.name), self.calculator.title
        return f"{f'{title} ({note})' if note else title}: {headline or self.solution.headline()}"


class ButtonGroup:
    """Some of a calculator's buttons, which are loaded when one of them is first needed."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.app = setup.app
        self.journal = setup.app.journal
