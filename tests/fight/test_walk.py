"""A random walk inside a fight, alone or at a live table. DRAMATICS_FUZZ lengthens it."""

import json
from collections import Counter
from random import Random

import pytest

from dramatics.calculator.states import WITH_THE_SCENE
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.journal import Journal
from tests.conftest import FUZZ
from tests.live_table.test_fighting import begin, prepared
from tests.test_walk import look

STEPS = max(70, FUZZ // 20)
NAMES = ["Ghoul 1", "ghoul 2", "Mira", "Brujah 1", "Jack"]


def holds(sheets):
    return {
        (key, state.by.tag)
        for key, sheet in sheets.items()
        for state in sheet.states()
        if state.grapple and state.by
    }


def staked(sheets):
    return {key for key, sheet in sheets.items() if "staked" in sheet.lasting}


class Walk:
    """Each of `MOVES` is a method. One may check its own result against `before`."""

    MOVES = (
        *("attack", "hold", "stake") * 3,
        *("heal", "fell", "rise", "undo", "correct") * 2,
        *("boost", "frenzy", "unstake", "flee", "delete", "rename", "copy", "any_button"),
        *("end_fight", "end_scene", "end_night", "reload"),
    )
    MAY_HOLD = ("hold", "attack", "undo", "correct", "any_button")
    MAY_UNSTAKE = ("unstake", "undo", "correct", "any_button")

    def __init__(self, seed, *, live):
        self.random, self.room, self.live = Random(f"{seed} {FUZZ}"), prepared(), live
        self.tab, self.done = self.room.storyteller, Counter()
        if live:
            begin(self.room.seat_everyone())
        else:
            self.tab.press("Roll initiative")
        self.tab.app.host.d10 = lambda: self.random.choice([1, 3, 5, 7, 8, 9, 9, 10])
        (self.fight_id,) = self.tab.journal.records(FIGHTS.name)
        self.before = self.sheets

    @property
    def fight(self):
        return keeping.find(self.tab.journal, self.fight_id)

    @property
    def sheets(self):
        journal = self.tab.journal
        keys = journal.records(CHARACTERS.name)
        return {key: CHARACTERS.get(journal, key, binned=True) for key in keys}

    def someone(self, when=lambda _: True):
        fighters = list(self.fight.fighters.values())
        return self.random.choice([fighter for fighter in fighters if when(fighter)] or fighters)

    def press_if_there(self, label):
        found = self.tab.buttons(label)
        if found:
            self.tab.press(label)
        return bool(found)

    def in_her_dialog(self, fighter, *labels):
        self.tab.app.act("fighter", fighter.id)
        return all(map(self.press_if_there, labels))

    def edit(self, fighter, **fields):
        self.tab.journal.change(CHARACTERS.set(fighter.id, **fields))

    def attack(self, weapon="sword"):
        attacker = self.someone(lambda fighter: not fighter.down)
        target = self.someone(lambda fighter: fighter.id != attacker.id and not fighter.down)
        intent = {"who": attacker.id, "target": target.id, "weapon": weapon}
        self.tab.app.act("option", json.dumps(intent))
        if attacker.id != target.id:
            self.press_if_there("Roll")

    def hold(self):
        self.attack(self.random.choice(["hold", "clinch"]))

    def stake(self):
        self.attack("stake")

    def heal(self):
        fighter = self.someone(lambda fighter: fighter.down)
        if not self.in_her_dialog(fighter, "Heal 1") or self.random.random() < 0.7:
            self.edit(fighter, wounds={})
            self.tab.journal.change(CHARACTERS.change("edit", fighter.id, {"fate": "active"}))

    def fell(self):
        """By her own player's hand, if she has one."""
        fighter = self.someone(lambda fighter: fighter.doers)
        phone = self.room.mira if self.live and fighter.id == "m" else self.tab
        blows = [{"track": "health", "type": self.random.choice(["lethal", "aggravated"])}]
        blows = [blows[0] | {"amount": fighter.sheet.left("health")}]
        blows += [{"track": "health", "type": "lethal", "amount": self.random.randint(0, 1)}]
        phone.app.catch_up()
        phone.journal.change(CHARACTERS.change("effects", fighter.id, {"effects": blows}))

    def rise(self):
        fighter = self.someone(lambda fighter: "torpor" in fighter.sheet.lasting)
        if self.random.random() < 0.3:
            self.edit(fighter, traits={**fighter.sheet.traits, "blood": 0})
        was = self.tab.open(f"characters?id={fighter.id}").sheet(fighter.id)
        self.press_if_there("Rise from torpor")
        now = self.tab.sheet(fighter.id)
        rose = "torpor" in was.lasting and "torpor" not in now.lasting
        assert was.left("blood") - now.left("blood") == rose
        assert now.wounds.aggravated == was.wounds.aggravated
        self.done["rose"] += rose

    def boost(self):
        self.in_her_dialog(self.someone(), "Strength +1", "Do it anyway")

    def frenzy(self):
        self.in_her_dialog(self.someone(lambda fighter: fighter.side == "foes"), "In frenzy")

    def unstake(self):
        self.in_her_dialog(self.someone(lambda fighter: fighter.down == "is staked"), "Staked")

    def flee(self):
        self.in_her_dialog(fighter := self.someone(lambda fighter: fighter.doers), "Flees")
        self.check("flee")
        self.tab.app.act("return", fighter.id)

    def delete(self):
        key = self.someone(lambda fighter: fighter.doers).id
        the_bin.delete(self.tab.journal, CHARACTERS.name, key)
        self.check("delete")
        the_bin.restore(self.tab.journal, CHARACTERS.name, key)

    def rename(self):
        self.tab.open(f"characters?edit={self.someone().id}").set(name=self.random.choice(NAMES))

    def copy(self):
        self.tab.app.act("add", "foes")
        if self.tab.app.dialog:
            self.tab.set(copy=1)
            self.tab.app.act("join", "secret-id")
        sheets = self.sheets
        for key in sheets.keys() - self.before.keys():
            assert (sum(sheets[key].wounds), sheets[key].lasting) == (0, {})
            others = (sheet.name.casefold() for sheet in self.before.values())
            assert sheets[key].name.casefold() not in others

    def undo(self):
        self.tab.app.act("undo", self.random.choice(self.fight.moves[-8:]).id)

    def correct(self):
        """Nothing else moves, and the same result leaves the same wounds and blood."""
        moves = self.fight.moves
        move = self.random.choice([move for move in moves if move.title or move.ranks] or moves)
        self.tab.app.act("move", move.id)
        if not self.press_if_there("Correct the dice") or not self.tab.app.dialog:
            return
        if self.random.random() < 0.6:
            self.tab.set(corrected_0="7" if move.ranks else "")
        self.press_if_there("Roll what is missing")
        if self.press_if_there("Correct"):
            pairs = zip(moves, self.fight.moves, strict=True)
            ((old, new),) = [(old, new) for old, new in pairs if old.id != new.id]
            assert old == move
            for key, sheet in self.sheets.items() if new.text == old.text else ():
                was = self.before[key]
                assert (sheet.wounds, sheet.left("blood")) == (was.wounds, was.left("blood"))
            self.done["corrected"] += 1

    def any_button(self):
        for _ in range(3):
            buttons = self.tab.page.having("data-do")
            safe = [b for b in buttons if b["data-do"] not in ("delete", "odds", "end", "place")]
            self.tab.tap(self.random.choice(safe))
            self.look()

    def end_fight(self):
        self.tab.press("More for the fight", "End the fight")
        self.check("end_fight")
        assert not holds(self.sheets)
        self.tab.press("Go on fighting")
        self.before = self.sheets

    def end_scene(self, label="End the scene"):
        self.tab.open("")
        self.press_if_there(label)
        for sheet in self.sheets.values():
            assert not [state for state in sheet.states() if state.until in WITH_THE_SCENE]

    def end_night(self):
        self.end_scene("Next night")

    def reload(self):
        self.tab.reload()

    def look(self):
        self.tab.html()  # which forgets a choice that was made for an earlier turn
        look(self.tab)

    def check(self, name):
        if self.live:
            self.room.agree()
            assert "secret-id" not in self.room.readable()
        self.tab.app.refresh()
        self.look()
        sheets, fight = self.sheets, self.fight
        names = [fighter.name.casefold() for fighter in (fight.fighters | fight.fled).values()]
        assert len(set(names)) == len(names)
        for key, sheet in sheets.items():
            for state in (state for state in sheet.states() if state.grapple and state.by):
                holder = fight.fighters[fight.fighters[key].doers[state.by.tag]]
                assert {key, holder.id} <= fight.standing
                assert key in holder.doers.values()
                assert state.label == f"Held by {sheets[holder.id].name}"
        assert name in self.MAY_HOLD or holds(sheets) <= holds(self.before)
        assert name in self.MAY_UNSTAKE or staked(sheets) >= staked(self.before)
        self.done["held"] += bool(holds(sheets))
        self.done["staked"] += bool(staked(sheets))
        self.before = sheets

    def run(self):
        for _ in range(STEPS):
            self.tab.open(self.room.address)
            name = self.random.choice(self.MOVES) if self.fight.round else "begin"
            if name == "begin":
                self.press_if_there("Roll initiative") or self.heal()
            else:
                getattr(self, name)()
            self.check(name)
        afresh = Journal(Host(), "afresh")
        afresh.take(map(json.loads, self.tab.journal.texts()))
        for shelf in (CHARACTERS.name, FIGHTS.name):
            assert afresh.records(shelf) == self.tab.journal.records(shelf)
        return self.done


@pytest.mark.slow
@pytest.mark.parametrize("live", [False, True], ids=["alone", "at a live table"])
def test_states_end_for_good_whatever_happens_in_a_fight(live):
    done = sum((Walk(seed, live=live).run() for seed in range(4)), Counter())
    assert done.keys() == {"held", "staked", "rose", "corrected"}
