"""A character's notes, on her sheet."""

from dramatics.calculator.character import Character
from dramatics.screens.notes.views import latest
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.widgets.html import Child

MOST = 4


class HerNotes(SheetSection):
    def view(self, character: Character) -> Child:
        return latest(self.app.journal, character.id, self.app.root, MOST)
