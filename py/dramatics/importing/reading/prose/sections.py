"""Which heading a line of a sheet is under."""

from dramatics.importing.reading.prose.lines import Line
from dramatics.importing.reading.prose.phrases import After, Phrase
from dramatics.importing.reading.vocabulary import MENTIONS, Vocabulary

# These have headings of their own within them: one for each power, or each chapter.
_OUTLAST_SUBHEADINGS = frozenset({"backgrounds", "powers", "experience", "story"})


class Sections:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.block: frozenset[str] = frozenset()  # several, over a table's columns
        self.inline: frozenset[str] = frozenset()  # shares a line with its traits, and ends there
        self.attributes_seen: set[str] = set()

    @property
    def now(self) -> frozenset[str]:
        return self.inline or self.block

    def start_line(self, line: Line, text: str) -> None:
        words = self.words
        phrases = [phrase for phrase in line if phrase.words]
        kinds = [words.heading(phrase.label) for phrase in phrases]
        traits = [p for p in phrases if words.key(p.label) and not words.heading(p.label)]
        only_labels = all(words.heading(p.label) or words.key(p.label) for p in phrases)
        if any(kinds) and only_labels:
            lists_traits = traits and line[0].has_colon and traits[-1] is phrases[-1]
            if not lists_traits and not any(phrase.ratings for phrase in traits):
                self.block, self.inline = frozenset(filter(None, kinds)), frozenset()
        elif text.lstrip().startswith("#") and not traits:
            self.block = frozenset(filter(None, kinds[:1])) or self.block & _OUTLAST_SUBHEADINGS

    def meet(self, phrase: Phrase, following: Phrase | None) -> None:
        """`Backgrounds: Herd 2`."""
        kind = self.words.heading(phrase.label)
        if not kind or not following or phrase.cut_from or kind in self.now:
            return
        opens = phrase.link or phrase.after is After.START
        if opens and (following.ratings or following.asides or kind == "specialties"):
            self.inline = frozenset({kind})

    def meet_trait(self, key: str) -> None:
        """The traits go on, with no heading to say so. But a log of experience repeats them."""
        if self.inline or key not in self.words.core:
            return
        if key not in self.words.attributes:
            self.block -= {"merits"}
        else:
            self.block -= MENTIONS - {"experience"} if key in self.attributes_seen else MENTIONS
            self.attributes_seen.add(key)

    def end_line(self, text: str) -> None:
        if self.inline and not text.rstrip().endswith(","):
            self.block -= MENTIONS if self.inline - MENTIONS else frozenset()
            self.inline = frozenset()
