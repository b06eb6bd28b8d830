"""Ready-made people, and telling a stored copy of one."""

from dramatics.calculator.character import Character, extra

EXTRAS = (
    extra(
        "vampire",
        "Average mortal",
        "mortal",
        "willpower 3, alertness 1, athletics 1, drive 1, blood 0",
    ),
    extra(
        "vampire",
        "Guard",
        "mortal",
        "strength 3, stamina 3, perception 3, alertness 2, athletics 2, brawl 2, drive 1, "
        "firearms 2, intimidation 2, security 2, willpower 4, blood 0",
    ),
    extra(
        "vampire",
        "Ghoul",
        "ghoul",
        "strength 3, dexterity 3, stamina 3, alertness 2, athletics 2, brawl 3, dodge 2, drive 2, "
        "firearms 2, potence 1, willpower 4, blood 1",
    ),
    extra(
        "vampire",
        "Neonate",
        "vampire",
        "strength 3, dexterity 3, manipulation 3, wits 3, alertness 2, athletics 2, brawl 2, "
        "drive 1, stealth 2, subterfuge 2, potence 1, celerity 1, presence 1",
    ),
    extra(
        "vampire",
        "Police officer",
        "mortal",
        "strength 3, stamina 3, perception 3, alertness 2, athletics 2, brawl 2, dodge 1, drive 2, "
        "firearms 3, intimidation 2, investigation 2, law 2, melee 1, streetwise 2, willpower 5, "
        "armor 2, blood 0",
    )._replace(weapons=("heavy-pistol", "club"), in_hand="heavy-pistol"),
    extra(
        "vampire",
        "Hunter",
        "mortal",
        "strength 3, dexterity 3, stamina 3, perception 4, wits 3, alertness 3, athletics 3, "
        "brawl 2, dodge 3, drive 2, firearms 4, investigation 3, melee 3, occult 3, stealth 3, "
        "courage 4, willpower 8, armor 1, blood 0",
    )._replace(weapons=("shotgun", "stake", "axe"), in_hand="shotgun"),
    extra(
        "vampire",
        "Dog",
        "mortal",
        "strength 4, dexterity 3, stamina 3, perception 3, intelligence 1, wits 3, alertness 3, "
        "athletics 2, brawl 3, dodge 2, intimidation 2, survival 3, willpower 5, blood 0",
    )._replace(weapons=("bite",), in_hand="bite"),
    extra(
        "vampire",
        "Ancilla",
        "vampire",
        "strength 3, dexterity 4, stamina 4, charisma 3, manipulation 4, perception 3, wits 4, "
        "alertness 3, athletics 3, brawl 3, dodge 3, firearms 2, intimidation 3, melee 4, "
        "politics 3, stealth 3, subterfuge 3, celerity 2, fortitude 2, potence 2, presence 3, "
        "generation 10, humanity 6, willpower 7, blood 13",
    )._replace(weapons=("sword",), in_hand="sword"),
    extra(
        "vampire",
        "Elder",
        "vampire",
        "strength 5, dexterity 5, stamina 5, charisma 4, manipulation 5, perception 4, "
        "intelligence 4, wits 5, alertness 4, athletics 3, brawl 4, dodge 4, intimidation 5, "
        "melee 5, occult 4, politics 5, stealth 3, subterfuge 5, auspex 3, celerity 3, "
        "dominate 5, fortitude 4, potence 3, presence 4, generation 7, humanity 4, willpower 9, "
        "blood 20",
    )._replace(weapons=("sword",), in_hand="sword"),
)
_MORTALS_OF_FORMAT_1 = EXTRAS[:2]


def upgraded(character: Character) -> Character:
    """Format 1 had no kind. A copy of a mortal extra, renamed or not, is a mortal."""
    for mortal in _MORTALS_OF_FORMAT_1:
        renamed = character.traits == mortal.traits
        changed = character.name == mortal.name and character.traits.get("blood") == 0
        if renamed or changed:
            return character._replace(kind="mortal")
    return character
