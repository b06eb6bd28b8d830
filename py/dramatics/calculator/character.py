"""A character, the tracks that change in play, and the game that gives both their meaning.

Each is defined by the other two, so they share a module. Her fields are in `stats`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar, cast

from dramatics.attempts.effects import Effect
from dramatics.attempts.pool import Pool
from dramatics.calculator.answer import Caution, Lead
from dramatics.calculator.by_sheet import BySheet
from dramatics.calculator.calculator import Calculator, Reading
from dramatics.calculator.gauges import Gauge, Rest
from dramatics.calculator.merits import MERITS, Merit, Merits
from dramatics.calculator.moves import Move, PoolOf, Power
from dramatics.calculator.states import SheetState
from dramatics.calculator.stats import (
    GAMES,
    LARGEST_RATING,
    LONGEST_LABEL,
    LONGEST_SPECIALTY,
    OTHERS,
    GameId,
    Stats,
    Wounds,
    other_trait,
)
from dramatics.inputs.codec import decode, encode
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Count, Trait
from dramatics.inputs.question import Question
from dramatics.inputs.records import Record

__all__ = [
    "GAMES",
    "LONGEST_SPECIALTY",
    "Character",
    "Counters",
    "Game",
    "Health",
    "Persona",
    "Rated",
    "Slot",
    "Track",
    "Wounds",
    "extra",
    "game_of",
]

# The numbers on a sheet that play can change, each by its group and name.
Counters = dict[str, int]
Field = TypeVar("Field", bound=AnyInput)
T = TypeVar("T")


def _without(items: Mapping[str, T], key: str) -> dict[str, T]:
    return {name: item for name, item in items.items() if name != key}


class Character(Stats):
    __slots__ = ()

    @classmethod
    def read(cls, record: Record) -> Character:
        decode(GameId, record.get("game"))  # first, as another game's sheet has other fields
        character = decode(cls, record).sorted_out()
        if "wounds" in record:
            return character
        return character.rules.upgraded(character.at_level(decode(str, record.get("health", ""))))

    def record(self) -> Record:
        """`health` is there for other programs. It is worked out from the wounds."""
        return encode(self) | {"health": self.health}

    def written_on(self, record: Record) -> Record:
        """Give a stored record with this sheet in place of the one that it had."""
        sheet = self.record()
        kept = {name: record[name] for name in record if name in sheet or name not in self._fields}
        return kept | sheet

    @property
    def rules(self) -> Game:
        return game_of(self.game)

    @property
    def health(self) -> str:
        return self.rules.health.level(self)

    @property
    def down(self) -> str:
        """Why she cannot act, to follow her name: "is in torpor". Empty if she can."""
        return _down(self)

    def at_level(self, health: str) -> Character:
        """With as many lethal boxes marked as it takes to reach that health level."""
        return self._replace(wounds=Wounds(lethal=self.rules.health.boxes_to(self, health)))

    def ratings(self) -> dict[str, int]:
        """Every trait of the game. An Ability that the sheet lacks is 0."""
        game = self.rules
        ratings = {**game.blank_ratings, **self.traits}
        return {**game.derive(ratings), **ratings}

    def _merit_label(self, key: str) -> str:
        return self.labels.get(key) or self.rules.merits.on_a_sheet(key).name

    def _merit_labelled(self, label: str) -> str:
        return next((key for key in self.merits if self._merit_label(key) == label), "")

    def merit_names(self) -> dict[str, str]:
        """Give her Merits and Flaws as she calls them, by what her sheet keeps."""
        asides = {key: f" ({aside})" for key, aside in self.about.items()}
        return {key: self._merit_label(key) + asides.get(key, "") for key in self.merits}

    def with_merit(self, label: str, points: int, aside: str = "") -> Character:
        """Give her with a Merit or Flaw. One from the chart keeps her own spelling of it."""
        key, home = self._merit_labelled(label), self.rules.persona.home_of(label)
        if key and aside and aside != self.about.get(key, aside):  # a second Phobia
            key, aside = f"{label} ({aside})"[:LONGEST_LABEL], ""
        elif not key:
            is_free = home and home.field == "merits" and home.key not in self.merits
            key = home.key if home and is_free else label
        is_respelled = key in self.rules.merits.chart and self._merit_label(key) != label
        return self._replace(
            merits={**self.merits, key: points},
            labels={**self.labels, key: label} if is_respelled else self.labels,
            about={**self.about, key: aside} if aside else self.about,
        )

    def without_merit(self, key: str) -> Character:
        merits, labels = _without(self.merits, key), _without(self.labels, key)
        return self._replace(merits=merits, labels=labels, about=_without(self.about, key))

    def labelled(self) -> dict[str, int]:
        """Give the ratings that she has by label, each of which is rolled as an `other_trait`."""
        merits = {self._merit_label(key): abs(n) for key, n in self.merits.items() if n}
        return {**self.backgrounds, **self.paths, **merits, **self.others}

    def with_labelled(self, label: str, dots: int) -> Character:
        """Give her with one of those set, wherever she keeps it or it belongs."""
        if label in self.backgrounds:
            return self._replace(backgrounds={**self.backgrounds, label: dots})
        if label in self.paths:
            return self._replace(paths={**self.paths, label: dots})
        key = "" if label in self.others else self._merit_labelled(label)
        if key and dots:
            return self.with_merit(label, -dots if self.merits[key] < 0 else dots)
        character = self.without_merit(key) if key else self
        return character._replace(others={**self.others, label: dots}).sorted_out()

    def without_labelled(self, label: str) -> Character:
        if label in self.others:
            return self._replace(others=_without(self.others, label))
        return self.without_merit(self._merit_labelled(label))._replace(
            backgrounds=_without(self.backgrounds, label), paths=_without(self.paths, label)
        )

    def sorted_out(self) -> Character:
        """Move each of `others` that has a place of its own. Format 3 kept them all there."""
        character = self
        for label, dots in self.others.items():
            if not (home := self.rules.persona.home_of(label)):
                continue
            rest = character._replace(others=_without(character.others, label))
            if home.field == "backgrounds":
                character = rest._replace(backgrounds={**rest.backgrounds, label: dots})
            elif home.field == "paths":
                character = rest._replace(paths={**rest.paths, label: dots})
            elif dots:
                character = rest.with_merit(label, -dots if home.points < 0 else dots)
            else:  # with no points, she does not have it
                character = character.without_merit(character._merit_labelled(label))
        return character

    def called(self, trait: Field) -> Field:
        """Give a trait under her own name for it, such as her Path's."""
        return trait.but(label=self.labels[trait.name]) if trait.name in self.labels else trait

    def rated(self, name: str, rating: int) -> Character:
        return self._replace(traits={**self.traits, name: rating})

    def under(self, name: str, amount: int) -> Character:
        """With a lasting effect set, or ended by 0."""
        lasting = {**self.lasting, name: int(amount)}
        return self._replace(lasting={key: n for key, n in lasting.items() if n > 0})

    def states(self) -> list[SheetState]:
        return [*_states(self)]

    def fresh(self) -> Character:
        """Give her as a pattern for copies: unhurt, in no state, and with all her Willpower."""
        return self._replace(wounds=Wounds(), willpower_spent=0, lasting={})

    def gauges(self) -> list[Gauge]:
        return [*_gauges(self)]

    def left(self, track: str) -> int:
        """How much of "Willpower" or "Blood" there is to spend."""
        return self.rules.track(track.lower()).left(self)

    def after(self, effects: Iterable[Effect]) -> Character:
        character = self
        for effect in effects:
            character = self.rules.track(effect.track).after(character, effect)
        return character

    def her_merits(self) -> list[Merit]:
        """List her Merits and Flaws, with any weakness that she was born to."""
        texts = (*self.merits, *self.rules.weaknesses(self))
        return list(dict.fromkeys(map(self.rules.merits.on_a_sheet, texts)))

    def merits_in_a_roll(self, tapped: Iterable[Merit] = ()) -> str:
        """Write those that count by themselves, and these that the story gives, as an input."""
        always = (m for m in self.her_merits() if not m.when and (m.id or m.applies_to))
        return self.rules.merits.write((*always, *tapped))

    def offers(self) -> dict[str, int | str]:
        """Everything that this sheet can put into a calculator, by the input's name."""
        return {**_offers(self)}

    def fill(
        self, calculator: Calculator, prefix: str = "", texts: Mapping[str, str] | None = None
    ) -> dict[str, str]:
        """This character as a calculator's inputs. `texts` are the inputs that it has already."""
        return {**_fill(self, calculator, prefix, tuple((texts or {}).items()))}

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


