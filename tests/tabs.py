"""A browser tab without the browser. It can press only what the views have put on the page."""

import json
from html.parser import HTMLParser
from random import Random

from dramatics.chronicle import characters, log, rolls
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.storage import MemoryStorage
from dramatics.screens.routes import new_app
from dramatics.screens.widgets.frame import toast

SITE = "https://example.org/"


class Storage(MemoryStorage):
    """`full` makes it say so. What it holds meanwhile is the browser's business: see e2e/."""

    full = False

    def trouble(self):
        return "full" if self.full else ""


def stored(app):
    """Every entry on its device, to compare before and after."""
    return {
        (chronicle, key): row
        for chronicle, rows in app.host.storage.rows.items()
        for key, row in rows.items()
    }


def logged(app):
    """The rolls in the log, oldest first."""
    app.catch_up()
    return list(filter(None, (rolls.roll_in(app.journal, e) for e in log.entries(app.journal))))[
        ::-1
    ]


class Device(Host):
    """Its dice show the `loaded` faces first, and its clock moves on whenever it is read."""

    def __init__(self, storage, seed):
        super().__init__(storage, Random(seed))
        self.loaded = []
        self.time = 1_800_000_000_000

    def d10(self):
        return self.loaded.pop(0) if self.loaded else super().d10()

    def now(self):
        self.time += 1000
        return self.time


class Element(dict):
    """Its attributes, with its `tag`, its `text` and the elements that it is `inside`."""

    tag = text = ""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.open, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = Element(attrs)
        element.tag, element.inside = tag, list(self.open)
        self.elements.append(element)
        if tag != "input":
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        data = data.replace("\xa0", " ")
        self.text += data
        for element in self.open:
            element.text += data

    def having(self, attribute):
        """Those that can be reached: not disabled, hidden or folded away."""

        def reachable(each):
            folded = any(up.tag == "details" and "open" not in up for up in each.inside)
            hidden = any("hidden" in up for up in (each, *each.inside))
            return not (folded or hidden or "disabled" in each)

        return [each for each in self.elements if attribute in each and reachable(each)]


class Tab:
    def __init__(self, storage=None, seed=1):
        self.storage = Storage() if storage is None else storage
        self.seeds = Random(seed)
        self.app = new_app(Device(self.storage, seed), "/", SITE)
        self.app.open("")

    def another(self):
        """A second tab on the same device."""
        return Tab(self.storage, self.seeds.random())

    @property
    def journal(self):
        return self.app.journal

    @property
    def screen(self):
        return self.app.screen

    @property
    def link(self):
        return str(self.screen.link)

    @property
    def values(self):
        return self.screen.solution.values()

    def html(self):
        app = self.app
        return app.view() + self.screen.later() + toast(app.toast, can_undo=bool(app.undo))

    @property
    def page(self):
        """An open dialog is all that can be reached."""
        return Page(self.app.dialog or self.html())

    @property
    def text(self):
        return self.page.text

    def sheet(self, key):
        self.app.catch_up()
        return characters.find(self.journal, key)

    def rolls(self):
        return logged(self.app)

    def put(self, *records):
        """Store these sheets, in the party unless they say otherwise."""
        self.journal.change(*(CHARACTERS.put(r["id"], {"party": True} | r) for r in records))
        return self

    def export(self):
        self.app.act("export")
        return self.app.download.text.encode()

    def restore(self, data):
        """Saying yes if it asks. Gives what it says afterwards."""
        self.open("settings").app.guarded(lambda: self.screen.receive(data))
        if self.app.dialog:
            self.press("Restore")
        return self.app.toast

    def here(self):
        """What the browser's history keeps of this page."""
        return self.link, json.dumps(self.app.remembered())

    def back_to(self, place):
        self.app.open(place[0], json.loads(place[1]))

    def reload(self):
        place, self.app = self.here(), new_app(self.app.host, "/", SITE)
        self.back_to(place)

    def open(self, address):
        self.app.open(address)
        return self

    def buttons(self, label):
        """Buttons and links whose words start so."""
        page = self.page
        return [
            each
            for each in (*page.having("data-do"), *page.having("href"))
            if each.get("aria-label", "").startswith(label) or each.text.strip().startswith(label)
        ]

    def tap(self, element):
        app = self.app
        if "data-do" in element:
            app.act(element["data-do"], element.get("data-with") or "")
        else:
            app.guarded(lambda: app.go(element["href"], carry=element.get("data-carry") or ""))

    def press(self, *labels):
        for label in labels:
            found = self.buttons(label)
            assert found, f"No {label!r} among {[each.text for each in self.buttons('')]}"
            self.tap(min(found, key=lambda each: each.text.strip() != label))

    def unfold(self):
        self.screen.unfolded.update(e["id"] for e in self.page.elements if "data-on-demand" in e)

    def control(self, name):
        if not any(each["name"] == name for each in self.page.having("name")):
            self.unfold()
        found = [each for each in self.page.having("name") if each["name"] == name]
        assert found, f"No control {name!r}"
        return found[0]

    def type(self, name, *texts):
        """Each text is what the box holds after a key."""
        self.control(name)
        for text in texts:
            self.app.guarded(lambda text=text: self.app.change(name, text))
        self.screen.settle(name)

    def set(self, **values):
        for name, value in values.items():
            self.type(name, str(value))

    def roll(self, faces, button="Roll"):
        """With exactly these dice."""
        self.app.host.loaded = [int(face) for face in faces.split()]
        self.press(button)
        assert not self.app.host.loaded, f"Not thrown: {self.app.host.loaded}"

    def use(self, faces):
        self.set(faces=faces)
        self.press("Use")

    def play(self, address, *names, against=""):
        """Open a link and choose who is in it."""
        self.open(address)
        if len(names) == 1:
            self.press("Choose a character", names[0])
        elif names:
            self.press("Choose a character", *(f"In the party: {name}" for name in names), "Done")
        if against:
            self.press("Choose an opponent", against)

    def shared(self):
        """The address that Share gives."""
        self.press("Share")
        address = self.page.having("data-copy")[0]["data-copy"]
        self.press("Close")
        return address.removeprefix(SITE)


MIRA = {"strength": 4, "athletics": 3, "potence": 1, "willpower": 2, "blood": 6, "humanity": 7}


def sheet(key, name, game="vampire", **traits):
    return {"id": key, "name": name, "game": game, "traits": traits, "wounds": {}}


def table(seed=1):
    """Mira and Theo are vampires, and Updraft is a nova."""
    tab = Tab(seed=seed)
    tab.put(
        sheet("m", "Mira", **MIRA),
        sheet("t", "Theo", willpower=5, blood=4),
        sheet("u", "Updraft", "nova", strength=4, willpower=4),
    )
    return tab
