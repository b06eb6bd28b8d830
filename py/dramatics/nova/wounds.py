"""What levels of damage do to a health track. The odds and the sheet both use this."""

from dramatics.calculator.character import Wounds

DYING, DEAD = "dying", "dead"


def boxes_for(stamina: int, mega_stamina: int) -> int:
    return stamina + 5 + mega_stamina


def penalty_at(boxes_left: int) -> int:
    return max(0, 3 - boxes_left)


def struck(wounds: Wounds, boxes: int, damage: str, levels: int) -> Wounds:
    """Levels fill the empty boxes. On a full track, each makes the lightest box worse."""
    marked = min(levels, max(0, boxes - sum(wounds)))
    wounds, past = wounds.plus(**{damage: marked}), levels - marked
    worsened = min(past, wounds.bashing)
    wounds = wounds.plus(
        bashing=-worsened, **{"aggravated" if damage == "aggravated" else "lethal": worsened}
    )
    worsened = min(past - worsened, wounds.lethal)
    return wounds.plus(lethal=-worsened, aggravated=worsened)


def fate_of(wounds: Wounds, boxes: int) -> str:
    if sum(wounds) < boxes or wounds.bashing:
        return ""
    return DYING if wounds.lethal else DEAD
