"""The roster, the bin, and a character received in a link."""

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, settings
from dramatics.inputs.common import NAME
from dramatics.inputs.link import Link
from dramatics.inputs.records import unpack
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import digest
from dramatics.page.app import Action, App, Screen
from dramatics.page.html import Html
from dramatics.sheets import roster_views as views
from dramatics.sheets.editing import UNNAMED, Sheet


def _named(app: App, new: Character) -> Character:
    """With an id made from her contents, so that nobody is overwritten or saved twice."""
    key = digest(new._replace(id="").record())
    return new._replace(id=the_bin.clear_of(app.store, "characters", key))


def save_new(app: App, *new: Character) -> None:
    named = [_named(app, each) for each in new]
    twins = [characters.twin_of(app.store, each) for each in named]
    characters.add(app.store, [each for each, twin in zip(named, twins, strict=True) if not twin])
    settings.choose(app.store, {"game": new[0].game})
    if len(new) > 1:
        app.go(Link(""))
        app.tell(f"{len(new)} characters are in your roster.")
        return
    saved = twins[0] or named[0]
    app.go(Link.to("characters", {"id": saved.id}))
    app.tell(f"{saved.name} is in your roster{' already' if twins[0] else ''}.")


class Characters(Screen):
    title = "Characters"
    description = "A roster of sheets that fill in every calculator."
    personal = True

    def opened(self) -> None:
        self.received = None
        if packed := self.link.get("character"):
            try:
                self.received = Character.read(unpack(packed))
            except Refusal as refusal:
                raise Refusal(f"The character in this link cannot be read. {refusal}") from None
        self.unfolded.add("group-0")
        self.sheet = Sheet(self.app, self.link.get("id"))
        self.refresh()

    def refresh(self) -> None:
        self.sheet.refresh()
        shown = self.received or self.sheet.character
        self.game, self.title = (shown.game, shown.name) if shown else ("", Characters.title)

    def action(self, name: str) -> Action | None:
        if not (action := getattr(self.sheet, f"do_{name}", None)):
            return super().action(name)

        def on_the_sheet(argument: str) -> None:
            action(argument)
            self.sheet.reread()

        return on_the_sheet

    def change(self, name: str, value: str) -> None:
        self.sheet.change(name, value)
        self.title = self.sheet.current().name

    def settle(self, name: str) -> None:  # noqa: ARG002
        self.sheet.typing = None

    def do_new(self, game: str) -> None:
        character = Character(self.app.host.new_id(), UNNAMED, game, {})
        characters.add(self.app.store, [character])
        settings.choose(self.app.store, {"game": game})
        self.app.go(Link.to("characters", {"id": character.id}))
        self.app.focus = NAME.name

    def do_keep(self, _: str) -> None:
        if self.received:
            save_new(self.app, self.received)
            return
        copy = self.sheet.current()._replace(id=self.app.host.new_id())
        characters.add(self.app.store, [copy])
        self.app.go(Link.to("characters", {"id": copy.id}))
        self.app.tell(f"{copy.name} is in your roster.")

    def _namesake(self) -> Character | None:
        """Whoever in the roster the received sheet may be a later version of."""
        if not (new := self.received) or characters.twin_of(self.app.store, _named(self.app, new)):
            return None
        roster = characters.roster(self.app.store, new.game)
        return next((each for each in roster if each.name == new.name), None)

    def do_update(self, _: str) -> None:
        if (new := self.received) and (old := self._namesake()):
            store = self.app.store
            characters.edit(store, old.id, lambda now: new._replace(id=now.id))
            self.app.go(Link.to("characters", {"id": old.id}))
            self.app.tell(
                f"{old.name} is updated.", lambda: characters.edit(store, old.id, lambda _: old)
            )

    def view(self) -> Html:
        store = self.app.store
        if self.received:
            return views.received_page(self.received, self._namesake())
        if self.sheet.character:
            return self.sheet.view(self.unfolded)
        extras = [each for game in catalog.GAMES for each in characters.extras(store, game)]
        binned = len(the_bin.contents(store, "characters"))
        return views.roster_page(characters.roster(store), extras, binned, self.app.root)
