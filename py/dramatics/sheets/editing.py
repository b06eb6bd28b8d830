"""One character's sheet, to edit. Each change is made to the sheet as it is stored then."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.tracks import Track
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, settings
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Choice
from dramatics.inputs.link import Link
from dramatics.inputs.records import pack
from dramatics.inputs.refusal import Refusal
from dramatics.page.app import App
from dramatics.page.fields import control
from dramatics.page.html import Html
from dramatics.sheets import views
from dramatics.sheets.resting import rest
from dramatics.sheets.views import SPECIALTY, SPECIALTY_OF

UNNAMED = "New character"
Edit = Callable[[Character, Any], Character]


class Control(NamedTuple):
    field: AnyInput
    value: Any
    edit: Edit


class Typing(NamedTuple):
    """A box that is being typed in: what it held before, and the last text that was stored."""

    name: str
    before: Any
    stored: str


def _controls(character: Character) -> dict[str, Control]:
    game, ratings = character.rules, character.ratings()

    def rating(field: AnyInput) -> Control:
        return Control(field, ratings[field.name], lambda each, n: each.rated(field.name, int(n)))

    found = [
        Control(NAME, character.name, lambda each, name: each._replace(name=name)),
        *map(rating, (*game.sheet.values(), *game.details)),
    ]
    for track in game.tracks:
        for field, value in track.controls(character):
            found.append(Control(field, value, partial(_edited, track, field.name)))
    return {each.field.name: each for each in found}


def _edited(track: Track, name: str, character: Character, value: Any) -> Character:
    return track.edited(character, name, value)


class Sheet:
    def __init__(self, app: App, character_id: str) -> None:
        self.app = app
        self.id = character_id
        self.character: Character | None = None
        self.drafts: dict[str, str] = {}
        self.problems: dict[str, str] = {}
        self.typing: Typing | None = None

    def reread(self) -> None:
        self.character = characters.find(self.app.store, self.id)

    def refresh(self) -> None:
        """What another tab has changed replaces whatever was half typed here."""
        before = self.character
        self.reread()
        if before and self.character:
            was, now = _controls(before), _controls(self.character)
            for name in was.keys() & now.keys():
                if was[name].value != now[name].value:
                    self.drafts.pop(name, None)
                    self.problems.pop(name, None)
                    self.typing = None

    def current(self) -> Character:
        self.reread()
        if not self.character:
            raise Refusal("That character has been deleted.")
        return self.character

    def _edit(self, change: Callable[[Character], Character]) -> None:
        characters.edit(self.app.store, self.id, change)
        self.reread()

    def change(self, name: str, value: str) -> None:
        self.refresh()
        self.drafts[name] = value
        self.problems.pop(name, None)
        if not (found := _controls(self.current()).get(name)):
            return
        field, held, edit = found
        typing = self.typing if self.typing and self.typing.name == name else None
        try:
            if not value.strip():
                raise field.refusal("is empty, so it stays as it was")
            read = field.read(value)
        except Refusal as refusal:
            self.problems[name] = refusal.message
            # The 1 of a 12 was stored as it was typed, but was never meant.
            if typing and (value.startswith(typing.stored) or typing.stored.startswith(value)):
                self._edit(lambda each: edit(each, typing.before))
                self.typing = None
            return
        del self.drafts[name]
        self.typing = Typing(name, typing.before if typing else held, value)
        self._edit(lambda each: edit(each, read))

    def do_box(self, number: str) -> None:
        self._edit(lambda each: each.rules.health.tapped(each, int(number)))

    def do_rest(self, rest_id: str) -> None:
        rest(self.app, [self.current()], rest_id)

    def do_submit(self, name: str) -> None:
        if name != SPECIALTY.name:
            return
        character = self.current()
        if not (text := SPECIALTY.read(self.drafts.get(name, ""))):
            raise Refusal("Type the specialty first.")
        trait = self.drafts.get(SPECIALTY_OF) or next(iter(character.rules.sheet))

        def add(now: Character) -> Character:
            both = SPECIALTY.read(", ".join(filter(None, (now.specialties.get(trait), text))))
            return now._replace(specialties={**now.specialties, trait: both})

        self._edit(add)
        del self.drafts[name]

    def do_remove_specialty(self, trait: str) -> None:
        removed = {name: text for name, text in self.current().specialties.items() if name == trait}

        def without(now: Character) -> Character:
            return now._replace(
                specialties={n: t for n, t in now.specialties.items() if n != trait}
            )

        def undo() -> None:
            self._edit(lambda now: now._replace(specialties={**now.specialties, **removed}))

        self._edit(without)
        self.app.tell("The specialty is removed.", undo)

    def do_play(self, _: str) -> None:
        character = self.current()
        settings.keep_cast(self.app.store, character.game, [character.id])
        self.app.go(Link(""))
        self.app.tell(f"Calculators now open with {character.name}’s dots.")

    def do_share(self, _: str) -> None:
        character = self.current()
        packed = pack(character._replace(id="").record())
        self.app.share(character.name, Link.to("characters", {"character": packed}))

    def do_delete(self, _: str) -> None:
        character, store = self.current(), self.app.store
        the_bin.delete(store, "characters", [character.id], self.app.host.now())
        self.app.go(Link("characters"))
        self.app.tell(
            f"{character.name} is in the bin.",
            lambda: the_bin.restore(store, "characters", [character.id]),
        )

    def do_fresh(self, _: str) -> None:
        """Another of the same extra, with nothing yet done to her."""
        worn, store = self.current(), self.app.store
        store.change(lambda shelves: shelves.remove("characters", worn.id))
        self.app.tell(f"A fresh {worn.name}.", lambda: characters.add(store, [worn]))

    def view(self, unfolded: Collection[str]) -> Html:
        assert self.character
        character, controls = self.character, _controls(self.character)
        labels = {name: trait.label for name, trait in character.rules.sheet.items()}
        fields = {name: each.field for name, each in controls.items()}
        fields |= {SPECIALTY_OF: Choice(SPECIALTY_OF, "In", labels), SPECIALTY.name: SPECIALTY}
        texts = {name: each.field.write(each.value) for name, each in controls.items()}
        if character.name == UNNAMED:
            texts[NAME.name] = ""
        texts |= self.drafts

        def shown(name: str) -> Html:
            return control(fields[name], texts.get(name), self.problems.get(name, ""))

        if characters.is_extra(character.id):
            return views.extra_page(character, shown, worn=character not in character.rules.extras)
        return views.sheet_page(character, shown, unfolded)
