"""Where one character ends and the next begins, and what each is called."""

import re
from collections.abc import Sequence

from dramatics.inputs.numbers import squeezed
from dramatics.reading.ratings import is_rating
from dramatics.reading.sheet import Entry, Sheet, check_count
from dramatics.reading.vocabulary import Vocabulary, words_in

_TITLES = {
    *("sheet", "sheets", "character", "characters", "export", "exported", "edition", "npc", "npcs"),
    *("chronicle", "campaign", "page", "posted", "edit", "contents", "report", "generated", "info"),
    *("information", "profile", "overview", "template", "trait", "rating", "value", "text", "our"),
}
_AHEAD = 40  # entries to look through for the rest of a character's Attributes


def sheets_in(entries: Sequence[Entry], lines: Sequence[str], words: Vocabulary) -> list[Sheet]:
    starts = _Splitter(entries, lines, words).split()
    ends = [*(first for first, _ in starts[1:]), len(entries)]
    return [
        _sheet(entries[first:end], lines, top, words)
        for (first, top), end in zip(starts, ends, strict=True)
    ]


def _key(entry: Entry, words: Vocabulary) -> str:
    """The trait that an entry surely rates. Under some headings a name means another trait."""
    meaning = words.meaning(words.members(entry)[0].label)
    if not meaning or not entry.ratings or entry.doubtful or meaning.part:
        return ""
    if entry.section == {"enhanced"} and meaning.key in words.attributes:
        return f"enhanced {meaning.key}"
    return meaning.key


def _names(entry: Entry, words: Vocabulary) -> bool:
    """Under Combat, a name is a weapon's."""
    is_name = bool(entry.text) and squeezed(entry.label) in words.names
    return is_name and "combat" not in entry.section


class _Splitter:
    """A trait that comes again starts a new character. Then look back for where she begins."""

    def __init__(self, entries: Sequence[Entry], lines: Sequence[str], words: Vocabulary) -> None:
        self.entries, self.lines, self.words = entries, lines, words
        self.keys = [_key(entry, words) for entry in entries]
        self.starts = [(0, 0)]  # each character's first entry and first line
        self.opening: set[str] = set()  # the traits that come before the first one's Attributes
        self.seen: dict[str, Entry] = {}
        self.named = False
        self.renamed = False  # a second name has come, after some traits

    def split(self) -> list[tuple[int, int]]:
        for number, (entry, key) in enumerate(zip(self.entries, self.keys, strict=True)):
            if _names(entry, self.words):
                self.renamed = self.named and bool(self.seen.keys() - self.opening)
                self.named = True
            if not key:
                continue
            is_attribute = key in self.words.attributes
            if self._is_new(number):
                self._start(number)
            elif is_attribute and len(self.starts) == 1 and not self._attributes():
                self.opening = set(self.seen)
            self.renamed = self.renamed and not is_attribute
            self.seen.setdefault(key, entry)
        return self.starts

    def _attributes(self) -> set[str]:
        return self.seen.keys() & self.words.attributes

    def _is_new(self, number: int) -> bool:
        entry, key, attributes = self.entries[number], self.keys[number], self._attributes()
        repeats = key in self.seen and key not in self.opening
        if self.renamed:
            return repeats or (key in self.words.attributes and bool(attributes))
        if not repeats:
            return False
        only_attributes = self.seen.keys() <= attributes | self.opening
        leads = {self.seen[key].lead, entry.lead}  # `Guard: Brawl 2`, then `Clerk: Brawl 1`
        if len(leads) == 2 and not only_attributes and all(name_on(x, self.words) for x in leads):
            return True
        if key not in attributes:
            return False
        again = {*self.keys[number : number + _AHEAD]} & attributes
        # A few Attributes again are a change of shape, or entries in a log.
        needed = len(attributes) if only_attributes or "experience" in entry.section else 2
        set_apart = len(again) > 1 or entry.line > self.entries[number - 1].line + 1
        return set_apart and len(again) >= min(needed, len(attributes))

    def _start(self, repeat: int) -> None:
        keys, first = self.keys, repeat
        earliest = self.starts[-1][0]
        if keys[repeat] in self.seen:  # no further back than the trait that she repeats
            earliest = keys.index(keys[repeat], earliest)
        passed: set[str] = set()
        while first > earliest + 1 and keys[first - 1] in ("", *(self.opening - passed)):
            first -= 1
            passed.add(keys[first])
        top = self._top(first, repeat) or self._top_among_traits(earliest, first, repeat)
        start, line = top or (first, self.entries[first].line)
        self.starts.append((start, line))
        check_count(len(self.starts))
        hers = list(zip(keys[start:repeat], self.entries[start:repeat], strict=True))
        self.seen = {key: entry for key, entry in hers if key}
        self.named, self.renamed = any(_names(entry, self.words) for _, entry in hers), False

    def _top(self, first: int, repeat: int) -> tuple[int, int] | None:
        """Her name, between the last one's traits and her own."""
        entries, lines, words = self.entries, self.lines, self.words
        between = range(first, repeat + 1)
        after = entries[first - 1].line + 1
        if names := [number for number in between if _names(entries[number], words)]:
            line = entries[names[0]].line
            if line < after:
                return names[0], line
            if line > after and _is_marked(lines[line - 1]):
                line -= 1
        else:
            facts = (n for n in between if entries[n].text and words.is_fact(entries[n].label))
            traits = (n for n in between if self.keys[n])
            end = entries[min(next(facts, repeat), next(traits))].line
            titles = [n for n in range(after, end + 1) if name_on(lines[n], words)]
            if not titles:
                return None
            marked = [n for n in titles if _is_marked(lines[n])]
            line = (marked or titles)[-1]
            while not marked and line - 1 in titles[-3:]:
                line -= 1
        return next(number for number in between if entries[number].line >= line), line

    def _top_among_traits(self, earliest: int, first: int, repeat: int) -> tuple[int, int] | None:
        """She may open with traits that the last one lacked, or had further down."""
        for number in range(first - 1, max(earliest, first - _AHEAD), -1):
            if self.keys[number] and self.keys[number] in self.keys[number + 1 : repeat + 1]:
                break
            if top := self._top(number, repeat):
                return top
        return None


