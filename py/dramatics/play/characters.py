"""A character sheet, and what it puts into a calculator."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.inputs import Count, Text
from dramatics.calculator.pool import Term
from dramatics.calculator.refusal import Refusal
from dramatics.play.records import Record, typed
from dramatics.play.store import Store

NAME = Text("name", "Name", 60, section="main")
LONGEST_SPECIALTY = 80
UNHURT = "unhurt"
# As players shorten them, on sheets and in dice commands.
SHORT_NAMES = {
    "str": "strength",
    "dex": "dexterity",
    "sta": "stamina",
    "stam": "stamina",
    "cha": "charisma",
    "man": "manipulation",
    "manip": "manipulation",
    "app": "appearance",
    "per": "perception",
    "int": "intelligence",
    "wit": "wits",
    "pre": "presence",
    "res": "resolve",
    "com": "composure",
    "wp": "willpower",
}


class Character(NamedTuple):
    id: str
    name: str
    game: str
    traits: Mapping[str, int]  # blood among them
    specialties: Mapping[str, str] = {}
    health: str = UNHURT
    willpower_spent: int = 0

    @classmethod
    def read(cls, record: Record) -> Character:
        traits = typed(record.get("traits"), dict, 300)
        specialties = typed(record.get("specialties", {}), dict, 300)
        character = cls(
            typed(record.get("id"), str, 60),
            typed(record.get("name"), str, NAME.longest),
            typed(record.get("game"), str),
            {typed(name, str, 60): typed(dots, int) for name, dots in traits.items()},
            {name: typed(text, str, LONGEST_SPECIALTY) for name, text in specialties.items()},
            typed(record.get("health", UNHURT), str, 20),
            typed(record.get("willpower_spent", 0), int),
        )
        numbers = (*character.traits.values(), character.willpower_spent)
        if character.game not in catalog.GAMES or not all(0 <= n <= 100 for n in numbers):
            raise Refusal("Its game or one of its ratings is not one that we know.")
        return character

    def record(self) -> Record:
        return self._asdict()

    def ratings(self) -> dict[str, int]:
        """Every trait of the game. An Ability that the sheet lacks is 0."""
        game = catalog.game(self.game)
        ratings = {
            trait.name: 0 if heading in game.abilities else trait.default
            for heading, group in game.traits.items()
            for trait in group
        }
        ratings |= {field.name: field.default for field in game.condition if type(field) is Count}
        ratings |= self.traits
        return {**game.derive(ratings), **ratings}

    def left(self, resource: str) -> int:
        """How much "Willpower" or "Blood" there is to spend."""
        if resource == "Blood":
            return self.ratings().get("blood", 0)
        return max(0, self.ratings()["willpower"] - self.willpower_spent)

    def paying(self, cost: Iterable[Term]) -> Character:
        """After spending these. A negative amount gives it back."""
        character = self
        for resource, amount in cost:
            left = max(0, character.left(resource) - amount)
            if resource == "Blood":
                character = character._replace(traits={**self.traits, "blood": min(left, 50)})
            else:
                spent = max(0, self.ratings()["willpower"] - left)
                character = character._replace(willpower_spent=spent)
        return character

    def fill(self, calculator: Calculator, prefix: str = "") -> dict[str, str]:
        """This character as a calculator's inputs, for one side."""
        filled = {}
        for name, rating in self.ratings().items():
            field = calculator.inputs.get(prefix + name)
            if isinstance(field, Count):  # not, say, the speed of a car
                filled[field.name] = str(min(max(rating, field.limits[0]), field.limits[1]))
        if health := calculator.inputs.get(f"{prefix}health"):
            with suppress(Refusal):
                filled[health.name] = health.read(self.health)
        return filled


def roster(store: Store) -> list[Character]:
    return sorted(store.read("characters", Character.read), key=lambda each: each.name.casefold())


def find(store: Store, character_id: str) -> Character | None:
    saved = store.read("characters", Character.read, [character_id])
    return next((each for each in (*saved, *EXTRAS) if each.id == character_id), None)


def _extra(name: str, game: str, traits: str) -> Character:
    ratings = {trait: int(dots) for trait, dots in map(str.split, traits.split(", "))}
    return Character(f"extra-{game}-{name.rsplit(maxsplit=1)[-1].lower()}", name, game, ratings)


# Ready-made, for whoever the Storyteller needs right now. Attributes left out are average.
EXTRAS = (
    _extra("Average mortal", "vampire", "willpower 3, alertness 1, athletics 1, drive 1, blood 0"),
    _extra(
        "Guard",
        "vampire",
        "strength 3, stamina 3, perception 3, alertness 2, athletics 2, brawl 2, drive 1, "
        "firearms 2, intimidation 2, security 2, willpower 4, blood 0",
    ),
    _extra(
        "Neonate",
        "vampire",
        "strength 3, dexterity 3, manipulation 3, wits 3, alertness 2, athletics 2, brawl 2, "
        "drive 1, stealth 2, subterfuge 2, potence 1, celerity 1, presence 1",
    ),
    _extra("Average baseline", "nova", "willpower 4, athletics 1, drive 1"),
    _extra("Guard", "nova", "strength 3, wits 3, composure 3, athletics 2, drive 1, firearms 2"),
    _extra(
        "Young nova",
        "nova",
        "strength 4, dexterity 4, stamina 4, wits 3, mega_strength 2, mega_dexterity 1, "
        "mega_stamina 1, athletics 3, drive 1, stealth 2, willpower 6",
    ),
)