@BySheet
def _down(sheet: Character) -> str:
    return next(filter(None, (track.down(sheet) for track in sheet.rules.tracks)), "")


@BySheet
def _states(sheet: Character) -> list[SheetState]:
    return [state for track in sheet.rules.tracks for state in track.states(sheet)]


@BySheet
def _gauges(sheet: Character) -> list[Gauge]:
    return [gauge for track in sheet.rules.tracks for gauge in track.gauges(sheet)]


@BySheet
def _fill(
    character: Character, calculator: Calculator, prefix: str, pairs: tuple[tuple[str, str], ...]
) -> dict[str, str]:
    offered, texts = character.offers(), dict(pairs)
    if calculator.from_sheet:
        offered |= calculator.from_sheet(character, texts)
    return calculator.taking(offered, prefix, texts)


@BySheet
def _offers(sheet: Character) -> Mapping[str, int | str]:
    offered: dict[str, int | str] = {NAME.name: sheet.name, **sheet.ratings()}
    offered |= {other_trait(label).name: dots for label, dots in sheet.labelled().items()}
    offered |= sheet.rules.persona.offers(sheet)
    offered[MERITS] = sheet.merits_in_a_roll()
    for track in sheet.rules.tracks:
        offered |= track.inputs(sheet)
    return offered


