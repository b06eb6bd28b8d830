"""The words that are left when a dice command has been read: a specialty, or else a question."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.commands import dialect_of
from dramatics.inputs import words as said
from dramatics.inputs.refusal import Refusal, quoted


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


# No specialty has one of these in it.
_ONLY_OF_ROLLS = _any_of(
    "diff dif difficulty dc successes succs sux penalty penalties botch botches wp vs versus "
    "resisted opposed contested reroll rerolls modifier threshold 10s 1s"
)
# These are also in `Iron Willpower` and `Damage Control`, so their company has to tell.
_OF_ROLLS = _any_of(
    "dice die success auto autos automatic willpower wound wounds again bonus mod "
    "explode explodes exploding tens ones harder easier half halved double twice split times "
    "against v resist extended need needs needed bruised hurt injured wounded mauled crippled "
    "incapacitated hits actions healthy none normal secret secretly private hidden blind blinded "
    "stunned prone"
)
# Before one of those, these make it an order, whatever else is said.
_ORDERS = _any_of(
    "no not without ignore ignoring spend spending add plus minus extra fewer less lose while half"
)
SMALL_WORDS = _ORDERS | _any_of(
    "a an the to for of on in at by from with w o and or but if is it i im am she he her his their "
    "my s t m don dont do can cant maybe might only all off out up down more use using burn "
    "save regain left later because due as badly roll rolls pool target targets opponent enemy "
    "level levels point points blood will power yes true false x one two three four five first "
    "second lower higher raise reduce lethal bashing aggravated agg count counts cancel spent"
)
_SPENDING = _any_of("spend spends spending spent")
# A bot's modifier, such as `e10` or `kh3`. In capitals it may be a name: `K9`.
_BOTS_CODE = re.compile(r"(?<!\S)(?:i?[er]|[bcdft]|ds|k[hl]?|c[sf])\d\d?(?!\S)")
_COUNTS = ("one", "two", "three", "four", "five")


class Guess(NamedTuple):
    label: str
    words: str  # to stand for those that were unclear; once placed, the whole command
    owner: str = ""  # the id of whoever's rating it takes as the difficulty


class Unclear(Refusal):
    """Words that say something about the roll, though not what. The player has to choose."""

    def __init__(self, words: str, choices: Sequence[Guess], why: str = "") -> None:
        self.words, self.choices = words, choices
        self.why = why or f"{quoted(words)} seems to be about the roll, but it is not clear how."
        # The command line has nothing to tap.
        typed = said.listed([f"“{each.words}”" for each in choices], "or") if choices else ""
        super().__init__(f"{self.why} Try {typed}." if typed else self.why)

    def placed_in(self, command: str) -> "Unclear":
        """With each choice as a whole command."""
        rolled = re.split(r"#|(?<=[^!])!", command, maxsplit=1)[0]
        start = rolled.rfind(self.words)
        before, after = command[:start].rstrip(), command[start + len(self.words) :]
        whole = [
            choice._replace(words=" ".join(f"{before} {choice.words}{after}".split()))
            for choice in self.choices
        ]
        return Unclear(self.words, whole if start >= 0 else [], self.why)


def _part_an_order(word: re.Match[str]) -> str:
    """Put the space back in `nopenalty` or `extradice`."""
    for order in _ORDERS:
        rest = word[0].removeprefix(order)
        if rest != word[0] and len(rest) > 1 and (rest in _ONLY_OF_ROLLS or rest in _OF_ROLLS):
            return f"{order} {rest}"
    return word[0]


def _respelt(words: str) -> str:
    """In lower case, with `wilpower` put right, so that it is asked about."""

    def right(word: re.Match[str]) -> str:
        return [*get_close_matches(word[0], ["willpower"], cutoff=0.85), word[0]][0]

    parted = re.sub(r"[^\W\d_]+", _part_an_order, words.lower())
    return re.sub(r"[^\W\d_]{7,}", right, parted)


def is_about_the_roll(words: str, game_id: str, *, beside_a_switch: bool) -> bool:
    """`beside_a_switch`: a word like wp was taken out, which a `maybe` would have been about."""
    spoken = re.findall(r"10s\b|1s\b|[^\W\d_]+|\d+", _respelt(words))
    if _BOTS_CODE.search(words):
        return True
    if {*spoken} & _ONLY_OF_ROLLS or re.search(
        r"(?<!\w)[-+] ?\d|\d[-+](?!\w)|\w[:=]\S|[<>]", words
    ):
        return True
    # Where words would give a specialty, another game's are no name for one either.
    games = catalog.GAMES if dialect_of(game_id).specialty else [game_id]
    of_rolls = _OF_ROLLS.union(*(dialect_of(game).of_rolls for game in games))
    for first, second in pairwise(spoken):
        if (first in _ORDERS or first.isdecimal()) and second in of_rolls:
            return True
        if first in of_rolls and second.isdecimal():
            return True
    if re.match(r"(?:against|v\.?) ", words) or re.fullmatch(r"(?i)[x*] ?\d+|\d+ ?x", words):
        return True
    if not spoken:
        return False
    if beside_a_switch and spoken[0] in ("for", "from", "because"):  # `+1 die for aiming`
        return True
    if {*spoken} <= {"no", "yes", "true", "false"}:
        return True
    traits = catalog.game(game_id).sheet.keys()
    others = {word for word in spoken if not word.isdecimal()} - of_rolls - SMALL_WORDS
    if {*spoken} & of_rolls:
        return not others - traits
    figures = sum(map(str.isdecimal, spoken))
    if not others and (spoken[0] in _SPENDING or "will" in spoken or 1 < figures < len(spoken)):
        return True
    like_a_name = words[0].isupper() and not words.isupper() and spoken[-1] not in _ORDERS
    return beside_a_switch and not others and not like_a_name and not words[0].isdecimal()


def choices_for(words: str, game_id: str, *, has_difficulty: bool) -> list[Guess]:
    """What these words may have meant, the likeliest first."""
    dialect, lower = dialect_of(game_id), _respelt(words)
    spoken = re.findall(r"[^\W\d_]+", lower)
    numbers = [int(each) for each in re.findall(r"(?<!\d)\d\d?(?!\d|s\b)", lower)]
    numbers += [_COUNTS.index(word) + 1 for word in spoken if word in _COUNTS]
    numbers += [1] if {*spoken} & {"harder", "easier"} else []
    opposed = bool({*spoken} & {"vs", "v", "versus", "against", "resisted", "opposed"})
    choices = []
    if {*spoken} & {"wp", "willpower", "will"} and not opposed:
        choices.append(Guess("Spend Willpower", "wp"))
    elif numbers and opposed:
        if not has_difficulty:
            choices.append(Guess(f"At difficulty {numbers[0]}", f"diff {numbers[0]}"))
        choices.append(Guess(f"Needs {said.successes(numbers[0])}", f"need {numbers[0]}"))
    elif numbers and "again" not in spoken and not _BOTS_CODE.search(words):
        choices += _amounts(numbers[0], lower, has_autos=bool(dialect.autos))
    choices.append(Guess("Leave it out", ""))
    if words[0].isalpha() and dialect.specialty:
        choices.append(Guess("It is a specialty", '"{}"'.format(words.replace('"', ""))))
    return choices


def _amounts(number: int, words: str, *, has_autos: bool) -> list[Guess]:
    successes = said.count(number, "automatic success", "automatic successes")
    autos = [Guess(successes, f"+{number} autos")] if has_autos else []
    more = Guess(f"Add {said.dice(number)}", f"+{number} dice")
    fewer = Guess(f"Take away {said.dice(number)}", f"-{number} dice")
    harder = Guess(f"Raise the difficulty by {number}", f"+{number} diff")
    easier = Guess(f"Lower the difficulty by {number}", f"-{number} diff")
    if re.search(r"succ|sux|hits|auto", words):
        return [Guess(f"Needs {said.successes(number)}", f"need {number}"), *autos]
    if re.search(r"dif|dc|harder|easier", words):
        return [harder, easier]
    if re.search(r"(?<!\w)- ?\d|minus|less|fewer|penalt|wound", words):
        return [fewer, easier if "-" in words else harder]
    if re.search(r"\+|plus|bonus|extra", words):
        return [more, *autos, harder]
    return [more, fewer, *autos]
