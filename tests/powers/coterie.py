"""A table where people have powers."""

from tests.tabs import Tab, sheet

MIRA = sheet(
    "m",
    "Mira",
    manipulation=3,
    intimidation=2,
    perception=3,
    empathy=2,
    strength=2,
    auspex=2,
    dominate=1,
    protean=2,
    vicissitude=4,
    blood=6,
    generation=11,
)
RASK = sheet("r", "Rask", willpower=7, generation=12) | {"willpower_spent": 3, "party": False}
ELDER = sheet("e", "Elder", willpower=8, generation=7) | {"party": False}
LANTERN = sheet("l", "Lantern", "nova", dexterity=3, quantum=3) | {"others": {"Quantum Bolt": 4}}


def her_phone(character=MIRA):
    return Tab().put(character).open(character["game"])


def coterie():
    """Mira is the one playing."""
    tab = Tab().put(MIRA, RASK, ELDER)
    tab.open("characters?id=m").press("Play as")
    return tab


def tiles(tab):
    """The names of the powers that can be tapped."""
    names = [each for each in tab.page.elements if each.tag == "strong"]
    buttons = [(each.text, each.inside[-1]) for each in names]
    return [name for name, up in buttons if up.get("data-do") == "power" and "disabled" not in up]
