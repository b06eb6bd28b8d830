"""How an entry folds is part of the format. The app wrote this export itself: never edit it."""

from dramatics.chronicle import notes, secrets
from tests.backup.exports import STORED
from tests.tabs import Tab


def test_the_whole_character_folds_as_he_did():
    tab = Tab()
    tab.restore((STORED / "version-4.json").read_bytes())
    marcus = tab.sheet("k")
    assert (marcus.clan, marcus.about["sire"]) == ("brujah", "Old Tom")
    assert marcus.backgrounds == {"Contacts": 2, "Resources": 1}
    assert marcus.merits == {"acute-sense": 1, "Owes the Prince": -2}
    assert (marcus.traits["athletics"], marcus.experience, marcus.experience_spent) == (3, 6, 4)
    assert list(marcus.saved_rolls) == ["Spot an ambush", "Wits + Alertness"]
    assert [state.label for state in marcus.states()] == ["Blinded"]
    (mark,) = secrets.on(tab.journal, marcus)
    assert mark.label == "Rask’s Entrancement: lasts a week"
    written = {note.on: note.text for note in notes.every(tab.journal)}
    assert written == {"": "The Prince is lying.", "k": "Owes the Harpy a boon."}
    assert not (notes.shown(tab.journal) or tab.journal.skipped())
