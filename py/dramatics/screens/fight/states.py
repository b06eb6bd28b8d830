"""A fighter's states that the rules of the fight do not offer: her own words, and powers' marks."""

from collections.abc import Callable

from dramatics.calculator import own_states
from dramatics.calculator.character import Character
from dramatics.calculator.states import SheetState
from dramatics.chronicle.fighting import keeping
from dramatics.screens.app import Buttons
from dramatics.screens.fight.open_fight import OpenFight
from dramatics.screens.sheets.states import HerStates, chip
from dramatics.screens.widgets.html import Child, Html

_ROUNDS = {"1": "This round", "2": "This round and the next"}


class FightersStates(HerStates):
    """One that lasts for some rounds is a mark of the fight's, and not on her sheet."""

    def __init__(self, open_fight: OpenFight, opened: Callable[[], str]) -> None:
        super().__init__(open_fight.app, lambda: open_fight.fighter(opened()).sheet, set())
        self.open_fight = open_fight

    def buttons(self) -> Buttons:
        return {**super().buttons(), "end_brief_state": lambda words: self._mark(words, 0)}

    def show(self, build: Callable[[], Html]) -> None:
        self.open_fight.show(build)

    def ends(self) -> dict[str, str]:
        return {**super().ends(), **(_ROUNDS if self.open_fight.fight.round else {})}

    def add(self, character: Character) -> None:
        if self.until in _ROUNDS:
            self._mark(own_states.read_words(self.words), int(self.until))
        else:
            super().add(character)

    def _mark(self, words: str, rounds: int) -> None:
        journal, fight = self.app.journal, self.open_fight.fight
        fighter = self.open_fight.fighter(self.current().id)
        text = f"{fighter.name} is no longer “{words}”."
        ending = fighter.mark(own_states.KEPT + words, 0)
        marks = [ending]
        if rounds:
            text = f"{fighter.name} is “{words}” for {_ROUNDS[str(rounds)].lower()}."
            marks.append(ending._replace(amount=1, lasts=rounds))
        keeping.make(journal, fight, keeping.new_move(journal, fight, text)._replace(marks=marks))
        self.app.close()

    def listed(self, character: Character) -> list[SheetState]:
        rules = self.open_fight.fight.rules
        switches = {state.label for state in rules.states(self.open_fight.fighter(character.id))}
        return [state for state in character.states() if state.label not in switches]

    def view(self, character: Character) -> Child:
        brief = self.open_fight.fighter(character.id).own_states
        return [[chip(words, "end_brief_state", words) for words in brief], super().view(character)]
