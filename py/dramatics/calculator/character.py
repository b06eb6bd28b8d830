"""A character sheet. What its traits and tracks mean is its game's business."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from dramatics.attempts.effects import Effect, as_spending
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.game import GAMES, Game, game_of
from dramatics.inputs.common import NAME
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal

if TYPE_CHECKING:
    from dramatics.calculator.tracks import Gauge

LONGEST_SPECIALTY = 80
LARGEST_RATING = 100
# The numbers on a sheet that play can change, each by its group and name.
Counters = dict[str, int]


class Wounds(NamedTuple):
    """Health boxes marked, lightest first."""

    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0

    def plus(self, **more: int) -> Wounds:
        return Wounds(*(max(0, n + more.get(kind, 0)) for kind, n in self._asdict().items()))

    def marks(self, boxes: int) -> list[str]:
        """Each box's mark, worst first, as on paper."""
        marks = [kind for kind, n in self._asdict().items() for _ in range(n)][::-1]
        return [*marks, *[""] * boxes][:boxes]


class Character(NamedTuple):
    id: str
    name: str
    game: str
    traits: Mapping[str, int]  # blood and armor among them
    specialties: Mapping[str, str] = {}
    wounds: Wounds = Wounds()
    willpower_spent: int = 0
    kind: str = ""  # empty for the game's usual kind
    extra_boxes: Mapping[str, int] = {}  # by health level
    lasting: Mapping[str, int] = {}  # boosts, a burden, torpor and the like

    @classmethod
    def read(cls, record: Record) -> Character:
        if record.get("game") not in GAMES:
            raise Refusal("Its game is not one that we know.")
        specialties = typed(record.get("specialties", {}), dict, 300)
        wounds = _numbers(record.get("wounds", {}))
        character = cls(
            typed(record.get("id"), str, 60),
            typed(record.get("name"), str, NAME.longest),
            record["game"],
            _numbers(record.get("traits")),
            {name: typed(text, str, LONGEST_SPECIALTY) for name, text in specialties.items()},
            Wounds().plus(**wounds),
            _number(record.get("willpower_spent", 0)),
            typed(record.get("kind", ""), str, 20),
            _numbers(record.get("extra_boxes", {})),
            _lasting(record.get("lasting", {})),
        )
        if "wounds" in record:
            return character
        return character.rules.upgraded(character.at_level(typed(record.get("health", ""), str)))

    def record(self) -> Record:
        """`health` is there for other programs. It is worked out from the wounds."""
        return self._asdict() | {"wounds": self.wounds._asdict(), "health": self.health}

    @property
    def rules(self) -> Game:
        return game_of(self.game)

    @property
    def health(self) -> str:
        return self.rules.health.level(self)

    def at_level(self, health: str) -> Character:
        """With as many lethal boxes marked as it takes to reach that health level."""
        return self._replace(wounds=Wounds(lethal=self.rules.health.boxes_to(self, health)))

    def ratings(self) -> dict[str, int]:
        """Every trait of the game. An Ability that the sheet lacks is 0."""
        game = self.rules
        ratings = {**game.blank_ratings, **self.traits}
        return {**game.derive(ratings), **ratings}

    def rated(self, name: str, rating: int) -> Character:
        return self._replace(traits={**self.traits, name: rating})

    def under(self, name: str, amount: int) -> Character:
        """With a lasting effect set, or ended by 0."""
        lasting = {**self.lasting, name: int(amount)}
        return self._replace(lasting={key: n for key, n in lasting.items() if n > 0})

    def gauges(self) -> list[Gauge]:
        return [gauge for track in self.rules.tracks for gauge in track.gauges(self)]

    def left(self, track: str) -> int:
        """How much of "Willpower" or "Blood" there is to spend."""
        return self.rules.track(track.lower()).left(self)

    def after(self, effects: Iterable[Effect]) -> Character:
        character = self
        for effect in effects:
            character = self.rules.track(effect.track).after(character, effect)
        return character

    def paying(self, cost: Iterable[tuple[str, int] | Effect]) -> Character:
        """After spending these. A negative amount gives it back."""
        character = self.after(as_spending(cost))
        return character._replace(willpower_spent=max(0, character.willpower_spent))

    def offers(self) -> dict[str, int | str]:
        """Everything that this sheet can put into a calculator, by the input's name."""
        offered: dict[str, int | str] = {NAME.name: self.name, **self.ratings()}
        for track in self.rules.tracks:
            offered |= track.inputs(self)
        return offered

    def fill(
        self, calculator: Calculator, prefix: str = "", texts: Mapping[str, str] | None = None
    ) -> dict[str, str]:
        """This character as a calculator's inputs. `texts` are the inputs that it has already."""
        offered = self.offers()
        if calculator.from_sheet:
            offered |= calculator.from_sheet(self, texts or {})
        return calculator.taking(offered, prefix, texts or {})

    def counters(self) -> Counters:
        groups = {
            "traits": self.ratings(),
            "wounds": self.wounds._asdict(),
            "lasting": self.lasting,
            "spent": {"willpower": self.willpower_spent},
        }
        return {f"{group}.{name}": n for group, each in groups.items() for name, n in each.items()}

    def moved(self, by: Counters) -> Character:
        """With these added to its counters: how a change is undone, whatever has happened since."""
        character, now = self, self.counters()
        for key, amount in by.items():
            group, _, name = key.partition(".")
            total = min(max(0, now.get(key, 0) + amount), LARGEST_RATING)
            if group == "traits":
                character = character.rated(name, total)
            elif group == "wounds":
                character = character._replace(wounds=character.wounds.plus(**{name: amount}))
            elif group == "lasting":
                character = character.under(name, total)
            else:
                character = character._replace(willpower_spent=total)
        for track in self.rules.tracks:
            character = track.within_limits(character)
        return character


def _number(value: object) -> int:
    if not 0 <= (number := typed(value, int)) <= LARGEST_RATING:
        raise Refusal("One of its ratings is not one that we know.")
    return number


def _numbers(values: object) -> dict[str, int]:
    return {typed(name, str, 60): _number(n) for name, n in typed(values, dict, 300).items()}


def _lasting(values: object) -> dict[str, int]:
    """Format 2 could store torpor and death as `true`."""
    return _numbers({name: 1 if n is True else n for name, n in typed(values, dict).items()})


def extra(game: str, name: str, kind: str, traits: str) -> Character:
    """Ready-made, for whoever the Storyteller needs right now. Attributes left out are average."""
    ratings = {trait: int(dots) for trait, dots in map(str.split, traits.split(", "))}
    key = f"extra-{game}-{name.rsplit(maxsplit=1)[-1].lower()}"
    return Character(key, name, game, ratings, kind=kind)
