"""Placing whatever dots and freebies a new character has left, to suit her clan."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from dramatics.calculator.character import Character, Rated
from dramatics.calculator.making import Rules, Shares
from dramatics.calculator.stats import OWN_TRAIT
from dramatics.vampire.clans import NOSFERATU, clans
from dramatics.vampire.making.budgets import (
    ABILITY_CAP,
    ABILITY_GROUPS,
    ATTRIBUTE_GROUPS,
    DISCIPLINES,
    VIRTUES,
    Counting,
    free_dots,
    starting_ratings,
    tally,
)
from dramatics.vampire.paths import paths
from dramatics.vampire.persona import ARCHETYPES, BACKGROUNDS, clan_disciplines
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.traits import GENERATION

# What each clan is known for. These traits are the likeliest to get a dot.
_TASTES = {
    "assamite": "dexterity strength wits alertness athletics melee stealth firearms mentor courage",
    "brujah": "strength stamina charisma brawl streetwise intimidation melee allies courage",
    "setite": "manipulation appearance wits subterfuge streetwise empathy occult retainers",
    "gangrel": "stamina dexterity perception brawl athletics alertness survival animal_ken courage",
    "giovanni": "manipulation intelligence occult finance medicine etiquette resources retainers",
    "lasombra": "manipulation charisma wits leadership intimidation subterfuge politics influence",
    "malkavian": "perception wits manipulation empathy alertness awareness occult stealth contacts",
    "nosferatu": "strength dexterity perception stealth survival animal_ken investigation contacts",
    "ravnos": "dexterity manipulation subterfuge streetwise larceny security performance contacts",
    "toreador": "appearance charisma perception expression empathy performance etiquette fame herd",
    "tremere": "intelligence perception occult academics investigation subterfuge mentor status",
    "tzimisce": "intelligence wits stamina medicine occult science crafts intimidation retainers",
    "ventrue": "charisma manipulation leadership etiquette finance politics resources influence",
}
_ANYONES = "dexterity wits alertness athletics streetwise drive firearms contacts resources"
_FAVOURED = 6  # times as likely as any other trait
_MOST_TRIES = 400


class _Filling:
    def __init__(self, character: Character, rules: Rules, random: Random) -> None:
        self.character, self.rules, self.random = character, rules, random
        self.tastes = {*_TASTES.get(character.clan, _ANYONES).split(), *clan_disciplines(character)}

    @property
    def counting(self) -> Counting:
        return Counting(self.character, self.rules)

    def _likes(self, rated: Rated) -> bool:
        return rated.trait.name.removeprefix(OWN_TRAIT) in self.tastes

    def _pick(self, choices: Sequence[Rated]) -> Rated:
        """Favour what suits her and what she has begun, but seldom take it to a fifth dot."""
        weights = [
            (_FAVOURED if self._likes(rated) else 1) * (1, 3, 3, 2, 0.1)[min(rated.dots, 4)]
            for rated in choices
        ]
        return self.random.choices(choices, weights)[0]

    def _raised(self, rated: Rated) -> Character:
        before, (trait, dots) = self.character, rated
        if trait.name.startswith(OWN_TRAIT):
            return before.with_labelled(trait.label, dots + 1)
        after = before.rated(trait.name, dots + 1)
        for name, start in starting_ratings(after).items():
            if more := start - starting_ratings(before)[name]:
                after = after.rated(name, min(10, before.ratings()[name] + more))
        return after

    def _open(self, counting: Counting, label: str) -> list[Rated]:
        """List the traits of a group that have room for a dot."""
        group = [r for r in counting.groups[label] if r.dots < counting.most(label, r)]
        own = clan_disciplines(self.character) if label == DISCIPLINES else []
        return [rated for rated in group if not own or rated.trait.name in own]

    def place(self, label: str, budget: int) -> None:
        while (counting := self.counting).placed(label) < budget:
            cap = counting.figure(ABILITY_CAP) if label in ABILITY_GROUPS else 10
            if not (choices := [r for r in self._open(counting, label) if r.dots < cap]):
                return
            self.character = self._raised(self._pick(choices))

    def share_out(self, labels: Sequence[str], field: Shares) -> None:
        """Of the ways that cost the fewest freebies, take the one that suits her best."""
        counting = self.counting
        placed = [counting.placed(label) for label in labels]
        liked = [
            sum(map(self._likes, counting.groups[label])) + self.random.random() for label in labels
        ]

        def rank(budgets: tuple[int, ...]) -> tuple[int, float]:
            over = sum(max(0, dots - most) for dots, most in zip(placed, budgets, strict=True))
            return over, -sum(taste * most for taste, most in zip(liked, budgets, strict=True))

        best = min(permutations(counting.shares(field)), key=rank)
        for label, budget in zip(labels, best, strict=True):
            self.place(label, budget)

    def spend_freebies(self) -> None:
        labels = [
            *ATTRIBUTE_GROUPS,
            *ABILITY_GROUPS,
            BACKGROUNDS,
            *["Advantages"] * 4,
            *[DISCIPLINES] * 3,
        ]
        count = tally(self.character, self.rules)
        for _ in range(_MOST_TRIES):
            if count.spent >= count.freebies:
                return
            group = self._open(self.counting, self.random.choice(labels))
            if choices := [rated for rated in group if rated.trait.name != GENERATION.name]:
                raised = self._raised(self._pick(choices))
                if (then := tally(raised, self.rules)).spent <= then.freebies:
                    self.character, count = raised, then


def _with_basics(character: Character, random: Random) -> Character:
    """Give her a clan, a Nature and a Demeanor if she has none, and every dot that is free."""
    if not character.clan and kind_of(character) == "vampire":
        choices = [clan for clan in clans() if clan != NOSFERATU]  # she has Appearance already
        character = character._replace(clan=random.choice(choices))
    archetypes = dict(zip(("nature", "demeanor"), random.sample(ARCHETYPES, 2), strict=True))
    character = character._replace(about=archetypes | dict(character.about))
    for least in (free_dots, starting_ratings):
        for name, dots in least(character).items():
            character = character.rated(name, max(dots, character.ratings()[name]))
    return character


def _with_first_paths(character: Character) -> Character:
    """Blood magic comes with as many dots in its first path."""
    if character.paths:
        return character
    first = {discipline: path for path, discipline in reversed(paths().items())}
    rated = {path: character.ratings()[discipline] for discipline, path in first.items()}
    return character._replace(paths={path: min(dots, 5) for path, dots in rated.items() if dots})


def filled(character: Character, rules: Rules, random: Random) -> Character:
    """Place all that is left. Nothing that she has chosen is lowered."""
    filling = _Filling(_with_basics(character, random), rules, random)
    counting = filling.counting
    budget = counting.budget
    filling.share_out(ATTRIBUTE_GROUPS, budget.attributes)
    filling.share_out(ABILITY_GROUPS, budget.abilities)
    filling.place(DISCIPLINES, counting.figure(budget.disciplines))
    filling.place(BACKGROUNDS, counting.figure(budget.backgrounds))
    filling.place(VIRTUES, counting.figure(budget.virtues))
    filling.spend_freebies()
    return _with_first_paths(filling.character)