class Track:
    name: str  # as effects call it
    types: Sequence[str]  # of the effects that it takes
    purse: Count | None = None  # the input that limits what one attempt may spend
    unit: str = ""  # what players call its points, if a power can cost them

    def takes(self, effect: Effect) -> bool:
        return effect.type in self.types

    def after(self, character: Character, effect: Effect) -> Character:
        raise NotImplementedError

    def said(self, effect: Effect) -> str:
        """The effect, to follow a name: "takes 2 bashing"."""
        raise NotImplementedError

    def obstacle(self, character: Character, effect: Effect) -> str:  # noqa: ARG002
        """Why this sheet cannot take the effect, to follow her name. Empty if it can."""
        return ""

    def left(self, character: Character) -> int:  # noqa: ARG002
        return 0

    def within_limits(self, character: Character) -> Character:
        return character

    def inputs(self, character: Character) -> dict[str, int | str]:  # noqa: ARG002
        """What it puts into a calculator."""
        return {}

    def down(self, character: Character) -> str:  # noqa: ARG002
        """Why this track keeps her from acting, to follow her name. Empty if it does not."""
        return ""

    def states(self, character: Character) -> list[SheetState]:  # noqa: ARG002
        return []

    def gauges(self, character: Character) -> list[Gauge]:
        return [Gauge(self.name, state.label, lasting=True) for state in self.states(character)]

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:  # noqa: ARG002
        """What can be set by hand on the sheet, and each one's value."""
        return []

    def edited(self, character: Character, name: str, value: Any) -> Character:
        return character.rated(name, value)


