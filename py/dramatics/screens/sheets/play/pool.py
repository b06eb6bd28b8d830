"""The general roll's calculator, as a sheet's dock: its traits are chosen by tapping them."""

from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle import saved_rolls, settings
from dramatics.chronicle.quick_roll.names import ROLL
from dramatics.chronicle.quick_roll.setting_up import inputs_for
from dramatics.chronicle.saved_rolls import TRAITS, Recipe, traits_in
from dramatics.inputs.common import PARTY
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App
from dramatics.screens.calculators.screen import CalculatorScreen
from dramatics.screens.calculators.setup import THROWN
from dramatics.screens.calculators.views.form import Form
from dramatics.screens.memory import SetupMemory, SheetMemory
from dramatics.screens.sheets.play import dock
from dramatics.screens.widgets.figures import Figures
from dramatics.screens.widgets.html import Child

_OF_THESE_TRAITS = ("specialty", "merits")  # what was set for one pool, and is not for the next


def after_tapping(traits: Sequence[str], tapped: str, attributes: Sequence[str]) -> list[str]:
    """Put a trait in the pool or take it out. A third replaces one of its kind, or the first."""
    if tapped in traits:
        return [name for name in traits if name != tapped]
    if len(traits) < 2:
        return [*traits, tapped]
    alike = [name for name in traits if (name in attributes) == (tapped in attributes)]
    replaced = (alike or traits)[0]
    return [*(name for name in traits if name != replaced), tapped]


def attributes_of(character: Character) -> list[str]:
    return [trait.name for trait in next(iter(character.rules.traits.values()))]


class SheetPool(CalculatorScreen):
    remembers = SheetMemory
    memory: SheetMemory

    @classmethod
    def begin(cls, app: App, character: Character) -> "SheetPool":
        """Make one that has her and the table's rules in it, and no traits yet."""
        rules = settings.house_rules(app.journal, character.game)
        pool = cls(app, character.rules.calculator(ROLL).link(rules), {})
        pool.setup.seat({SELF: character.id})
        return pool

    @property
    def is_rolled(self) -> bool:
        return any(map(self.setup.texts.get, THROWN))

    @property
    def recipe(self) -> dict[str, str]:
        left_out = self.memory.derived
        adjusted = {name: text for name, text in self.setup.typed.items() if name not in left_out}
        return {TRAITS: ",".join(self.memory.traits), **adjusted}

    def _derive(self, character: Character, traits: Sequence[str]) -> dict[str, str]:
        attributes = attributes_of(character)
        ordered = sorted(traits, key=lambda name: name not in attributes)
        inputs = inputs_for(self.app.journal, character, ordered)
        self.memory.traits = list(traits)
        self.memory.derived = [
            name for name, text in inputs.items() if text != "0" or name == "pool"
        ]
        return {name: inputs[name] for name in self.memory.derived}

    def load(self, character: Character, recipe: Recipe) -> None:
        """Start over with this roll, and her dots as they are now."""
        setup, traits = self.setup, traits_in(recipe)
        given = {
            name: text
            for name, text in recipe.items()
            if name not in (TRAITS, PARTY.name, *THROWN) and self.calculator.field(name)
        }
        given |= self._derive(character, traits)
        self.memory.entering = False
        setup.blank.clear()
        setup.sources = setup.sources._replace(typed={}, owners={})
        setup.update(setup.cast.retapped(given))

    def tap(self, character: Character, trait: str) -> bool:
        """Build on the pool, or after a roll start another. Say whether any trait is left."""
        recipe = {} if self.is_rolled else self.recipe
        traits = after_tapping(traits_in(recipe), trait, attributes_of(character))
        kept = {name: text for name, text in recipe.items() if name not in _OF_THESE_TRAITS}
        if traits:
            self.load(character, kept | {TRAITS: ",".join(traits)})
        return bool(traits)

    def follow_sheet(self, character: Character) -> None:
        """Take in her dots. Those that the calculator has no name for were added up for it."""
        if TRAITS not in self.memory.derived:
            self.setup.sources = self.setup.sources.typing(
                self._derive(character, self.memory.traits)
            )
            if not self.is_rolled:
                self.setup.resolve({})
        self.refresh()

    def keep_as_last(self, character: Character) -> None:
        if self.solution.result and not self.memory.entering:
            saved_rolls.keep_last(self.app.journal, character.id, self.recipe)

    def open_in_full(self) -> None:
        self.app.go(self.link, SetupMemory.read(self.memory.record()))

    def reveal(self, name: str) -> None:
        self.memory.more = True
        super().reveal(name)

    def before_the_roll(self, figures: Figures) -> Child:
        setup = self.setup
        form = Form(self.solution, self.app.root, setup.playing, setup.filled, self.unfolded)
        return dock.pool_dock(form, figures, more=self.memory.more)


def check_traits(character: Character, recipe: Recipe) -> None:
    """Refuse a roll that is not one of hers: a link or a saved roll may name anything."""
    traits, offered = traits_in(recipe), character.offers()
    hers = [name for name in traits if isinstance(offered.get(name), int)]
    if not traits or len(hers) < len(traits):
        raise Refusal(f"That roll needs a trait that is not on {character.name}’s sheet.")


def resumed(app: App, memory: SheetMemory) -> SheetPool:
    return SheetPool(app, Link.read(memory.roll), memory.record())
