"""Who acts first, when initiative is level."""

from dramatics.chronicle import characters
from dramatics.chronicle.fighting import keeping, lineup, rounds
from dramatics.vampire.extras import EXTRAS
from tests.tabs import Tab


def test_a_tie_is_announced_in_the_order_of_acting_whatever_the_last_round_was():
    journal, mortal = Tab().journal, EXTRAS[0]
    characters.add(journal, [mortal._replace(id="a", name="Ann")])
    key = lineup.create(journal, "vampire").id
    fight = keeping.find(journal, key)
    lineup.join(
        journal, fight, lineup.copies(journal, fight, mortal._replace(name="Foe"), 2), "foes"
    )
    for faces, order in (([1, 2, 3], "Foe 2, Foe 1, Ann"), ([5, 5, 5], "Ann, Foe 1, Foe 2")):
        move = rounds.begin(journal, keeping.find(journal, key), iter(faces).__next__)
        acting = [each.name for each in keeping.find(journal, key).fighters.values()]
        assert acting == sorted(acting, key=move.text.index) == order.split(", ")
