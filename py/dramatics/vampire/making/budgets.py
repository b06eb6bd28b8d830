"""A new character's dots and freebies, counted from her sheet as it stands."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character, Rated
from dramatics.calculator.making import Allotment, Rules, Shares, Tally
from dramatics.calculator.stats import OTHERS
from dramatics.inputs.kinds import AnyInput, Count
from dramatics.inputs.words import listed
from dramatics.vampire.advancement import most_dots
from dramatics.vampire.clans import NOSFERATU, clans
from dramatics.vampire.persona import BACKGROUNDS, PATHS, clan_disciplines, is_v20
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.traits import (
    APPEARANCE,
    CONSCIENCE,
    COURAGE,
    GENERATION,
    HUMANITY,
    POTENCE,
    SELF_CONTROL,
    SHEET,
    WILLPOWER,
)

ATTRIBUTE_GROUPS = ("Physical", "Social", "Mental")
ABILITY_GROUPS = ("Talents", "Skills", "Knowledges")
DISCIPLINES, VIRTUES = "Disciplines", "Virtues"
MOST_IN_A_BACKGROUND = 5
TEXT = (
    "Each Attribute and Virtue has one free dot. The three figures for Attributes, and for "
    "Abilities, go to the three groups in whichever way costs the fewest freebies.",
    "Any further dot costs freebies: an Attribute 5, an Ability 2, a Discipline 7 (a ghoul’s 10), "
    "a Background 1, a Virtue 2, Humanity 1 (a V20 vampire’s 2) and Willpower 1. An Ability’s "
    "fourth and fifth dots always do, and so does a Discipline outside the clan. Merits cost "
    "their points, and Flaws give theirs.",
    "Humanity starts at Conscience + Self-Control, and Willpower at Courage. Each generation "
    "below the 13th is a dot of Backgrounds. A ghoul has Potence 1. Paths are not counted.",
    "These figures are V20’s, from fans’ summaries. Revised’s are taken to be the same.",
)


class Budget(NamedTuple):
    """Each is a setting of the chronicle."""

    attributes: Shares
    abilities: Shares
    disciplines: Count
    backgrounds: Count
    virtues: Count
    freebies: Count

    @classmethod
    def of(cls, who: str, shares: Sequence[tuple[int, ...]], dots: Sequence[int]) -> "Budget":
        attributes, abilities = (
            Shares(f"{who}_{label.lower()}", label, default)
            for label, default in zip(("Attributes", "Abilities"), shares, strict=True)
        )
        counts = (
            Count(f"{who}_{label.lower()}", label, default, (0, 200))
            for label, default in zip(
                (DISCIPLINES, BACKGROUNDS, VIRTUES, "Freebies"), dots, strict=True
            )
        )
        return cls(attributes, abilities, *counts)


UNDEAD = Budget.of("vampire", [(7, 5, 3), (13, 9, 5)], (3, 5, 7, 15))
LIVING = Budget.of("mortal", [(6, 4, 3), (11, 7, 4)], (1, 5, 7, 21))
ABILITY_CAP = Count("ability_cap", "Most in an Ability, before freebies", 3, (1, 10))
FLAW_CAP = Count("flaw_cap", "Most freebies from Flaws", 7, (0, 50))
BUDGETS: dict[str, Sequence[AnyInput]] = {
    "A vampire": UNDEAD,
    "A ghoul or a mortal": LIVING,
    "Anyone": [ABILITY_CAP, FLAW_CAP],
}


def is_hideous(character: Character) -> bool:
    return character.clan == NOSFERATU and kind_of(character) == "vampire"


def starting_ratings(character: Character) -> dict[str, int]:
    """Give the Humanity and Willpower that come of her Virtues."""
    ratings = character.ratings()
    return {
        HUMANITY.name: min(10, ratings[CONSCIENCE.name] + ratings[SELF_CONTROL.name]),
        WILLPOWER.name: ratings[COURAGE.name],
    }


def free_dots(character: Character) -> dict[str, int]:
    """Give the dots that everyone of her kind and clan has."""
    free = {trait.name: 1 for trait in (*SHEET["Attributes"], *SHEET[VIRTUES])}
    if is_hideous(character):
        free[APPEARANCE.name] = 0
    return free | {POTENCE.name: 1} if kind_of(character) == "ghoul" else free


class Counting:
    """One sheet under one table's budgets."""

    def __init__(self, character: Character, rules: Rules) -> None:
        self.character, self.rules = character, rules
        self.kind = kind_of(character)
        self.budget = UNDEAD if self.kind == "vampire" else LIVING
        self.free = free_dots(character)
        self.groups = character.rules.persona.groups(character, rules)
        attributes = self.groups.pop("Attributes")
        for number, label in enumerate(ATTRIBUTE_GROUPS):
            self.groups[label] = attributes[3 * number : 3 * number + 3]
        self.ratings = character.ratings()
        self.generation = self.ratings[GENERATION.name] if self.kind == "vampire" else 13

    def figure(self, field: Count) -> int:
        return field.or_default(self.rules.get(field.name, ""))

    def shares(self, field: Shares) -> tuple[int, ...]:
        return field.or_default(self.rules.get(field.name, ""))

    def _bought(self, label: str) -> int:
        return sum(
            max(0, dots - self.free.get(trait.name, 0)) for trait, dots in self.groups[label]
        )

    def placed(self, label: str) -> int:
        """Count the dots in a group that its budget can pay for."""
        group = self.groups[label]
        if label in ABILITY_GROUPS:
            return sum(min(dots, self.figure(ABILITY_CAP)) for _, dots in group)
        if label == BACKGROUNDS:
            return self._bought(label) + max(0, 13 - self.generation)
        if label == DISCIPLINES and self.kind == "vampire" and clan_disciplines(self.character):
            return sum(self.ratings[name] for name in clan_disciplines(self.character))
        return self._bought(label)

    def _allotment(self, label: str, budget: int, price: int) -> Allotment:
        placed = self.placed(label)
        extra = max(0, placed - budget) + max(0, self._bought(label) - placed)
        return Allotment(label, max(0, budget - placed), extra, price)

    def _shared_out(self, labels: Sequence[str], field: Shares, price: int) -> list[Allotment]:
        """Give the most to the fullest group, which costs the fewest freebies."""
        fullest = sorted(labels, key=self.placed, reverse=True)
        budgets = dict(zip(fullest, self.shares(field), strict=True))
        return [self._allotment(label, budgets[label], price) for label in labels]

    def allotments(self) -> list[Allotment]:
        budget, price = self.budget, 7 if self.kind == "vampire" else 10
        disciplines = self._allotment(DISCIPLINES, self.figure(budget.disciplines), price)
        return [
            *self._shared_out(ATTRIBUTE_GROUPS, budget.attributes, 5),
            *self._shared_out(ABILITY_GROUPS, budget.abilities, 2),
            *([] if self.kind == "mortal" else [disciplines]),
            self._allotment(BACKGROUNDS, self.figure(budget.backgrounds), 1),
            self._allotment(VIRTUES, self.figure(budget.virtues), 2),
        ]

    def advantages(self) -> dict[str, int]:
        """Give the freebies spent on Humanity and Willpower."""
        start = starting_ratings(self.character)
        prices = {HUMANITY: 2 if self.kind == "vampire" and is_v20(self.rules) else 1, WILLPOWER: 1}
        return {
            self.character.called(trait).label: price
            * max(0, self.ratings[trait.name] - start[trait.name])
            for trait, price in prices.items()
        }

    def most(self, label: str, rated: Rated) -> int:
        if label == DISCIPLINES and self.kind == "mortal":
            return 0
        if rated.trait.name == APPEARANCE.name and is_hideous(self.character):
            return 0
        if label in (BACKGROUNDS, PATHS):
            return MOST_IN_A_BACKGROUND
        return most_dots(rated.trait.name, self.generation)

    def faults(self) -> Iterator[str]:
        for label, group in self.groups.items():
            for rated in group:
                is_dots = label != OTHERS and rated.trait.name != GENERATION.name
                if is_dots and rated.dots > (most := self.most(label, rated)):
                    yield f"{rated.trait.label} is {rated.dots}, and can be at most {most}."
        if 13 - self.generation > MOST_IN_A_BACKGROUND:
            yield f"Five dots of Generation reach the 8th, and not the {self.generation}th."

    def remarks(self) -> Iterator[str]:
        character, least = self.character, self.free | starting_ratings(self.character)
        for name, dots in least.items():
            if self.ratings[name] < dots:
                trait = character.called(character.rules.sheet[name])
                yield f"{trait.label} can be {dots} for free."
        if self.kind == "vampire" and character.clan not in clans():
            yield "With no clan from the list, any Disciplines count as the clan’s."
        if character.others:
            yield f"Not counted: {listed(list(character.others))}."
        if character.experience_spent > 0:
            yield f"The count includes whatever {character.experience_spent} experience has bought."


def _points(merits: Mapping[str, int], sign: int) -> int:
    return sum(max(0, sign * points) for points in merits.values())


def tally(character: Character, rules: Rules) -> Tally:
    counting = Counting(character, rules)
    allotments = counting.allotments()
    purchases = {allotment.label: allotment.extra * allotment.price for allotment in allotments}
    purchases |= counting.advantages() | {"Merits": _points(character.merits, 1)}
    flaws, most = _points(character.merits, -1), counting.figure(FLAW_CAP)
    remarks = [f"Flaws of {flaws} points give only {most} freebies."] if flaws > most else []
    return Tally(
        allotments,
        {label: cost for label, cost in purchases.items() if cost},
        counting.figure(counting.budget.freebies) + min(flaws, most),
        list(counting.faults()),
        [*remarks, *counting.remarks()],
    )
