"""The games, and finding a calculator by its path."""

from functools import cache

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.game import CUSTOM, GAMES, Game, game_of
from dramatics.inputs.link import Link
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal, quoted

__all__ = [
    "CUSTOM",
    "GAMES",
    "at",
    "calculators",
    "find",
    "game",
    "games",
    "resembling",
    "with_plans",
]

PLAN = "plan"  # beside a game's feats, of which it is made


def game(game_id: str) -> Game:
    return game_of(game_id)


def games() -> list[Game]:
    return [game(game_id) for game_id in GAMES]


def calculators() -> list[Calculator]:
    """Those that answer with no inputs, which programs rely on. A plan needs its steps."""
    return [each.calculator(feat) for each in games() for feat in each.feats]


def with_plans() -> list[Calculator]:
    return [*calculators(), *map(plan, GAMES)]


@cache
def plan(game_id: str) -> Calculator:
    from dramatics.calculator.plans.plan import Plan  # noqa: PLC0415

    return Plan(f"{game_id}/{PLAN}", find)


def at(path: str) -> Calculator | None:
    """The built-in calculator that a path ends in, whatever comes before."""
    game_id, feat = ["", "", *map(squeezed, path.split("/"))][-2:]
    if game_id in GAMES:
        if feat == PLAN:
            return plan(game_id)
        for known in game(game_id).feats:
            if known.replace("-", "") == feat:
                return game(game_id).calculator(known)
    return None


def find(link: Link) -> Calculator:
    if found := at(link.path):
        return found
    game_id, feat = ["", "", *link.path.split("/")][-2:]
    if game_id in GAMES and feat == CUSTOM:
        from dramatics.systems import calculator_in  # noqa: PLC0415

        return calculator_in(link)
    near = resembling(link.path)
    advice = f"Did you mean {near[0].path}?" if near else "`dramatics list` shows them all."
    raise Refusal(
        f"There is no calculator at {quoted('/'.join((game_id, feat)).strip('/'))}. {advice}"
    )


def resembling(path: str) -> list[Calculator]:
    """What a mistyped path may have meant."""
    from dramatics.search import search  # noqa: PLC0415

    steps = path.split("/")
    return sorted(search(steps[-1], with_plans()), key=lambda each: each.game_id not in steps)[:6]
