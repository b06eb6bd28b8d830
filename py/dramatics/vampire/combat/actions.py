"""Splitting a pool, and what a defence takes out of it."""

from typing import NamedTuple

from dramatics.attempts.table import Table
from dramatics.calculator.combat.fighters import (
    ACTED,
    DEFENDED,
    EXTRA_USED,
    SPLIT,
    Fighter,
    Intent,
    Mark,
)
from dramatics.calculator.combat.rules import Deed, Option, State, Upshot
from dramatics.calculator.playing import Result
from dramatics.calculator.tracks import willpower_spent
from dramatics.inputs.common import DICE_MOD
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import dice
from dramatics.vampire.general import TRAITS
from dramatics.vampire.rolling import ACTION, ACTIONS
from dramatics.vampire.traits import WILLPOWER

ABORT_ROLL, ABORT_POINT = "abort-roll", "abort-point"
ABORTED, COMMITTED = "aborted", "committed"  # she may give up her action to defend, or may not


def share(fighter: Fighter) -> dict[str, str]:
    """Her next action's part of a split pool. An extra action has the whole pool."""
    if fighter.actions == 1 or not fighter.own_left:
        return {}
    return {ACTIONS.name: str(fighter.actions), ACTION.name: str(fighter.used + 1)}


def split(fighter: Fighter) -> Deed:
    if fighter.actions >= ACTIONS.limits[1]:
        raise Refusal(f"A pool is split at most {ACTIONS.limits[1]} ways.")
    late = f"Several actions are declared first, and {fighter.name} has acted or defended."
    return Deed(
        "Split",
        {SELF: fighter},
        text=f"{fighter.name} splits the pool over {fighter.actions + 1} actions.",
        marks=[fighter.mark(SPLIT)],
        warning=late if fighter.used else "",
    )


class Guard(NamedTuple):
    """How a defence is paid for."""

    given: dict[str, str]
    mark: Mark
    warning: str = ""


def gives_up_action(target: Fighter) -> bool:
    return target.actions == 1 and not target.used


def guard(target: Fighter, *, takes_willpower: bool) -> Guard:
    if target.actions > 1 and target.own_left:
        return Guard(share(target), target.mark(DEFENDED))
    # With extra actions to come, one of them is the cheaper way to pay.
    if target.extra_left:
        return Guard({}, target.mark(EXTRA_USED))
    warning = ""
    if target.has(ACTED) or target.has(EXTRA_USED):
        warning = f"{target.name} has no action left to defend with."
    elif takes_willpower and gives_up_action(target) and not target.has(ABORTED):
        warning = f"Giving up an action takes Willpower, and {target.name} has not found it."
    before = min(target.has(DEFENDED), -DICE_MOD.limits[0])
    return Guard({DICE_MOD.name: str(-before)} if before else {}, target.mark(DEFENDED), warning)


def defending(fighter: Fighter) -> bool:
    return fighter.actions == 1 and not fighter.has(ACTED) and fighter.has(DEFENDED) > 0


def states(fighter: Fighter) -> list[State]:
    """Whoever has given up her turn may go on defending, which is easy to forget."""
    if not defending(fighter):
        return []
    return [State("Defending", f"all round: the next defence loses {dice(fighter.has(DEFENDED))}")]


def abort_options(target: Fighter) -> list[Option]:
    if not gives_up_action(target) or target.extra_left or target.has(ABORTED):
        return []
    roll = (
        [] if target.has(COMMITTED) else [Option("Rolls Willpower", Intent(target.id, ABORT_ROLL))]
    )
    return [*roll, Option("Spends Willpower", Intent(target.id, ABORT_POINT))]


def abort(fighter: Fighter, *, by_roll: bool) -> Deed:
    deed = Deed("Willpower to defend", {SELF: fighter})
    if not by_roll:
        text = f"{fighter.name} spends 1 Willpower, and may defend."
        return deed._replace(text=text, cost=[willpower_spent(1)], marks=[fighter.mark(ABORTED)])

    def then(result: Result, _: Table) -> Upshot:
        if result.verdict.outcome == "success":
            return Upshot(f"{fighter.name} may defend.", marks=[fighter.mark(ABORTED)])
        return Upshot(f"{fighter.name} cannot stop to defend.", marks=[fighter.mark(COMMITTED)])

    return deed._replace(feat="roll", given={TRAITS.name: WILLPOWER.name}, then=then)
