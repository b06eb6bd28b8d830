"""Random walks inside a plan, against a note of the chance that each step was played at."""

from random import Random

import pytest
from pytest import approx

from dramatics import catalog
from dramatics.chronicle.cast import seated
from dramatics.chronicle.plans import PLANS
from dramatics.solve import solve
from tests.happenings import PEOPLE, SEEDS, befall, party_of_four, press_if_there
from tests.plans.test_plan_pages import shown
from tests.test_walk import look

STEPS = [
    ("jumping", {"gap": "9", "drop": "20", "spend_willpower": "1"}, seated(["m"])),
    ("teamwork", {"traits": "strength", "needed": "3"}, seated(["t"], "", ["a", "o"])),
    ("starting-car", {}, seated(["o"])),
    ("climbing", {"height": "30", "rolls": "3", "spend_willpower": "1"}, seated(["a"])),
    ("sneaking", {}, seated(["m", "o"])),
]


class Walk:
    def __init__(self, seed):
        self.random, self.tab = Random(seed), party_of_four(seed)
        tab = self.tab
        for feat, given, cast in STEPS:
            tab.app.enter(catalog.at(f"vampire/{feat}"), given, cast=cast)
            tab.press("Add to a plan")
            if tab.app.dialog:
                tab.press("Jumping")
        if seed % 2:  # as it reaches another Storyteller
            self.tab = party_of_four(seed + 100).open(tab.shared())
            self.tab.press("Keep")
        self.id = self.tab.screen.hand.plan.id
        self.rolled_at = {}  # by roll
        assert len(self.plan.steps) == len(STEPS)

    @property
    def plan(self):
        self.tab.app.catch_up()
        return PLANS.get(self.tab.journal, self.id)

    def to_plan(self):
        self.tab.open(f"vampire/plan?id={self.id}")

    def play(self):
        """Take a step, perhaps changed, by one of the ways that there are."""
        tab, random, plan = self.tab, self.random, self.plan
        if not plan.to_play:
            return
        long = [index for index in plan.to_play if plan.steps[index].feat == "climbing"]
        index = random.choice(plan.to_play + long * 3)
        key, chance = plan.steps[index].id, tab.screen.hand.rows[index].chance
        tab.press(str(index + 1), random.choice(["Play it now"] * 4 + ["It worked", "It failed"]))
        if tab.screen.link.path != "vampire/plan":
            chance = self.roll(key) if "scene" not in tab.screen.setup.texts else self.carry_on(key)
        played = self.plan.played.get(key)
        if played:
            self.rolled_at[played.roll] = chance

    def roll(self, key):
        tab, random = self.tab, self.random
        changed = random.random() < 0.4 and tab.screen.solution.rolls
        if changed:
            tab.app.change("dice_mod", str(random.randint(1, 3)))
        if random.random() < 0.3:
            tab.app.act("cast", f"self {random.choice(PEOPLE)}")
        values, typed = tab.values, tab.screen.setup.texts.get("dice_mod")
        chance = values.get("all", values["chance"])
        if press_if_there(tab, "Play it round by round"):
            self.rolled_at[tab.screen.scene.id] = chance
            tab.press("Roll")
            return self.carry_on(key) if tab.screen.scene.rounds else None
        press_if_there(tab, "Roll", "Pass it")
        if key in self.plan.played:
            step = self.plan.step(key)
            assert {**step.texts, **step.people[0].texts}.get("dice_mod") == typed
            if random.random() < 0.3:
                press_if_there(tab, "Undo", "Apply to Mira")
        return chance

    def carry_on(self, key):
        """Leave a scene and come back to it between rounds. It may be left open."""
        tab, random = self.tab, self.random
        scene_id = tab.screen.scene.id
        for _ in range(random.randint(1, 4)):
            link, way = tab.link, random.choice(["", "log", "link", "reload"])
            if way == "reload":
                tab.reload()
            elif way == "link" or (not way and tab.screen.playing.play().over):
                tab.open(link)
            else:
                ids = {scene_id, *tab.screen.scene.round_ids}
                buttons = tab.open(way).buttons("Open the scene" if way else "Climbing")
                tab.tap(next(button for button in buttons if button.get("data-with") in ids))
            if len(tab.screen.scene.rounds) > 1 and random.random() < 0.2:
                tab.press("Undo round")
            else:
                press_if_there(tab, "Roll")
            assert (key in self.plan.played) == tab.screen.playing.play().over
        return self.rolled_at[scene_id]

    def take_advice(self):
        offers = [b for b in self.tab.page.having("data-do") if b["data-do"] == "take"]
        if offers:
            self.tab.tap(self.random.choice(offers))

    def take_back(self):
        self.tab.press(str(self.random.randint(1, len(STEPS))))
        press_if_there(self.tab, self.random.choice(["Take back", "Move up", "Start again"]))
        if self.random.random() < 0.3:
            press_if_there(self.tab, "Undo")

    def go_on(self):
        press_if_there(self.tab, self.random.choice(["Go on", "Go on", "End it here", "Apply"]))

    def befall(self):
        befall(self.tab, self.random)

    def check(self):
        tab, plan = self.tab, self.plan
        look(tab)
        rows, linked = tab.screen.hand.rows, solve(tab.link).values()
        assert shown(tab) == approx({key: linked[key] for key in shown(tab)})
        for row in rows:
            played = plan.played.get(row.planned.id)
            assert not played or row.chance == approx(self.rolled_at[played.roll])
            given = row.step.solution.ask.given
            helpers = given.get("helper_names", ())
            assert len({given.get("name"), *helpers}) == 1 + len(helpers)
            if not played:
                sheets = [tab.sheet(person.id) for person in row.planned.others.values()]
                assert set(helpers) <= {sheet.name for sheet in sheets if sheet}
        steps = [e for e in tab.page.elements if e.get("class", "").split()[:1] == ["step"]]
        weak = [index for index, step in enumerate(steps) if "weakest" in step["class"]]
        least = min((rows[index].chance for index in plan.to_come), default=1)
        assert [rows[index].chance for index in weak] == approx([least] if least < 1 else [])
        assert set(weak) <= set(plan.to_come)
        assert not (plan.played and "steps work" in tab.screen.announcement())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_plan_remembers_how_it_was_played(seed):
    walk = Walk(seed)
    moves = [walk.play] * 3 + [walk.befall] * 2 + [walk.take_advice, walk.take_back, walk.go_on]
    for _ in range(25):
        walk.random.choice(moves)()
        walk.to_plan()
        walk.check()
