"""What a dot costs in Nova. Its source has no experience, so all of this is a Reading."""

from dramatics.calculator.advancement import Advancement, NextDot, Tariff, priced, unpriced
from dramatics.calculator.character import Character, Rated
from dramatics.nova.traits import ATTRIBUTES, MEGA, QUANTUM, SHEET, WILLPOWER

TARIFFS = (
    ATTRIBUTE := Tariff("Attribute", 5, 5, plus=5),
    SKILL := Tariff("Skill", 3, 3, plus=3),
    WILL := Tariff("Willpower", 8, 0, plus=8),
    MEGA_ATTRIBUTE := Tariff("Mega-Attribute", 6, 5),
    MORE_QUANTUM := Tariff("Quantum, whose first dot every nova has", 0, 8),
)
BY_TRAIT = {
    **{trait.name: SKILL for group in SHEET.values() for trait in group},
    **{trait.name: ATTRIBUTE for trait in ATTRIBUTES},
    **{trait.name: MEGA_ATTRIBUTE for trait in MEGA.values()},
    WILLPOWER.name: WILL,
    QUANTUM.name: MORE_QUANTUM,
}


class NovaAdvancement(Advancement):
    advice = "Nova’s source has no experience. In the games that it crosses, an evening is 1 to 5."

    def next_dot(self, character: Character, rated: Rated) -> NextDot:
        if not (tariff := BY_TRAIT.get(rated.trait.name)):
            return unpriced(rated)
        if character.kind == "baseline" and tariff in (MEGA_ATTRIBUTE, MORE_QUANTUM):
            return unpriced(rated, "Only a nova has that.")
        return priced(rated, tariff, rated.trait.limits[1])


ADVANCEMENT = NovaAdvancement()
