"""A table where people have powers."""

from tests.tabs import Tab, sheet

MIRA = sheet(
    "m",
    "Mira",
    **{"manipulation": 3, "intimidation": 2, "perception": 3, "empathy": 2, "strength": 2},
    **{"auspex": 2, "dominate": 1, "protean": 2, "vicissitude": 4, "blood": 6, "generation": 11},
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
    return [
        next(e.text for e in tab.page.elements if e.tag == "strong" and any(up is each for up in e.inside))
        for each in tab.page.having("data-do")
        if each["data-do"] == "power"
    ]
