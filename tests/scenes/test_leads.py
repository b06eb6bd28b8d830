"""A pursuer's lead is hers, however the cast has changed."""

from dramatics.attempts.rounds import Standing
from dramatics.chronicle.report import Report
from dramatics.chronicle.scenes import Round, Scene
from tests.tabs import sheet, table


def leads(tab):
    screen = tab.screen
    return {
        key: standing.score
        for key, standing in zip(screen.setup.cast.ours, screen.playing.standings, strict=True)
    }


def test_a_lead_outlasts_changes_of_cast_made_while_there_are_no_rounds():
    tab = table().put(sheet("o", "Odile"))
    tab.play("vampire/pursuit?distance=10&rounds=50", "Theo", "Mira")
    tab.press("Round by round", "Roll")
    start = tab.screen.playing.attempt.start.score
    for action, argument in (("join", "0 m"), ("undo_round", ""), ("join", "1 m")):
        tab.app.act(action, argument)
        tab.app.close()
    tab.roll("2 2  2 2 2 2  10 10 2 2 2")
    before = leads(tab)
    assert before["m"] != before["t"] == start
    tab.app.act("join", "1 o")
    assert leads(tab) == before | {"o": start}


def test_a_scene_stored_with_two_numbers_for_one_person_keeps_the_one_in_play():
    played = Round("r", [Standing(1, 3), Standing(1, 7)], Report(None, ""), numbers=[0, 2])
    scene = Scene("s", [played], people=["t", "m"], numbers=[0])
    was = {"self": "t", "p2": "m"}
    scene = scene.recast(was, was | {"p2": "o", "p3": "m"}, 2)
    assert [at.score for at in scene.standings([Standing(0, 0)] * 3)] == [3, 0, 7]
