"""The sections that features add to the sheet for play."""

from dramatics.calculator.character import Character
from dramatics.screens.notes.views import latest
from dramatics.screens.sheets.experience import ExperienceSection
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.sheets.states import HerStates
from dramatics.screens.widgets.html import Child

_NOTES_SHOWN = 4


class HerNotes(SheetSection):
    def view(self, character: Character) -> Child:
        return latest(self.app.journal, character.id, self.app.root, _NOTES_SHOWN)


# One line beside her health, on the first screen.
BESIDE_HEALTH: list[type[SheetSection]] = [HerStates]
# Below her dots and powers, in this order.
BELOW_THE_DOTS: list[type[SheetSection]] = [HerNotes, ExperienceSection]
