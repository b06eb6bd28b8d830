"""Four neonates against three ghouls and a Brujah, as a Storyteller would play it.

`played` gives every tap, so that a browser can make the same ones with the same dice.
"""

from collections import Counter
from functools import partial
from random import Random

from tests.fight.ring import Ring
from tests.tabs import sheet

SEED, ATTACKS, SPLITS, CELERITY, HEALS = 6, 43, 6, 10, 3
_DOTS = {"strength": 2, "dexterity": 3, "stamina": 3, "wits": 3, "dodge": 2, "generation": 11}


def _kindred(name, weapon, **dots):
    return sheet(name.lower(), name, **_DOTS | dots) | {"weapons": [weapon], "in_hand": weapon}


STORED = [
    _kindred("Mira", "sword", melee=3, celerity=2),
    _kindred("Rask", "club", melee=2, celerity=1, potence=1),
    _kindred("Odile", "heavy-pistol", firearms=2, fortitude=1),
    _kindred("Theo", "knife", melee=2, fortitude=1),
    _kindred("Brujah", "axe", melee=3, stamina=4, celerity=2, potence=1) | {"party": False},
]


class Warehouse(Ring):
    def __init__(self, seed=SEED):
        super().__init__()
        self.put(*STORED)
        self.app.host.d10 = partial(Random(seed).randint, 1, 10)
        self.whim, self.taps, self.done = Random(seed), [], Counter()

    def do(self, label, counts_as=""):
        self.press(label)
        assert self.app.toast in ("", *(move.text for move in self._moves())), self.app.toast
        self.taps.append(("button", label))
        self.done[counts_as] += 1

    def _moves(self):
        current = getattr(self.screen, "current", None)
        return current.found.moves if current and current.found else ()

    def set_up(self):
        for label in ("Fights", "New Vampire fight", "Add foes", "×3"):
            self.do(label)
        self.set(armed_with="shotgun")
        self.taps += [("menu", "armed_with"), ("option", "shotgun")]
        for label in ("Ghoul", "Add foes", "Brujah", "Roll initiative"):
            self.do(label)

    def turn(self):
        fight, her, done = self.fight, self.fight.up, self.done
        hurt = her.sheet.wounds.lethal and not (her.used or her.has("blood"))
        if done["healing"] < HEALS and hurt and self.buttons("Heal 1"):
            return self.do("Heal 1", "healing")
        if done["celerity"] < CELERITY and self.buttons("Celerity") and not her.has("blood"):
            self.do("Celerity", "celerity")
        if done["split"] < SPLITS and not her.used and her.id in ("mira", "rask", "brujah"):
            self.do("Split", "split")
        # She changes her mind about whom to attack one time in three.
        target = fight.fighters.get(self.screen.turns.intent.target)
        guarding = [
            e for e in fight.enemies(her) if self.fighter(e.name).own_left and e.actions > 1
        ]
        wanted = self.whim.choice(guarding or fight.enemies(her))
        if wanted != target and (guarding or not target or self.whim.random() < 1 / 3):
            self.target((target := wanted).name)
            self.taps.append(("fighter", target.name))
        if guarding:
            self.do(f"{target.name} dodges", "dodge")
        return self.do("Roll", "attack")

    def played(self):
        self.set_up()
        while self.done["attack"] < ATTACKS and not self.fight.winner:
            self.turn() if self.up else self.do("Begin round")
        self.do("More for the fight")
        self.do("End the fight")
        return self

    @property
    def down(self):
        return [each.name for each in self.fight.fighters.values() if each.sheet.down]
