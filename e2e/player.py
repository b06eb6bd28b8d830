"""What a player does and sees."""

import json

from dramatics.calculator.character import Character, Wounds
from dramatics.chronicle import characters
from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from e2e.hosting import in_pyodide, wait_ready

_DOTS = {"strength": 3, "dexterity": 3, "athletics": 2, "stealth": 2, "firearms": 2, "blood": 7}
MIRA = Character("mira", "Mira", "vampire", _DOTS, {"athletics": "Parkour"})
THEO = Character("theo", "Theo", "vampire", _DOTS | {"stealth": 4}, wounds=Wounds(lethal=2))
PARTY = [MIRA, THEO, *(Character(name, name, "vampire", _DOTS) for name in ("Odile", "Piet"))]
UPDRAFT = Character("updraft", "Updraft", "nova", {"stamina": 3, "mega_stamina": 1})


def values(page):
    pairs = page.evaluate(
        "[...document.querySelectorAll('[data-key]')].map((d) => [d.dataset.key, d.value])"
    )
    assert len(pairs) == len(dict(pairs))
    return dict(pairs)


def chance(page):
    return page.locator("[data-key=chance]")


def tap(page, name, role="button"):
    exact = name == "Roll"  # or it would find "Rolls allowed"
    page.get_by_role(role, name=name, exact=exact).first.click()


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def settled_address(page):
    """The address bar follows a burst of changes with a short delay."""
    wanted = page.evaluate("location.origin + dramatics.root + dramatics.address()")
    page.wait_for_url(lambda url: url == wanted)
    return wanted


def home(page):
    tap(page, "Dramatics", "link")


def find(page, words):
    home(page)
    page.fill("[name=q]", words)
    page.keyboard.press("Enter")


def choose(page, button, name):
    tap(page, button)
    page.locator("dialog").get_by_role("button", name=name).first.click()


def load_dice(page, faces):
    """The app's next dice show these faces, with 0 for a 10."""
    code = f"""
from dramatics.browser.handlers import app
app.host.d10 = iter([int(face) or 10 for face in {faces!r}.replace(" ", "")]).__next__
"0"
"""
    in_pyodide(page, code)


def reload(page):
    settled_address(page)
    page.reload()
    wait_ready(page)


def store_on(page, app):
    """Give a new phone all that an app in memory has stored."""
    storage = app.host.storage
    rows = [[key, *row] for key, rows in storage.rows.items() for row in rows.values()]
    page.context.add_init_script(
        """if (location.host) {
            const request = indexedDB.open("dramatics:3");
            request.onsuccess = () => request.result.close();
            request.onupgradeneeded = () => {
                const [rows, notes] = %s;
                const entries = request.result.createObjectStore("entries");
                for (const row of rows) entries.put(row, row.slice(0, 2));
                const kept = request.result.createObjectStore("notes");
                for (const note of notes) kept.put(note, note[0]);
            };
        }""".replace("%s", json.dumps([rows, list(storage.notes.items())]))
    )


def at_the_table(phones, *people, address="", **options):
    """A phone that has these characters stored already."""
    app = new_app(Host(), "/")
    characters.add(app.journal, people)
    page = phones.blank(**options)
    store_on(page, app)
    page.goto(phones.host.url + address)
    wait_ready(page)
    return page


def rows_on(page):
    """The entries that have reached IndexedDB, as [chronicle, id, clock, text]."""
    return page.evaluate(
        """() => new Promise((done) => {
            indexedDB.open("dramatics:3").onsuccess = ({ target: { result: database } }) => {
                const request = database.transaction("entries").objectStore("entries").getAll();
                request.onsuccess = () => (database.close(), done(request.result));
            };
        })"""
    )
