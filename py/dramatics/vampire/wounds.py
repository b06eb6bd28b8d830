"""What damage and want of blood do to a body. The odds and the sheet both use this."""

from dramatics.calculator.character import Wounds

TORPOR, DEAD = "torpor", "dead"
A_BODYFUL, HARMLESS_TO_LOSE = 10, 2  # points of a mortal's or a ghoul's own blood
AGGRAVATED_COST = 5  # blood, to heal a level
SATED = 7  # less her Self-Control


def struck(kind: str, wounds: Wounds, boxes: int, damage: str, levels: int) -> tuple[Wounds, str]:
    """The track after a blow, and torpor or death if it comes to that."""
    marked = min(levels, max(0, boxes - sum(wounds)))
    wounds, past = wounds.plus(**{damage: marked}), levels - marked
    if not past:
        return wounds, ""
    if kind == "vampire":
        return wounds, DEAD if damage == "aggravated" else TORPOR
    turned = min(past, wounds.bashing)
    return wounds.plus(bashing=-turned, lethal=turned), DEAD if past > turned else ""


def drinking_harms(lost: int, more: int) -> int:
    """Give the lethal levels that the living take for more blood, with so much lost already."""
    return max(0, min(lost + more, A_BODYFUL) - max(lost, HARMLESS_TO_LOSE))


def is_hungry(blood: int, self_control: int) -> bool:
    return blood < SATED - self_control


def healed(wounds: Wounds, levels: int) -> Wounds:
    """Lightest first. Aggravated levels take more than this."""
    bashing = min(levels, wounds.bashing)
    return wounds.plus(bashing=-bashing, lethal=bashing - levels)


_BY_HUMANITY = (
    *("1,000 years", "500 years", "100 years", "50 years", "10 years", "a year", "a month"),
    *("two weeks", "a week", "three days", "a day"),
)


def torpor_lasts(humanity: int) -> str:
    return _BY_HUMANITY[humanity]


def rising(humanity: int) -> str:
    return (
        f"Healing does not end torpor. At Humanity {humanity} it lasts {torpor_lasts(humanity)}, "
        "and rising then takes a point of blood: tap Rise from torpor on the sheet."
    )
