"""The characters page: the roster, or by its link one sheet or a character who was sent."""

from dramatics import catalog
from dramatics.inputs.link import Link
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.sheets import roster_views
from dramatics.screens.sheets.belonging import belongs
from dramatics.screens.sheets.new_character import start_blank
from dramatics.screens.widgets.html import Html


class Roster(Screen):
    title = "Characters"
    description = "A roster of sheets that fill in every calculator."
    personal = True

    def buttons(self) -> Buttons:
        return {"new": self.do_new, "belong": lambda choice: belongs(self.app, choice)}

    def do_new(self, game: str) -> None:
        if catalog.game(game).persona.has_budgets:
            self.app.go(Link.to("characters", {"new": game}))
        else:
            start_blank(self.app, game)

    def view(self) -> Html:
        return roster_views.roster_page(self.app.journal, self.app.root)