class Health(Track):
    """Boxes, marked with wounds."""

    name = "health"
    types: Sequence[str] = ("bashing", "lethal", "aggravated")

    def boxes(self, character: Character) -> int:
        raise NotImplementedError

    def level(self, character: Character) -> str:
        raise NotImplementedError

    def down(self, character: Character) -> str:
        return "" if self.left(character) else f"is {self.level(character)}"

    def dead(self, character: Character) -> bool:  # noqa: ARG002
        return False

    def dice_lost(self, character: Character, traits: Sequence[str]) -> int:  # noqa: ARG002
        """What her wounds take from a pool of these traits."""
        return 0

    def boxes_to(self, character: Character, level: str) -> int:  # noqa: ARG002
        """How many boxes are marked at a health level."""
        return 0

    def left(self, character: Character) -> int:
        return max(0, self.boxes(character) - sum(character.wounds))

    def said(self, effect: Effect) -> str:
        return f"takes {effect.amount} {effect.type}"

    def within_limits(self, character: Character) -> Character:
        marks = character.wounds.marks(self.boxes(character))
        counts = {kind: marks.count(kind) for kind in character.wounds._fields}
        return character._replace(wounds=character.wounds._replace(**counts))

    def tapped(self, character: Character, box: int) -> Character:
        """A marked box is cleared, and an empty one takes the lightest kind of wound."""
        marks = character.wounds.marks(self.boxes(character))
        mark = marks[min(box, len(marks) - 1)]
        change = {mark: -1} if mark else {character.wounds._fields[0]: 1}
        return character._replace(wounds=character.wounds.plus(**change))


class Rated(NamedTuple):
    """A trait under her own name for it, and her dots in it."""

    trait: Count
    dots: int


class Slot(NamedTuple):
    """Where a sheet keeps something that is known by its name alone."""

    field: str
    key: str
    points: int = 0  # what a Merit usually costs. Below 0 for a Flaw


class Persona:
    """How a game says who a character is, and which traits her sheet shows."""

    lists: Mapping[str, str] = {}  # by heading: the field of ratings that she can add to there
    heading = ""  # of its controls
    subheadings: Mapping[str, str] = {}  # by the trait that each comes before, in an editor
    out_of_ten: Sequence[str] = ("willpower",)  # the traits whose row has ten dots, not five
    has_budgets = False  # so its package has a `making`

    def tagline(self, character: Character) -> str:
        """Give a few words to put beside her name."""
        return character.rules.title

    def facts(self, character: Character) -> dict[str, str]:  # noqa: ARG002
        """Give what is written about her, by label."""
        return {}

    def feats(self, character: Character) -> dict[str, tuple[str, str]]:  # noqa: ARG002
        """Give the feats that come of what she is, by id: the two lines of each one's button."""
        return {}

    def groups(self, character: Character, rules: Mapping[str, str]) -> dict[str, list[Rated]]:  # noqa: ARG002
        """List her traits by heading, as a sheet shows them under these house rules."""
        ratings = character.ratings()
        groups = {
            heading: [Rated(character.called(trait), ratings[trait.name]) for trait in group]
            for heading, group in character.rules.traits.items()
        }
        others = [Rated(other_trait(label), dots) for label, dots in character.others.items()]
        return groups | {OTHERS: others} if others else groups

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:  # noqa: ARG002
        """List what can be written about her by hand, and each one's value."""
        return []

    def hint(self, character: Character, heading: str) -> str:  # noqa: ARG002
        """Give a word of help with one group of her traits."""
        return ""

    def suggestions(self, name: str) -> Sequence[str]:  # noqa: ARG002
        """List the usual words for one of those controls, or for a field such as `merits`."""
        return ()

    def home_of(self, label: str) -> Slot | None:  # noqa: ARG002
        return None

    def offers(self, character: Character) -> dict[str, int]:  # noqa: ARG002
        """Give the ratings that she rolls with where they are not her own dots."""
        return {}

    def edited(self, character: Character, name: str, value: Any) -> Character:
        raise NotImplementedError


