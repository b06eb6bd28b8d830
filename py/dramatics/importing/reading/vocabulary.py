"""The words that sheets use, and what a label means in them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from dramatics.calculator.game import Game
from dramatics.importing.reading.sheet import Item
from dramatics.inputs.numbers import squeezed


def table(rows: Mapping[str, str]) -> dict[str, str]:
    """From each meaning's spellings, with commas between, to each spelling's meaning."""
    return {squeezed(word): key for key, words in rows.items() for word in words.split(",")}


# Words beside a trait's name that say which of its figures this is.
PARTS = table(
    {
        "": "value, val, rating, rank, score, level, lvl, dot, dots, total, in",
        "permanent": "permanent, perm, main, base, natural",
        "most": "max, maximum",
        "current": "current, curr, cur, temporary, temp, left, remaining, now, "
        "currently, remain, available, unspent, points, pts, pool",
        "spent": "spent, used",
        "boxes": "boxes",
    }
)
# Labels for the character's name, the best first.
NAMES = [
    *("charactername", "charname", "name", "character", "fullname"),
    *("realname", "birthname", "alias", "codename", "npc", "pc"),
]
HEADINGS = table(
    {
        "attributes": "attributes, attribute, physical, social, mental, stats, statistics",
        "abilities": "abilities, ability, talents, talent, skills, skill, knowledges, knowledge",
        "advantages": "advantages, traits, other traits, pools, basics",
        "backgrounds": "backgrounds, background",
        "specialties": "specialties, specialty, specialities, speciality, specializations, "
        "specialisations, specialization, specialisation, specs",
        "health": "health, health levels, wounds, damage taken",
        "merits": "merits, merit, flaws, flaw, merits and flaws, requires, requirements, "
        "prerequisite, prerequisites",
        "combat": "combat, attacks, weapons, weapon, soak, dice pools, dice pool, rolls, roll, "
        "equipment, gear, inventory, possessions",
        "experience": "experience, xp, exp, xp log, experience log, xp spent, experience spent, "
        "freebies, freebie points, bonus points, expenditures",
        "story": "notes, history, biography, backstory, description, prelude, relationships, "
        "relations, relatives, associates",
    }
)
# Under these headings a trait is only mentioned: `Brawl 7` under Combat is a dice pool.
MENTIONS = frozenset({"merits", "combat", "experience", "story", "specialties"})
# What is under one of these is someone else's.
OTHER_PEOPLE = {
    *("relationships", "relationship", "relations", "relatives", "family", "associates", "sire"),
    *("childer", "childe", "ghouls", "retainers", "allies", "contacts", "enemies", "mentor"),
    *("domitor", "regnant", "touchstones", "connections", "herd", "servants", "companions"),
}
# A label with one of these is a measurement, or part of a sentence.
NOT_TRAITS = {
    *("age", "height", "weight", "born", "date", "year", "page", "xp", "exp", "experience", "id"),
    *("version", "turn", "column", "freebie", "freebies", "cost", "difficulty", "diff", "damage"),
    *("session", "chapter", "part", "step", "range", "rate", "clip", "posts", "initiative", "soak"),
    *("on", "with", "by", "at", "is", "was", "has", "had"),
    *("he", "she", "his", "her", "your", "for"),
}
# A form's keys may say what kind of trait each is: `attr_strength`.
_PREFIXES = {
    *("attr", "attrib", "attribute", "abi", "abil", "ability", "skill", "talent", "knowledge"),
    *("disc", "discipline", "virtue", "adv", "stat", "trait", "char", "character"),
}
_STRONGEST = ("spent", "boxes", "permanent", "most", "current")  # `Max Points` is the most
RANKS = {"primary", "secondary", "tertiary"}
_LONGEST_LABEL = 60
_WORD, _HUMP = re.compile(r"[^\W\d_]+"), re.compile(r"(?<=[a-z]{2})(?=[A-Z])")


class Meaning(NamedTuple):
    key: str
    part: str = ""


def words_in(label: str) -> list[str]:
    """`1_selfControl` is self, control."""
    return _WORD.findall(_HUMP.sub(" ", label).casefold())


def pieces_in(key: str) -> tuple[str, ...]:
    """Split a form's key into its words and figures: `adv_0_animalKen` is adv, 0, animal, ken."""
    return tuple(re.findall(r"[^\W\d_]+|\d+", _HUMP.sub(" ", key[:100]).casefold()))


