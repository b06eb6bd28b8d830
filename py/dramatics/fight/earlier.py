"""The stakes and holds that an earlier release kept as a fight's marks, and not on the sheets."""

from dramatics.attempts.effects import Effect
from dramatics.calculator.combat.fighters import Fighter, Mark
from dramatics.fight.state import Fight

ON_THE_SHEETS = "states_on_sheets"  # in a fight's record, once they have been put there


def states_in_marks(fight: Fight) -> dict[str, list[Effect]]:
    """Give the effects that put them on the sheets, for each fighter who has such a mark."""
    everyone = fight.fighters | fight.fled

    def effect_of(mark: Mark) -> Effect | None:
        other = everyone.get(mark.other)
        return fight.rules.as_effect(mark, other.sheet if other else None)

    found = {
        who: [(mark, effect) for mark in fighter.marks if (effect := effect_of(mark))]
        for who, fighter in everyone.items()
    }

    def stands(fighter: Fighter | None) -> bool:
        return bool(fighter and not fighter.sheet.after(e for _, e in found[fighter.id]).down)

    def lasts(mark: Mark) -> bool:
        return not mark.other or all(stands(fight.fighters.get(w)) for w in (mark.who, mark.other))

    return {
        who: [effect for mark, effect in hers if lasts(mark)] for who, hers in found.items() if hers
    }
