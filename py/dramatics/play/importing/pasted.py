"""A sheet as text: stat blocks, columns of dots, and whatever a chat program did to them."""

import re
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.numbers import plain, squeezed
from dramatics.calculator.refusal import Refusal
from dramatics.play.importing.findings import READABLE, Findings, Imported
from dramatics.play.importing.ratings import RATING, filled_marks, read_rating
from dramatics.play.importing.tidying import tidied

LONGEST = 100_000
_HEADINGS = (
    r"attributes?|abilities|physical|social|mental|talents?|skills?|knowledges?|disciplines?|"
    r"virtues?|morality|advantages|backgrounds?|mega[- ]attributes|traits|stats"
)
_TITLE = r"(?i)\b(sheet|characters?|vampire|masquerade|aberrant|export\w*|edition|v20|npc)\b"
_SPECIAL = (
    r"mega(?:[ -]?(?:perception|charisma|appearance))?",
    r"(?:temp(?:orary|\.)?|current) willpower",
    r"(?:perm(?:anent|\.)?) willpower",
    r"(?:humanity ?/ ?)?(?:path|road) of [a-z' ]{1,40}?",
    r"humanity ?/ ?(?:path|road)|conscience ?/ ?conviction|self[\s-]?control ?/ ?instincts?",
    r"blood\s?pool|blood|vitae|gen|craft|computers|driving|conviction|instincts?",
)


class _Hit(NamedTuple):
    label: str
    rating: str
    specialty: str
    start: int
    end: int


def _pattern() -> re.Pattern[str]:
    names = {name for game in catalog.games() for name in game.sheet}
    # A name may wrap, but a Mega at the end of a line belongs to the Attribute above it.
    labels = [
        name.replace("mega_", "mega[ -]?").replace("_", r"[\s_-]?")
        for name in sorted(names, key=lambda name: (-len(name), name))
    ]
    aside = r"(?: {0,3}[(\[](?P<%s>[^\W\d][^()\[\]]{0,80})[)\]])?"
    return re.compile(
        rf"(?<![^\W\d])(?P<label>{'|'.join([*_SPECIAL[1:], *labels, _SPECIAL[0]])})"
        rf"{aside % 'before'}[ :=._|-]{{0,40}}+(?:\n ?(?=\d{{1,2}} ?(?:[,;(]|$)))?"
        rf"(?:[(\[]?(?P<rating>{RATING})[)\]]?{aside % 'after'}|(?<![a-z])|(?![a-z]))",
        re.IGNORECASE | re.MULTILINE,
    )


def _game(hits: list[_Hit], text: str) -> str:
    labels = {squeezed(hit.label) for hit in hits}
    if any(label.startswith("mega") for label in labels) or re.search(r"(?i)quantum\W+\d", text):
        return "nova"
    rated = {squeezed(hit.label) for hit in hits if hit.rating}
    if not rated & {"resolve", "composure"}:
        return "vampire"
    if "charisma" in rated:
        raise Refusal(
            "With Charisma beside Composure or Resolve, that looks like a 5th edition (V5) "
            f"character, whose dice are different. {READABLE}"
        )
    return "nova"


def read_pasted(raw: str) -> Imported:
    if len(raw) > LONGEST:
        raise Refusal(f"That is too long for a text sheet: the limit is {LONGEST:,} characters.")
    if "\0" in raw:
        raise Refusal(f"That is not a text file. {READABLE}")
    sheet = _Sheet(tidied(raw))
    for hit in sheet.hits:
        sheet.take(hit)
    return sheet.finish()


