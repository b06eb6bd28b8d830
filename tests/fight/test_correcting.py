"""A step's dice are corrected where it stands."""

from dramatics.chronicle import log
from dramatics.chronicle.characters import CHARACTERS
from tests.fight.ring import ring
from tests.fight.test_states import holding, states
from tests.live_table.test_fighting import begin, fight, prepared, seen


def correct(tab, move, **faces):
    """Open a step's dice, and type these in the boxes with their numbers: `box_1`."""
    tab.app.act("move", move.id)
    tab.press("Correct the dice")
    tab.set(**{name.replace("box", "corrected"): text for name, text in faces.items()})


def boxes(tab):
    return [control.get("value", "") for control in tab.page.having("name")]


def struck_and_healed():
    """Mira deals the Brujah 3 lethal, and he heals 1."""
    tab = ring(ghouls=0)
    tab.hit("9 9 9 2 2", "2 2 2")
    blow = tab.fight.moves[-1]
    tab.press("Pass", "Heal 1")
    assert (tab.sheet("b").wounds.lethal, tab.sheet("b").left("blood")) == (2, 9)
    return tab, blow


def test_later_healing_still_counts_and_is_paid_for_once():
    tab, blow = struck_and_healed()
    before = [move.text for move in tab.fight.moves]
    correct(tab, blow, box_1="9 9 9 9 9")
    assert boxes(tab) == ["9 2 2 2 2 2", "9 9 9 9 9", "2 2 2"]
    tab.press("Correct")
    tab.app.act("corrected")
    assert (tab.sheet("b").wounds.lethal, tab.sheet("b").left("blood")) == (4, 9)
    after = [text.replace("3 lethal", "5 lethal") for text in before]
    assert [move.text for move in tab.fight.moves] == after != before
    assert [roll.report.text for roll in tab.rolls()] == ["A hit. 5 lethal."]
    assert tab.another().sheet("b") == tab.sheet("b")


def test_it_can_be_corrected_again_and_undone():
    tab, _ = struck_and_healed()
    for damage, left in (("9 9 2 2 2", 1), ("9 9 9 9 2", 3)):
        correct(tab, tab.fight.moves[-3], box_1=damage)
        tab.press("Correct")
        assert tab.sheet("b").wounds.lethal == left
    tab.app.act("undo", tab.fight.moves[-3].id)
    assert not any(tab.sheet("b").wounds)


def test_a_miss_that_becomes_a_hit_asks_for_the_missing_dice():
    tab = ring(ghouls=0)
    tab.app.act("more")
    tab.set(spend_willpower=1)
    tab.app.close()
    tab.hit("9 2 2 2 2 2", "9 9 9")
    correct(tab, tab.fight.moves[-1], box_0="9 9 2 2 2 2")
    assert "wants 7 faces, not 6" in tab.text
    assert not tab.buttons("Correct")
    tab.roll("8", "Roll what is missing")
    assert boxes(tab)[1:] == ["9 2 2 2 2 2 8", "9 9 9"]
    tab.set(corrected_2="2 2 2")
    tab.press("Correct")
    assert (tab.sheet("b").wounds.lethal, tab.sheet("m").willpower_spent) == (2, 1)


def test_it_uses_the_sheets_of_the_time():
    tab, blow = struck_and_healed()
    tab.journal.change(CHARACTERS.change("mark", "m", {"lethal": 7}))
    tab.journal.change(CHARACTERS.change("edit", "b", {"stamina": "5"}))
    correct(tab, blow, box_0="2 2 2 2 2 2")
    assert len(boxes(tab)) == 1
    tab.press("Correct")
    assert not any(tab.sheet("b").wounds)


def test_a_blow_that_still_fells_her_still_ends_her_hold():
    tab = holding()
    tab.journal.change(CHARACTERS.change("mark", "b", {"lethal": 6}))
    tab.target("Brujah")
    tab.app.host.d10 = iter([9, 2, 2, 2, 2] + [9] * 3 + [2] * 20).__next__
    tab.press("Roll")
    shot = tab.fight.moves[-1]
    assert tab.sheet("b").down
    tab.on("Brujah", "Remove a lethal wound", "Remove a bashing wound")
    correct(tab, shot, box_0="10 2 2 2 2")
    tab.press("Correct")
    assert (tab.sheet("b").down, states(tab, "m")) == ("", [])
    correct(tab, tab.fight.moves[-3], box_0="2 2 2 2 2")
    tab.press("Correct")
    assert states(tab, "m") == ["Held by Brujah"]


def test_initiative_is_corrected_though_later_steps_rest_on_it():
    tab = ring(ghouls=0)
    beginning = tab.fight.moves[-1]
    tab.press("Pass")
    correct(tab, beginning, box_2="11")
    tab.press("Correct")
    assert "Brujah’s die is 1 to 10, not “11”." in tab.text
    tab.set(corrected_2="0")
    tab.press("Correct")
    assert (tab.order, tab.up) == (["Brujah", "Mira", "Theo"], "Brujah")
    assert tab.fight.moves[-2].text.endswith("Brujah (14), Mira (11), Theo (10).")
    assert sum("Round 1 begins" in entry.what for entry in log.entries(tab.journal)) == 1


def test_so_is_a_late_arrivals():
    tab = ring(ghouls=0)
    tab.press("More for the fight", "Add foes")
    tab.roll("1", "Ghoul")
    arrival = tab.fight.moves[-1]
    tab.on("Ghoul 1", "Add a lethal wound")
    correct(tab, arrival, box_0="10")
    tab.press("Correct")
    assert (tab.up, tab.fighter("Ghoul 1").sheet.wounds.lethal) == ("Ghoul 1", 1)


def test_a_finished_fights_summary_follows():
    tab, blow = struck_and_healed()
    tab.press("More for the fight", "End the fight")
    correct(tab, blow, box_1="9 9 9 9 9")
    tab.press("Correct")
    assert "dealt 5 levels" in tab.text


def test_a_step_undone_in_another_tab_is_not_brought_back():
    tab, blow = struck_and_healed()
    correct(tab, blow, box_1="9 9 9 9 9")
    tab.another().open(tab.link).app.act("undo", blow.id)
    tab.press("Correct")
    assert (tab.app.toast, sum(tab.sheet("b").wounds)) == ("That step has been undone.", 0)


def test_at_a_live_table_every_phone_follows_and_sees_nothing_of_the_foe():
    room = begin(prepared().seat_everyone())
    storyteller = room.storyteller
    storyteller.press("Pass")
    storyteller.app.act("target", "m")
    storyteller.roll("9 2 2 2 2  9 9 9 9  2 2")
    blow = fight(room).moves[-1]
    room.settle().mira.open("characters?id=m").press("Hurt (", "Remove a bashing wound")
    room.agree()
    assert room.theo.sheet("m").wounds.bashing == 1
    correct(storyteller, blow, box_0="9 9 9 2 2", box_1="9 9 9 9 9 9")
    storyteller.press("Correct")
    room.agree()
    assert room.theo.sheet("m").wounds.bashing == 2
    (told,) = room.theo.rolls()
    assert (told.report.text, told.report.throws) == ("A hit. 3 bashing.", [])
    assert "secret-id" not in room.readable()
    correct(storyteller, fight(room).moves[-3], box_0="1", box_1="1", box_2="10")
    storyteller.press("Correct")
    assert (
        [face.name for face in seen(room.settle().theo).order]
        == [fighter.name for fighter in fight(room).fighters.values()]
        != ["Mira", "Brujah", "Theo", "Ghoul 1", "Odile"]
    )
