"""Making one game's character of a sheet's entries, and saying what is in doubt."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple, Self
from unicodedata import normalize

from dramatics.calculator.character import LONGEST_SPECIALTY, Character, Slot, Wounds
from dramatics.calculator.combat.arms import arms_of
from dramatics.calculator.game import Game
from dramatics.calculator.stats import LONGEST_FACT, LONGEST_LABEL, MOST_EXPERIENCE, MOST_OTHERS
from dramatics.importing.reading.mentions import keys_named, passed_over
from dramatics.importing.reading.others import Others, as_a_title
from dramatics.importing.reading.passages import (
    EITHER,
    FLAWS,
    MERITS,
    experience_in,
    listed_in,
    notes_in,
)
from dramatics.importing.reading.sheet import Item, Transcript
from dramatics.importing.reading.vocabulary import (
    MENTIONS,
    NOT_TRAITS,
    RANKS,
    Vocabulary,
    only_a_part,
    words_in,
)
from dramatics.importing.reading.weapons import weapons_in
from dramatics.inputs.common import NAME, WILLPOWER_LEFT
from dramatics.inputs.kinds import Count
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.words import listed

UNNAMED = "Unnamed"
MOST_UNREAD = 100
LEFT_OUT = ""
_WORDS_IN_A_SPECIALTY = 5  # any more are a remark


class Doubt(str):
    """A note that offers answers. The character has the first until the player picks another."""

    about: str  # the name of a trait, or of another of the sheet's controls
    answers: Mapping[str, str]  # value: label

    @classmethod
    def of(cls, text: str, about: str, answers: Mapping[str, str]) -> Self:
        question = cls(text)
        question.about, question.answers = about, answers
        return question


class Imported(NamedTuple):
    character: Character
    unread: list[str]
    notes: list[str]  # on how it was read
    writing: str = ""  # the sheet's own notes on her

    @property
    def questions(self) -> list[Doubt]:
        return [note for note in self.notes if isinstance(note, Doubt)]


def is_sure(entry: Item) -> bool:
    return not entry.doubtful and not entry.section & MENTIONS


def surest(entries: Sequence[Item]) -> list[Item]:
    sure = [entry for entry in entries if is_sure(entry)]
    return sure or [entry for entry in entries if not entry.doubtful] or list(entries)


class Findings:
    """A game takes out the entries that need its own rules, and `imported` settles the rest."""

    def __init__(self, game: Game, words: Vocabulary, transcript: Transcript) -> None:
        self.game, self.words, self.transcript = game, words, transcript
        self.traits: dict[str, int] = {}
        self.specialties: dict[str, str] = {}
        self.kind = ""
        self.wounds = Wounds(0, 0, 0)
        self.extra_boxes: dict[str, int] = {}
        self.spent = 0
        self.lasting: dict[str, int] = {}
        self.others = Others(game, words)
        self.unread = list(transcript.unread)
        self.notes: list[str] = list(transcript.notes)
        self.facts: dict[str, str] = {}
        self.rated: dict[str, list[Item]] = {}  # by key; "" for labels that mean nothing here
        for entry in self._ungrouped(transcript.entries):
            if entry.ratings:
                self.add(words.key(entry.label), entry)
            elif entry.text and not entry.doubtful:
                self.facts.setdefault(squeezed(entry.label), entry.text)

    def _ungrouped(self, entries: Iterable[Item]) -> Iterator[Item]:
        for entry in entries:
            members = self.words.members(entry)
            if len(members) > 1:
                labels = listed([member.label for member in members])
                self.notes.append(f"{entry.label} is read as {labels}, in that order.")
            yield from members

    def add(self, key: str, entry: Item) -> None:
        self.rated.setdefault(key, []).append(entry)

    def take(self, key: str) -> list[Item]:
        return self.rated.pop(key, [])

    def part(self, entries: Iterable[Item], *parts: str) -> list[Item]:
        meanings = ((entry, self.words.meaning(entry.label)) for entry in entries)
        return [entry for entry, meaning in meanings if (meaning.part if meaning else "") in parts]

    def rate(self, trait: Count, rating: int) -> bool:
        if trait.limits[0] <= rating <= trait.limits[1]:
            self.traits[trait.name] = rating
            return True
        self.unread.append(f"{trait.label} {rating} (it takes {trait.accepts})")
        return False

    def ask(self, trait: Count, why: str, ratings: Iterable[int | None]) -> None:
        """Take the first of these and offer the others. None leaves the trait out."""
        least, most = trait.limits
        fitting = [r for r in dict.fromkeys(ratings) if r is None or least <= r <= most][:6]
        if fitting and fitting[0] is not None:
            self.traits[trait.name] = fitting[0]
        if len(fitting) > 1:
            answers = {
                LEFT_OUT if r is None else str(r): "Leave it out" if r is None else str(r)
                for r in fitting
            }
            self.notes.append(Doubt.of(f"{why} What is {trait.label}?", trait.name, answers))

    def ask_if_unrated(self, trait: Count, entries: Sequence[Item]) -> bool:
        """Ask about `n/a`, a dash or an X for a trait that everyone has. It need not mean 0."""
        forms = {rating.form for entry in entries for rating in entry.ratings}
        everyones = trait.name in self.words.core or trait in self.game.traits["Attributes"]
        if forms != {"none"} or not everyones:
            return False
        self.ask(trait, f"The sheet gives {trait.label} no rating.", [trait.default, 0])
        return True

    def settle(self, trait: Count, entries: Sequence[Item]) -> None:
        """One rating from all that the sheet says of a trait."""
        entries = surest(self.part(entries, "", "permanent") or self.part(entries, "current"))
        # An unused alternative is 0: Conviction, beside Conscience.
        used = {squeezed(entry.label) for entry in entries if entry.value}
        entries = [e for e in entries if e.value or not used or squeezed(e.label) in used]
        if not entries:
            return
        if self.ask_if_unrated(trait, entries):
            return
        first, core = entries[0], trait.name in self.words.core
        figures = list(dict.fromkeys(n for entry in entries for n in _readings(entry)))
        if figures == [0] and self.transcript.exported and trait.name not in self.words.attributes:
            return
        if len(entries) > 1 and figures == list(range(1, len(entries) + 1)) and not core:
            self.rate(trait, figures[-1])  # a list of its powers, level by level
        elif not any(trait.limits[0] <= figure <= trait.limits[1] for figure in figures):
            self.rate(trait, figures[0])
        elif len(figures) > 1:
            self.ask(trait, f"The sheet has {listed([*map(str, figures[:6])])}.", figures)
        elif first.doubtful:
            self.ask(trait, f"“{first.written}” is part of a longer line.", [*figures, None])
        elif not is_sure(first) and not core:
            why = f"“{first.written}” is not among the traits."
            pool = first.section & {"combat", "merits"}
            self.ask(trait, why, [None, *figures] if pool else [*figures, None])
        else:
            self.rate(trait, figures[0])
        if self._takes_specialty(trait.name):
            for entry in entries:
                self._specialise(trait.name, entry.aside)

    def settle_with_points(self, trait: Count) -> None:
        """A trait whose points are spent in play, written `7`, `4/7` or `7 (current 4)`."""
        entries = surest(self.take(trait.name))
        if self.ask_if_unrated(trait, entries):
            return
        self.tell_of_other_figures(entries)
        plain, top = self.part(entries, ""), self.part(entries, "permanent")
        left = [entry.value for entry in self.part(entries, "current")]
        most = [entry.value for entry in self.part(entries, "most")]
        first = [*top, *plain, *self.part(entries, "current", "most"), None][0]
        if not first:
            return
        figures = [n for r in first.ratings if r.form != "boxes" for n in r.numbers] or [
            first.value
        ]
        if not top and len(figures) == 1 and most:
            figures += most[:1]
        elif top and plain:
            left.append(plain[0].value)
        low, high = min(figures), max(figures)
        full = trait.limits[1]
        if first.ratings[-1].form == "change" or (len(plain) > 1 and not top and low == high):
            self.settle(trait, plain or top)
        elif high == full and 0 < low < full and (left or figures[0] == full):
            self.rate(trait, figures[0] if plain or top else high)
            left.append(low)
        elif high == full and 0 < low < full:
            self.ask(trait, f"The sheet has {low}/{full}.", [low, full])
        elif first.doubtful:
            self.settle(trait, [first])
        elif high or not self.transcript.exported:
            self.rate(trait, high)
            left.append(low)
        rating = self.traits.get(trait.name, 0)
        spent = [entry.value for entry in self.part(entries, "spent")]
        self.spent = min(rating, spent[0]) if spent else max(0, rating - [*left, rating][0])
        self.ask_of_boxes(trait, sum(r.value for r in first.ratings[1:2] if r.form == "boxes"))

    def tell_of_other_figures(self, entries: Sequence[Item]) -> None:
        """The 3 of `Willpower 8 (down 3)`, which may be points and was not understood."""
        understood = {number for entry in entries for r in entry.ratings for number in r.numbers}
        for entry in entries:
            if {*map(int, re.findall(r"\d{1,3}", entry.aside))} - understood:
                self.unread.append(f"“{entry.aside}”, beside {entry.written}")

    def ask_of_boxes(self, trait: Count, ticked: int) -> None:
        rating = self.traits.get(trait.name, 0)
        if 0 < ticked < rating and 2 * ticked != rating:
            why = f"{ticked} of {trait.label}’s boxes are ticked. How many points are left?"
            answers = {str(left): str(left) for left in (ticked, rating - ticked)}
            self.notes.append(Doubt.of(why, WILLPOWER_LEFT.name, answers))
        if 0 < ticked < rating:
            self.spent = rating - ticked

    def _takes_specialty(self, name: str) -> bool:
        groups = (self.game.traits[heading] for heading in ("Attributes", *self.game.abilities))
        return any(trait.name == name for group in groups for trait in group)

    def _specialise(self, name: str, text: str) -> None:
        text = re.sub(r"(?i)^spec\w*\.? ?[:-]? *(?<=[ :-])", "", text.strip())
        bookkeeping = only_a_part(text) or text.lower() in RANKS or re.search(r"\d", text)
        is_remark = any(len(part.split()) > _WORDS_IN_A_SPECIALTY for part in text.split(","))
        if text[:1].isalpha() and not (bookkeeping or is_remark) and name not in self.specialties:
            self.specialties[name] = tidy(text, LONGEST_SPECIALTY)

    def _listed_specialties(self) -> None:
        """`Brawl (Elbows)`, `Brawl: Elbows` or `Elbows (Brawl)`, under their own heading."""
        for entry in self.transcript.entries:
            if "specialties" in entry.section:
                other = entry.aside or entry.text.partition(",")[0]
                for label, text in ((entry.label, other), (other, entry.label)):
                    if self._takes_specialty(name := self.words.key(label)):
                        self._specialise(name, text)
                        break

    def _leftovers(self) -> None:
        """What looked like a trait. It may be one misspelt, or one that the game does not list."""
        entries = sorted((e for each in self.rated.values() for e in each), key=lambda e: e.line)
        missing = {
            squeezed(name): trait
            for name, trait in self.game.sheet.items()
            if name not in self.traits
        }
        for entry in filter(self._looks_like_a_trait, entries):
            word = squeezed(entry.label)
            worth_trying = len(word) > 5 and len(self.unread) < MOST_UNREAD and is_sure(entry)
            if worth_trying and not self.words.key(entry.label):
                alike = [name for name in missing if name[0] == word[0] and name not in word[:-2]]
                if near := get_close_matches(word, alike, 1, 0.86):
                    why = f"The sheet has “{entry.written}”."
                    self.ask(missing.pop(near[0]), why, [entry.value, None])
                    continue
            if not self.others.keep(entry):
                self.unread.append(entry.written)

    def _passed_over(self, traits: Mapping[str, Count]) -> None:
        asked = {note.about for note in self.notes if isinstance(note, Doubt)}
        entries = self.transcript.entries
        lacked = {self.words.key(e.label) for e in entries if e.ratings and not e.value}
        said = keys_named([*self.unread, *self.others.kept, self.transcript.name], self.words)
        told = {*self.traits, *asked, *lacked, *said}
        labels = {name: trait.label for name, trait in traits.items()}
        self.unread += passed_over(self.transcript.source, labels, told, self.words)

    def _looks_like_a_trait(self, entry: Item) -> bool:
        label = entry.label
        if not self.words.key(label):
            spoken = words_in(label)
            known = self.words.heading(label) or self.words.is_fact(label) or only_a_part(label)
            if known or len(label) < 3 or {*spoken} & NOT_TRAITS or "+" in label:
                return False
        in_story = entry.section & {"story", "experience", "combat"} and entry.column > 0
        rating = entry.ratings[0]
        return (
            0 < rating.value <= 10 and rating.form != "ordinal" and not (in_story or entry.doubtful)
        )

    def settle_all(self) -> None:
        for name, trait in self.game.sheet.items():
            if name in self.rated:
                self.settle(trait, self.take(name))

    def _armed(self, character: Character) -> Character:
        arms, lines = arms_of(self.game), (*self.transcript.gear, *self.transcript.source)
        weapons, notes, unread = weapons_in(lines, self.words, arms.names)
        self.notes += notes
        self.unread += unread
        return character._replace(weapons=tuple(weapons), in_hand="".join(weapons[:1]))

    def _with_merits(self, character: Character) -> Character:
        """Take each listed Merit or Flaw, in place of the other trait that its points made."""
        labels = {squeezed(label): label for label in character.others}
        merits = listed_in(self.transcript.passages, MERITS, FLAWS, EITHER)
        for name, points, sign, aside in islice(merits, MOST_OTHERS):
            label = labels.get(squeezed(name)) or as_a_title(tidy(name, LONGEST_LABEL))
            home = self.game.persona.home_of(label) or Slot("merits", label)
            if home.field != "merits" or self.words.key(label) in self.game.sheet:
                continue
            if points and not (sign or home.points):
                self.notes.append(f"{label} is taken as a Merit. It may be a Flaw.")
            is_flaw = min(sign, home.points) < 0
            size = points or character.others.get(label) or abs(home.points)
            if label in character.others:
                character = character.without_labelled(label)
            character = character.with_merit(
                label, -size if is_flaw else size, tidy(aside, LONGEST_FACT)
            )
        return character

    def _experienced(self, character: Character) -> Character:
        figures = experience_in(self.transcript.passages)
        earned, spent = figures.get("earned", 0), figures.get("spent", 0)
        unspent = figures.get("unspent", figures.get("", max(0, earned - spent)))
        if earned and figures.keys() <= {"earned", ""}:
            self.notes.append(f"Experience is taken as {unspent} unspent, of {earned} earned.")
        spent = spent or max(0, earned - unspent)
        if max(unspent, spent) > MOST_EXPERIENCE:
            self.unread.append(f"Experience (a sheet holds at most {MOST_EXPERIENCE:,})")
            return character
        return character._replace(experience=unspent, experience_spent=spent)

    def imported(self, usual: Iterable[Count], others: Iterable[Count] = ()) -> Imported:
        """`usual` traits are on every sheet. `others` change in play, and are in no group."""
        every = {**self.game.sheet, **{trait.name: trait for trait in others}}
        self._listed_specialties()
        if self.traits:
            self._leftovers()
            self._passed_over(every)
        if missing := [f"{t.label} {t.default}" for t in usual if t.name not in self.traits]:
            self.notes.append(f"Not on the sheet, so taken as usual: {listed(missing)}.")
        character = Character(
            id="",
            name=tidy(self.transcript.name, NAME.longest) or UNNAMED,
            game=self.game.id,
            traits={name: self.traits[name] for name in every if name in self.traits},
            specialties=self.specialties,
            wounds=self.wounds,
            willpower_spent=self.spent,
            kind=self.kind,
            extra_boxes=self.extra_boxes,
            lasting=self.lasting,
            others=self.others.kept,
        )
        character = self._experienced(self._with_merits(self._armed(character)).sorted_out())
        distinct = list(dict.fromkeys(self.unread))
        unread = [tidy(text, 120) for text in distinct[:MOST_UNREAD]]
        if len(distinct) > MOST_UNREAD:
            unread.append(f"and {len(distinct) - MOST_UNREAD:,} more")
        notes = list(dict.fromkeys(self.notes))[:MOST_UNREAD]
        writing = notes_in(self.transcript.passages).encode(errors="replace").decode()
        return Imported(character, unread, notes, writing)


def _readings(entry: Item) -> list[int]:
    """What one entry may mean, the likeliest first."""
    first, *others = entry.ratings
    others = [rating for rating in others if rating.form not in ("boxes", "none")]
    # 3/5 is three dots of five, but 3/4 may be two ratings.
    figures = [first.value, *(number for number in first.numbers[1:] if number not in (5, 10))]
    # `3 (+1 freebie)`: the dot may be one of the three, or a fourth.
    if bought := re.match(
        r"(?i)\+ ?(\d) ?(?:from |with )?(?:freebie|fb|fp|bp|xp|exp)", entry.aside
    ):
        figures.append(first.value + int(bought[1]))
    if others and first.form != "number" and first.value == 0:
        return [others[0].value]
    printed = first.form == "dots" and first.value in (5, 9, 10)
    if others and (printed or others[-1].form == "change"):
        return [others[-1].value, *figures]
    return [*figures, *(rating.value for rating in others if rating.value)]


def tidy(text: str, longest: int) -> str:
    text = normalize("NFC", text[: 4 * longest].encode(errors="replace").decode())
    return " ".join(text.split())[:longest].strip()
