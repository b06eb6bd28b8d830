"""A character's notes, on her sheet."""

from dramatics.calculator.character import Character
from dramatics.chronicle import notes
from dramatics.screens.notes.views import PATH, add_link, listing
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.widgets.html import Child, h

MOST = 4


class HerNotes(SheetSection):
    def view(self, character: Character) -> Child:
        journal, root = self.app.journal, self.app.root
        hers = notes.every(journal, character.id)
        more = f"All notes, with {len(hers) - MOST} more of these" if hers[MOST:] else "All notes"
        return h(
            "section.part.her-notes",
            h("div.heading", h("h2", "Notes"), add_link(root, character.id)),
            bool(hers) and listing(journal, hers[:MOST], root, named=False),
            h("a.button.bare", more, href=f"{root}{PATH}/"),
        )
