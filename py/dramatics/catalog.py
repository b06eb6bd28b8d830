"""The games, and finding a calculator by its path."""

from importlib import import_module
from typing import cast

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.game import Game
from dramatics.calculator.link import Link
from dramatics.calculator.numbers import squeezed
from dramatics.calculator.refusal import Refusal, quoted

GAMES = ("vampire", "nova")
CUSTOM = "custom"


def game(game_id: str) -> Game:
    return cast(Game, import_module(f"dramatics.{game_id}.game").GAME)


def games() -> list[Game]:
    return [game(game_id) for game_id in GAMES]


def calculators() -> list[Calculator]:
    return [each.calculator(feat) for each in games() for feat in each.feats]


def at(path: str) -> Calculator | None:
    """The built-in calculator that a path ends in, whatever comes before."""
    game_id, feat = ["", "", *map(squeezed, path.split("/"))][-2:]
    if game_id in GAMES:
        for known in game(game_id).feats:
            if known.replace("-", "") == feat:
                return game(game_id).calculator(known)
    return None


def find(link: Link) -> Calculator:
    if found := at(link.path):
        return found
    game_id, feat = ["", "", *link.path.split("/")][-2:]
    if game_id in GAMES and feat == CUSTOM:
        from dramatics.play.systems import calculator_in  # noqa: PLC0415

        return calculator_in(link)
    from dramatics.search import resembling  # noqa: PLC0415

    near = resembling(link.path)
    advice = f"Did you mean {near[0].path}?" if near else "`dramatics list` shows them all."
    raise Refusal(
        f"There is no calculator at {quoted('/'.join((game_id, feat)).strip('/'))}. {advice}"
    )
