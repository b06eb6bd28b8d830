"""A character's sheet, for play. Nothing here changes a rating: that is the editor's job."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from dramatics.attempts.slices import Work
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, saved_rolls, settings
from dramatics.chronicle.saved_rolls import TRAITS, Recipe
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Action, Buttons, Screen
from dramatics.screens.memory import SheetMemory
from dramatics.screens.notes.views import latest
from dramatics.screens.sheets.experience import ExperienceSection
from dramatics.screens.sheets.play import about, pool
from dramatics.screens.sheets.play.condition import Condition
from dramatics.screens.sheets.play.ready import Ready
from dramatics.screens.sheets.play.traits import dots_of, with_pool
from dramatics.screens.sheets.resting import rest_alone
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.sheets.states import HerStates
from dramatics.screens.sheets.views import missing_page
from dramatics.screens.widgets.gauges import edit_link
from dramatics.screens.widgets.html import Child, Html, h, join, region
from dramatics.screens.widgets.parts import button, row

_NOTES_SHOWN = 4


class HerNotes(SheetSection):
    def view(self, character: Character) -> Child:
        return latest(self.app.journal, character.id, self.app.root, _NOTES_SHOWN)


# One line beside her health, on the first screen.
BESIDE_HEALTH: list[type[SheetSection]] = [HerStates]
# Below her dots and powers, in this order.
BELOW_THE_DOTS: list[type[SheetSection]] = [HerNotes, ExperienceSection]


_NO_DOCK = region(h("section.dock", id="answer", hidden=True))


class Surroundings(NamedTuple):
    """What her home page puts around her sheet."""

    above: Child = None
    after_her_dots: Child = None
    below: Child = None
    tools: Child = button("Play as", "play")
    shares_rests: bool = False  # `below` offers those that the party takes together


class SheetScreen(Screen):
    personal = True
    brisk = ("trait",)
    remembers = SheetMemory

    def opened(self) -> None:
        self.id = self.whose()
        self.unfolded.update(self.link.get("open").split())
        shared = self.app, self.current, self.unfolded
        self.condition, self.ready = Condition(*shared), Ready(*shared)
        self.beside = [kind(*shared) for kind in BESIDE_HEALTH]
        self.below = [kind(*shared) for kind in BELOW_THE_DOTS]
        self.sections: list[SheetSection] = [self.condition, self.ready, *self.beside, *self.below]
        self.pool: pool.SheetPool | None = None
        self._page = Html()  # all but the dock, as it was last built
        self._built_at = self._version()
        self._only_the_pool_changed = False
        self.character = characters.find(self.app.journal, self.id)
        if self.character:
            self.game, self.title = self.character.game, self.character.name
            self.app.guarded(self._resume)
        else:
            self.title = "Characters"

    def whose(self) -> str:
        return self.link.get("id")

    def address(self) -> dict[str, str]:
        """Give what its address has besides the roll in the dock."""
        return {"id": self.id}

    def _resume(self) -> None:
        """Take up the roll that was in the dock, or else the one in the address."""
        if isinstance(self.memory, SheetMemory) and self.memory.roll:
            if self.memory.cast and self.id in self.memory.cast.values():
                self.keep(pool.resumed(self.app, self.memory))
                self._take_in_her_sheet()
        elif self.link.get(TRAITS):
            self._load(dict(self.link.pairs))

    def _version(self) -> int:
        return self.app.host.storage.arrived(self.app.journal.id)

    def current(self) -> Character:
        if not (character := characters.find(self.app.journal, self.id)):
            raise Refusal("That character has been deleted.")
        return character

    def refresh(self) -> None:
        self._take_in_her_sheet()

    def _take_in_her_sheet(self) -> None:
        self.character = character = characters.find(self.app.journal, self.id)
        self.game, self.title = (
            (character.game, character.name) if character else ("", "Characters")
        )
        if self.pool:
            try:
                pool.check_traits(self.current(), self.pool.recipe)
                self.pool.follow_sheet(self.current())
                self.keep(self.pool)
            except Refusal:
                self.keep(None)

    # The roll in the dock.

    def keep(self, kept: pool.SheetPool | None) -> None:
        """Put a roll in the dock, the address and the page's memory, or take it out of them."""
        self.pool, self.memory = kept, kept.memory if kept else SheetMemory()
        if kept:
            kept.memory.roll, kept.unfolded = str(kept.link), self.unfolded
        recipe = kept.recipe if kept else {}
        self.link = Link.to(self.link.path, self.address() | recipe)

    def _load(self, recipe: Recipe) -> None:
        character = self.current()
        pool.check_traits(character, recipe)
        kept = pool.SheetPool.begin(self.app, character)
        kept.load(character, recipe)
        self.keep(kept)

    def do_trait(self, trait: str) -> None:
        character = self.current()
        if trait not in character.rules.sheet:
            pool.check_traits(character, {TRAITS: trait})
        kept = self.pool or pool.SheetPool.begin(self.app, character)
        self.keep(kept if kept.tap(character, trait) else None)
        self._only_the_pool_changed = True

    def do_saved_roll(self, packed: str) -> None:
        self._load(saved_rolls.unpacked(packed))
        self.buttons()["roll"]("")

    def _in_the_dock(self, action: Action) -> Action:
        def act(argument: str) -> None:
            try:
                action(argument)
            finally:
                if self.pool:
                    self.keep(self.pool)
                self._only_the_pool_changed = True

        return act

    def _docks_buttons(self, kept: pool.SheetPool) -> Buttons:
        def toggle_more(_: str) -> None:
            kept.memory.more = not kept.memory.more

        def remembering(action: Action) -> Action:
            def act(argument: str) -> None:
                kept.follow_sheet(self.current())
                action(argument)
                kept.keep_as_last(self.current())

            return act

        actions = dict(kept.buttons())
        actions |= {name: remembering(actions[name]) for name in ("roll", "log", "use")}
        actions |= {"more": toggle_more, "open_in_full": lambda _: kept.open_in_full()}
        return {name: self._in_the_dock(action) for name, action in actions.items()}

    def buttons(self) -> Buttons:
        own: dict[str, Action] = {
            "trait": self.do_trait,
            "put_away": self._in_the_dock(lambda _: self.keep(None)),
            "saved_roll": self.do_saved_roll,
            "saved_rolls": lambda new: self.ready.ask(
                self.pool.recipe if new and self.pool else None
            ),
            "rest_alone": lambda rest_id: rest_alone(self.app, self.current(), rest_id),
            "play": self.do_play,
        }
        for section in self.sections:
            own |= section.buttons()
        return {**self._docks_buttons(self.pool), **own} if self.pool else own

    def _tell(self, name: str, told: Callable[[SheetSection | Screen], None]) -> None:
        """Pass on what has happened to a control, to its section or else to the dock."""
        for section in self.sections:
            if section.has_control(name):
                told(section)
                return
        if kept := self.pool:
            self._in_the_dock(lambda _: told(kept))("")

    def change(self, name: str, value: str) -> None:
        self._tell(name, lambda owner: owner.change(name, value))

    def submit(self, name: str) -> None:
        self._tell(name, lambda owner: owner.submit(name))
        if self.pool:
            self.pool.keep_as_last(self.current())

    def settle(self, name: str) -> None:
        for section in self.sections:
            if section.has_control(name):
                section.settle(name)

    def reveal(self, name: str) -> None:
        if self.pool:
            self.pool.reveal(name)

    def announcement(self) -> str:
        return self.pool.announcement() if self.pool else ""

    def unfinished(self) -> Work[Any] | None:
        return next(filter(None, (section.unfinished() for section in self.below)), None)

    def do_play(self, _: str) -> None:
        character, journal = self.current(), self.app.journal
        settings.keep_cast(journal, character.game, [character.id])
        if characters.in_the_party(journal, character.id):
            settings.choose(journal, {settings.HOME: character.id})
        self.app.go(Link(""))
        self.app.tell(f"Calculators now open with {character.name}’s dots.")

    # The page.

    def _build(self, character: Character, around: Surroundings) -> Html:
        journal, game = self.app.journal, character.rules
        dots = dots_of(character, *settings.house_rules(journal, character.game).items())
        editing = "Carry on making" if characters.is_being_made(journal, self.id) else "Edit"
        title = h(
            "header.title",
            h("h1", character.name, tabindex="-1"),
            h("p", game.persona.tagline(character)),
            h("a.button.bare", editing, href=edit_link(character, self.app.root)),
        )
        here = not characters.is_away(journal, self.id)
        rests = [
            button(rest.label, "rest_alone", rest.id, data_once=True)
            for rest in game.rests(character)
            if not (rest.everyone and around.shares_rests and here)
        ]
        ready = join(self.ready.view(character))
        printing = h("button", "Print", type="button", data_print=True)
        return join(
            around.above,
            title,
            self.condition.with_states(character, [part.view(character) for part in self.beside]),
            dots.attributes,
            dots.abilities,
            ready,
            dots.advantages,
            bool(around.after_her_dots)
            and region(h("div.unprinted", around.after_her_dots, id="after-dots")),
            dots.untrained,
            about.facts(character),
            about.merits(character),
            about.for_print(self.app, character, rows=dots.rows, tiles=ready.count("<button")),
            region(
                h(
                    "div.unprinted",
                    [part.view(character) for part in self.below],
                    row(rests, around.tools, printing),
                    around.below,
                    id="below",
                )
            ),
        )

    def page(self, around: Callable[[], Surroundings]) -> Html:
        """Give the page. After a tap that changed only the pool, only the dock is built."""
        version = self._version()
        if version != self._built_at:
            self._take_in_her_sheet()
        if not self.character:
            return missing_page(self.app.root)
        if not (self._page and self._only_the_pool_changed and version == self._built_at):
            self._page, self._built_at = self._build(self.character, around()), version
        self._only_the_pool_changed = False
        if not self.pool:
            return h("main.play", self._page, _NO_DOCK, id="main")
        dock = self.pool.dock(self.pool.solution.figures())
        return h("main.play", with_pool(self._page, self.pool.memory.traits), dock, id="main")

    def view(self) -> Html:
        return self.page(Surroundings)
