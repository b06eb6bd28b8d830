"""From a sheet's phrases to its entries: what is a heading, a fact, a trait or a sentence."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from dramatics.importing.reading.ordinals import with_parts_first, without_ordinals
from dramatics.importing.reading.prose.lines import Line, pair_across, share_out
from dramatics.importing.reading.prose.phrases import SENTENCE, After, Phrase, phrases_in
from dramatics.importing.reading.prose.sections import Sections
from dramatics.importing.reading.prose.style import Style
from dramatics.importing.reading.prose.tokens import tokens_in
from dramatics.importing.reading.ratings import rating_alone
from dramatics.importing.reading.sheet import MOST_RATINGS, Item, Rating
from dramatics.importing.reading.vocabulary import MENTIONS, Vocabulary, only_a_part
from dramatics.inputs.numbers import squeezed

_LONGEST_FACT = 200  # characters of a fact's value: a name or a clan comes at its start
_FACT_PHRASES = 12  # and the phrases searched for its end, so that a long line is read in one pass
_LONGEST_TITLE = 4  # words that may run into a label and be a name: `Odile the Elder Strength 3`
_LONGEST_SPECIALTY = 3  # words, where no brackets mark it: `Brawl 4 - Dirty Fighting`
_CELLS = (After.BAR, After.GAP)


def entries_in(lines: Sequence[str], words: Vocabulary) -> tuple[list[Item], list[str]]:
    """The entries in order, and the traits whose ratings could not be told."""
    ordinals = [without_ordinals(line, number, words) for number, line in enumerate(lines)]
    lines = [with_parts_first(line) for line, _ in ordinals]
    tokens = [tokens_in(line, words) for line in lines]
    style = Style(tokens, words)
    phrases = [phrases_in(line, style, words) for line in tokens]
    for line in phrases:
        share_out(line, words)
    reader = _LineReader(words, style)
    reader.unread += [f"{label} (which rating?)" for label in pair_across(phrases, words)]
    for number, line in enumerate(phrases):
        reader.entries += ordinals[number][1]
        reader.read(line, lines[number], number)
    return reader.entries, reader.unread


class _Place(NamedTuple):
    """A phrase on its line."""

    line: Line
    number: int

    @property
    def phrase(self) -> Phrase:
        return self.line[self.number]

    @property
    def before(self) -> Phrase | None:
        return self.line[self.number - 1] if self.number else None

    @property
    def following(self) -> Phrase | None:
        return self.line[self.number + 1] if self.number + 1 < len(self.line) else None


class _Standing(Enum):
    """Whether a label and the figure beside it are a trait and its rating."""

    SURE = auto()
    DOUBTFUL = auto()  # the player is asked
    PROSE = auto()  # no entry is made. If it names a trait, `mentions` lists it as unread


class _LineReader:
    def __init__(self, words: Vocabulary, style: Style) -> None:
        self.words, self.style = words, style
        self.entries: list[Item] = []
        self.unread: list[str] = []
        self.sections = Sections(words)
        self.in_story = False  # the line is more sentences than traits
        self.ends_a_sentence = False  # so its last words are a remark, and no specialty
        self.last_trait = ""  # for a `Permanent` or `Current` to lean on
        self.awaited: Item | None = None  # a fact whose value may be on the next line

    def read(self, line: Line, text: str, number: int) -> None:
        if self.awaited and line and not any(self._is_label(phrase) for phrase in line):
            self.entries.append(self.awaited._replace(text=text.strip(" |")))
        self.awaited = None
        self.sections.start_line(line, text)
        self.in_story = sum(p.is_sentence for p in line) > sum(map(self._is_trait, line))
        self.ends_a_sentence = text.endswith((".", "!", "?"))
        lead = ""
        for place in (_Place(line, each) for each in range(len(line))):
            phrase = place.phrase
            if phrase.after in _CELLS and place.before and place.before.ratings:
                lead = ""
            if phrase.words:
                self._take(place, text, Item("", lead=lead, line=number, column=phrase.start))
            if phrase.has_colon and not phrase.ratings:
                lead = phrase.label
        self.sections.end_line(text)

    def _is_trait(self, phrase: Phrase) -> bool:
        return bool(phrase.ratings and self.words.key(phrase.label))

    def _is_label(self, phrase: Phrase) -> bool:
        label, words = phrase.label, self.words
        known = words.key(label) or words.heading(label) or words.is_fact(label)
        return bool(phrase.ratings or phrase.has_colon or (known and not phrase.cut_from))

    def _take(self, place: _Place, text: str, entry: Item) -> None:
        words, phrase = self.words, place.phrase
        label = self._whole_label(phrase)
        self.sections.meet(phrase, place.following)
        entry = entry._replace(
            label=label, aside=", ".join(phrase.asides), section=self.sections.now
        )
        if phrase.ratings:
            self._rated(place, entry._replace(ratings=tuple(phrase.ratings[:MOST_RATINGS])))
        elif phrase.unusable and words.key(label) and not phrase.cut_from:
            is_bonus = phrase.unusable[0] == "+"
            if not self.sections.now & MENTIONS and not is_bonus:
                self.unread.append(f"{label} {phrase.unusable}")
        elif phrase.has_colon or words.is_fact(label) or words.key(label):
            self._fact(place, text, entry)
        elif phrase.asides and "specialties" in self.sections.now:
            self.entries.append(entry)
        for aside in phrase.asides:
            self._inside(aside, phrase, entry)

    def _whole_label(self, phrase: Phrase) -> str:
        """`Current 4`, after Willpower, is `Willpower Current`."""
        label = phrase.label
        if only_a_part(label) and self.last_trait and phrase.ratings:
            return f"{self.last_trait} {label}"
        if self.words.key(label):
            self.last_trait = " ".join(word for word in label.split() if not only_a_part(word))
        elif phrase.ratings or phrase.has_colon:
            self.last_trait = ""
        return label

    def _fact(self, place: _Place, text: str, entry: Item) -> None:
        phrase, words = place.phrase, self.words
        if phrase.cut_from and not phrase.has_colon:
            return
        # With no colon, only a fact's own label has a value, and a break must part them.
        parted = place.following and place.following.after is not After.WORD
        has_value = phrase.link or (parted and not words.key(entry.label))
        value = self._value(place, text) if has_value else ""
        entry = entry._replace(text=re.split(r"[|\t]", value)[0].strip(' ,;"'))
        if words.is_fact(entry.label) and len(place.line) == 1 and not value:
            self.awaited = entry
        elif phrase.link or not words.is_fact(entry.label) or not _is_header(entry, words):
            self.entries.append(entry)

    def _value(self, place: _Place, text: str) -> str:
        """A fact's value runs to the next label or cell."""
        start = place.phrase.value_from
        rest = place.line[place.number + 1 : place.number + _FACT_PHRASES]
        stops = (
            each.start
            for number, each in enumerate(rest)
            if each.words
            and (
                each.has_colon
                or self._is_trait(each)
                or (number and each.after in _CELLS)
                or (number and each.link is After.LEADER and self.words.is_fact(each.label))
            )
        )
        return text[start : min(next(stops, len(text)), start + _LONGEST_FACT)].strip(' \t|,;"_*=-')

    def _rated(self, place: _Place, entry: Item) -> None:
        words, phrase = self.words, place.phrase
        key = words.key(entry.label)
        by_before = _Standing.SURE
        by_following = self._standing_by_following(place, key)
        if phrase.cut_from and (before := place.before) and not _ends_a_fact(before, phrase):
            if key in words.core or phrase.among_labels:
                by_before = _standing_after_words(place)
            else:  # the end of a longer name: `Kindred Law`
                entry, key = entry._replace(label=f"{before.label} {entry.label}"), ""
                by_following = self._standing_by_following(place, key)
                place = place._replace(number=place.number - 1)
        if _Standing.PROSE in (by_before, by_following):
            return
        entry = entry._replace(
            doubtful=_Standing.DOUBTFUL in (by_before, by_following),
            aside=entry.aside or self._trailing_specialty(place),
        )
        if not key and (before := place.before) and self._qualifies(before, place.phrase):
            key = words.key(before.label)
            in_a_table = before.link is After.LEADER or place.phrase.after is After.BAR
            in_doubt = key in words.attributes and not in_a_table  # `Appearance: Age 30`
            entry = entry._replace(label=before.label, aside=entry.label, doubtful=in_doubt)
        elif not key and (self.in_story or len(entry.label.split()) >= SENTENCE):
            return
        if key and not entry.doubtful:
            self.sections.meet_trait(key)
            entry = entry._replace(section=self.sections.now)
        self.entries += _unslashed(entry, words)

    def _remark(self, place: _Place) -> Phrase | None:
        """Words after a rating that are not the next label."""
        following = place.following
        return following if following and not self._is_label(following) else None

    def _standing_by_following(self, place: _Place, key: str) -> _Standing:
        """A figure that words follow may be counting them: `an old man 3 nights ago`."""
        remark, before = self._remark(place), place.before
        under_story = "story" in self.sections.now
        if remark and remark.after is After.COLON and under_story:  # `Law 3: Say less.`
            return _Standing.PROSE
        if not remark or remark.after is not After.RATING:
            return _Standing.SURE
        if not key:
            return _Standing.PROSE
        if len(remark.words) < _LONGEST_SPECIALTY:
            return _Standing.SURE
        if under_story:
            return _Standing.PROSE
        in_a_list = not before or self._is_trait(before) or self.words.heading(before.label)
        if in_a_list or place.phrase.has_colon:
            return _Standing.SURE
        return _Standing.PROSE if self.in_story else _Standing.DOUBTFUL

    def _trailing_specialty(self, place: _Place) -> str:
        remark = self._remark(place)
        if not remark or remark is not place.line[-1] or self.ends_a_sentence:
            return ""
        most = {After.DASH: _LONGEST_SPECIALTY, After.RATING: _LONGEST_SPECIALTY - 1}
        return remark.label if len(remark.words) <= most.get(remark.after, 0) else ""

    def _qualifies(self, label: Phrase, phrase: Phrase) -> bool:
        """The middle of `Crafts: Pottery 3` or `Strength | Wiry | 4`."""
        key = self.words.key(label.label)
        if not key or label.ratings or label.cut_from or phrase.has_colon:
            return False
        if self.words.heading(phrase.label) or phrase.is_sentence:
            return False
        if phrase.after is After.LEADER:
            return phrase.link is After.LEADER and phrase.start == label.value_from
        if phrase.after is After.BAR:
            return key in self.words.attributes
        return phrase.after in (After.COLON, After.DASH)

    def _inside(self, aside: str, phrase: Phrase, around: Item) -> None:
        """Traits within brackets: `Physical (Strength 3, Wits 2)`, `Willpower 8 (current 6)`."""
        words, outer = self.words, self.words.key(around.label)
        if (self.in_story and not outer) or not re.search(r"[^\w\s,'-]|\d", aside):
            return
        inners = phrases_in(tokens_in(aside, words), self.style, words)
        is_a_block = phrase.after is After.START and sum(map(self._is_trait, inners)) > 1
        for inner in inners:
            leans = only_a_part(inner.label)
            label = f"{around.label} {inner.label}" if leans and outer else inner.label
            if not inner.ratings or inner.cut_from or not (key := words.key(label)):
                continue
            # Aberrant lists each Ability after its Attribute.
            listed = outer in words.attributes and key not in words.core
            # A name and then her traits: `Thug (Strength 3, Brawl 2)`.
            listed = listed or (not outer and is_a_block)
            self.entries.append(
                around._replace(
                    label=label,
                    ratings=tuple(inner.ratings),
                    aside="",
                    lead=phrase.label,
                    doubtful=not (leans or listed or words.heading(around.label)),
                )
            )


def _ends_a_fact(before: Phrase, phrase: Phrase) -> bool:
    """The Brujah of `Clan: Brujah Generation: 10`."""
    return before.after is After.COLON and phrase.has_colon


def _standing_after_words(place: _Place) -> _Standing:
    """Unknown words ran into a trait's name. A short name, like Man, is then just a word."""
    phrase, following = place.phrase, place.following
    wordy = phrase.cut_from > _LONGEST_TITLE or len(phrase.label) <= len("Man")
    starts_a_list = following and following.ratings
    return _Standing.PROSE if wordy and not starts_a_list else _Standing.DOUBTFUL


def _is_header(fact: Item, words: Vocabulary) -> bool:
    """`Name | Rating` at the top of a table."""
    value = fact.text
    known = words.key(value) or words.heading(value) or words.is_fact(value)
    return bool(known or only_a_part(value) or rating_alone(value))


def _unslashed(entry: Item, words: Vocabulary) -> Iterator[Item]:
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
