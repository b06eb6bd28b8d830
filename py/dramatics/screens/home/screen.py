"""Home is tonight's table: the party, what is in play, and the way to every feat."""

from dramatics import catalog, systems
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, settings
from dramatics.chronicle.fights import unfinished
from dramatics.chronicle.notes import CHRONICLE
from dramatics.chronicle.own_systems import the_tables
from dramatics.chronicle.powers import playing_alone
from dramatics.chronicle.saved_scenes import SCENES, in_play
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.at_home import sheet_at_home
from dramatics.screens.home import tonight
from dramatics.screens.home import views as home
from dramatics.screens.home.finding import Finding
from dramatics.screens.memory import SetupMemory
from dramatics.screens.notes.views import latest
from dramatics.screens.powers.showing import at_home, power_buttons
from dramatics.screens.sheets.resting import (
    rest_several_times,
    rest_together,
    shared_rests,
    take_shortcut,
)
from dramatics.screens.widgets.html import Child, Html
from dramatics.screens.widgets.parts import section

A_WEEK = 7 * 24 * 60 * 60 * 1000


class Home(Screen):
    description = home.TAGLINE

    def opened(self) -> None:
        self.finding = Finding(self.app)
        if self.link.path:
            game = catalog.game(self.link.path)
            self.game, self.title, self.description = game.id, game.title, game.tagline
        self.change("q", self.link.get("q"))

    @property
    def shown_game(self) -> str:
        return self.game or settings.game(self.app.journal)

    def buttons(self) -> Buttons:
        return {
            "quick_roll": self.finding.do_quick_roll,
            "resume": self.do_resume,
            "delete_scene": self.do_delete_scene,
            "rest": self.do_rest,
            "rest_several": lambda key: rest_several_times(self.app, self.shown_game, key),
            "shortcut": self.do_shortcut,
            "choose_party": self.do_choose_party,
            "present": self.do_present,
            **power_buttons(self.app),
        }

    def submit(self, name: str) -> None:
        self.finding.submit(name)

    def refresh(self) -> None:
        if not self.link.path and sheet_at_home(self.app):
            self.app.reopen()
        else:
            self.search_again()

    def search_again(self) -> None:
        self.finding.search(self.finding.query, self.shown_game)

    def change(self, name: str, value: str) -> None:
        self.finding.search(value, self.shown_game)
        if self.finding.query != self.link.get(name):
            query = self.finding.query
            self.link = self.link._replace(pairs=((name, query),) if query.strip() else ())

    def announcement(self) -> str:
        return self.finding.said

    def do_resume(self, scene_id: str) -> None:
        if saved := SCENES.get(self.app.journal, scene_id):
            self.app.go(saved.link, SetupMemory(saved.cast, saved.filled))

    def do_delete_scene(self, scene_id: str) -> None:
        journal = self.app.journal
        the_bin.delete(journal, SCENES.name, scene_id)
        self.app.tell(
            "The scene is in the bin.", lambda: the_bin.restore(journal, SCENES.name, scene_id)
        )

    def do_rest(self, rest_id: str) -> None:
        rest_together(self.app, self.shown_game, rest_id)

    def do_shortcut(self, choice: str) -> None:
        number, _, key = choice.partition(" ")
        if not (character := characters.find(self.app.journal, key)):
            raise Refusal("That character has been deleted.")
        take_shortcut(self.app, character, int(number))

    def do_choose_party(self, _: str) -> None:
        journal, game = self.app.journal, self.shown_game
        here = characters.party_ids(journal, game)
        self.app.dialog = tonight.chooser(
            characters.whole_party(journal, game), here, self.app.root
        )

    def do_present(self, choice: str) -> None:
        present, _, key = choice.partition(" ")
        try:
            if character := characters.find(self.app.journal, key):
                characters.attend(self.app.journal, character, here=present == "1")
        finally:
            self.do_choose_party("")

    def _pinned(self) -> Child:
        found = list(filter(None, map(catalog.at, settings.listed(self.app.journal, "pinned"))))
        return bool(found) and section("Pinned", home.tiles(found, self.app.root))

    def _her_powers(self) -> Child:
        playing = playing_alone(self.app.journal, self.shown_game)
        return playing and at_home(self.app, playing)

    def _plans(self) -> Child:
        if not self.app.journal.records("plans"):
            return None
        from dramatics.screens.plans.listing import on_home  # noqa: PLC0415

        return on_home(self.app.journal, self.app.root)

    def _requests(self) -> Child:
        if not self.app.journal.records("requests"):
            return None
        from dramatics.chronicle.asking.kept import unsettled  # noqa: PLC0415
        from dramatics.screens.asking.views.listing import on_home  # noqa: PLC0415

        return on_home(unsettled(self.app.journal), self.app.root)

    def _wants_a_copy(self) -> bool:
        exported = settings.get(self.app.device.own, "exported")
        since = self.app.host.now() - (int(exported) if exported.isdecimal() else 0)
        return self.app.has_keepsakes and since > A_WEEK

    def waiting(self) -> Child:
        """List what others may be waiting on."""
        return [tonight.fights(unfinished(self.app.journal), self.app.root), self._requests()]

    def in_play(self) -> Child:
        return [tonight.scenes(in_play(self.app.journal)), self._plans()]

    def usual_feats(self) -> Child:
        game = self.shown_game
        most_used = tuple(settings.most_used(self.app.journal, game))
        return [self._pinned(), home.most_used(game, most_used, self.app.root)]

    def the_tables_own(self) -> Child:
        root = self.app.root
        own = [(systems.calculator_in(s.link()), s.link()) for s in the_tables(self.app.journal)]
        return [
            bool(own) and section("Our own systems", home.own_cards(own, root)),
            self._wants_a_copy() and tonight.reminder(root),
        ]

    def _other_sheets(self) -> Child:
        """List whoever is not at the table: the Storyteller's, and those who are away."""
        journal = self.app.journal
        records = journal.records(characters.CHARACTERS.name)
        keys = {*characters.roster_ids(journal)} - {*characters.party_ids(journal, self.shown_game)}
        names = {key: records[key]["name"] for key in keys}
        return tonight.sheets("Other sheets", names, self.app.root)

    def _extras(self) -> Child:
        """List the ready-made people, and the foes of any fight that is not over."""
        journal, root = self.app.journal, self.app.root
        fights = {fight.id for fight in unfinished(journal)}
        records = characters.CHARACTERS.records(journal).items()
        foes = {key: each["name"] for key, each in records if each.get(characters.FIGHT) in fights}
        extras = {each.id: each.name for each in characters.extras(journal, self.shown_game)}
        return [
            tonight.sheets("Foes in a fight", foes, root),
            tonight.sheets("Extras", extras, root),
        ]

    def party(self) -> Html:
        journal, game = self.app.journal, self.shown_game
        here, away = characters.party(journal, game), characters.away(journal, game)
        return tonight.party(here, away, shared_rests(journal, game), self.app.root)

    def view(self) -> Html:
        journal, game, finding = self.app.journal, self.shown_game, self.finding
        has_roster = bool(characters.roster_ids(journal, game))
        table = [
            has_roster and not journal.is_players and self.party(),
            self._her_powers(),
            self.app.presence.at_home(),
            self.waiting(),
            self.in_play(),
            self.usual_feats(),
            (has_roster or journal.is_players) and latest(journal, CHRONICLE, self.app.root, 2),
            not journal.is_players and self._other_sheets(),
            self.the_tables_own(),
        ]
        return home.home(
            self.app.root,
            game,
            finding.query,
            finding.found,
            table,
            not journal.is_players and self._extras(),
            newcomer=not (has_roster or journal.is_players),
            one_game=settings.only_game(journal) == game,
        )