class Game(NamedTuple):
    """What a game supplies. A new field goes last, with a default."""

    id: str
    title: str
    tagline: str
    groups: Mapping[str, Sequence[str]]  # heading: the ids of its feats
    advice: Mapping[str, str]  # heading: a word on all of its feats
    favourites: Sequence[str]  # the feats that tables use most
    the_roll: Sequence[str | Reading]
    house_rules: Sequence[AnyInput]
    presets: Mapping[str, Mapping[str, str]]  # named sets of house rules
    in_force: Callable[[Question], str]  # the rules to name beside an answer

    # For character sheets.
    traits: Mapping[str, Sequence[Count]]
    abilities: Sequence[str]  # the groups of traits that are 0 unless a sheet has them
    condition: Sequence[AnyInput]  # what else an imported sheet may rate
    details: Sequence[AnyInput]  # figures and powers that are not dots
    derive: Callable[[Mapping[str, int]], Mapping[str, int]]
    health: Health
    other_tracks: Sequence[Track]
    rests: Callable[[Character], Sequence[Rest]]
    shortcuts: Callable[[Character], Sequence[Lead]]  # what she is likely to want next
    extras: Sequence[Character]
    upgraded: Callable[[Character], Character]  # a sheet of stored format 1, made whole

    # For a table's own systems.
    difficulty: Count
    inputs_for: Callable[[Sequence[Trait], int], Sequence[AnyInput]]
    opposing: Callable[[Sequence[Trait]], Sequence[AnyInput]]
    pool_of: PoolOf

    # For powers. The mapping is the inputs that are set already, house rules among them.
    powers: Callable[[Mapping[str, str]], Sequence[Power]] = lambda _: ()
    as_target: Callable[[Move, Character, Mapping[str, str]], Mapping[str, int]] = lambda *_: {}
    caution: Callable[[Question, Pool], Caution | None] = lambda *_: None  # about a main roll

    persona: Persona = Persona()
    merits: Merits = Merits({}, {})
    weaknesses: Callable[[Character], Sequence[str]] = lambda _: ()  # the ids of those Flaws

    @property
    def feats(self) -> list[str]:
        return [feat for group in self.groups.values() for feat in group]

    @property
    def sheet(self) -> dict[str, Count]:
        return {trait.name: trait for group in self.traits.values() for trait in group}

    @property
    def blank_ratings(self) -> Mapping[str, int]:
        return _blank_ratings(self.id)

    @property
    def tracks(self) -> list[Track]:
        return [self.health, *self.other_tracks]

    def track(self, name: str) -> Track:
        return {track.name: track for track in self.tracks}[name]

    def knows(self, effect: Effect) -> bool:
        """Whether an effect, which may have come in a link, is one of this game's."""
        return any(each.name == effect.track and each.takes(effect) for each in self.tracks)

    def calculator(self, feat: str) -> Calculator:
        """Imported on first use, so that a link loads only its own feat."""
        name = feat.replace("-", "_")
        return cast(Calculator, getattr(import_module(f"dramatics.{self.id}.feats.{name}"), name))


@cache
def game_of(game_id: str) -> Game:
    return cast(Game, import_module(f"dramatics.{game_id}.game").GAME)


@cache
def _blank_ratings(game_id: str) -> dict[str, int]:
    game = game_of(game_id)
    ratings = {
        trait.name: 0 if heading in game.abilities else trait.default
        for heading, group in game.traits.items()
        for trait in group
    }
    others = (*game.condition, *game.details)
    usual = {
        f.name: int(f.default) for f in others if isinstance(f.default, int) and not f.looked_up
    }
    return ratings | usual


def extra(game: str, name: str, kind: str, traits: str) -> Character:
    """Ready-made, for whoever the Storyteller needs right now. Attributes left out are average."""
    ratings = {trait: int(dots) for trait, dots in map(str.split, traits.split(", "))}
    key = f"extra-{game}-{name.rsplit(maxsplit=1)[-1].lower()}"
    return Character(key, name, game, ratings, kind=kind)
