"""What is on a Nova character sheet."""

from collections.abc import Mapping

from dramatics.calculator.inputs import Count, Trait

_NAMES = "Strength Dexterity Stamina Intelligence Wits Resolve Presence Manipulation Composure"
ATTRIBUTES = [Trait(name, most=30) for name in _NAMES.split()]
STRENGTH, DEXTERITY, STAMINA, INTELLIGENCE, WITS, *_, COMPOSURE = ATTRIBUTES
MEGA = {attribute: Trait(f"Mega-{attribute.label}", 0) for attribute in ATTRIBUTES}

ATHLETICS, DRIVE, LARCENY, STEALTH = map(Trait, ("Athletics", "Drive", "Larceny", "Stealth"))
WILLPOWER = Trait("Willpower", 5)
SPEED = Count("speed", "Speed", 9, (1, 30), hint="Strength + Dexterity + 5.")


def with_megas(*attributes: Trait) -> list[Trait]:
    return [trait for attribute in attributes for trait in (attribute, MEGA[attribute])]


def derive(traits: Mapping[str, int]) -> dict[str, int]:
    return {SPEED.name: min(traits.get("strength", 0) + traits.get("dexterity", 0) + 5, 30)}


def _others(labels: str) -> list[Trait]:
    return [Trait(label) for label in labels.split(", ")]


SHEET: dict[str, list[Trait]] = {
    "Attributes": ATTRIBUTES,
    "Mega-Attributes": list(MEGA.values()),
    "Physical Skills": [
        *(ATHLETICS, DRIVE, LARCENY, STEALTH),
        *_others("Brawl, Firearms, Survival, Weaponry"),
    ],
    "Mental Skills": _others(
        "Academics, Computer, Crafts, Investigation, Medicine, Occult, Politics, Science, "
        "Technology"
    ),
    "Social Skills": _others(
        "Animal Ken, Empathy, Expression, Intimidation, Persuasion, Socialize, Streetwise, "
        "Subterfuge"
    ),
    "Advantages": [WILLPOWER],
}
