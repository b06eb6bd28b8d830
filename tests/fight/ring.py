"""A fight on a tab, with known people and a known order."""

from tests.tabs import Tab, sheet

MIRA = sheet("m", "Mira", strength=3, dexterity=3, wits=3, melee=3, brawl=2, dodge=2, celerity=2)
THEO = sheet("t", "Theo", dexterity=3, wits=2, firearms=2, generation=8, blood=12)
BRUJAH = sheet("b", "Brujah", strength=4, dexterity=2, stamina=3, wits=2, brawl=3, dodge=1)


class Ring(Tab):
    @property
    def fight(self):
        return self.screen.current.fight

    @property
    def up(self):
        return self.fight.up and self.fight.up.name

    @property
    def order(self):
        return [each.name for each in self.fight.fighters.values()]

    @property
    def asked(self):
        """The inputs of the roll that is ready."""
        return self.screen.turns.prospect.solution.texts

    @property
    def pool(self):
        return self.screen.turns.prospect.solution.attempt.pool.roll.dice

    @property
    def last(self):
        return self.fight.moves[-1].text

    def fighter(self, name):
        return next(each for each in self.fight.fighters.values() if each.name == name)

    def target(self, name):
        key = self.fighter(name).id
        self.tap(next(e for e in self.page.having("data-do") if e.get("data-with") == key))

    def on(self, name, *labels):
        """In her own dialog."""
        self.press(f"More for {name}", *labels)
        self.app.close()

    def miss(self, name=""):
        if name:
            self.target(name)
        self.roll("2 " * self.pool)

    def hit(self, damage, soak=""):
        """With one success."""
        self.roll(f"9 {'2 ' * (self.pool - 1)} {damage} {soak}")

    def begin(self, button="Begin round"):
        """Every initiative die is a 5."""
        self.roll("5 " * len(self.fight.standing), button)

    def passes(self):
        while self.up:
            self.press("Pass")


def ring(*, ghouls=2, begun=True, **rules):
    """Mira (11), then Theo (10), the ghouls (10) and the Brujah (9)."""
    tab = Ring().put(
        MIRA | {"weapons": ["sword"], "in_hand": "sword"},
        THEO | {"weapons": ["heavy-pistol"], "in_hand": "heavy-pistol"},
        BRUJAH | {"party": False},
    )
    tab.open("settings").set(**rules)
    tab.open("").press("Fights", "New Vampire fight")
    if ghouls:
        tab.press("Add foes", f"×{ghouls}")
        tab.set(armed_with="shotgun")
        tab.press("Ghoul")
    tab.press("Add foes", "Brujah")
    if begun:
        tab.begin("Roll initiative")
    return tab
