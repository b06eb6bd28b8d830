"""What a power's successes mean, and the mark that it leaves on a sheet."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Track
from dramatics.calculator.charts import chart_rows
from dramatics.calculator.merits import Merit
from dramatics.calculator.states import BY, HAND, NIGHT, POWER_MARK, SCENE, Doer, SheetState
from dramatics.calculator.stats import LARGEST_RATING

TARGET, USER = "target", "user"
_ADDING_UP = ("quell-the-beast", "conditioning", "turn-to-dust")  # from one roll to the next
_LONGEST_TYPE = 120
_BLOOD_RAGE = "blood-rage"


class Results(NamedTuple):
    """A row of the chart."""

    title: str
    steps: Sequence[str]  # by successes. The last serves for any more
    editions: Sequence[str]  # empty for all
    on: str  # whose sheet notes it, if anyone's
    scene: int  # with up to so many successes, it is over when the scene is
    night: int
    deals: Sequence[str]  # what each success does to the target

    def meaning(self, successes: int) -> str:
        return self.steps[max(1, min(successes, len(self.steps))) - 1].format(
            n=successes,
            s="" if successes == 1 else "s",
            less=successes - 1,
            doubled=f"{5 * 2**successes:,}",
        )

    def noted(self, successes: int) -> str:
        """Give its meaning, to follow a colon."""
        return re.sub("^.", lambda first: first[0].lower(), self.meaning(successes))

    def until(self, successes: int) -> str:
        return SCENE if successes <= self.scene else NIGHT if successes <= self.night else HAND


@cache
def results() -> dict[str, Results]:
    """Give those of each power that has them, by its id."""
    charts = (chart_rows("dramatics.vampire", name) for name in ("powers", "paths"))
    titles = {row["id"]: row["name"].replace("'", "’") for rows in charts for row in rows}
    return {
        row["id"]: Results(
            titles[row["id"]],
            row["results"].split("|"),
            row["edition"].split(),
            row["on"],
            int(row["scene"] or 0),
            int(row["night"] or 0),
            row["deals"].split(),
        )
        for row in chart_rows("dramatics.vampire", "power_results")
    }


def results_in(edition: str, power: str) -> Results | None:
    found = results().get(power)
    return found if found and (edition in found.editions or not found.editions) else None


def kept_up(power: str, successes: int) -> str:
    """Say what a power in use does for its user, where that turns on her successes."""
    found = results().get(power)
    return found.noted(successes) if found and found.on == USER else ""


def _power_in(mark: str) -> str:
    return mark.partition(BY)[0]


def blood_rage(character: Character) -> list[Merit]:
    """Give the Flaw that she has while she is under Blood Rage: the worst, if several used it."""
    rages = [n for mark, n in character.lasting.items() if mark.startswith(_BLOOD_RAGE + BY)]
    if not rages:
        return []
    return [Merit(results()[_BLOOD_RAGE].title, applies_to=("frenzy",), difficulty=max(rages))]


class PowerMarks(Track):
    """An effect's type is a power's id, signed by whoever used it, and its amount the successes."""

    name = POWER_MARK
    types = ()

    def takes(self, effect: Effect) -> bool:
        return len(effect.type) <= _LONGEST_TYPE and _power_in(effect.type) in results()

    def after(self, character: Character, effect: Effect) -> Character:
        """Replace what the same person did before with the same power, or add to it."""
        mark, amount = effect.type if BY in effect.type else effect.type + BY, effect.amount
        for earlier, successes in character.lasting.items():
            if earlier.partition(" ")[0] == mark.partition(" ")[0]:
                character = character.under(earlier, 0)
                amount += successes if amount and _power_in(mark) in _ADDING_UP else 0
        return character.under(mark, min(amount, LARGEST_RATING))

    def said(self, effect: Effect) -> str:
        title = results()[_power_in(effect.type)].title
        return f"is under {title}" if effect.amount else f"is no longer under {title}"

    def states(self, character: Character) -> list[SheetState]:
        states = []
        for mark, successes in character.lasting.items():
            found = results().get(_power_in(mark)) if BY in mark else None
            if found:
                doer = Doer.read(mark)
                whose = f"{doer.name}’s " if doer and doer.name else ""
                label = f"{whose}{found.title}: {found.noted(successes)}"
                ending = Effect(self.name, mark, 0)
                states.append(SheetState(label, found.until(successes), ending, doer))
        return states
