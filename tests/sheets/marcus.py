"""Full sheets, as they are after some months of play."""

from dramatics import catalog
from dramatics.chronicle import notes
from dramatics.chronicle.characters import CHARACTERS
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


def add_the_elder(journal):
    """Add someone with 60 rated traits, 20 powers and long notes."""
    groups = catalog.game("vampire").traits
    rated = [
        t.name for name in ("Attributes", "Talents", "Skills", "Knowledges") for t in groups[name]
    ]
    traits = {name: 2 + number % 4 for number, name in enumerate(rated)} | _dots(
        "auspex 5, dominate 5, presence 5, obfuscate 5, potence 3, fortitude 2, fame 1, herd 3, "
        "conscience 2, self_control 4, courage 4, humanity 5, willpower 9, generation 7, blood 14"
    )
    backgrounds = dict.fromkeys(["Allies", "Contacts", "Influence", "Resources", "Status"], 4)
    elder = MARCUS | sheet("elder", "Isolde of Aragon", **traits) | {"backgrounds": backgrounds}
    journal.change(CHARACTERS.put("elder", elder | {"party": True, "clan": "ventrue"}))
    for night in range(4):
        diary = f"Night {night}. " + "She remembers who owed what to whom in Toledo. " * 100
        journal.change(*notes.adding(journal, "elder", diary))