class _Sheet:
    def __init__(self, text: str) -> None:
        text, self.generations = _ordinal_generations(text)
        self.text = text
        self.hits = [
            _Hit(m["label"], m["rating"] or "", m["before"] or m["after"] or "", *m.span())
            for m in _pattern().finditer(text)
        ]
        self.hits = [h for h in self.hits if h.rating or squeezed(h.label) == "mega"][:2000]
        self.found = Findings(_game(self.hits, text))
        self.filled = filled_marks([hit.rating for hit in self.hits])
        # "Drive -1" is a penalty, unless the whole sheet is written that way.
        signed = {h for h in self.hits if re.search(r"[ :]-\d", text[h.start : h.end])}
        self.penalties = signed if 2 * len(signed) <= len(self.hits) else set()
        self.taken: list[_Hit] = []
        self.paths: list[tuple[_Hit, int]] = []
        self.generation_dots: int | None = None
        for generation in self.generations:
            self.found.rate("Generation", generation)

    def _line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def _before(self, hit: _Hit) -> str:
        return self.text[max(self._line_start(hit.start), hit.start - 200) : hit.start].lower()

    def take(self, hit: _Hit) -> None:
        if self._ends_a_longer_name(hit) or hit in self.penalties:
            return
        self.taken.append(hit)
        if not hit.rating:
            return
        word, found = squeezed(hit.label), self.found
        rating, out_of = read_rating(hit.rating, self.filled)
        if word == "mega":
            found.rate(f"Mega-{self._attribute_above(hit)}", rating)
        elif word.startswith(("temp", "current")):
            found.willpower_left = rating
        elif word.endswith("willpower"):
            self._willpower(rating, out_of, hit.specialty)
        elif re.match("(humanity)?(path|road)of", word):
            self.paths.append((hit, rating))
        elif word == "generation" and (
            not hit.rating[0].isdigit() or "backgr" in self._before(hit)
        ):
            self.generation_dots = rating
        else:
            found.rate(plain(hit.label.partition("/")[0]), rating, hit.specialty)

    def _ends_a_longer_name(self, hit: _Hit) -> bool:
        """Kindred Law is not Law. But a name or a clan may come just before a trait."""
        word = re.search(r"([a-z]+)[ -]$", self._before(hit))
        if not word or re.fullmatch(_HEADINGS, word[1]) or self.found.trait(word[1]) is not None:
            return bool(word and word[1] == "computer")
        if self.taken and self.taken[-1].end >= hit.start - 1:
            return False
        trait, groups = self.found.trait(hit.label), self.found.game.traits
        core = trait in (*groups["Attributes"], *groups["Advantages"])
        return trait is not None and not core and ":" not in self.text[hit.start : hit.end]

    def _willpower(self, rating: int, out_of: int | None, aside: str) -> None:
        if left := re.fullmatch(r"(?i)(?:current|temp)\D*(\d\d?)", aside):
            self.found.willpower_left = int(left[1])
        elif aside:
            self.found.unread.append(f"Willpower ({aside})")
        if out_of == 10 and rating != 10:
            self.found.notes.append(f"Willpower {rating}/10 is read as a rating of {rating}.")
        elif out_of is not None:
            self.found.willpower_left, rating = sorted((rating, out_of))
        self.found.rate("Willpower", rating)

    def _attribute_above(self, mega: _Hit) -> str:
        """The Attribute that a bare Mega belongs to: in its column, or just before it."""
        start = self._line_start(mega.start)
        above = self._line_start(max(0, start - 1))
        names = {trait.name for trait in self.found.game.traits["Attributes"]}
        names |= {"perception", "charisma", "appearance"}
        near = [hit for hit in self.taken[-40:] if squeezed(hit.label) in names]
        if near and near[-1].start >= start:
            return near[-1].label
        over = [hit for hit in near if hit.start >= above]
        line = self.text[start:].partition("\n")[0]
        if len(re.findall("(?i)mega", line)) == len(over):  # holds even if the spacing is lost
            return over[len(re.findall("(?i)mega", line[: mega.start - start]))].label
        distance = {abs(hit.start - above - (mega.start - start)): hit.label for hit in over}
        return distance[min(distance)] if distance and min(distance) <= 8 else "(which Attribute?)"

    def finish(self) -> Imported:
        found = self.found
        for hit, rating in reversed(self.paths):  # morality comes after any blood magic
            magic = re.search("thaumaturg|necroman|disciplin", self._before(hit))
            if magic or "humanity" in found.traits or not found.trait("humanity"):
                found.unread.append(f"{hit.label} {rating}")
            else:
                found.rate("Humanity", rating)
                found.notes.append(f"{plain(hit.label)} serves as Humanity.")
        if self.generation_dots is not None and "generation" not in found.traits:
            found.rate("Generation", 13 - self.generation_dots)
            found.notes.append("Generation is worked out from the Background’s dots.")
        self._leftovers()
        return found.imported()

    def _leftovers(self) -> None:
        ends = [0, *(hit.end for hit in self.taken)]
        starts = [*(hit.start for hit in self.taken), len(self.text)]
        gaps = [self.text[end:start] for end, start in zip(ends, starts, strict=True)]
        named, first = "", ""
        for number, gap in enumerate(gaps):
            for piece in re.split(r"\n|(?<!:) {2,}|[|;]|,(?= *$)|(?<=\d),", gap):
                piece = re.sub(rf"(?i)^(?:\W*(?:{_HEADINGS})\b)+(?= *(?::|\W*$))", "", piece)  # noqa: PLW2901
                if not (words := piece.strip(" ,.:=-_*/[]#")) or not squeezed(words):
                    continue
                if self.found.wound(words):
                    continue
                name = re.fullmatch(
                    r"(?i)(?:character )?(?:name|character) *[:=] *(.+?)( \w+:.*)?", words
                )
                if name and not named:
                    named = name[1]
                    self.found.unread += [name[2].strip()] if name[2] else []
                    continue
                if number == 0 and not first and ":" not in words and not re.search(_TITLE, words):
                    first = words
                self.found.unread.append(words)
        self.found.name = named or first
        if first and not named:
            self.found.unread.remove(first)


def _ordinal_generations(text: str) -> tuple[str, list[int]]:
    """Take out each "10th generation", leaving the columns in place."""
    pattern = r"(?i)\b(\d\d?) ?th[ -]gen(?:eration)?\b(?! ?:)"
    found = [int(number) for number in re.findall(pattern, text)]
    return re.sub(pattern, lambda match: " " * len(match[0]), text), found
