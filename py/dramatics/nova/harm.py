"""The inputs of the one who is hurt, the blows that she may take, and the chart of falls."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.ending import Aftermath
from dramatics.attempts.harm import Blow, Landed, Peril
from dramatics.calculator.calculator import Reading
from dramatics.calculator.character import Wounds
from dramatics.calculator.charts import chart_rows
from dramatics.inputs.kinds import AnyInput, Count, Section
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET, Unit
from dramatics.inputs.words import count, listed
from dramatics.nova.rolling import damage
from dramatics.nova.tracks import MOST_BOXES
from dramatics.nova.traits import MEGA, SOAK, STAMINA, with_megas
from dramatics.nova.wounds import DEAD, DYING, boxes_for, fate_of, struck

BASHING = Count("bashing", "Boxes holding bashing", 0, (0, MOST_BOXES)).but(
    personal=True, resets=["boxes_left"]
)
LETHAL = BASHING.but(name="lethal", label="Boxes holding lethal")
BOXES_LEFT = Count("boxes_left", "Empty health boxes", 7, (0, MOST_BOXES)).but(
    personal=True, looked_up=True
)
THE_TRACK = Reading(
    "The source has no health track, so we use the new World of Darkness’s: Stamina + 5 boxes, "
    "plus Mega-Stamina. Soak + Mega-Stamina levels come off each blow, the lightest first. On a "
    "full track each further level makes the lightest box worse. With no bashing left that is "
    "dying, and with no lethal either, dead. The last three boxes take 1, 2 and 3 dice."
)


def hurt_inputs(section: Section = "harm") -> list[AnyInput]:
    """The inputs of the one who is hurt. The state of her track is always folded away."""
    return [
        *(field.but(section=section) for field in (*with_megas(STAMINA), SOAK)),
        *(field.but(section="harm") for field in (BASHING, LETHAL, BOXES_LEFT)),
    ]


class FallRow(NamedTuple):
    metres: int
    feet: int
    turns: int
    mph: int
    damage_dice: int
    auto_bashing: int
    auto_lethal: int


ROWS = [FallRow(*map(int, row.values())) for row in chart_rows("dramatics.nova", "falling")]
NO_FALL = FallRow(0, 0, 0, 0, 0, 0, 0)


def heights_in(unit: Unit) -> list[int]:
    return [row.feet if unit == FEET else row.metres for row in ROWS]


def row_reached(height: float, unit: Unit) -> int:
    """The index of the last row that a height reaches in that unit's column, or -1."""
    return bisect_right(heights_in(unit), height) - 1


class NovaLanding(NamedTuple):
    """A blow's automatic levels, on someone whose track stands so. Each hit adds a bashing."""

    who: str
    wounds: Wounds
    boxes: int
    soak: int
    blow: Wounds = Wounds()

    def __call__(self, through: int) -> Aftermath:
        taken, soak = {}, self.soak
        for kind, levels in self.blow.plus(bashing=through)._asdict().items():
            taken[kind], soak = max(0, levels - soak), max(0, soak - levels)
        worst_first = (Effect("health", kind, n, self.who) for kind, n in reversed(taken.items()))
        effects = in_effect(*worst_first)
        wounds = self.after(effects).wounds
        fate, down = fate_of(wounds, self.boxes), sum(wounds) >= self.boxes
        text = f"Takes {listed([f'{e.amount} {e.type}' for e in effects]) or 'no harm'}."
        if effects and down:
            text += f" {(fate or 'down').title()}."
        how = f"{sum(self.blow) + through} dealt, less a soak of {self.soak}."
        fates = ("down", fate) if down else ()
        return Aftermath(text, effects, sum(taken.values()), fates, how, Landed(self, through))

    def after(self, earlier: Sequence[Effect]) -> NovaLanding:
        wounds = self.wounds
        for effect in earlier:
            wounds = struck(wounds, self.boxes, effect.type, effect.amount)
        return self._replace(wounds=wounds)


class NovaVictim:
    """Whoever may be hurt: `Victim(ask)`, or `Victim(ask.opp)`."""

    def __init__(self, ask: Question) -> None:
        self.ask = ask
        wounds, mega = Wounds(ask[BASHING], ask[LETHAL]), ask[MEGA[STAMINA]]
        boxes = boxes_for(ask[STAMINA], mega)
        if sum(wounds) > boxes and not ask.was_given(BOXES_LEFT):
            field = LETHAL if wounds.lethal else BASHING
            raise ask.refusal(field, f"makes {sum(wounds)} boxes filled, on a track of {boxes}")
        boxes = sum(wounds) + ask.get(BOXES_LEFT, boxes - sum(wounds))
        self.track = NovaLanding(
            OTHER_SIDE if ask.prefix else SELF, wounds, boxes, ask[SOAK] + mega
        )

    def hit(self, damage_type: str, levels: int) -> Aftermath:
        return self.track._replace(blow=Wounds().plus(**{damage_type: levels}))(0)

    def landing(self, row: FallRow) -> Blow | None:
        if not row.damage_dice:
            return None
        automatic = Wounds(row.auto_bashing, row.auto_lethal)
        return Blow(damage(self.ask, row.damage_dice), None, self.track._replace(blow=automatic))

    def fall(self, feet: float) -> Blow | None:
        at = row_reached(feet, FEET)
        return self.landing(ROWS[at] if at >= 0 else NO_FALL)

    def peril(self, typical: Blow | None = None) -> Peril:
        how = f"The blow’s levels less {self.track.soak} soaked, averaged over the whole attempt."
        left = self.track.boxes - sum(self.track.wounds)
        empty = count(left, "empty box", "empty boxes")
        fates = {
            "down": ("Down", f"Enough levels to fill {empty}."),
            DYING: ("Dying", f"Enough to fill {empty} and leave lethal, but no bashing."),
            DEAD: ("Dead", f"Enough to fill {empty} and turn every box aggravated."),
        }
        return Peril(self.track(0), fates, typical.pools() if typical else (), how, self.track.who)
