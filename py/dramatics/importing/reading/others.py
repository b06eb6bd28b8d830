"""Ratings that a game does not list, such as a Background or a nova's power: kept by name."""

from string import capwords

from dramatics.calculator.game import Game
from dramatics.calculator.stats import LONGEST_LABEL, MOST_OTHERS, other_trait
from dramatics.importing.reading.sheet import Item
from dramatics.importing.reading.vocabulary import MENTIONS, Vocabulary
from dramatics.inputs.numbers import squeezed

# A Merit's points are a rating of its own. Under the other headings a figure is only a mention.
_NOT_RATINGS = MENTIONS - {"merits"}
_A_SHORT_FORM = 3  # letters: Res may be Resources or Resolve
_SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to"}


def as_a_title(label: str) -> str:
    """Give a name its capitals, if it is all in one case."""
    if not (label.isupper() or label.islower()):
        return label
    words = capwords(label).split()
    inner = (word.lower() if word.lower() in _SMALL_WORDS else word for word in words[1:-1])
    return " ".join([*words[:1], *inner, *words[1:][-1:]])


class Others:
    def __init__(self, game: Game, words: Vocabulary) -> None:
        self.words = words
        fields = (*game.details, *game.condition)
        own = (*game.sheet, *(each.name for each in fields), *(each.name for each in game.tracks))
        self._the_games = {squeezed(name) for name in own}
        self._by_name: dict[str, tuple[str, Item]] = {}

    @property
    def entries(self) -> dict[str, Item]:
        return dict(self._by_name.values())

    @property
    def kept(self) -> dict[str, int]:
        return {label: entry.value for label, entry in self._by_name.values()}

    def keep(self, entry: Item) -> bool:
        """False if it is not plainly one rating of one thing that is not the game's own."""
        label = as_a_title(" ".join(entry.label.split()))
        figures = {n for rating in entry.ratings if rating.form != "boxes" for n in rating.numbers}
        if (
            entry.section & _NOT_RATINGS
            or figures - {entry.value, 0, 5, 10}  # 3/5 is three dots of five
            or squeezed(self.words.key(label) or label) in self._the_games
            or (len(label) <= _A_SHORT_FORM and not self.words.key(label))
            or len(label) > LONGEST_LABEL
            or not label.isprintable()
            or len(self._by_name) >= MOST_OTHERS
        ):
            return False
        _, first = self._by_name.setdefault(other_trait(label).name, (label, entry))
        return first.value == entry.value
