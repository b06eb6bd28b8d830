"""What is on a Vampire character sheet."""

from dramatics.inputs.kinds import Choice, Count, Trait

STRENGTH, DEXTERITY, STAMINA = map(Trait, ("Strength", "Dexterity", "Stamina"))
CHARISMA, MANIPULATION, APPEARANCE = map(Trait, ("Charisma", "Manipulation", "Appearance"))
PERCEPTION, INTELLIGENCE, WITS = map(Trait, ("Perception", "Intelligence", "Wits"))

ALERTNESS, ATHLETICS, EMPATHY = map(Trait, ("Alertness", "Athletics", "Empathy"))
EXPRESSION, INTIMIDATION, SUBTERFUGE = map(Trait, ("Expression", "Intimidation", "Subterfuge"))
CRAFTS, DRIVE, FIREARMS, MELEE = map(Trait, ("Crafts", "Drive", "Firearms", "Melee"))
LARCENY, PERFORMANCE, SECURITY = map(Trait, ("Larceny", "Performance", "Security"))
STEALTH, SURVIVAL = map(Trait, ("Stealth", "Survival"))
ACADEMICS, COMPUTER, INVESTIGATION = map(Trait, ("Academics", "Computer", "Investigation"))
OCCULT, SCIENCE = map(Trait, ("Occult", "Science"))

BRAWL, DODGE = map(Trait, ("Brawl", "Dodge"))
CONSCIENCE, SELF_CONTROL, COURAGE = VIRTUES = [
    Trait(name) for name in ("Conscience", "Self-Control", "Courage")
]

CELERITY, FORTITUDE = Trait("Celerity", 0), Trait("Fortitude", 0)
AUSPEX, POTENCE, HERD, FAME = (Trait(name, 0) for name in ("Auspex", "Potence", "Herd", "Fame"))
WILLPOWER = Trait("Willpower", 5)
HUMANITY = Trait("Humanity", 7)
GENERATION = Count("generation", "Generation", 13, (4, 15)).but(personal=True)
BLOOD = Count("blood", "Blood in the pool", 10, (0, 50)).but(personal=True)
ARMOR = Count("armor", "Armor", 0, (0, 5)).but(personal=True)
KIND = Choice(
    "kind", "Who is hurt", {"vampire": "Vampire", "ghoul": "Ghoul", "mortal": "Mortal"}
).but(personal=True)
PHYSICAL = (STRENGTH, DEXTERITY, STAMINA)

# Dice lost at each level. The incapacitated have none at all.
WOUNDS = {
    "unhurt": 0,
    "bruised": 0,
    "hurt": 1,
    "injured": 1,
    "wounded": 2,
    "mauled": 2,
    "crippled": 5,
}
HEALTH = Choice(
    "health",
    "Health",
    {
        level: f"{level.title()} (−{lost})" if lost else level.title()
        for level, lost in WOUNDS.items()
    }
    | {"incapacitated": "Incapacitated"},
    section="modifiers",
).but(personal=True, resets=["boxes_left"])


def _others(labels: str, default: int = 2) -> list[Trait]:
    """Traits that no built-in feat rolls."""
    return [Trait(label, default) for label in labels.split(", ")]


def _sorted(*traits: Trait) -> list[Trait]:
    return sorted(traits, key=lambda trait: trait.name)


SHEET: dict[str, list[Trait] | list[Count]] = {
    "Attributes": [
        *(STRENGTH, DEXTERITY, STAMINA),
        *(CHARISMA, MANIPULATION, APPEARANCE),
        *(PERCEPTION, INTELLIGENCE, WITS),
    ],
    "Talents": _sorted(
        *(ALERTNESS, ATHLETICS, EMPATHY, EXPRESSION, INTIMIDATION, SUBTERFUGE),
        BRAWL,
        DODGE,
        *_others("Awareness, Leadership, Streetwise"),
    ),
    "Skills": _sorted(
        *(CRAFTS, DRIVE, FIREARMS, LARCENY, MELEE, PERFORMANCE, SECURITY, STEALTH, SURVIVAL),
        *_others("Animal Ken, Etiquette"),
    ),
    "Knowledges": _sorted(
        *(ACADEMICS, COMPUTER, INVESTIGATION, OCCULT, SCIENCE),
        *_others("Finance, Law, Linguistics, Medicine, Politics, Technology"),
    ),
    "Disciplines": _sorted(
        *(AUSPEX, CELERITY, FORTITUDE, POTENCE),
        *_others("Animalism, Chimerstry, Dementation, Dominate", 0),
        *_others("Necromancy, Obfuscate, Obtenebration, Presence, Protean, Quietus", 0),
        *_others("Serpentis, Thaumaturgy, Vicissitude", 0),
    ),
    "Backgrounds": [FAME, HERD],
    "Virtues": VIRTUES,
    "Advantages": [HUMANITY, WILLPOWER, GENERATION],
}
