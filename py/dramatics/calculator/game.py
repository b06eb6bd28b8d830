"""What a game supplies. The rest of the app knows a game only through this."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

from dramatics.attempts.effects import Effect
from dramatics.attempts.pool import Pool
from dramatics.calculator.answer import Lead
from dramatics.calculator.calculator import Calculator, Reading
from dramatics.calculator.tracks import Health, Rest, Track
from dramatics.inputs.kinds import AnyInput, Count, Trait
from dramatics.inputs.question import Question

if TYPE_CHECKING:
    from dramatics.calculator.character import Character

GAMES = ("vampire", "nova")
CUSTOM = "custom"  # where a table's own systems live, beside a game's feats


class Game(NamedTuple):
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
    pool_of: Callable[[Question, Sequence[Trait]], Pool]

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
        return any(each.name == effect.track and effect.type in each.types for each in self.tracks)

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
