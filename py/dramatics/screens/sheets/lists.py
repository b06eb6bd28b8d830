"""What a sheet lists in her own words: Backgrounds, paths, other traits, Merits and Flaws."""

import re
from collections.abc import Callable
from typing import NamedTuple

from dramatics.calculator.character import Character, Slot
from dramatics.calculator.stats import LONGEST_LABEL, MOST_OTHERS, OTHERS, other_trait
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Change, digest
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.inputs.kinds import Count, Text
from dramatics.inputs.numbers import plain, squeezed
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.screens.app import App, Buttons

MERITS = "Merits and Flaws"
MOST_POINTS = 20
# By the field of a sheet that each adds to.
ADDING = {
    "others": Text("new_trait", "Another trait", LONGEST_LABEL),
    "backgrounds": Text("new_background", "Another Background", LONGEST_LABEL),
    "paths": Text("new_path", "A path of blood magic", LONGEST_LABEL),
    "merits": Text("new_merit", "A Merit or a Flaw", LONGEST_LABEL),
}
_FIGURE = re.compile(r"(.*?)(?: | ?\( ?)([-+]?\d++)(?: ?(?:pts?|points?|dots?)\.?)? ?\)?")


def lists_of(character: Character) -> dict[str, str]:
    """Give the field of her sheet that is under each heading, where she can add to it."""
    return {**character.rules.persona.lists, MERITS: "merits", OTHERS: "others"}


def points_of(key: str, name: str) -> Count:
    return Count(f"merit_{digest(key)}", name, 0, (-MOST_POINTS, MOST_POINTS))


class ListedRating(NamedTuple):
    """A rating that is set by its key in one of a sheet's fields, and not by an edit."""

    control: Count
    value: int
    field: str
    key: str

    def setting(self, character: Character, value: int) -> Change:
        return CHARACTERS.set_in(character.id, self.field, self.key, value)


def merit_ratings(character: Character) -> list[ListedRating]:
    return [
        ListedRating(points_of(key, name), character.merits[key], "merits", key)
        for key, name in character.merit_names().items()
    ]


def _with_merit(character: Character, label: str, figure: str) -> Character:
    home = character.rules.persona.home_of(label)
    if not home or home.field != "merits":
        home = Slot("merits", label, 1)
    if home.key in character.merits and "(" not in label:
        raise Refusal(f"{quoted(label)} is on the sheet already.")
    points = points_of(label, label).read(figure) if figure else home.points
    return character.with_merit(label, -abs(points) if home.points < 0 else points)


def _with_added(character: Character, field: str, typed: str) -> Character:
    """Add a name, which a rating may follow: `Resources 3`."""
    text = " ".join(plain(typed).split())
    found = _FIGURE.fullmatch(text)
    label, figure = found.groups() if found else (text, "")
    if not any(map(str.isalpha, label)):
        raise Refusal("Type the trait’s name first.")
    trait, named = other_trait(label), (*character.labelled(), *character.rules.sheet)
    if squeezed(label) in map(squeezed, named) or trait.name in character.offers():
        raise Refusal(f"{quoted(label)} is on the sheet already.")
    listed = getattr(character, field)
    if len(listed) >= MOST_OTHERS:
        raise Refusal(f"A sheet has room for {MOST_OTHERS} of these.")
    if field == "merits":
        return _with_merit(character, label, figure)
    added = {field: {**listed, label: trait.read(figure or "1")}}
    return character._replace(**added).sorted_out()  # type: ignore[arg-type]


class Lists:
    def __init__(self, app: App, current: Callable[[], Character]) -> None:
        self.app = app
        self.current = current

    def buttons(self) -> Buttons:
        return {"remove_other": self.remove, "remove_merit": self.remove_merit}

    def _write(self, before: Character, after: Character, what: str) -> str:
        return self.app.journal.change(*changes_between(before, after), what=what).id

    def add(self, field: str, typed: str) -> None:
        character, text = self.current(), ADDING[field].read(typed)
        after = _with_added(character, field, text)
        what = f"{character.name} gains {text}."
        entry = self._write(character, after, what)
        for heading, place in lists_of(character).items():
            if place != field and getattr(after, place) != getattr(character, place):
                self.app.tell_of(f"{text} is under {heading}.", entry)

    def remove(self, label: str) -> None:
        if label in (character := self.current()).labelled():
            what = f"{character.name} loses {label}."
            entry = self._write(character, character.without_labelled(label), what)
            self.app.tell_of(f"{label} is removed.", entry)

    def remove_merit(self, key: str) -> None:
        character = self.current()
        if name := character.merit_names().get(key):
            what = f"{character.name} loses {name}."
            entry = self._write(character, character.without_merit(key), what)
            self.app.tell_of(f"{name} is removed.", entry)
