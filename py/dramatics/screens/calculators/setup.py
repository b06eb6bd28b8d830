"""What is on a calculator just now: its inputs, who fills them, and the answer."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import settings
from dramatics.chronicle.sources import UNKNOWN, Sources, Texts
from dramatics.inputs.common import NAME, RESULT, RESULT_ID, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.lists import HELPER_NAMES
from dramatics.inputs.places import HELPING, MEMBERS, OTHER_SIDE, owner_of
from dramatics.screens.app import App
from dramatics.screens.memory import SetupMemory
from dramatics.solve import Solution

if TYPE_CHECKING:
    from dramatics.chronicle.cast import Cast
    from dramatics.chronicle.rolling import Prepared

THROWN = [field.name for field in (*RESULT, RESULT_ID)]
_OF_THE_PLAY = (*THROWN, SCENE.name)  # in the link, but nobody's to choose


def _inputs_in(texts: Texts) -> dict[str, str]:
    return {name: text for name, text in texts.items() if name not in _OF_THE_PLAY}


class Setup:
    def __init__(self, app: App, link: Link, memory: SetupMemory) -> None:
        self.app = app
        self.memory = memory
        self.calculator = catalog.find(link)
        self.game = catalog.game(self.calculator.game_id)
        self.faces = self.faces_problem = ""
        self.blank: set[str] = set()  # boxes that have been emptied
        self.on_update: Callable[[], None] = lambda: None
        # Given the ids by place, before and after.
        self.on_recast: Callable[[Texts, Texts], None] = lambda _was, _now: None
        self._cast: Cast | None = None
        self.show(link)

    def show(self, link: Link) -> None:
        self.link, self.solution = link, Solution(self.calculator, link.pairs, self.app.units)
        self.blank.clear()
        self._rules = settings.house_rules(self.app.journal, self.game.id)
        if self.memory.cast and self.memory.filled is None:  # so the link's inputs stand
            self.memory.filled = self.cast.fill(self.texts)
        before = self.sources
        self.sources = before.showing(self.calculator, self.inputs_only())
        arrived = self.sources.typed.keys() - before.typed.keys() - self._rules.keys()
        if self._names_a_stranger(arrived):
            unknown = {name: [UNKNOWN] for name in arrived}
            self.sources = self.sources.owned_by({**self.sources.owners, **unknown})
        self.refresh()

    def _names_a_stranger(self, inputs: Collection[str]) -> bool:
        """Whether these name someone who was not chosen here, so that they may be a foe's dots."""
        places = [who for who, own in map(owner_of, inputs) if own == NAME.name]
        places += HELPING[:1] if HELPER_NAMES.name in inputs else []
        return not all(map((self.memory.cast or {}).get, places))

    @property
    def texts(self) -> dict[str, str]:
        return self.solution.texts

    @property
    def sources(self) -> Sources:
        return Sources(self._rules, self.memory.filled or {}, self.memory.typed, self.memory.owners)

    @sources.setter
    def sources(self, sources: Sources) -> None:
        self.memory.filled = None if self.memory.cast is None else dict(sources.sheets)
        self.memory.typed, self.memory.owners = dict(sources.typed), dict(sources.owners)

    @property
    def filled(self) -> dict[str, str]:
        return dict(self.sources.sheets)

    @property
    def typed(self) -> dict[str, str]:
        """What was set for this roll, of this calculator's own inputs."""
        return {name: t for name, t in self.sources.typed.items() if self.calculator.field(name)}

    @property
    def everyone(self) -> list[str]:
        """The ids of all whose dots are on the page."""
        return sorted({*self.cast.chosen.values()}.union(*self.sources.owners.values()))

    @property
    def cast(self) -> Cast:
        if not self._cast:
            from dramatics.chronicle.cast import Cast  # noqa: PLC0415

            self._cast = Cast(self.app.journal, self.calculator, self.memory.cast or {})
        return self._cast

    @property
    def prepared(self) -> Prepared:
        from dramatics.chronicle.rolling import Prepared  # noqa: PLC0415

        return Prepared(self.solution, self.cast, self.sources)

    @property
    def playing(self) -> Mapping[str, Character]:
        return self.cast.playing if self.memory.cast else {}

    @property
    def chosen(self) -> list[str]:
        """The ids of those who try it, and then of those who would if they could."""
        return [*(self.cast.ours if self.memory.cast else ()), *self.memory.left_out]

    def seat(self, ids: Texts) -> None:
        """Say whose the places are. Their inputs stay where they are."""
        self.memory.cast, self._cast = dict(ids), None
        self.memory.filled = self.filled

    def hand_over(self, who: str, key: str) -> None:
        """Give a place to someone. Dots that were a deleted character's stay that character's."""
        if who in self.cast.deleted:
            kept = self.sources._replace(sheets={}, typed=self.inputs_only())
            self.sources = kept.owned_by(dict.fromkeys(kept.typed, self.everyone))
        self.seat(self.cast.chosen | {who: key})

    def start_over(self, typed: Texts, ids: Texts) -> None:
        """With these people in these places, and only these inputs besides their sheets'."""
        self.seat(ids)
        self.memory.left_out = []
        self.blank.clear()
        self.sources = self.sources._replace(sheets=self.cast.fill(typed), typed={}).typing(typed)
        self.update({})

    def _recast(self, chosen: Sequence[str], theirs: str, helpers: Sequence[str]) -> None:
        from dramatics.chronicle import plan_helpers  # noqa: PLC0415
        from dramatics.chronicle.cast import seated, sifted  # noqa: PLC0415
        from dramatics.screens.calculators.recasting import inputs_moved  # noqa: PLC0415

        ours, self.memory.left_out = sifted(self.app.journal, self.calculator, chosen)
        was, now = self.memory.cast or {}, seated(ours, theirs, helpers)
        sources = inputs_moved(self.sources, self.calculator, was, now)
        self.on_recast(was, now)
        self.seat(now)
        self.blank.clear()
        names = [sheet.name for sheet in self.playing.values()]  # nobody helps herself
        sources = sources._replace(
            typed=plan_helpers.without(self.calculator, sources.typed, names)
        )
        self.sources = sources.typing(self.cast.setting(sources.texts()))

    def recast(self, chosen: Sequence[str], theirs: str, helpers: Sequence[str]) -> None:
        self._recast(chosen, theirs, helpers)
        self.update({})

    def sift(self) -> None:
        """Leave out whoever can no longer try it, and bring back whoever can."""
        several = self.memory.left_out or MEMBERS[1] in (self.memory.cast or {})
        if not several or self.calculator.has_sides:  # in a fight, the down are simply down
            return
        from dramatics.chronicle.cast import sifted  # noqa: PLC0415

        cast, chosen = self.cast, self.chosen
        alone_and_away = not cast.ours and len(chosen) == 1
        deleted = cast.ours and cast.deleted.keys() & MEMBERS
        changed = sifted(self.app.journal, self.calculator, chosen).trying != cast.ours
        if deleted or (changed and not alone_and_away):
            self._recast(
                chosen, cast.chosen.get(OTHER_SIDE, ""), [each.id for each in cast.helpers]
            )
            self._follow_sheets()
            self._solve()

    def _follow_sheets(self) -> None:
        if not self.memory.cast:
            return
        sources = self.sources
        now = self.cast.fill(sources.texts())
        if deleted := self.memory.cast.keys() - self.cast.ids.keys():
            from dramatics.screens.calculators.recasting import inputs_of  # noqa: PLC0415

            # Her dots stay as they were, and nobody moves into her place.
            now = {**inputs_of(deleted, sources.sheets, self.calculator), **now}
        self.sources = sources.following(now)

    def _take_in_sheets(self) -> None:
        self._cast = None
        if SCENE.name not in self.texts:  # a scene sifts only while it is open
            self.sift()
        self._follow_sheets()

    def refresh(self) -> None:
        """While a result is on show, its inputs stay as they were when it was rolled."""
        self._cast, before = None, self.sources
        if not any(map(self.texts.get, THROWN)):
            self._take_in_sheets()
            if self.sources != before:
                self._solve()

    def update(self, changes: Texts, *, keep: Collection[str] = ()) -> None:
        """Dice thrown for other inputs would mean something else now, so all but `keep` go."""
        if not keep:
            self.memory.correcting = ""
        self.blank -= {name for name, text in changes.items() if text}
        thrown = {
            name: changes.get(name, self.texts.get(name, "") if name in keep else "")
            for name in THROWN
        }
        self.solution = self.solution.noting(thrown)
        typed = _inputs_in(changes)
        self.sources = self.sources.typing(typed)
        if not any(thrown.values()):
            self._take_in_sheets()
            self.sources = self.sources.typing({n: text for n, text in typed.items() if text})
        self._solve()
        self.on_update()

    def _solve(self) -> None:
        playing = {name: text for name, text in self.texts.items() if name in _OF_THE_PLAY}
        texts = self.sources.texts() | playing
        self.link = self.calculator.link(texts)
        pairs = [(name, text) for name, text in texts.items() if self.calculator.field(name)]
        emptied = filter(None, map(self.calculator.field, sorted(self.blank)))
        self.solution = Solution(self.calculator, pairs, self.solution.ask.units).without(emptied)

    def resolve(self, changes: Texts) -> None:
        """Change inputs as part of a move, which whoever makes it will store."""
        self.sources = self.sources.typing(changes)
        self._solve()

    def note(self, changes: Texts) -> None:
        """Put into the link what does not change the odds."""
        self.sources = self.sources.typing(_inputs_in(changes))
        self.solution = self.solution.noting(changes)
        self.link = self.calculator.link(self.texts)

    def inputs_only(self) -> dict[str, str]:
        """Without any dice or scene."""
        return _inputs_in(self.texts)


class ButtonGroup:
    """Some of a calculator's buttons, which are loaded when one of them is first needed."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.app = setup.app
        self.journal = setup.app.journal
