"""The characters page: the roster, or by its link one sheet or a character who was sent."""

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, settings
from dramatics.inputs.common import NAME
from dramatics.inputs.link import Link
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.sheets import roster_views
from dramatics.screens.sheets.belonging import belongs
from dramatics.screens.sheets.editing import UNNAMED
from dramatics.screens.sheets.saving import no_room
from dramatics.screens.widgets.html import Html
from dramatics.screens.widgets.pickers import Groups


class Roster(Screen):
    title = "Characters"
    description = "A roster of sheets that fill in every calculator."
    personal = True

    def buttons(self) -> Buttons:
        return {"new": self.do_new, "belong": lambda choice: belongs(self.app, choice)}

    def do_new(self, game: str) -> None:
        character = Character(self.app.host.new_id(), UNNAMED, game, {})
        characters.add(self.app.journal, [character])
        settings.choose(self.app.journal, {"game": game})
        self.app.go(Link.to("characters", {"edit": character.id}))
        self.app.focus = NAME.name
        if full := no_room(self.app.journal, [character]):
            self.app.tell(full)

    def view(self) -> Html:
        journal = self.app.journal
        binned = len(the_bin.contents(journal, "characters"))
        groups = Groups.of(journal, *catalog.GAMES)
        away = {each.id for each in groups.party if characters.is_away(journal, each.id)}
        return roster_views.roster_page(groups, away, binned, self.app.root)