class Vocabulary:
    def __init__(
        self,
        *,
        traits: Mapping[str, str],
        attributes: Iterable[str],
        core: Iterable[str],
        headings: Mapping[str, str],
        groups: Mapping[str, Sequence[str]],
        openers: Mapping[str, str],
        names: Sequence[str] = (),
        facts: Iterable[str] = (),
        titles: Iterable[str] = (),
        powers: Iterable[str] = (),
    ) -> None:
        self.traits = traits  # spelling: key. A key of "" is a name that only looks like a trait's
        self.attributes = frozenset(attributes)
        self.core = self.attributes | {*core}  # on every sheet
        self.headings = {**HEADINGS, **headings}  # spelling: kind
        self.groups = groups  # heading: its traits, in the order that sheets print them
        self.openers = openers  # words that start a label, however it goes on: key
        self.names = list(dict.fromkeys([*names, *NAMES]))
        self.facts = frozenset({*facts, *self.names, "player", "concept", "nature", "type"})
        self.titles = frozenset(titles)  # words that make a line a title and not a name
        self.powers = frozenset(powers)  # traits that may have a power's name on the next line
        self.meaning = lru_cache(maxsize=4096)(self._meaning)
        self.heading = lru_cache(maxsize=4096)(self._heading)

    def _meaning(self, label: str) -> Meaning | None:
        if len(label) > _LONGEST_LABEL or "+" in label:
            return None
        words, parts = words_in(label), [""]
        while words and "".join(words) not in self.traits:
            if opened := self.opened(words):
                return Meaning(opened)
            if words[-1] in PARTS:
                parts.append(PARTS[words.pop()])
            elif words[0] in PARTS:
                parts.append(PARTS[words.pop(0)])
            elif "_" in label and _PREFIXES.intersection(words) and words[0] not in OTHER_PEOPLE:
                words.pop(0)
            else:
                break
        if key := self.traits.get("".join(words)):
            return Meaning(key, min(filter(None, parts), key=_STRONGEST.index, default=""))
        if "/" in label:
            return next(filter(None, map(self.meaning, label.split("/"))), None)
        return None

    def opened(self, words: Sequence[str]) -> str:
        """The key of a label that starts with an opener, and goes on."""
        starts = (" ".join(words[:size]) for size in (1, 2) if len(words) > size)
        return next((self.openers[start] for start in starts if start in self.openers), "")

    def key(self, label: str) -> str:
        meaning = self.meaning(label)
        return meaning.key if meaning else ""

    def _heading(self, label: str) -> str:
        """The kind of heading that this is, if any. `Physical Skills` goes by its last word."""
        words = [
            word
            for word in words_in(label[:_LONGEST_LABEL].replace("&", "and"))
            if word not in RANKS
        ]
        if whole := self.headings.get("".join(words)):
            return whole
        if words and all(word in self.headings for word in words):
            return self.headings[words[-1]]
        if len(words) == 3 and words[1] == "and":  # Virtues and Morality
            return self.headings.get(words[0], "")
        return ""

    def members(self, entry: Item) -> list[Item]:
        """The three entries of `Social: 2/4/1`, or else the entry itself."""
        group = self.groups.get(squeezed(entry.label), ())
        if not group:
            return [entry]
        ratings = [r._replace(numbers=(n,)) for r in entry.ratings for n in r.numbers]
        figures = [rating.value for rating in ratings]
        # 7/5/3 is how a new character's dots are shared out.
        if len(group) != len(figures) or figures == [7, 5, 3]:
            return [entry]
        pairs = zip(group, ratings, strict=True)
        return [entry._replace(label=label, ratings=(rating,)) for label, rating in pairs]

    def is_fact(self, label: str) -> bool:
        return len(label) < _LONGEST_LABEL and squeezed(label) in self.facts


@lru_cache(maxsize=1024)
def only_a_part(label: str) -> bool:
    """`Permanent` or `Current`, which leans on the label before it."""
    words = words_in(label[:_LONGEST_LABEL])
    return bool(words) and all(word in PARTS for word in words)


def spellings(game: Game, unused: str) -> dict[str, str]:
    """Traits that no feat uses are known too, so as to tell where one label ends."""
    names = [*map(squeezed, unused.split(",")), *game.sheet]
    return {squeezed(name): name for name in names}


def merged(vocabularies: Sequence[Vocabulary]) -> Vocabulary:
    """Enough to lay out a sheet whose game is not yet known."""
    return Vocabulary(
        traits={word: key for each in vocabularies for word, key in each.traits.items()},
        attributes=[key for each in vocabularies for key in each.attributes],
        core=[key for each in vocabularies for key in each.core],
        headings={word: kind for each in vocabularies for word, kind in each.headings.items()},
        groups={word: group for each in vocabularies for word, group in each.groups.items()},
        openers={word: key for each in vocabularies for word, key in each.openers.items()},
        names=[name for each in vocabularies for name in each.names if name not in NAMES],
        facts=[fact for each in vocabularies for fact in each.facts],
        titles=[word for each in vocabularies for word in each.titles],
        powers=[key for each in vocabularies for key in each.powers],
    )
