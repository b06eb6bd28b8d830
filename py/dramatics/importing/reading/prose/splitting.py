"""Where one character ends and the next begins, and what each is called."""

from collections.abc import Container, Iterator, Mapping, Sequence

from dramatics.importing.reading.prose.blocks import Part, parts_of
from dramatics.importing.reading.prose.titles import Title, gives_a_name, titles_in
from dramatics.importing.reading.sheet import Item, Transcript, check_count
from dramatics.importing.reading.vocabulary import Vocabulary
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.words import listed

_AHEAD = 40  # entries to look through for the rest of a character's Attributes
Titles = Mapping[int, Title]


def transcripts_in(
    entries: Sequence[Item], lines: Sequence[str], apart: Container[str], words: Vocabulary
) -> list[Transcript]:
    """`apart` has the lines with space above them."""
    titles = titles_in(lines, entries, apart, words)
    found = list(_characters(entries, titles, words))
    check_count(len(found))
    ends = [*(part.line for part, _ in found[1:]), len(lines)]
    # Under a title of the whole file, the first is named as the second is.
    second = titles.get(ends[0])
    transcripts = []
    for (part, hers), end in zip(found, ends, strict=True):
        head = _head(hers, part.line, words)
        candidates = [titles[line] for line in head if line in titles]
        alike = [each for each in candidates if second and second.form and each.form == second.form]
        transcript = _named(hers, alike[-1:] or candidates, words)
        transcripts.append(
            transcript._replace(
                title="\n".join(
                    line for line in lines[head.start : head.stop][:6] if len(line) < 100
                ),
                notes=_doubts(part),
                source=lines[part.line : end],
            )
        )
    return transcripts


def _characters(
    entries: Sequence[Item], titles: Titles, words: Vocabulary
) -> Iterator[tuple[Part, Sequence[Item]]]:
    starts = _Splitter(entries, titles, words).split()
    ends = [*(first for first, _ in starts[1:]), len(entries)]
    for (first, top), end in zip(starts, ends, strict=True):
        together = entries[first:end]
        parts = parts_of(together, titles, top, words)
        check_count(len(parts))
        for part, following in zip(parts, [*parts[1:], None], strict=True):
            from_here = [entry for entry in together if entry.line >= part.line]
            yield part, [e for e in from_here if not following or e.line < following.line]


def _doubts(part: Part) -> list[str]:
    if not part.doubted:
        return []
    titles = listed([f"“{name}”" for name in part.doubted[:3]])
    return [
        f"The ratings under {titles} are counted as this character’s. "
        "If they are someone else’s, import them separately."
    ]


def _key(entry: Item, words: Vocabulary) -> str:
    """The trait that an entry surely rates. Under some headings a name means another trait."""
    meaning = words.meaning(words.members(entry)[0].label)
    if not meaning or not entry.ratings or entry.doubtful or meaning.part:
        return ""
    if entry.section == {"enhanced"} and meaning.key in words.attributes:
        return f"enhanced {meaning.key}"
    return meaning.key


class _Splitter:
    """A trait that comes again starts a new character. Then look back for where she begins."""

    def __init__(self, entries: Sequence[Item], titles: Titles, words: Vocabulary) -> None:
        self.entries, self.titles, self.words = entries, titles, words
        self.keys = [_key(entry, words) for entry in entries]
        self.starts = [(0, 0)]  # each character's first entry and first line
        self.opening: set[str] = set()  # the traits that come before the first one's Attributes
        self.seen: dict[str, Item] = {}
        self.named = False
        self.renamed = False  # a second name has come, after some traits

    def split(self) -> list[tuple[int, int]]:
        for number, (entry, key) in enumerate(zip(self.entries, self.keys, strict=True)):
            if gives_a_name(entry, self.words):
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
        both = (self.seen[key], entry)  # `Guard: Brawl 2`, then `Clerk: Brawl 1`
        leads = {self.titles[e.line].name for e in both if e.lead and e.line in self.titles}
        if len(leads) == 2 and not only_attributes:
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
        self.named, self.renamed = any(gives_a_name(entry, self.words) for _, entry in hers), False

    def _top(self, first: int, repeat: int) -> tuple[int, int] | None:
        """Her name, between the last one's traits and her own."""
        entries, words = self.entries, self.words
        between = range(first, repeat + 1)
        after = entries[first - 1].line + 1
        if names := [number for number in between if gives_a_name(entries[number], words)]:
            line = entries[names[0]].line
            if line < after:
                return names[0], line
            if line > after and self._is_marked(line - 1):
                line -= 1
        else:
            facts = (n for n in between if entries[n].text and words.is_fact(entries[n].label))
            traits = (n for n in between if self.keys[n])
            end = entries[min(next(facts, repeat), next(traits))].line
            titles = [n for n in range(after, end + 1) if n in self.titles]
            if not titles:
                return None
            marked = [n for n in titles if self._is_marked(n)]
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

    def _is_marked(self, line: int) -> bool:
        return line in self.titles and self.titles[line].is_marked


def _head(entries: Sequence[Item], top: int, words: Vocabulary) -> range:
    """Her lines, down to her first Attribute."""
    rated = (e.line for e in entries if e.ratings and words.key(e.label) in words.attributes)
    traits = (e.line for e in entries if e.ratings and words.key(e.label))
    return range(top, next(rated, next(traits, top)) + 1)


def _named(entries: Sequence[Item], titles: Sequence[Title], words: Vocabulary) -> Transcript:
    given = [entry for entry in entries if gives_a_name(entry, words)]
    if given:
        name = min(given, key=lambda entry: words.names.index(squeezed(entry.label))).text
    else:
        name = next((t.name for t in (*(t for t in titles if t.is_marked), *titles)), "")
    # A second name with no sheet of its own is a sire's or a retainer's, and so is what follows it.
    others = [each.line for each in given[1:] if each.label == given[0].label and each.text != name]
    theirs = {line + below for line in others for below in range(4)}
    # The 1 of `Guard 1` is no rating.
    entries = [e for e in entries if not e.ratings or squeezed(e.written) != squeezed(name)]
    return Transcript(name, [e._replace(doubtful=True) if e.line in theirs else e for e in entries])
