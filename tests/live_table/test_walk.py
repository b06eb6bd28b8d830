"""A random evening at a live table, on which nothing from a secret sheet may be sent."""

import json
import re
from random import Random
from urllib.parse import unquote

import pytest

from dramatics import catalog
from dramatics.calculator.states import POWER_MARK, tag_of
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, experience, notes, own_systems
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.sending import character_link
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.routes import PATHS
from dramatics.systems import System
from tests.conftest import FUZZ
from tests.live_table.room import Room
from tests.tabs import sheet
from tests.test_walk import look, step

STEPS = max(70, FUZZ // 50)
FOE = "canary-id"
# Nobody else has a 9 in these, and nothing else has this word in it.
RATED = "strength dexterity stamina charisma manipulation perception wits brawl melee stealth"
SECRET = sheet(FOE, "Viktor", **dict.fromkeys(RATED.split(), 9), generation=4, presence=3) | {
    "party": False,
    "specialties": {"brawl": "Canary kicks"},
    "clan": "Canary line",
    "about": {"sire": "Canary"},
    "merits": {"Canary’s luck": 2, "acute-senses": 1},
    "backgrounds": {"Canary farm": 3},
}
LEAK = re.compile(rf"canary|({RATED.replace(' ', '|')})\W{{1,3}}9\b", re.IGNORECASE)
# These show a secret on purpose, or take a phone away from the table.
NOT_PRESSED = re.compile(
    r'data-do="(close_table|leave|stop|remove|start_move|show_secret)"'
    r'|data-with="sure |name="shown"|/chronicles/'
)
PRIVATE = {"notes", "secrets", "fights", "plans", "scenes", "calls", "defences"}  # shelves
PAGES = ["", "", "log", "log", "table?ask=new", *(path for path in PATHS if path != "chronicles")]
FEATS = ["jumping", "attack", "resisted", "sneaking", "frenzy", "climbing", "hunting", "experience"]
FEATS += ["power?power=entrancement"] * 3


class Evening:
    def __init__(self, seed):
        self.random, self.room = Random(f"{seed} {FUZZ}"), Room()
        storyteller = self.storyteller = self.room.storyteller.put(SECRET)
        journal = storyteller.journal
        journal.change(*notes.adding(journal, FOE, "A canary sings."))
        journal.change(*notes.adding(journal, "m", "Her sire is a canary."))
        own_systems.save(journal, System("dread", "vampire", {"name": "Dread", "owner": FOE}))
        self.backups, self.links, self.checked = [storyteller.export()], [], set()
        self.room.seat_everyone()
        self.history = {phone: [phone.here()] for phone in self.room.phones}
        if seed % 2:
            storyteller.open("fight/").press("New Vampire fight", "Add foes", "Viktor")
            storyteller.press("Roll initiative")

    def anyone(self):
        return self.random.choice([FOE, FOE, "m", "t"])

    def press_on(self, phone):
        phone.html()  # as the browser has painted whatever came from the others
        page = look(phone)
        page.elements = [e for e in page.elements if not NOT_PRESSED.search(self.tag_of(e))]
        step(phone, page, self.random, self.history[phone])
        self.history[phone].append(phone.here())

    @staticmethod
    def tag_of(element):
        return " ".join(f'{name}="{value}"' for name, value in element.items())

    def turn_to(self, phone):
        sheets = [f"characters/?{mode}={self.anyone()}" for mode in ("id", "id", "edit")]
        shelves = {"fights": "fight/?id=", "seen fights": "table/?fight="}
        fights = [at + key for shelf, at in shelves.items() for key in phone.journal.records(shelf)]
        phone.open(self.random.choice([*PAGES, *sheets, *fights * 6]))

    def roll(self, phone):
        link = Link.read(f"vampire/{self.random.choice(FEATS)}")
        calculator, (one, other) = catalog.find(link), self.random.sample([FOE, "m", "t"], 2)
        cast = {"self": one, "opp": other}
        phone.app.enter(calculator, dict(link.pairs), start=calculator.example, cast=cast)
        for label in ("Roll", "Apply to ")[: self.random.randint(1, 2)]:
            if phone.buttons(label):
                phone.press(label)
        if phone is self.storyteller:
            self.links.append(phone.link)

    def award(self, _):
        journal = self.storyteller.journal
        if found := self.storyteller.sheet(self.anyone()):
            reason = "canary" if found.id == FOE else ""
            journal.write(experience.awarding(journal, found, 10, reason))

    def write_a_note(self, phone):
        words = f"Canary {self.random.random()}"
        phone.journal.change(*notes.adding(phone.journal, self.anyone(), words))

    def keep_a_link(self, _):
        if found := self.storyteller.sheet(self.anyone()):
            self.links.append(str(character_link(self.storyteller.journal, found)))

    def open_a_link(self, _):
        if self.links:
            self.storyteller.open(self.random.choice(self.links))
            for found in self.storyteller.buttons(self.random.choice(["Roll", "Update"]))[:1]:
                self.storyteller.tap(found)

    def back_up(self, phone):
        self.backups.append(phone.export())

    def restore(self, _):
        self.storyteller.restore(self.random.choice(self.backups))

    def rename(self, _):
        name = self.random.choice(["Mira", "Viktor", "Lasker"])
        self.storyteller.journal.change(CHARACTERS.change("edit", self.anyone(), {"name": name}))

    def delete_or_bring_back(self, _):
        journal, key = self.storyteller.journal, self.anyone()
        gone = key in the_bin.contents(journal, CHARACTERS.name)
        (the_bin.restore if gone else the_bin.delete)(journal, CHARACTERS.name, key)

    def lose_the_signal(self, phone):
        phone.online = not phone.online

    def reload(self, phone):
        phone.reload()

    def happen(self):
        phone = self.random.choice([self.storyteller] * 4 + self.room.phones)
        aside = [self.turn_to, self.roll] * 4 + [self.keep_a_link, self.open_a_link, self.rename]
        aside += [self.back_up, self.restore, self.delete_or_bring_back, self.open_a_link]
        aside += [self.lose_the_signal, self.reload, self.award, self.write_a_note]
        what = self.random.choice(aside) if self.random.random() < 0.35 else self.press_on
        try:
            what(phone)
        except Refusal:
            assert what != self.press_on
        self.storyteller.app.refresh()
        self.room.settle()

    def check(self):
        """Look at all that each phone has posted since, whether or not it has left."""
        kept = (table for phone in self.room.phones for table in phone.kept.values())
        for line in {line for table in kept for line in table.own.values()} - self.checked:
            self.checked.add(line)
            assert not LEAK.search(unquote(line)), line
            record = json.loads(line.split(" ", 4)[4])
            assert not {change["on"] for change in record.get("changes", ())} & PRIVATE, line
        for phone in self.room.phones[1:]:
            states = (s for her in characters.roster(phone.journal) for s in her.states())
            marks = [s for s in states if s.ending.track == POWER_MARK and s.by]
            assert tag_of(FOE) not in [mark.by.tag for mark in marks]


@pytest.mark.parametrize("seed", range(6))
def test_nothing_from_a_secret_sheet_is_sent_and_every_phone_ends_the_same(seed):
    evening = Evening(seed)
    for _ in range(STEPS):
        evening.happen()
        evening.check()
    for phone in evening.room.phones:
        phone.online = True
    evening.room.agree()
    evening.check()
    assert [phone.journal.skipped() for phone in evening.room.phones] == [[]] * 4
