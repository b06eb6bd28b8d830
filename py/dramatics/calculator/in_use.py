"""Powers that last: marked on a sheet until the scene ends, or until they are dropped."""

from collections.abc import Callable

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Track
from dramatics.calculator.moves import IN_USE
from dramatics.calculator.states import SCENE, SheetState
from dramatics.calculator.stats import LARGEST_RATING

LONGEST_MARK = 54
OWN = "own:"  # before the name of a table's own
_KEPT = f"{IN_USE}:"
SCENE_ENDS = Effect(IN_USE, "scene_ends", 1)


def marks(character: Character) -> list[str]:
    return [name.removeprefix(_KEPT) for name in character.lasting if name.startswith(_KEPT)]


def none_in_use(character: Character) -> Character:
    kept = {name: n for name, n in character.lasting.items() if not name.startswith(_KEPT)}
    return character._replace(lasting=kept)


class InUse(Track):
    """The effect's type is the power's mark. Its amount is 1 or the successes, and 0 ends it."""

    name = IN_USE
    types = ()

    def __init__(
        self, built_in: Callable[[str], str] = str, does: Callable[[str, int], str] = lambda *_: ""
    ) -> None:
        self._built_in = built_in
        self._does = does  # what so many successes do for her, if they matter

    def title(self, mark: str) -> str:
        return mark.removeprefix(OWN) if mark.startswith(OWN) else self._built_in(mark)

    def takes(self, effect: Effect) -> bool:
        return 0 < len(effect.type) <= LONGEST_MARK

    def after(self, character: Character, effect: Effect) -> Character:
        if effect.type == SCENE_ENDS.type:
            return none_in_use(character)
        return character.under(_KEPT + effect.type, min(effect.amount, LARGEST_RATING))

    def said(self, effect: Effect) -> str:
        if effect.type == SCENE_ENDS.type:
            return "is done with the scene"
        title = self.title(effect.type)
        return f"keeps up {title} for the scene" if effect.amount else f"ends {title}"

    def states(self, character: Character) -> list[SheetState]:
        states = []
        for mark in marks(character):
            does = self._does(mark, character.lasting[_KEPT + mark])
            label = f"{self.title(mark)}: {does}" if does else self.title(mark)
            states.append(SheetState(label, SCENE, Effect(self.name, mark, 0)))
        return states
