"""A move: a Discipline's power or a table's own system, as data. `using` has its rule."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from dramatics.attempts.effects import Effect
from dramatics.attempts.pool import Pool, Term
from dramatics.calculator.stats import Stats
from dramatics.inputs.kinds import Choice, Trait
from dramatics.inputs.link import Link
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.question import Question
from dramatics.inputs.words import listed

IN_USE = "power"  # the track of the powers that last
WILLPOWER = "willpower"


class PoolOf(Protocol):
    """A game's pool of these traits. `base` is a difficulty that was looked up."""

    def __call__(
        self, ask: Question, traits: Sequence[Trait], base: Term | None = None, /
    ) -> Pool: ...


class Price(NamedTuple):
    """So many points of a track, which players call `unit`."""

    track: str
    unit: str
    points: int


class Move(NamedTuple):
    """With no `traits` there is no roll. With no difficulty from anywhere, it is the form's."""

    name: str
    traits: Sequence[Trait] = ()
    difficulty: int | None = None
    against: Sequence[Trait] = ()  # each side's difficulty is the sum of these on the other
    resisted_by: Sequence[Trait] = ()
    prices: Sequence[Price] = ()
    mark: str = ""  # what it is kept under on her sheet, if it lasts
    gathers: tuple[Trait, int] | None = (
        None  # over several rolls: so many for each of the target's dots
    )
    affects_target: bool = False  # its result goes on someone else's sheet

    @property
    def cost(self) -> list[Effect]:
        return [Effect(track, "spent", points) for track, _, points in self.prices if points]

    @property
    def cost_in_words(self) -> str:
        return listed([f"{points} {unit}" for _, unit, points in self.prices if points])

    @property
    def roll_in_words(self) -> str:
        if not self.traits:
            return "No roll"
        against = f" against {summed(self.resisted_by)}" if self.resisted_by else ""
        return summed(self.traits) + against

    @property
    def difficulty_in_words(self) -> str:
        return (
            f"the target’s {summed(self.against)}" if self.against else str(self.difficulty or "")
        )

    @property
    def has_target(self) -> bool:
        return bool(self.against or self.resisted_by or self.gathers or self.affects_target)


class Power(NamedTuple):
    """A move as a sheet, a fight or the search box offers it."""

    key: str  # among its game's powers and its table's
    move: Move
    link: Link  # to its calculator
    summary: str
    family: Trait | None = None  # the Discipline that it belongs to
    dots: int = 0  # of that, which it takes
    branch: str = ""  # of the Discipline, such as a path
    rating: Callable[[Stats], int] | None = None  # her dots for it, if not the Discipline's

    @property
    def title(self) -> str:
        return self.move.name

    @property
    def game_id(self) -> str:
        return self.link.path.partition("/")[0]

    @property
    def group(self) -> str:
        """What its dots are counted in."""
        return self.branch or (self.family.label if self.family else "")

    @property
    def keywords(self) -> str:
        return f"{self.family.label} {self.branch}".strip() if self.family else ""

    def reached_by(self, sheet: Stats) -> bool:
        if self.rating:
            return self.rating(sheet) >= self.dots
        return not self.family or sheet.traits.get(self.family.name, 0) >= self.dots

    def __hash__(self) -> int:
        return hash(self.link)


class PowerChoice(Choice):
    """Which of a game's powers is used. A sheet offers only those that its dots reach."""

    def __init__(self, powers: Sequence[Power]) -> None:
        labels = {each.key: f"{each.group} {each.dots}: {each.title}" for each in powers}
        super().__init__("power", "Power", labels)
        self.powers = {each.key: each for each in powers}

    def parse(self, text: str) -> str:
        """Take a power's title too. Of two with one title, the first is meant."""
        try:
            return super().parse(text)
        except ValueError:
            for key, power in self.powers.items():
                if squeezed(text) == squeezed(power.title):
                    return key
            raise

    def offered_by(self, sheets: Sequence[Stats], chosen: str) -> Choice:
        """Give the choice that these people have. It says who lacks the dots for the one chosen."""
        known = {key for key, power in self.powers.items() if any(map(power.reached_by, sheets))}
        options = {k: label for k, label in self.options.items() if k in known or k == chosen}
        power = self.powers[chosen]
        lacking = listed([sheet.name for sheet in sheets if not power.reached_by(sheet)])
        hint = lacking and f"It takes {power.group} {power.dots}, which is beyond {lacking}."
        return self.but(options=options if known else self.options, hint=hint)


def summed(traits: Sequence[Trait]) -> str:
    return " + ".join(trait.label for trait in traits)
