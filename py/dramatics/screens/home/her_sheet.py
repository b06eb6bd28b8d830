"""A player's home is her sheet, with the search box above it and the feats around it."""

from dramatics.chronicle import characters, settings
from dramatics.inputs.link import Link
from dramatics.screens.app import Buttons
from dramatics.screens.at_home import sheet_at_home
from dramatics.screens.home import tonight, views
from dramatics.screens.home.screen import Home
from dramatics.screens.sheets.playing import SheetScreen, Surroundings
from dramatics.screens.sheets.resting import shared_rests
from dramatics.screens.widgets.gauges import sheet_link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button

QUERY = "q"


class PlayersHome(SheetScreen):
    description = Home.description

    def opened(self) -> None:
        self.home = Home(self.app, self.link, {})
        super().opened()
        self.home.game = self.game
        self.home.change(QUERY, self.opened_at.get(QUERY))

    def whose(self) -> str:
        return sheet_at_home(self.app)

    def address(self) -> dict[str, str]:
        return dict(self.home.link.pairs) if self.home.link.get(QUERY) else {}

    def buttons(self) -> Buttons:
        return {**self.home.buttons(), **super().buttons(), "whole_table": self.do_whole_table}

    def do_whole_table(self, _: str) -> None:
        settings.choose(self.app.journal, {settings.HOME: settings.NOBODY})
        self.app.go(Link(""))
        self.app.tell("Home shows the whole table. “Play as”, on a sheet, makes it that sheet.")

    def refresh(self) -> None:
        if sheet_at_home(self.app) != self.id:
            self.app.reopen()
            return
        super().refresh()
        self.home.search_again()

    def change(self, name: str, value: str) -> None:
        if name == QUERY:
            self.home.change(name, value)
            self.keep(self.pool)
        else:
            super().change(name, value)

    def submit(self, name: str) -> None:
        if name == QUERY:
            self.home.submit(name)
        else:
            super().submit(name)

    def announcement(self) -> str:
        return self.home.announcement() or super().announcement()

    def _company(self) -> Html:
        journal = self.app.journal
        if len(characters.whole_party(journal, self.game)) > 1:
            return self.home.party()
        return tonight.together(shared_rests(journal, self.game), self.game, self.app.root)

    def _her_others(self) -> Child:
        """Lead to anyone else whom this phone plays at its table."""
        others = [sheet for sheet in self.app.presence.characters() if sheet.id != self.id]
        return [h("a.button", s.name, href=sheet_link(s, self.app.root)) for s in others]

    def _surroundings(self) -> Surroundings:
        home, app, seated = self.home, self.app, self.app.journal.is_players
        return Surroundings(
            above=[views.search_box(""), h("div.waiting", home.waiting(), id="waiting")],
            after_her_dots=[home.usual_feats(), app.presence.at_home()],
            below=[
                not seated and self._company(),
                home.in_play(),
                home.the_tables_own(),
                views.game_list(self.game, app.root),
                views.footer(app.root, views.other_games(self.game, app.root)),
            ],
            tools=self._her_others() if seated else button("Show the whole table", "whole_table"),
            shares_rests=not seated,
        )

    def view(self) -> Html:
        finding = self.home.finding
        if not finding.query.strip():
            return self.page(self._surroundings)
        return h(
            "main.play",
            views.search_box(finding.query),
            h("h1.unseen", "Search", tabindex="-1"),
            h("div", finding.found, id="found"),
            id="main",
        )
