"""What befalls characters in the middle of a random walk, from another tab."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from tests.conftest import FUZZ
from tests.tabs import sheet, table

PEOPLE = ["m", "t", "o", "a"]
SEEDS = range(max(4, FUZZ // 100))


def party_of_four(seed):
    return table(seed).put(
        sheet("o", "Odile", dexterity=4, athletics=3, strength=3, willpower=3),
        sheet("a", "Anton", dexterity=3, stealth=3, strength=5, willpower=1),
    )


def befall(tab, random):
    """Delete, restore, rename, wound, heal or send away one of them."""
    other, key = tab.another(), random.choice(PEOPLE)
    journal, character = other.journal, other.sheet(key)
    fate = random.choice(["delete", "rename", "health", "away"])
    if not character:
        the_bin.restore(journal, CHARACTERS.name, key)
    elif fate == "delete":
        the_bin.delete(journal, CHARACTERS.name, key)
    elif fate == "rename":
        journal.change(CHARACTERS.change("edit", key, {"name": f"{key}{random.randrange(99)}"}))
    elif fate == "health":
        health = random.choice(["unhurt", "unhurt", "wounded", "incapacitated"])
        other.open(f"characters?edit={key}").set(health=health)
    else:
        characters.attend(journal, character, here=characters.is_away(journal, key))
    tab.app.refresh()


def press_if_there(tab, *labels):
    """Press the first of these that is on the page. False if none is."""
    found = [button for label in labels for button in tab.buttons(label)]
    if found:
        tab.tap(found[0])
    return bool(found)
