"""What phones send each other. Each phone numbers its own letters from 1, so a gap can be seen."""

from __future__ import annotations

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from dramatics.inputs.codec import decode
from dramatics.inputs.records import DEEPEST, Record, json_in
from dramatics.inputs.refusal import Refusal

LARGEST = 100_000  # characters

# From anyone who has a character, or the Storyteller.
ENTRY = "entry"
MESSAGE = "message"  # for the Storyteller's phone to act on
# From the Storyteller.
SNAPSHOT = "snapshot"  # an entry that only players take in
RETOLD = "retold"  # an entry again, with more of it shown
ORDER = "order"  # seating.py has them
# From anyone who has the link.
ASK = "ask"  # for a character
LEAVE = "leave"
GAP = "gap"  # asks every phone to send again what a relay lacks
KINDS = (ENTRY, MESSAGE, SNAPSHOT, RETOLD, ORDER, ASK, LEAVE, GAP)

_HEADING = re.compile(r"([0-9a-f]{64}) ([1-9][0-9]{0,8}) ([a-z]{1,20}) (\S{1,1000}) ")


def id_for(key: str) -> str:
    """An entry's id as a letter's, which has no spaces."""
    return quote(key, errors="replace")


class Letter(NamedTuple):
    author: str  # the public key that signed it
    number: int
    kind: str
    id: str  # a phone sends one letter of a kind with this id, however often it is posted
    text: str

    def record(self) -> Record:
        """Empty if it is damaged."""
        try:
            shallow = self.text.count("[") + self.text.count("{") <= DEEPEST
            return decode(Record, json.loads(self.text) if shallow else json_in(self.text))
        except (Refusal, ValueError):
            return {}

    @property
    def fingerprint(self) -> str:
        said = " ".join(map(str, self)).encode(errors="replace")
        return hashlib.sha256(said).hexdigest()[:32]


class Post:
    """Every letter that this phone has, in the order that they came."""

    def __init__(self) -> None:
        self.by_kind = defaultdict[str, list[Letter]](list)
        self.by_number = defaultdict[str, dict[int, list[Letter]]](dict)  # for each author
        self.by_id = defaultdict[str, list[Letter]](list)  # those that carry entries

    def add(self, lines: Iterable[str]) -> list[Letter]:
        """Gives those that are new."""
        new = []
        for line in lines:
            if not (found := _HEADING.match(line)):
                continue
            # One that is too large still takes its number, or it would seem to be missing.
            text = line[found.end() :] if len(line) - found.end() <= LARGEST else ""
            letter = Letter(found[1], int(found[2]), found[3], found[4], text)
            if letter not in (
                numbered := self.by_number[letter.author].setdefault(letter.number, [])
            ):
                numbered.append(letter)
                self.by_kind[letter.kind].append(letter)
                if letter.kind in (ENTRY, SNAPSHOT, RETOLD):
                    self.by_id[letter.id].append(letter)
                new.append(letter)
        return new

    def unbroken(self, author: str) -> int:
        """The number of her last letter before any gap."""
        numbers = self.by_number[author]
        return next(n for n in range(len(numbers) + 1) if n + 1 not in numbers)

    def missing(self, author: str, at_least: int, at_most: int) -> int:
        """How many of her letters are not here, given what is known of how many she has sent."""
        numbers = self.by_number[author]
        last = max(at_least, max(numbers, default=0))
        if last > at_most:
            return at_most - sum(number <= at_most for number in numbers)
        return last - len(numbers)
