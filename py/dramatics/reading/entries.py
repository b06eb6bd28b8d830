"""From a sheet's phrases to its entries: what is a heading, a fact, a trait or a sentence."""

import re
from collections.abc import Iterator, Sequence

from dramatics.inputs.numbers import squeezed
from dramatics.reading.lines import Line, pair_across, share_out
from dramatics.reading.ordinals import without_ordinals
from dramatics.reading.phrases import Phrase, Style, phrases_in
from dramatics.reading.ratings import rating_alone
from dramatics.reading.sections import Sections
from dramatics.reading.sheet import Entry, Rating
from dramatics.reading.tokens import tokens_in
from dramatics.reading.vocabulary import MENTIONS, Vocabulary, only_a_part

_SENTENCE = 7  # words


def entries_in(lines: Sequence[str], words: Vocabulary) -> tuple[list[Entry], list[str]]:
    """The entries in order, and the traits whose ratings could not be told."""
    ordinals = [without_ordinals(line, number, words) for number, line in enumerate(lines)]
    lines = [line for line, _ in ordinals]
    tokens = [tokens_in(line, words) for line in lines]
    style = Style(tokens, words)
    phrases = [phrases_in(line, style, words) for line in tokens]
    for line in phrases:
        share_out(line, words)
    reader = _Reader(words, style)
    reader.unread += [f"{label} (which rating?)" for label in pair_across(phrases, words)]
    for number, line in enumerate(phrases):
        reader.entries += ordinals[number][1]
        reader.read(line, lines[number], number)
    return reader.entries, reader.unread


