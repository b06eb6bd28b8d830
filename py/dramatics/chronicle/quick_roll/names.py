"""The names in a dice command: whose roll it is, and which of her traits."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.commands import dialect_of
from dramatics.calculator.stats import OWN_TRAIT, other_trait
from dramatics.calculator.switches import DIFFICULTY_WORD
from dramatics.chronicle.quick_roll.leftovers import SMALL_WORDS
from dramatics.chronicle.quick_roll.tail import switched
from dramatics.chronicle.quick_roll.willpower import SPEND, ask_point_or_dice
from dramatics.inputs.lists import Traits
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.words import listed

ROLL = "roll"  # each game's general calculator
_WILLPOWER = "willpower"
_WORD = r"[^\W\d]+"
_PHRASE = re.compile(rf"{_WORD}(?:[ -]{_WORD})*")
_ADDED = re.compile(r" ?\+ ?(?=[^\W\d])")
# Not the figure of `+1 diff`, `+2 successes` or `+1wp`, which adds no dice.
_NUMBER = re.compile(
    rf"(?i) ?([+-]) ?(\d++)(?! ?(?:{DIFFICULTY_WORD}|auto|succ|sux|hits?\b|potence))"
    r"(?!(?<=\+\d)w|(?<=\+ \d)w)"
    r"(?: ?(?:extra |bonus |more )?(?:dice|die|d)\b)?"
)
_POINT_OR_DIE = re.compile(r"(?i) (\+ ?1 (?:wp|willpower))\b")
# `brawl.kindred` or `brawl (kindred)`. A full stop alone only ends a short form.
_ATTACHED = re.compile(rf"[.:]({_WORD}(?:-{_WORD})*)| ?[(\[]([^()\[\]]+)[)\]]|\.(?=[ +])")
_UNSIGNED = re.compile(r"(?i) (?:and|plus) | ?[,&/] ?|[ .:]")


class Sum(NamedTuple):
    """`dex+ath-1`, and what follows it."""

    traits: list[str]
    dice: int
    rest: str
    has_attached: bool  # a trait has words attached, so this is no search


def traits_input(game_id: str) -> Traits:
    field = catalog.game(game_id).calculator(ROLL).inputs["traits"]
    assert isinstance(field, Traits)
    return field


def label(game_id: str, trait: str) -> str:
    field = catalog.game(game_id).sheet.get(trait)
    return field.label if field else trait.removeprefix(OWN_TRAIT).replace("_", " ").title()


@cache
def _short_names(game_id: str) -> dict[str, str]:
    names = dialect_of(game_id).short_names
    return {squeezed(word): trait for trait, words in names.items() for word in words.split(",")}


class TraitNames:
    """A character's traits, by whatever a player would call them."""

    def __init__(self, character: Character) -> None:
        self.character = character
        names = {squeezed(name): name for name in character.ratings()}
        short = _short_names(character.game)
        self._in_full = names
        self._others = {squeezed(each): other_trait(each).name for each in character.labelled()}
        shortened = {word: name for word, name in short.items() if squeezed(name) in names}
        hers = {
            squeezed(own): name for name, own in character.labels.items() if squeezed(name) in names
        }
        self._exact = hers | self._others | shortened | names

    def exactly(self, typed: str) -> str | None:
        return self._exact.get(squeezed(typed))

    def _fits(self, typed: str) -> list[str]:
        if name := self.exactly(typed):
            return [name]
        word = squeezed(typed)
        fits = [name for full, name in self._in_full.items() if word and full.startswith(word)]
        details = {field.name for field in self.character.rules.details}
        others = [name for full, name in self._others.items() if word and full.startswith(word)]
        # The game's dots come first, then her other traits, and then other figures.
        return [name for name in fits if name not in details] or others or fits

    def opens(self, text: str) -> bool:
        """Whether this starts with the very name of a trait that is rolled."""
        rolled = {*traits_input(self.character.game).traits, *self._others.values()}
        return any(self.exactly(run) in rolled for run in _runs(text))

    def _trait(self, text: str, *, known_to_open: bool = False) -> tuple[str, str]:
        """The trait that this starts with, and the rest."""
        runs = _runs(text)
        if runs and _ADDED.match(text, len(runs[0])) and not known_to_open:
            runs = runs[:1]  # between two signs, every word is the trait's
        for run in runs:
            if len(fits := self._fits(run)) == 1:
                return fits[0], text[len(run) :]
            if fits:
                labels = [label(self.character.game, name) for name in fits]
                options = listed(labels if len(labels) < 5 else [*labels[:3], "others"], "or")
                raise Refusal(f"{quoted(run)} could be {options}.")
        typed = runs[0] if runs else text
        if re.search(r"(?i) (?:vs?|versus|against) ", typed):
            raise Refusal("A command rolls one pool. For two, search for a resisted roll.")
        first, _, last = typed.rpartition(" ")
        if first and self.exactly(last):
            raise Refusal(f"There is no character called {quoted(first)}.")
        raise Refusal(f"{quoted(typed)} is not on {self.character.name}’s sheet.")

    def sum(self, text: str) -> Sum:
        """Read the sum that this starts with. Other words within it go to the end of the rest."""
        trait, rest = self._trait(text, known_to_open=self.opens(text))
        terms, dice = [(trait, text.removesuffix(rest))], 0  # each trait, and how it was typed
        attached: list[str] = []
        instructions: list[str] = []
        while True:
            number, added = _NUMBER.match(rest), _ADDED.match(rest)
            aside, unclear = _ATTACHED.match(rest), _POINT_OR_DIE.match(rest)
            second = self._unsigned(trait, rest) if len(terms) == 1 else None
            if unclear:
                raise ask_point_or_dice(unclear[1], "A point, and one more die", "+1 die wp")
            if number and not self._is_difficulty(rest):
                dice, rest = dice + int(number[1] + number[2]), rest[number.end() :]
            elif aside and not second:
                attached += filter(None, aside.groups())
                rest = rest[aside.end() :]
            elif added and (instruction := self._instruction(rest[added.end() :])):
                instructions.append(instruction)
                rest = rest[added.end() + len(instruction) :]
            elif sign := added or second:
                trait, after = self._trait(rest[sign.end() :])
                terms.append((trait, rest.removesuffix(after).strip()))
                rest = after
            else:
                break
        traits = [trait for trait, _ in terms]
        if self._spends_willpower(terms):
            traits.remove(_WILLPOWER)
            instructions.append(SPEND)
        others = "".join(f", {words}" for words in (*instructions, *attached))
        return Sum(traits, dice, rest + others, bool(attached))

    def _instruction(self, text: str) -> str:
        """Find the words after a `+` that are an instruction and no trait, as in `+rote`."""
        for run in _runs(text):
            sets, unknown = switched(run, self.character.game)
            if self.exactly(run):
                break
            if sets and not unknown.strip():
                return run
        return ""

    def _unsigned(self, first: str, rest: str) -> re.Match[str] | None:
        """Find the gap in `perception alertness`. Of two Abilities, one may be a specialty."""
        gap = _UNSIGNED.match(rest)
        if not gap:
            return None
        game = self.character.rules
        rolled = {*traits_input(game.id).traits, *self._others.values()} - {_WILLPOWER, first}
        attributes = {trait.name for trait in game.traits["Attributes"]}
        # The Potence of `str potence 2` is an instruction.
        second = self._next_trait(switched(rest[gap.end() :], game.id)[1])
        return gap if second in rolled and attributes & {first, second} else None

    def _next_trait(self, text: str) -> str:
        """Find the trait that this starts with, where no sign says so. `for` is not Fortitude."""
        runs = (run for run in _runs(text) if len(run) > 2 and run.lower() not in SMALL_WORDS)
        return next((fits[0] for fits in map(self._fits, runs) if len(fits) == 1), "")

    def _spends_willpower(self, terms: Sequence[tuple[str, str]]) -> bool:
        """Whether Willpower in this sum is a point to spend. It asks where that is not clear."""
        spellings = [typed for trait, typed in terms if trait == _WILLPOWER]
        others = len(terms) - len(spellings)
        if len(spellings) != 1 or not others:
            return False
        typed = spellings[0]
        is_short, is_a_whole_pool = squeezed(typed) == "wp", others > 1
        if is_short == is_a_whole_pool or terms[0][0] == _WILLPOWER:
            return is_short and is_a_whole_pool
        dots = self.character.ratings()[_WILLPOWER]
        as_dice = f"+{dots}" if is_a_whole_pool else f"+{_WILLPOWER}"
        raise ask_point_or_dice(typed, f"Add Willpower’s {dots} dots as dice", as_dice)

    def lacks_a_sign(self, rest: str) -> bool:
        """Whether what follows a sum is one more trait, as in `dex ath`."""
        return bool(self._next_trait(rest.strip()))

    def _is_difficulty(self, rest: str) -> bool:
        """A last ` -1` is the difficulty, in a game where that can be below 0."""
        lowest, _ = self.character.rules.difficulty.limits
        return lowest < 0 and bool(re.match(r"(?i) -\d+(?! ?[-+@,\d]| (?:at )?dif| ?di[ec])", rest))


def _runs(text: str) -> list[str]:
    """The words that this starts with: all of them, then all but the last, and so on."""
    words = phrase[0].split(" ") if (phrase := _PHRASE.match(text)) else []
    return [" ".join(words[:size]) for size in range(len(words), 0, -1)]


def named(text: str, people: Sequence[Character]) -> tuple[list[Character], str]:
    """Everyone whom the first words could name, in full or by one word, and the rest."""
    words = text.split(" ")
    for size in range(len(words) - 1, 0, -1):
        typed = squeezed(re.sub(r"(?i)'s$", "", " ".join(words[:size])))
        if not (typed and words[size][0].isalnum()):
            continue
        found = [each for each in people if squeezed(each.name) == typed]
        if size == 1 and not found:
            found = [each for each in people if typed in map(squeezed, each.name.split())]
        if found:
            return found, " ".join(words[size:])
    return [], text
