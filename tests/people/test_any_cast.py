"""Whatever is done to a cast, everyone keeps what is hers and the link says it all."""

from random import Random

import pytest

from dramatics.inputs.places import MEMBERS, prefix_of
from dramatics.solve import solve
from tests.tabs import table

PEOPLE = ["m", "t", "extra-vampire-guard", "extra-vampire-neonate", "extra-vampire-ghoul"]
LINKS = [
    "vampire/sneaking",
    "vampire/pursuit?distance=20&rounds=50",
    "vampire/teamwork",
    "vampire/hunting",
]


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("seed", range(3))
def test_random_changes_of_cast(link, seed):
    tab, random = table(), Random(seed)
    tab.play(link, "Mira")
    if in_scene := "pursuit" in link:
        tab.press("Round by round")
    burdens, leads = {}, {}
    for _ in range(30):
        key, on, ours = random.choice(PEOPLE), random.randint(0, 1), tab.screen.setup.cast.ours
        step = random.choice(
            ["join", "join", "cast", "oppose", "help", "sheet", "set", "reload", "roll"]
        )
        calculator = tab.screen.calculator
        if step == "join" and calculator.together != "alone":
            tab.app.act("join", f"{on} {key}")
        elif step == "cast":
            tab.app.act("cast", f"self {key}")
        elif step == "oppose" and calculator.has_opponent:
            tab.app.act("cast", f"opp {key}")
        elif step == "help" and "helpers" in calculator.inputs:
            tab.app.act("help", f"{on} {key}")
        elif step == "sheet":
            tab.another().open(f"characters?edit={key}").set(health=["unhurt", "incapacitated"][on])
            tab.app.refresh()
        elif step == "set" and key in ours:
            burdens[key] = random.randint(1, 3)
            tab.app.change(f"{prefix_of(MEMBERS[ours.index(key)])}burden", str(burdens[key]))
        elif step == "reload":
            tab.reload()
        elif step == "roll" and in_scene:
            tab.app.act("roll")
            leads |= {
                k: at.score for k, at in zip(ours, tab.screen.playing.standings, strict=False)
            }
        tab.app.close()

        cast, members = tab.screen.setup.cast, tab.screen.solution.members
        burdens = {key: n for key, n in burdens.items() if key in cast.ours}
        assert len(members) == max(1, len(cast.ours))
        assert solve(tab.link).values() == tab.values
        for place, key in enumerate(cast.ours):
            sheet, given = tab.sheet(key), members[place].ask.given
            assert (given["name"], given.get("health", "unhurt")) == (sheet.name, sheet.health)
            assert given.get("burden", 0) == burdens.get(key, 0)
            if key in leads:
                assert tab.screen.playing.standings[place].score == leads[key]