class _Reader:
    def __init__(self, words: Vocabulary, style: Style) -> None:
        self.words, self.style = words, style
        self.entries: list[Entry] = []
        self.unread: list[str] = []
        self.sections = Sections(words)
        self.in_story = False  # the line is more sentences than traits
        self.last_trait = ""  # for a `Permanent` or `Current` to lean on
        self.awaited: Entry | None = None  # a fact whose value may be on the next line

    def read(self, line: Line, text: str, number: int) -> None:
        words = self.words
        if self.awaited and line and not any(self._is_label(phrase) for phrase in line):
            self.entries.append(self.awaited._replace(text=text.strip(" |")))
        self.awaited = None
        self.sections.start_line(line, text)
        sentences = sum(len(phrase.words) >= _SENTENCE for phrase in line)
        self.in_story = sentences > sum(bool(p.ratings and words.key(p.label)) for p in line)
        lead = ""
        for place, phrase in enumerate(line):
            if phrase.after in ("bar", "gap") and place and line[place - 1].ratings:
                lead = ""
            if phrase.words:
                self._take(
                    line, place, text, Entry("", lead=lead, line=number, column=phrase.start)
                )
            if phrase.ends_with == "colon" and not phrase.ratings:
                lead = phrase.label
        self.sections.end_line(text)

    def _is_label(self, phrase: Phrase) -> bool:
        label, words = phrase.label, self.words
        known = words.key(label) or words.heading(label) or words.is_fact(label)
        return bool(
            phrase.ratings or phrase.ends_with == "colon" or (known and not phrase.cut_from)
        )

    def _take(self, line: Line, place: int, text: str, entry: Entry) -> None:
        words, phrase = self.words, line[place]
        following = line[place + 1] if place + 1 < len(line) else None
        label = phrase.label
        if only_a_part(label) and self.last_trait and phrase.ratings:
            label = f"{self.last_trait} {label}"
        elif words.key(label):
            self.last_trait = label if len(label) < 40 else ""
        elif phrase.ratings or phrase.ends_with == "colon":
            self.last_trait = ""
        self.sections.meet(phrase, following)
        entry = entry._replace(
            label=label, aside=", ".join(phrase.asides), section=self.sections.now
        )
        if phrase.ratings:
            self._rated(line, place, entry._replace(ratings=tuple(phrase.ratings[:12])))
        elif phrase.unusable and words.key(label) and not phrase.cut_from:
            if not self.sections.now & MENTIONS and len(line) < 40 and phrase.unusable[0] != "+":
                self.unread.append(f"{label} {phrase.unusable}")
        elif phrase.ends_with == "colon" or words.is_fact(label) or words.key(label):
            self._fact(line, place, text, entry)
        elif phrase.asides and "specialties" in self.sections.now:
            self.entries.append(entry)
        for aside in phrase.asides:
            self._inside(aside, phrase, entry)

    def _fact(self, line: Line, place: int, text: str, entry: Entry) -> None:
        phrase, words = line[place], self.words
        rest = line[place + 1 : place + 12]
        if phrase.cut_from and phrase.ends_with != "colon":
            return
        introduces = phrase.ends_with or (rest and rest[0].after != "word" and place < 8)
        if not phrase.ends_with and words.key(entry.label):
            introduces = False
        stops = (
            each.start
            for number, each in enumerate(rest)
            if each.words
            and (
                each.ends_with == "colon"
                or (each.ratings and words.key(each.label))
                or (number and each.after in ("gap", "bar"))
                or (number and each.ends_with == "leader" and words.is_fact(each.label))
            )
        )
        end = min(next(stops, len(text)), phrase.value_from + 200)
        value = text[phrase.value_from : end].strip(' \t|,;"_*=-') if introduces else ""
        entry = entry._replace(text=re.split(r"[|\t]", value)[0].strip(' ,;"'))
        if words.is_fact(entry.label) and len(line) == 1 and not value:
            self.awaited = entry
        elif phrase.ends_with or not words.is_fact(entry.label) or not _is_header(entry, words):
            self.entries.append(entry)

    def _rated(self, line: Line, place: int, entry: Entry) -> None:
        words, phrase = self.words, line[place]
        before = line[place - 1] if place else None
        after = line[place + 1] if place + 1 < len(line) else None
        key = words.key(entry.label)
        if phrase.cut_from and before:
            whole = f"{before.label} {entry.label}"
            ends_a_fact = before.after == "colon" and phrase.ends_with == "colon"
            if (key in words.core or phrase.among_labels) and not ends_a_fact:
                if (phrase.cut_from > 4 or len(entry.label) < 4) and not (after and after.ratings):
                    return
                entry = entry._replace(doubtful=True)
            elif not ends_a_fact:
                entry, key = entry._replace(label=whole), ""
                phrase = before
                before = line[place - 2] if place > 1 else None
        if after and not after.ratings and not self._is_label(after):
            if after.after == "rating" and (len(after.words) > 2 or not key):
                if not key or self.in_story or "story" in self.sections.now:
                    return
                entry = entry._replace(doubtful=True)
            elif after.after == "colon" and "story" in self.sections.now:
                return
            elif after.after in ("dash", "rating") and len(after.words) < 4 and after is line[-1]:
                entry = entry._replace(aside=entry.aside or after.label)
        if not key and before and self._qualifies(before, phrase):
            key = words.key(before.label)
            in_doubt = (
                key in words.attributes and before.ends_with != "leader" and phrase.after != "bar"
            )
            entry = entry._replace(label=before.label, aside=entry.label, doubtful=in_doubt)
        elif not key and (self.in_story or len(entry.label.split()) >= _SENTENCE):
            return
        if key and not entry.doubtful:
            self.sections.meet_trait(key)
            entry = entry._replace(section=self.sections.now)
        self.entries += _unslashed(entry, words)

    def _qualifies(self, label: Phrase, phrase: Phrase) -> bool:
        """The middle of `Crafts: Pottery 3` or `Strength | Wiry | 4`."""
        key = self.words.key(label.label)
        if not key or label.ratings or label.cut_from or phrase.ends_with == "colon":
            return False
        if self.words.heading(phrase.label) or len(phrase.words) >= _SENTENCE:
            return False
        if phrase.after == "leader":
            return phrase.ends_with == "leader" and phrase.start == label.value_from
        return phrase.after in ("colon", "dash") or (
            phrase.after == "bar" and key in self.words.attributes
        )

    def _inside(self, aside: str, phrase: Phrase, around: Entry) -> None:
        """Traits within brackets: `Physical (Strength 3, Wits 2)`, `Willpower 8 (current 6)`."""
        if self.in_story or not re.search(r"[^\w\s,'-]|\d", aside):
            return
        for inner in phrases_in(tokens_in(aside, self.words), self.style, self.words):
            if not inner.ratings or inner.cut_from:
                continue
            label, leans = inner.label, only_a_part(inner.label)
            if leans and self.words.key(around.label):
                label = f"{around.label} {label}"
            if self.words.key(label):
                # Aberrant lists each Ability after its Attribute.
                listed = self.words.key(around.label) in self.words.attributes
                listed = listed and self.words.key(label) not in self.words.core
                doubtful = not (leans or listed or self.words.heading(around.label))
                self.entries.append(
                    around._replace(
                        label=label,
                        ratings=tuple(inner.ratings),
                        aside="",
                        lead=phrase.label,
                        doubtful=doubtful,
                    )
                )


def _is_header(fact: Entry, words: Vocabulary) -> bool:
    """`Name | Rating` at the top of a table."""
    value = fact.text
    known = words.key(value) or words.heading(value) or words.is_fact(value)
    return bool(known or only_a_part(value) or rating_alone(value))


def _unslashed(entry: Entry, words: Vocabulary) -> Iterator[Entry]:
    """`Str/Dex/Sta 3/2/4`, or `Willpower (permanent/current) 7/5`."""
    labels, numbers = entry.label.split("/"), entry.ratings[0].numbers
    if len(labels) == 1 and "/" in entry.aside and all(map(only_a_part, entry.aside.split("/"))):
        labels = [f"{entry.label} {part}" for part in entry.aside.split("/")]
    elif len(labels) == 1 and entry.aside.isalpha() and only_a_part(entry.aside):
        entry = entry._replace(label=f"{entry.label} {entry.aside}", aside="")
    if len(numbers) == 1 and len(entry.ratings) == len(labels):
        numbers = tuple(rating.value for rating in entry.ratings)
    one_name = squeezed(entry.label) in words.traits and "/" in entry.label
    if len(labels) == 1 or len(labels) != len(numbers) or one_name:
        yield entry
        return
    for label, number in zip(labels, numbers, strict=True):
        whole = f"{words.key(labels[0])} {label}" if only_a_part(label) else label
        yield entry._replace(label=whole.strip(), ratings=(Rating((number,)),), aside="")
