"""What is on a Nova character sheet."""

from collections.abc import Iterable, Mapping

from dramatics.inputs.kinds import AnyInput, Choice, Count, Flag, Trait


class _Megas:
    """Each Attribute's Mega. An Attribute is known by its name, however it is labelled."""

    def __init__(self, attributes: Iterable[Trait]) -> None:
        self.by_name = {each.name: Trait(f"Mega-{each.label}", 0) for each in attributes}

    def __getitem__(self, attribute: Count) -> Trait:
        return self.by_name[attribute.name]

    def __contains__(self, trait: Count) -> bool:
        return trait.name in self.by_name

    def values(self) -> list[Trait]:
        return list(self.by_name.values())


_NAMES = "Strength Dexterity Stamina Intelligence Wits Resolve Presence Manipulation Composure"
ATTRIBUTES = [Trait(name, most=30) for name in _NAMES.split()]
STRENGTH, DEXTERITY, STAMINA, INTELLIGENCE, WITS, *_, COMPOSURE = ATTRIBUTES
MEGA = _Megas(ATTRIBUTES)

ATHLETICS, DRIVE, LARCENY, STEALTH = map(Trait, ("Athletics", "Drive", "Larceny", "Stealth"))
WILLPOWER = Trait("Willpower", 5)
QUANTUM = Trait("Quantum", 1).but(limits=(1, 10))
SPEED = Count("speed", "Speed", 9, (1, 30), hint="Strength + Dexterity + 5.").but(personal=True)
KIND = Choice("kind", "Who", {"nova": "A nova", "baseline": "A baseline"}).but(personal=True)
SOAK = Count("soak", "Soak", 0, (0, 50)).but(personal=True)
DEFENSE = Count("defense", "Defense", 0, (0, 50))
ARMOR = Count("armor", "Armor", 0, (0, 50))
VAST_SPEED, EXPONENTIAL_SPEED, QUANTUM_LEAP = (
    Flag(label.lower().replace(" ", "_"), label).but(personal=True)
    for label in ("Vast Speed", "Exponential Speed", "Quantum Leap")
)
DETAILS: list[AnyInput] = [
    SPEED.but(looked_up=True),
    DEFENSE.but(looked_up=True, hint="The lower of Dexterity and Wits."),
    *(ARMOR, SOAK),
    *(VAST_SPEED, EXPONENTIAL_SPEED, QUANTUM_LEAP),
]


def megas_of(traits: Iterable[Count]) -> list[Trait]:
    return [MEGA[trait] for trait in traits if trait in MEGA]


def with_megas(*attributes: Trait) -> list[Trait]:
    return [trait for attribute in attributes for trait in (attribute, MEGA[attribute])]


def derive(traits: Mapping[str, int]) -> dict[str, int]:
    strength, dexterity, wits = (traits.get(trait.name, 0) for trait in (STRENGTH, DEXTERITY, WITS))
    return {SPEED.name: min(strength + dexterity + 5, 30), DEFENSE.name: min(dexterity, wits)}


def _others(labels: str) -> list[Trait]:
    return [Trait(label) for label in labels.split(", ")]


SHEET: dict[str, list[Trait]] = {
    "Attributes": ATTRIBUTES,
    "Mega-Attributes": MEGA.values(),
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
    "Advantages": [WILLPOWER, QUANTUM],
}
