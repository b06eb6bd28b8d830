"""Phones at a table with no browser: static/js/table/wire.js, and a relay, in memory."""

import json
from collections import defaultdict, deque

from dramatics.chronicle import characters, log, settings
from dramatics.chronicle.journal.entries import text_of
from dramatics.screens.live_table.live import live_of
from tests.tabs import MIRA, SITE, Tab, sheet

RELAY = "ws://127.0.0.1:1"
QUIET = {"known": True, "newer": [], "progress": None, "asleep": ""}


class Kept:
    """What a phone keeps of one table. An event is (the key that it is under, its line)."""

    def __init__(self):
        self.events, self.own, self.outbox, self.claims = {}, {}, [], set()


class Phone(Tab):
    def __init__(self, room, storage=None, seed=1, kept=None):
        super().__init__(storage, seed)
        self.room, self.online, self.seat = room, True, None
        self.kept = defaultdict(Kept) if kept is None else kept
        self.calls, self.delivered, self.status = deque(), set(), None
        self.also_says = {}  # in the wire's status
        self.app.host.relays = [room.relay]
        self.app.host.call_wire = lambda *call: self.calls.append(json.loads(json.dumps(call)))
        room.phones.append(self)
        self.reload()  # now that it has a wire

    def another(self):
        return Phone(self.room, self.storage, self.seeds.random(), self.kept)

    def reload(self):
        """Calls that the wire had not got to are lost."""
        self.calls.clear()
        self.seat = None
        super().reload()

    @property
    def table(self):
        return live_of(self.app).table

    @property
    def state(self):
        return self.app.presence.state

    def follow(self, link):
        address, _, fragment = link.removeprefix(SITE).partition("#")
        self.open(address).screen.arrive(fragment)
        return self

    def post(self, kind, key, record):
        """As an altered app might."""
        self.calls.append(["post", kind, key, text_of(record), ""])

    def _call(self, name, *details):
        tell, kept = self.app.presence.hear, self.seat and self.kept[self.seat["me"]]
        if name == "identify":
            tell("identified", details[0], self.room.public_key(details[0]))
        elif name == "connect":
            self.seat, self.delivered, self.status = details[0], set(), None
        elif name == "post" and tuple(details[:2]) not in kept.own:
            kind, key, text, under = details
            kept.own[kind, key] = line = (
                f"{self.seat['me']} {len(kept.own) + 1} {kind} {key} {text}"
            )
            kept.outbox.append((under, line))
        elif name == "claim" and details[0] not in kept.claims:
            kept.claims.add(details[0])
            tell("claimed", self.seat["me"], details[0])
        elif name == "pack":
            self._seal(kept)
            tell("packed", self.seat["me"], list(kept.events))
        elif name == "unpack":
            kept.events |= dict.fromkeys(map(tuple, details[0]))
        elif name == "erase":
            del self.kept[details[0]]
            self.seat = None if self.seat and self.seat["me"] == details[0] else self.seat
        elif name == "test":
            tell("tested", details[0], ["works", "7"] if self.online else ["silent", ""])

    def _seal(self, kept):
        kept.events |= dict.fromkeys(
            (key or self.seat["keys"][0], line) for key, line in kept.outbox
        )
        kept.outbox.clear()

    def post_all(self):
        while self.calls:
            self._call(*self.calls.popleft())

    def step(self):
        """Whether anything happened."""
        busy = bool(self.calls)
        self.post_all()
        if not (seat := self.seat):
            return busy
        kept, live = self.kept[seat["me"]], self.online and self.room.up and seat["relays"]
        if live:
            self._seal(kept)
            busy |= not kept.events.keys() <= self.room.events.keys()
            self.room.events |= kept.events
            kept.events |= {each: None for each in self.room.served() if each[0] in seat["keys"]}
        lines = [line for _, line in (*kept.events, *kept.outbox) if line not in self.delivered]
        relays = [[url, "live" if live else "down", ""] for url in seat["relays"]]
        status = QUIET | {"unsent": bool(kept.outbox), "relays": relays} | self.also_says
        if lines or status != self.status:
            self.delivered.update(lines)
            self.status = status
            self.app.presence.hear("post", seat["me"], lines, status)
            return True
        return busy


class Room:
    """A Storyteller, whose chronicle has a past, and three players."""

    def __init__(self, relay=RELAY, public_key=lambda secret: secret[::-1]):
        self.relay, self.public_key = relay, public_key
        self.phones, self.events, self.up = [], {}, True
        self.served = lambda: list(self.events)
        self.storyteller = self.phone().put(
            sheet("m", "Mira", **MIRA),
            sheet("t", "Theo", willpower=5, blood=4, strength=2),
            sheet("o", "Odile", willpower=3, blood=9),
            sheet("r", "Rask", strength=5, brawl=4, blood=8) | {"party": False},
        )

    def phone(self):
        return Phone(self, seed=len(self.phones) + 1)

    def settle(self):
        for _ in range(100):
            if not any([each.step() for each in self.phones]):  # noqa: C419 - every phone steps
                return self
        raise AssertionError("The phones never stop talking")

    def open(self):
        self.storyteller.open("table/").press("Open the table")
        return self.settle()

    @property
    def invite(self):
        page = self.storyteller.open("table/").page
        return next(found["data-invite"] for found in page.elements if "data-invite" in found)

    def join(self, name="", phone=None):
        phone = phone or self.phone()
        phone.follow(self.invite).press("Join")
        self.settle()
        if name:
            phone.press(name)
            self.settle().storyteller.press("Accept")
            self.settle()
        return phone

    def seat_everyone(self):
        self.mira, self.theo, self.odile = map(self.open().join, ("Mira", "Theo", "Odile"))
        return self

    def readable(self):
        """All that anyone with the link could decrypt."""
        return "\n".join(line for _, line in self.events)

    def agree(self, *phones):
        """Everyone has the Storyteller's party and house rules."""
        self.settle()
        phones = phones or [each for each in self.phones if each.table]
        assert {each.state for each in phones} == {"live"}
        hers = shared(self.storyteller)
        for each in phones:
            assert shared(each) == hers


def shared(phone):
    phone.app.catch_up()
    journal = phone.journal
    return characters.party(journal, "vampire"), settings.house_rules(journal, "vampire")


def wound(phone, key, boxes=1):
    change = characters.CHARACTERS.change("mark", key, {"bashing": boxes})
    phone.app.catch_up()
    return phone.journal.change(change, what=f"{key} is hurt.")


def told(phone):
    phone.app.catch_up()
    return [each.what for each in log.entries(phone.journal)]
