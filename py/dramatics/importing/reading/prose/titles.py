"""The lines that may be a character's name, and how each is set out."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from dramatics.importing.reading.prose.phrases import SENTENCE
from dramatics.importing.reading.ratings import is_rating
from dramatics.importing.reading.sheet import Item
from dramatics.importing.reading.vocabulary import (
    NOT_TRAITS,
    RANKS,
    Vocabulary,
    only_a_part,
    words_in,
)
from dramatics.inputs.numbers import squeezed

# A line with one of these is about the file.
_NOT_NAMES = {
    *("sheet", "sheets", "character", "characters", "export", "exported", "edition", "npc", "npcs"),
    *("chronicle", "campaign", "page", "posted", "edit", "contents", "report", "generated", "info"),
    *("information", "profile", "overview", "template", "trait", "rating", "value", "text", "our"),
}
_PRONOUNS = {"she", "he", "they", "it", "this", "that", "here", "there", "her", "his", "my", "i"}
_SEPARATOR = re.compile(r" *([:(\[,|;\t]| - | / |  |--| is | was )", re.IGNORECASE)
_NUMBERED = re.compile(r"(?P<stem>\D+?) ?(?P<sign>#|No\. ?)?\d\d?")
_LONGEST = 200  # characters to look at: a name is at the start of its line
LABELLED = "Name:"


class Title(NamedTuple):
    name: str
    form: str  # the same for titles set out alike: `##`, or the `:` of `Thug: Brawl 3`
    apart: bool  # more space is above it than between other lines

    @property
    def is_marked(self) -> bool:
        return self.form.startswith("#")


def gives_a_name(entry: Item, words: Vocabulary) -> bool:
    """Under Combat, a name is a weapon's."""
    is_name = bool(entry.text) and squeezed(entry.label) in words.names
    return is_name and "combat" not in entry.section


def titles_in(
    lines: Sequence[str], entries: Sequence[Item], apart: Container[str], words: Vocabulary
) -> dict[int, Title]:
    """By line. `apart` has the lines with space above them."""
    rated = [entry for entry in entries if entry.ratings and words.key(entry.label)]
    with_traits = {e.line: e for e in reversed(rated)}  # the first on each line
    with_attributes = {e.line for e in rated if words.key(e.label) in words.attributes}
    first = min(with_traits, default=0)
    titles: dict[int, Title] = {}
    stems: set[str] = set()
    for number, line in enumerate(lines):
        name, separator = _opening(line, words)
        marks = "".join(re.findall(r"^\s*(#+)", line))
        numbered = _NUMBERED.fullmatch(name)
        stem = numbered["stem"] if numbered else name
        trait = with_traits.get(number)
        if not _is_a_name(stem, words) or (trait and name.endswith(f" {trait.label}")):
            continue
        if trait and is_rating(name.removeprefix(trait.label).strip()):  # `Brawl n/a`
            continue
        if separator.isalpha() and number > first:  # only an opening sentence names her
            continue
        if numbered:  # `Guard 1` looks just like a trait, so its place has to tell
            opens = number <= first and not titles
            heads = line in apart and {number, number + 1} & with_attributes
            marked = marks or numbered["sign"] or stem in stems
            if not (opens or heads or marked) or {*words_in(stem)} & NOT_TRAITS:
                continue
        stems.add(stem)
        form = marks or (separator if trait else "")
        titles[number] = Title(name, form, line in apart)
    return titles


def _opening(line: str, words: Vocabulary) -> tuple[str, str]:
    """The start of `## Bram`, `Bram, the sheriff` or `Bram: Strength 4`, and what ends it."""
    line = re.sub(r"^\d\d?[.)] |^[•·] ", "", line[:_LONGEST].strip(" \t#=*_-~|<>+/"))
    name, separator, rest = [*_SEPARATOR.split(line, maxsplit=1), "", ""][:3]
    name = name.strip(' =*_-~<>"') if name.count('"') != 2 else name.strip()
    first = [*words_in(rest), ""][0]
    is_fact = (
        separator == ":" and rest.strip() and not words.key(first) and not words.heading(first)
    )
    return ("", "") if is_fact else (name, separator.strip() or separator)


def _is_a_name(name: str, words: Vocabulary) -> bool:
    spoken = words_in(name)
    if not 0 < len(spoken) < SENTENCE or re.search(r"[\d●•○*!?=]|\w{4}\.$", name):
        return False
    if words.meaning(name) or words.heading(name) or words.is_fact(name) or is_rating(name):
        return False
    if words.key(spoken[0]) in words.attributes and len(spoken[0]) > len("Man"):
        return False
    if {*spoken} & _NOT_NAMES or {*spoken} - {"the", "a"} <= words.titles | _PRONOUNS:
        return False
    return not all(words.key(word) or words.heading(word) for word in spoken)


def may_be_a_heading(name: str, words: Vocabulary) -> bool:
    """`Clan Disciplines` or `Key Traits`: a name only if something else says so."""
    return any(
        words.heading(word) or words.is_fact(word) or word in RANKS or only_a_part(word)
        for word in words_in(name)
        if word not in ("in", "max")
    )
