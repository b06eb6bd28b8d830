"""How an entry folds is part of the format. The app wrote this export itself: never edit it."""

import pytest

from dramatics.chronicle import characters
from tests.backup.exports import STORED
from tests.fight.ring import Ring


@pytest.fixture
def tab():
    tab = Ring(seed=2)
    tab.restore((STORED / "version-3.json").read_bytes())
    tab.open("chronicles").press("Chicago")
    return tab


def test_its_sheets_fold_as_they_did(tab):
    mira, theo = tab.sheet("m"), tab.sheet("t")
    assert (mira.wounds, mira.left("Blood"), mira.in_hand) == ((0, 0, 1), 9, "sword")
    assert (theo.wounds, theo.left("Blood"), theo.left("Willpower")) == ((0, 1, 0), 10, 3)
    assert (theo.traits["generation"], theo.specialties) == (9, {"firearms": "Pistols"})
    assert [each.name for each in characters.party(tab.journal, "vampire")] == ["Mira", "Theo"]
    tab.open("bin").press("Restore Updraft")
    tab.open("chronicles").press("Berlin")
    assert [(e.name, e.traits["wits"]) for e in characters.roster(tab.journal)] == [("Ilse", 4)]
    assert (tab.app.units, tab.journal.skipped()) == ("metric", [])


def test_what_was_in_play_goes_on(tab):
    assert all(words in tab.text for words in ("Ritual", "Jumping", "Sneaking"))
    tab.press("Extended action: Theo", "Undo round")
    assert (len(tab.screen.scene.rounds), tab.sheet("t").left("Willpower")) == (1, 4)
    (fight,) = tab.journal.records("fights")
    tab.open(f"fight?id={fight}")
    assert (tab.up, tab.fighter("Ghoul 1").sheet.wounds) == ("Theo", (0, 3, 0))
    assert not tab.journal.skipped()
