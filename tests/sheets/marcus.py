"""Full sheets, as they are after some months of play."""

from tests.tabs import Tab, sheet


def _dots(text):
    return {name: int(dots) for name, dots in map(str.split, text.split(", "))}


_MARCUS = _dots(
    "strength 4, dexterity 3, stamina 3, charisma 3, manipulation 2, appearance 2, perception 3, "
    "intelligence 2, wits 3, alertness 2, athletics 2, brawl 4, dodge 2, intimidation 3, drive 1, "
    "firearms 2, stealth 1, investigation 1, politics 2, celerity 1, potence 2, presence 3, "
    "herd 1, conscience 2, self_control 3, courage 4, humanity 6, willpower 6, generation 11, "
    "blood 4"
)
MARCUS = sheet("k", "Marcus Kane", **_MARCUS) | {
    "clan": "brujah",
    "about": {"sire": "Old Tom", "nature": "Rebel", "demeanor": "Bravo", "concept": "Union man"},
    "specialties": {"brawl": "Boxing"},
    "backgrounds": {"Contacts": 2, "Resources": 1},
    "merits": {"acute-sense": 1, "Owes the Prince": -2},
    "wounds": {"lethal": 1, "bashing": 1},
    "willpower_spent": 2,
    "weapons": ["heavy-pistol"],
    "saved_rolls": {"Spot an ambush": "traits=perception,alertness&difficulty=7"},
}
_LANTERN = _dots(
    "strength 7, dexterity 3, stamina 4, wits 3, presence 3, mega_strength 2, athletics 3, "
    "brawl 2, science 4, persuasion 2, willpower 5, quantum 3"
)
LANTERN = sheet("l", "Lantern", "nova", **_LANTERN) | {"others": {"Quantum Bolt": 4}}


def sheets():
    """A Storyteller's phone, which has them both."""
    return Tab().put(MARCUS, LANTERN)
