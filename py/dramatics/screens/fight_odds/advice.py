"""What would help: one foe fewer, or someone else standing first."""

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.attempts.fight import WholeFight
from dramatics.attempts.slices import Slices
from dramatics.calculator.solution import Solution
from dramatics.inputs.common import NAME
from dramatics.screens.fight_odds.lineup import Matchup

A_SLICE = 0.001  # seconds


class Advice(NamedTuple):
    label: str
    action: str  # the button that does it
    who: str
    chance: float


def _trials(fight: WholeFight, lineup: Matchup) -> list[tuple[str, str, str, Matchup]]:
    foes, party = (
        [f for f in side if f.hurt.left] for side in (fight.lineup.foes, fight.lineup.party)
    )
    trials = [
        (f"Without {last.name}", "remove", last.who, lineup.without(last.who))
        for last in foes[1:][-1:]
    ]
    tried: list[Mapping[str, str]] = []
    for number, her in enumerate(party):
        inputs = {**lineup.placed[her.who].inputs, NAME.name: ""}
        if number and inputs not in tried:  # someone just like her would change nothing
            trials.append((f"{her.name} stands first", "first", her.who, lineup.led_by(her.who)))
        tried.append(inputs)
    return trials


def advice(solution: Solution, lineup: Matchup, shared: Mapping[str, str]) -> Slices[list[Advice]]:
    """`shared` are the inputs that are no fighter's own."""
    assert isinstance(solution.attempt, WholeFight)
    trials, found = _trials(solution.attempt, lineup), []
    for number, (label, action, who, changed) in enumerate(trials):
        yield number / len(trials)
        fight = Solution(solution.calculator, list({**shared, **changed.texts()}.items())).attempt
        assert isinstance(fight, WholeFight)
        while not fight.work.advance(A_SLICE):
            yield (number + fight.work.progress) / len(trials)
        if fight.chance > solution.attempt.chance:
            found.append(Advice(label, action, who, fight.chance))
    return sorted(found, key=lambda each: (each.action == "first", -each.chance))
