"""Two tabs on one device, against a plain model: nothing is lost and nothing is paid twice."""

from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import ledger
from dramatics.chronicle.saved import Saved
from dramatics.journal.store import Store
from tests.conftest import FUZZ
from tests.tabs import Tab, sheet

JUMP = {"gap": "90", "drop": "30", "sharp": "1", "spend_willpower": "1"}
RITUAL = {"pool": "1", "needed": "200", "rolls": "50", "spend_willpower": "1"}
TAB, ANY, BOOL = st.integers(0, 1), st.integers(0, 99), st.booleans()
IN_A_SCENE = st.sampled_from(["roll", "roll", "undo_round", "set"])


class Model(NamedTuple):
    """Mira's jumps, each "paid", "applied" or "undone", and whether she is in the bin."""

    jumps: dict
    logged: frozenset = frozenset()
    binned: bool = False

    def marked(self, key, state):
        return self._replace(jumps=self.jumps | {key: state})

    def rolled(self, key):
        paid = self if self.binned else self.marked(key, "paid")
        return paid._replace(logged=self.logged | {key})


class Place(NamedTuple):
    tab: int
    link: str
    memory: str
    jump: str = ""


class TwoTabs(RuleBasedStateMachine):
    """Mira jumps and falls. Theo plays scenes. Neither tab is told of changes until `hear`."""

    @initialize(seed=ANY)
    def set_the_table(self, seed):
        first = Tab(seed=seed)
        mira = sheet("m", "Mira", willpower=100, stamina=1) | {"extra_boxes": {"bruised": 100}}
        first.store.put("characters", mira, sheet("t", "Theo", willpower=100))
        self.tabs, self.storage = [first, first.another()], first.storage
        self.stored, self.held = Model({}), [[], []]
        self.levels, self.history = {}, []
        self.rounds, self.asked_back, self.taken_back = set(), set(), set()
        self.in_a_scene = [False, False]
        self.jump(0)
        self.start_a_scene(1)
        self.play(1, ["roll", "roll"])

    # The model. A tab sees what is stored and, on top of that, what it could not yet write.

    def seen_by(self, n):
        model = self.stored
        for change in self.held[n]:
            model = change(model)
        return model

    def using(self, n):
        """Whatever a tab does, it first writes what it holds, if there is room."""
        self.tabs[n].store.look_again()
        if not self.storage.full:
            self.stored, self.held[n] = self.seen_by(n), []
        return self.tabs[n]

    def expect(self, n, change):
        if change(self.seen_by(n)) != self.seen_by(n):
            self.held[n].append(change)
        self.check_mira(self.using(n).store, self.seen_by(n))

    def check_mira(self, store, model):
        record = store.everything("characters")["m"]
        mira, states = Character.read(record), model.jumps
        assert ("binned" in record) == model.binned
        assert mira.willpower_spent == sum(state != "undone" for state in states.values())
        assert sum(mira.wounds) == sum(self.levels[k] for k in states if states[k] == "applied")
        assert store.records("log").keys() - self.rounds == model.logged

    def remember(self, n, jump=""):
        self.history.append(Place(n, *self.tabs[n].here(), jump))
        self.in_a_scene[n] = not jump

    def go(self, n, page):
        self.in_a_scene[n] = False
        return self.using(n).open(page)

    # Single rolls.

    @rule(n=TAB)
    def jump(self, n):
        tab = self.using(n)
        if self.seen_by(n).binned:
            return
        given = JUMP | {"note": str(len(self.levels))}
        tab.app.enter(catalog.at("vampire/jumping"), given, cast={"self": "m"})
        tab.app.act("roll")
        key = tab.screen.memory["roll"]
        self.levels[key] = sum(each.amount for each in tab.screen.solution.result.effects)
        self.remember(n, key)
        self.expect(n, lambda model: model.rolled(key))

    @rule(n=TAB, which=ANY, action=st.sampled_from(["apply", "undo"]), in_log=BOOL, twice=BOOL)
    def apply_or_undo(self, n, which, action, in_log, twice):
        """Whether or not the button is still on show."""
        jumps = [place for place in self.history if place.jump]
        owner, link, memory, key = jumps[which % len(jumps)]
        tab = self.go(n, "log")
        if key not in self.seen_by(n).logged:
            return
        if not in_log:
            tab.back_to((link, memory if owner == n else "{}"))
        for _ in range(1 + twice):
            tab.app.act(action, key)
        applied = "applied" if self.levels[key] else "paid"
        if action == "undo":
            self.expect(n, lambda model: model.marked(key, "undone"))
        else:
            self.expect(n, lambda model: model if model.binned else model.marked(key, applied))

    @rule(n=TAB)
    def delete_or_restore_mira(self, n):
        tab = self.go(n, "characters?id=m")
        if binned := self.seen_by(n).binned:
            tab.open("bin").press("Restore Mira")
        else:
            tab.press("Delete")
        self.expect(n, lambda model: model._replace(binned=not binned))

    # Scenes.

    @rule(n=TAB)
    def start_a_scene(self, n):
        tab = self.using(n)
        tab.app.enter(catalog.at("vampire/extended"), RITUAL, cast={"self": "t"})
        tab.app.act("start_scene")
        self.remember(n)

    def go_back(self, n, which):
        scenes = [place for place in self.history if not place.jump]
        self.using(n).back_to(scenes[-1 - which % len(scenes)][1:3])
        self.in_a_scene[n] = True

    @rule(n=TAB, actions=st.lists(IN_A_SCENE, min_size=1, max_size=3), back=st.integers(0, 4))
    def play(self, n, actions, back=0):
        if back or not self.in_a_scene[n]:
            self.go_back(n, back)
        tab = self.using(n)
        for action in actions:
            before = tab.screen.scene.round_ids
            tab.app.act(action, f"difficulty={len(self.history) % 7 + 3}")
            after = tab.screen.scene.round_ids
            if tab.app.toast:  # the view was an older one
                continue
            if action == "roll":
                assert after[:-1] == before
                self.rounds.add(after[-1])
            elif action == "undo_round":
                assert after == before[:-1]
                self.asked_back.update(before[-1:])
                if not self.storage.full:
                    self.taken_back.update(before[-1:])
            self.remember(n)

    @rule(n=TAB)
    def delete_or_restore_a_scene(self, n):
        tab = self.go(n, "")
        buttons = tab.buttons("Delete the scene") or tab.open("bin").buttons("Restore Extended")
        tab.tap(buttons[0])

    # The device.

    @rule(n=TAB)
    def hear(self, n):
        self.using(n).app.refresh()

    @rule()
    def fill_or_free_the_storage(self):
        self.storage.full = not self.storage.full

    @invariant()
    def what_is_stored_is_right(self):
        store = Store(self.storage)
        self.check_mira(store, self.stored)
        scenes = [Saved.read(each).scene() for each in store.everything("scenes").values()]
        kept = {key for scene in scenes for key in scene.round_ids}
        undone = {key for key in self.rounds if ledger.find(store, key).undone}
        assert self.taken_back <= undone <= self.asked_back
        assert store.everything("characters")["t"].get("willpower_spent", 0) == len(kept - undone)
        if not any(tab.store.unwritable for tab in self.tabs):
            assert self.rounds == kept | undone
            assert self.rounds <= store.records("log").keys()

    def teardown(self):
        if hasattr(self, "tabs"):
            self.storage.full = False
            assert not any(self.using(n).store.unwritable for n in (0, 1))
            self.what_is_stored_is_right()


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=FUZZ or 25, stateful_step_count=30)
