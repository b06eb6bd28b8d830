"""Random evenings on two phones that pass Mira by link, import her again and swap exports.

Her blood is held to a ledger of what each phone has heard of. Her pool is deep enough that it
never fills or empties, so a point that is lost or counted twice always shows.
"""

from random import Random
from typing import NamedTuple

import pytest

from dramatics.calculator.character import Character
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal import folded
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.screens.sheets.differences import differences
from tests.conftest import FUZZ
from tests.journal.phones import HOUR, her_link
from tests.live_table.room import wound
from tests.tabs import Tab, sheet

BLOOD = 25
Ledger = dict[str, int]  # the points gained, by the id of whatever gained them


@pytest.fixture(autouse=True)
def frequent_checkpoints(monkeypatch):
    monkeypatch.setattr(folded, "RECENT", 6)


class Phone(Tab):
    def __init__(self, seed):
        super().__init__(seed=seed)
        self.ledger = {}

    @property
    def mira(self):
        """Even if she is in the bin."""
        return CHARACTERS.get(self.journal, "m", binned=True)

    def her_sheet(self):
        the_bin.restore(self.journal, CHARACTERS.name, "m")
        return self.open("characters?edit=m")

    def powers(self):
        return {power.texts["name"]: power.id for power in SYSTEMS.all(self.journal)}

    def standing(self, keys):
        """Those entries that are here, and can still be undone."""
        return [key for key in keys if self.journal.has(key) and f"undo {key}" not in self.ledger]


class Sent(NamedTuple):
    """A link, and how things stood when it was made."""

    link: str
    reader: Phone
    mira: Character
    ledger: Ledger
    removed: set[str]  # the names of the powers that she had lost


class Evening:
    def __init__(self, seed):
        self.random = Random(seed)
        self.phones = [Phone(self.random.random()) for _ in range(2)]
        self.phones[0].put(sheet("m", "Mira", generation=4, blood=BLOOD, strength=2))
        self.phones[1].app.host.time += self.random.choice([-HOUR, 0, HOUR])
        self.unopened, self.wounds, self.spendings = [], [], []
        self.share(*self.phones)

    # What can happen. Each is given the phone that it happens on, and the other.

    def spend_or_feed(self, phone, _):
        points = self.random.choice([-1, 1])
        phone.her_sheet().set(blood=phone.mira.left("Blood") + points)
        self.spendings.append(key := next(phone.journal.newest()).id)
        phone.ledger[key] = points

    def take_a_wound(self, phone, _):
        self.wounds.append(wound(phone, "m").id)

    def use_the_health_menu(self, phone, _):
        phone.her_sheet().set(health=self.random.choice(["unhurt", "hurt", "wounded"]))

    def rename(self, phone, _):
        phone.her_sheet().set(name=self.random.choice(["Mira", "Ana", "Bo"]))

    def delete(self, phone, _):
        phone.her_sheet().press("Delete")

    def gain_or_lose_a_power(self, phone, _):
        if powers := sorted(phone.powers().values()):
            the_bin.delete(phone.journal, SYSTEMS.name, self.random.choice(powers))
            return
        phone.her_sheet().open("characters?id=m").press("Add a power")
        phone.set(name=f"Ward {self.random.randrange(10**6)}")
        phone.press("Save and open")

    def undo_a_spending(self, phone, _):
        if keys := phone.standing(self.spendings):
            key = self.random.choice(keys)
            phone.journal.undo(key)
            phone.ledger[f"undo {key}"] = -phone.ledger[key]

    def undo_a_wound(self, phone, _):
        if keys := phone.standing(self.wounds):
            before = phone.mira.wounds
            phone.journal.undo(self.random.choice(keys))
            assert phone.mira.wounds.lethal == before.lethal
            assert phone.mira.wounds.bashing <= before.bashing

    def import_her_again(self, phone, _):
        before = phone.her_sheet().mira
        strength = before.traits["strength"] % 5 + 1
        phone.open("import").set(sheet=f"Name: {before.name}\nGeneration: 4th\nStrength {strength}")
        phone.press(f"Update my {before.name}")
        assert (phone.mira.traits["strength"], phone.mira.wounds) == (strength, before.wounds)

    def share(self, phone, other):
        binned = the_bin.contents(phone.journal, SYSTEMS.name).values()
        removed = {power["name"] for power in binned} - phone.powers().keys()
        link = her_link(phone.her_sheet())
        self.unopened.append(Sent(link, other, phone.mira, dict(phone.ledger), removed))

    def open_a_link(self, phone, _):
        if not (hers := [sent for sent in self.unopened if sent.reader is phone]):
            return
        sent = self.random.choice(hers)
        if not phone.mira:
            phone.open(sent.link).press("Save to my roster")
            phone.ledger = dict(sent.ledger)
        elif phone.her_sheet().open(sent.link).buttons("Update my"):
            self._update(phone, sent)
        assert not differences(phone.mira, sent.mira)
        assert not phone.powers().keys() & sent.removed

    def _update(self, phone, sent):
        before = phone.mira
        phone.press("Update my")
        if self.random.random() < 0.3:
            phone.press("Undo")
            assert phone.mira == before
            phone.open(sent.link).press("Update my")
        # She has agreed to give up whatever the sender had not heard of.
        unheard = sum(points for key, points in phone.ledger.items() if key not in sent.ledger)
        phone.ledger |= sent.ledger | {f"update {self.random.random()}": -unheard}
        # No ledger can say what is right if two links cross, each overruling the other.
        self.unopened.clear()

    def restore(self, phone, other):
        if other.mira:
            phone.restore(other.export())
            phone.ledger |= other.ledger

    def something_happens(self):
        phone, other = self.random.sample(self.phones, 2)
        rare = [self.use_the_health_menu, self.rename, self.delete, self.import_her_again]
        rare += [self.gain_or_lose_a_power, self.restore, self.undo_a_wound, self.take_a_wound]
        common = [self.spend_or_feed, self.undo_a_spending, self.share, self.open_a_link]
        if phone.mira:
            self.random.choice([*rare, *common, *common])(phone, other)
        elif self.random.random() < 0.3:
            self.open_a_link(phone, other)

    def check_blood(self):
        for phone in filter(lambda phone: phone.mira, self.phones):
            assert phone.mira.left("Blood") == BLOOD + sum(phone.ledger.values())


# In 31 both phones undo one entry, and in 236 a link comes back after its sender has undone one.
@pytest.mark.parametrize("seed", range(FUZZ // 100) or [*range(6), 31, 236])
def test_nothing_is_lost_or_counted_twice(seed):
    evening = Evening(seed)
    for _ in range(80):
        evening.something_happens()
        evening.check_blood()
    first, second = evening.random.sample(evening.phones, 2)
    evening.restore(first, second)
    evening.restore(second, first)
    evening.check_blood()
    for phone in (second, first.another(), second.another()):
        assert phone.journal.records(CHARACTERS.name) == first.journal.records(CHARACTERS.name)
