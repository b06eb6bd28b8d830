"""A character's name after the pool: `7 6 wp Mira`. It may say who rolls, or who is rolled at."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.chronicle.quick_roll.leftovers import Guess, Unclear
from dramatics.inputs.numbers import plain
from dramatics.inputs.refusal import quoted

_BEFORE = (
    r"(?P<rolls>as |char(?:acter)? ?[:=] ?)|(?P<opposed>(?:vs?\.?|versus|against|dif\w*) )"
    r"|(?:for|by|from|on|at|to) "
)


class Mention(NamedTuple):
    name: str  # as it was typed
    words: str  # with any `as` or `for`
    says_she_rolls: bool

    def taken_from(self, text: str) -> str:
        before, _, after = text.rpartition(self.words)
        return f"{before.rstrip()}{after}".strip(" ,")


def find_mention(text: str, people: Sequence[Character]) -> Mention | None:
    """Find a whole name, or one word of it. An opponent's, or one in quotation marks, is none."""
    names = [plain(person.name) for person in people]
    names += [word for name in names for word in name.split() if len(word) > 2]
    spellings = sorted({name.lower() for name in names} - {"", "the"}, key=len, reverse=True)
    if not spellings:
        return None
    name = "|".join(map(re.escape, spellings))
    pattern = rf"(?i)(?<=[ ,])\(?(?:{_BEFORE})?(?P<name>{name})(?:'s)?\)?(?![\w'-])"
    for found in re.finditer(pattern, re.sub(r'"[^"]*"', '""', text)):
        if not found["opposed"]:
            return Mention(found["name"], found[0], bool(found["rolls"]))
    return None


def ask_who_rolls(mention: Mention, words: str, *, has_specialties: bool) -> Unclear:
    """`words` are those left over, with the mention among them."""
    others = mention.taken_from(words)
    choices = [
        Guess(f"{mention.name} rolls it", f"as {mention.name} {others}"),
        Guess("Leave the name out", others),
        Guess("It is a specialty" if has_specialties else "It is a note", f'"{words}"'),
    ]
    return Unclear(words, choices, f"{quoted(mention.name)} may be who rolls, or someone else.")
