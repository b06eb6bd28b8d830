"""Random walks inside a scene, against a list of where each round left each person."""

from random import Random

import pytest

from dramatics.chronicle.saved_scenes import SCENES
from tests.happenings import PEOPLE, SEEDS, befall, party_of_four, press_if_there
from tests.test_walk import look

LINKS = [
    "vampire/pursuit?distance=4&rounds=50&opp_dexterity=1&opp_athletics=0&difficulty=4",
    "vampire/climbing?height=900&rolls=50&difficulty=3",
]
MOVES = ["roll"] * 4 + ["undo"] * 3 + ["join"] * 6 + ["befall"] * 2 + ["alone", "resume", "resume"]


def scores(tab):
    """By the id of whoever holds each place, even if she has been deleted."""
    screen = tab.screen
    places = (member.who for member in screen.solution.members)
    return {
        screen.memory.cast.get(who): standing.score
        for who, standing in zip(places, screen.playing.standings, strict=True)
    }


def resume(tab, random, history):
    way = random.choice(["reload", "home", "log", "link", "Back"])
    title, place = tab.screen.calculator.title, tab.here()
    if way == "reload":
        tab.reload()
    elif way == "Back":
        tab.back_to(random.choice(history))
    elif way == "link":
        tab.open(tab.link)
    elif not press_if_there(tab.open(way.replace("home", "")), f"{title}:", "Open the scene"):
        tab.back_to(place)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("seed", SEEDS)
def test_everyone_keeps_her_own_lead(link, seed):
    tab, random = party_of_four(seed), Random(seed)
    tab.play(link, "Mira", "Theo")
    tab.press("Round by round")
    start, history, after_round, moves = scores(tab)["m"], [], {}, ["roll"]
    for _ in range(60):
        move, key, ours = moves[-1], random.choice(PEOPLE), tab.screen.setup.cast.ours
        if move == "roll":
            before, known = scores(tab), len(tab.screen.scene.rounds)
            press_if_there(tab, "Roll")
            for played in tab.screen.scene.rounds[known:]:
                reached = (standing.score for standing in played.standings)
                after_round[played.id] = dict(zip(before, reached, strict=True))
        elif move == "undo":
            press_if_there(tab, "Undo round")
        elif move == "join" and tab.sheet(key) and ours != [key]:
            tab.app.act("join", f"{int(key not in ours)} {key}")
        elif move == "alone" and tab.sheet(key):
            tab.app.act("cast", f"self {key}")
        elif move == "befall":
            befall(tab, random)
        elif move == "resume":
            resume(tab, random, history)
        tab.app.close()
        history.append(tab.here())
        look(tab)

        scene, expected = tab.screen.scene, {}
        for round_id in scene.round_ids:
            expected |= after_round[round_id]
        now = {key: score for key, score in scores(tab).items() if key}
        assert now == {key: expected.get(key, start) for key in now}, moves
        [saved] = SCENES.all(tab.another().journal)
        assert saved.scene.round_ids == scene.round_ids, moves
        for member in tab.screen.solution.members:
            sheet = tab.screen.setup.playing.get(member.who)
            assert not sheet or member.name == sheet.name, moves
        moves.append(random.choice(MOVES))
