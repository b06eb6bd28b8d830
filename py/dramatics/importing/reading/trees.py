"""JSON from character creators: trait names as keys or as `name` fields, at any depth."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from dramatics.importing.reading.foundry import fields_of, number_in, plain_text, text_in
from dramatics.importing.reading.passages import EXPERIENCE, NOTES, kind_of
from dramatics.importing.reading.prefixed import unprefixed
from dramatics.importing.reading.prose.text import LONGEST, entries_of
from dramatics.importing.reading.ratings import rating_alone
from dramatics.importing.reading.sheet import Item, Passage, Rating, Transcript, check_count
from dramatics.importing.reading.vocabulary import OTHER_PEOPLE, Vocabulary, only_a_part, words_in
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal

MOST_VALUES = 50_000
_LONGEST_TEXT = 1000  # characters in a string that may list traits
_LABELS = ("name", "label", "title", "trait", "key", "id")
_POINTS = ("cost", "points", "value", "rating", "level", "dots")
# A `name` under any other key is a clan's, a sire's or a weapon's.
_ABOUT_THE_CHARACTER = {
    *("character", "char", "info", "information", "profile", "bio", "basic", "basics", "general"),
    *("identity", "header", "details", "meta", "sheet", "data", "main", "personal", "overview"),
}


def _children(node: object) -> Sequence[tuple[str, Any]]:
    if isinstance(node, dict):
        return list(node.items())
    return [("", item) for item in node] if isinstance(node, list) else []


def _source(node: object) -> Iterator[str]:
    """Its keys and words, a value to a line. A trait that is empty is one that she lacks."""
    for key, child in _children(node):
        if isinstance(child, dict | list):
            yield from (_spaced(key), *_source(child)) if child else ()
        elif child:
            yield f"{_spaced(key)}: {str(child)[:_LONGEST_TEXT]}"


def _values_in(node: object) -> Iterator[object]:
    for _, child in _children(node):
        yield child
        yield from _values_in(child)


def read_tree(root: object, words: Vocabulary) -> list[Transcript]:
    if len(list(islice(_values_in(root), MOST_VALUES + 1))) > MOST_VALUES:
        raise Refusal(f"That JSON holds too much: the limit is {MOST_VALUES:,} values.")
    return _Tree(words).transcripts(unprefixed(root, words))


def _rating(value: object) -> Rating | None:
    if isinstance(value, str):
        return rating_alone(value) if len(value) < 80 else None
    if isinstance(value, list):
        ticks = value and len(value) <= 50 and all(isinstance(tick, bool) for tick in value)
        return Rating((sum(value),), "dots") if ticks else None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return Rating((int(value),)) if 0 <= value < 1000 and value == int(value) else None


def _spaced(key: str) -> str:
    return " ".join(words_in(key[:100])).capitalize()


def _listing(key: str, node: object) -> Iterator[str]:
    """Write a list of Merits or paths as a sheet would, a line for each."""
    fields = fields_of(node)
    name = next((text for label in _LABELS if (text := text_in(fields.get(label)))), "")
    figures = (number_in(fields.get(label)) for label in _POINTS)
    points = next((figure for figure in figures if figure is not None), number_in(node))
    is_flaw = "flaw" in (key.lower().rstrip("s"), text_in(fields.get("type")).lower())
    if name or points is not None:
        if name or (key and points):
            yield f"{name[:100] or _spaced(key).lower()} ({points or ''}{' flaw' * is_flaw})"
    elif isinstance(node, str):
        yield node[:_LONGEST_TEXT]
    else:
        for inner, child in _children(node):
            yield from _listing(inner or key * is_flaw, child)


class _Tree:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.attributes: dict[int, frozenset[str]] = {}  # within each list or object, by its id
        self.text_left = LONGEST

    def transcripts(self, root: object) -> list[Transcript]:
        if not self._attributes_in(root):
            return []
        found = []
        for key, node in self._characters("", root):
            entries = list(self._entries(node, "", frozenset()))
            name = min(self._names(node, 0), default=(0, 0, _spaced(key)))[2]
            source, passages = list(_source(node)), list(self._passages(node))
            found.append(Transcript(name, entries, exported=True, source=source, passages=passages))
            check_count(len(found))
        return found

    def _passages(self, node: object) -> Iterator[Passage]:
        """Yield her own, and not the notes on a weapon, a trait or a relative."""
        for key, child in _children(node):
            label, spoken = _spaced(key), {*words_in(key[:100])}
            kind = kind_of(label)
            if kind == NOTES and isinstance(child, str | list):
                yield Passage(label, plain_text(text_in(child)))
            elif kind == EXPERIENCE and not isinstance(child, list):
                figures = _children(child) or [("", child)]
                said = (f"{_spaced(role)} {n}" for role, n in figures if isinstance(n, int | str))
                yield Passage(label, ", ".join(said)[:_LONGEST_TEXT])
            elif kind and kind != NOTES:
                yield Passage(label, "\n".join(_listing("", child)))
            elif isinstance(child, dict) and not spoken & OTHER_PEOPLE:
                is_hers = kind or spoken & _ABOUT_THE_CHARACTER or self._attributes_in(child)
                inner = self._passages(child)
                yield from (part for part in inner if is_hers or kind_of(part.label) != NOTES)

    def _label_of(self, node: object) -> str:
        """What an object such as `{"name": "Brawl", "dots": 2}` calls itself."""
        if not isinstance(node, dict):
            return ""
        texts = [
            value
            for key, value in node.items()
            if isinstance(value, str)
            and 0 < len(value) < 60
            and (key.lower().endswith(_LABELS) or self.words.heading(key))
        ]
        known = (text for text in texts if self.words.key(text.partition("(")[0]))
        named = (node[key] for key in _LABELS if node.get(key) in texts)
        return next(known, next(named, ""))

    def _attributes_in(self, node: object) -> frozenset[str]:
        if not isinstance(node, dict | list):
            return frozenset()
        if id(node) not in self.attributes:
            found = {self.words.key(self._label_of(node))}
            for key, child in _children(node):
                found |= {self.words.key(key), *self._attributes_in(child)}
                if isinstance(child, str) and self.words.heading(key) == "attributes":
                    found |= {*map(self.words.key, words_in(child[:300]))}
                elif isinstance(child, str) and not key:
                    found.add(self.words.key(child))
            self.attributes[id(node)] = self.words.attributes & found
        return self.attributes[id(node)]

    def _characters(self, key: str, node: object) -> Iterator[tuple[str, object]]:
        """Branches that each have the same Attributes are characters, unless they are workings."""
        holders = [
            (k, child) for k, child in _children(node) if len(self._attributes_in(child)) > 1
        ]
        sets = [self._attributes_in(child) for _, child in holders]
        repeated = sum(map(len, sets)) > len(frozenset().union(*sets))
        headed = any(self.words.heading(word) for k, _ in holders for word in words_in(k[:100]))
        workings = headed and sum(any(self._names(child, 0)) for _, child in holders) < 2
        if isinstance(node, list) and len(holders) == 1 and any(self._names(holders[0][1], 0)):
            repeated = not self.words.heading(self._label_of(holders[0][1]))
        if repeated and not workings:
            for child_key, child in holders:
                yield from self._characters(child_key, child)
            return
        inner = list(self._characters(*holders[0])) if len(holders) == 1 and not workings else []
        if inner and inner[0][1] is not holders[0][1]:
            yield from inner
        else:
            yield key, node

    def _names(self, node: object, depth: int) -> Iterator[tuple[int, int, str]]:
        """Each with its rank. One beside the Attributes beats the chronicle's above it."""
        for key, child in _children(node):
            word = squeezed(key[:100])
            if isinstance(child, dict) and word in self.words.names and word != "character":
                child = child.get("value", child)  # noqa: PLW2901
            if isinstance(child, str) and word in self.words.names and child.strip():
                nearness = -depth if self._attributes_in(node) else 0
                yield nearness, self.words.names.index(word), child
            elif isinstance(child, dict) and not self.words.heading(key):
                about = {*words_in(key[:100])} & _ABOUT_THE_CHARACTER
                if about or len(self._attributes_in(child)) > 1:
                    yield from self._names(child, depth + 1)

    def _entries(self, node: object, owner: str, section: frozenset[str]) -> Iterator[Item]:
        """`owner` is the label that this node's `value` or `max` would belong to."""
        words, lead = self.words, ""
        children = _children(node)
        own = self._label_of(node)
        if words.is_fact(owner) and not self._attributes_in(node):  # a clan, or a sire
            yield Item(owner, text=own)
            if squeezed(owner) not in words.names:
                return
        if "specialties" in section and words.key(own):  # {"skill": "Brawl", "name": "Elbows"}
            texts = (text for _, text in children if isinstance(text, str) and text != own)
            yield Item(own, aside=next(texts, ""), section=section)
        has_rating = any(only_a_part(key) and _rating(child) for key, child in children)
        if own and has_rating and not (words.key(owner) and not words.key(own)):
            owner, lead = own, owner
        elif own and words.heading(own):
            section = frozenset({words.heading(own)})
        if isinstance(node, list) and len(node) == 2 and isinstance(node[0], str):
            children = [(node[0], node[1])] if _rating(node[1]) else children
        owner, _, aside = owner.rstrip(") ").partition("(")
        aside = aside or self._specialty(children)
        for key, child in children:
            label = _spaced(key) if key else owner
            if words.key(key) and not words.key(label):  # `skill_brawl`
                label = key
            if key and only_a_part(key):
                label = f"{owner.strip()} {key}" if words.key(owner) else owner
                label = owner.strip() if words.meaning(label) == words.meaning(owner) else label
            elif key and words.key(owner) in words.attributes and words.key(f"{key} {owner}"):
                label = f"{label} {owner}"
            kind = words.heading(key)
            within = frozenset({kind}) if kind else section
            if isinstance(child, bool) and "health" in section:
                yield Item(label, (Rating((int(child),), "boxes"),), section=section)
            elif rating := _rating(child):
                # A list of numbers is not one trait's rating, nor is a power's level.
                if key and (only_a_part(key) or not has_rating or words.key(label)):
                    its_own = only_a_part(key)
                    yield Item(label, (rating,), aside if its_own else "", "", lead, section)
            elif isinstance(child, str):
                yield from self._in_text(label, child, within, listed=bool(kind) or not key)
            elif isinstance(child, list) and squeezed(key) in words.groups and self._row(child):
                yield Item(label, tuple(self._row(child)), section=section)
            elif isinstance(child, dict | list):
                # A trait's powers and notes are not more of its ratings.
                deeper = has_rating and bool(words.key(owner)) and not only_a_part(key)
                nested = self._entries(child, "" if deeper or not key else label, within)
                nested = (e for e in nested if not deeper or words.key(e.label))
                yield from self._hers(nested, key, child)

    def _hers(self, entries: Iterator[Item], key: str, node: object) -> Iterator[Item]:
        """A relative or a weapon has a `type` of its own, and a relative may have ratings."""
        words, spoken = self.words, {*words_in(key[:100])}
        others = bool(spoken & OTHER_PEOPLE)
        if len(self._attributes_in(node)) > 1 and not others:
            yield from entries
            return
        own = self._label_of(node)
        named = own and not words.heading(own) and not spoken & _ABOUT_THE_CHARACTER
        is_a_thing = others or ((named or not key) and not words.is_fact(own))
        for entry in entries:
            # Hers after all: `"allies": {"value": 2}`, `"clan": {"name": "Brujah"}`.
            is_the_key = squeezed(entry.label) == squeezed(key) or (
                words.key(entry.label) == words.key(key) != ""
            )
            theirs = others and entry.ratings and words.key(entry.label)
            if is_the_key or not (theirs or (is_a_thing and words.is_fact(entry.label))):
                yield entry

    def _row(self, values: list[Any]) -> list[Rating]:
        ratings = [rating for rating in map(_rating, values[:12]) if rating]
        return ratings if len(ratings) == len(values) else []

    def _specialty(self, children: Sequence[tuple[str, Any]]) -> str:
        for key, child in children:
            if self.words.heading(key) == "specialties":
                texts = child if isinstance(child, list) else [child]
                return ", ".join(text for text in texts[:5] if isinstance(text, str) and text)
        return ""

    def _in_text(
        self, label: str, text: str, section: frozenset[str], *, listed: bool
    ) -> Iterator[Item]:
        """A fact, or a list of traits written out: `"talents": "Alertness 2, Brawl 1"`."""
        short = len(text) < 100
        if short:
            yield Item(label, text=text.strip(), section=section)
        readable = (listed and "story" not in section) or (short and self.words.key(label))
        if readable and 0 < len(text) < min(_LONGEST_TEXT, self.text_left) and "\0" not in text:
            self.text_left -= len(text) + 50
            line = f"{label}: {text}" if self.words.key(label) else text
            for entry in entries_of(line, self.words):
                yield entry._replace(section=entry.section or section, line=0, column=0)