def _is_marked(line: str) -> bool:
    return line.lstrip().startswith("#")


def name_on(line: str, words: Vocabulary) -> str:
    """The name in a line such as `## Bram`, `Bram, the sheriff` or `Bram: Strength 4`."""
    line = line[:200].strip(" \t#=*_-~|<>+/")
    name, rest = [*re.split(r" *(?:[:(\[,|;\t]| - |  |--)", line, maxsplit=1), ""][:2]
    name = name.strip(' =*_-~<>"') if name.count('"') != 2 else name.strip()
    spoken = words_in(name)
    is_fact = ":" in line[: len(name) + 2] and rest.strip() and not words.key(_first_word(rest))
    if not 0 < len(spoken) < 7 or is_fact or re.search(r"[\d●•○*!?=]|\w{4}\.$", name):
        return ""
    if words.meaning(name) or words.heading(name) or words.is_fact(name) or is_rating(name):
        return ""
    if words.key(spoken[0]) in words.attributes and len(spoken[0]) > 3:
        return ""
    if {*spoken} & _TITLES or {*spoken} - {"the", "a"} <= words.titles:
        return ""
    return "" if all(words.key(word) or words.heading(word) for word in spoken) else name


def _first_word(text: str) -> str:
    return [*words_in(text), ""][0]


def _sheet(entries: Sequence[Entry], lines: Sequence[str], top: int, words: Vocabulary) -> Sheet:
    rated = (e.line for e in entries if e.ratings and words.key(e.label) in words.attributes)
    traits = (e.line for e in entries if e.ratings and words.key(e.label))
    head = lines[top : next(rated, next(traits, top)) + 1][:60]
    given = [entry for entry in entries if _names(entry, words)]
    if given:
        name = min(given, key=lambda entry: words.names.index(squeezed(entry.label))).text
    else:
        candidates = [*filter(_is_marked, head[:-1]), *head]
        name = next(filter(None, (name_on(line, words) for line in candidates)), "")
    # A second name with no sheet of its own is a sire's or a retainer's, and so is what follows it.
    others = [each.line for each in given[1:] if each.label == given[0].label and each.text != name]
    theirs = {line + below for line in others for below in range(4)}
    entries = [e._replace(doubtful=True) if e.line in theirs else e for e in entries]
    return Sheet(name, entries, "\n".join(line for line in head[:6] if len(line) < 100))
