"""What a game does not list is kept by name and rating."""

from pytest import mark

from dramatics.importing import read_character
from dramatics.importing.corrections import corrected, finished

ABERRANT = """Nova Name: Lantern
STRENGTH 3, PERCEPTION 4, Dexterity 2
Backgrounds: Node 2, Resources ●●●○○
Quantum 3
Quantum Pool: 18/26
Taint 2
Powers
Quantum Bolt 3
Flight ●●
"""


def test_an_aberrant_sheet():
    character, unread, _, _ = read_character(ABERRANT)
    assert character.others == {
        "Perception": 4,
        "Node": 2,
        "Resources": 3,
        "Taint": 2,
        "Quantum Bolt": 3,
        "Flight": 2,
    }
    assert (character.traits["quantum"], character.left("Quantum"), unread) == (3, 18, [])


@mark.parametrize(
    ("lines", "rating", "left", "told"),
    [
        ("Quantum ●●●○○", 3, 26, False),
        ("Quantum 2\nQuantum Points 24", 2, 24, False),
        ("Quantum 2\nQuantum spent 5", 2, 19, False),
        ("Quantum 2\nQuantum Pool 30", 2, 24, True),
        ("Quantum Pool 24", None, 22, True),
        ("Quantum Bolt 4", None, 22, False),
    ],
)
def test_quantum_is_told_from_its_pool(lines, rating, left, told):
    character, unread, _, _ = read_character(f"Nova Name: Lantern\nStrength 2\n{lines}")
    assert (character.traits.get("quantum"), character.left("Quantum")) == (rating, left)
    assert bool(unread) == told


def test_what_is_not_plainly_a_rating_is_still_listed_as_unread():
    character, unread, _, _ = read_character(
        "Wits 2\nContacts 2\nContacts 1\nMentor 2/4\nExperience\nAllies 3"
    )
    assert (character.backgrounds, unread) == (
        {"Contacts": 2},
        ["Contacts 1", "Mentor 2/4", "Allies 3"],
    )


def test_one_can_be_corrected_or_left_out_before_saving():
    character = read_character("Wits 2\nAllies 3\nStatus 1").character
    character = corrected(corrected(character, "own_allies", "4"), "own_status", "")
    assert finished(character).labelled() == {"Allies": 4}
