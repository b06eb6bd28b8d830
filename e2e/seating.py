"""Phones at a live table, in the browser. They only ever name relays on loopback."""

import json
import time

from playwright.sync_api import expect

from e2e.hosting import in_pyodide, move_to, wait_ready
from e2e.player import tap

PATIENCE = 60  # seconds
# Rask is a foe, whose rolls only the Storyteller has.
_SEEN = """
import json
from dramatics.browser.handlers import app
from dramatics.chronicle import characters, log, settings
app.catch_up()
json.dumps({
    "sheets": [each.record() for each in characters.party(app.journal, "vampire")],
    "rules": settings.house_rules(app.journal, "vampire"),
    "rolls": [e.id for e in log.entries(app.journal) if e.roll and "Rask" not in str(e.roll)],
})
"""
# As Safari does in the background, to each connection that is open now.
CUT_STORAGE = """() => {
  const [{ transaction }, cut] = [IDBDatabase.prototype, new Set()];
  IDBDatabase.prototype.transaction = function (...details) {
    if (!cut.has(this.name)) this.close(cut.add(this.name));
    return transaction.apply(this, details);
  };
}"""


def is_(page, state):
    expect(page.locator("html")).to_have_attribute("data-table", state, timeout=PATIENCE * 1000)


def invite(storyteller):
    move_to(storyteller, "table/")
    return storyteller.get_attribute("[data-invite]", "data-invite")


def open_table(storyteller, *relays):
    move_to(storyteller, "table/")
    if relays:
        storyteller.fill("[name=relays]", "\n".join(each.url for each in relays))
    tap(storyteller, "Open the table")
    is_(storyteller, "live")
    return invite(storyteller)


def join(page, link):
    page.goto(link)
    wait_ready(page)
    tap(page, "Join")
    expect(page.get_by_role("button", name="Leave the table")).to_be_visible()
    is_(page, "live")


def take_seat(page, storyteller, name):
    tap(page, name)
    storyteller.locator(".request", has_text=name).get_by_role("button", name="Accept").click()
    expect(page.get_by_role("heading", name="You play")).to_be_visible()


def ask_for_perception(storyteller):
    tap(storyteller, "Ask for a roll", "link")
    for name in ("Perception", "Ask"):
        storyteller.get_by_role("button", name=name, exact=True).first.click()


def answer(player):
    player.locator(".called").get_by_role("button", name="Roll").click()


def seen(page):
    return in_pyodide(page, _SEEN)


def agreed(pages, wanted=lambda _: True):
    """What they all show, once they show the same and it is as wanted."""
    deadline = time.monotonic() + PATIENCE
    while True:
        first, *others = map(seen, pages)
        if all(each == first for each in others) and wanted(first):
            return first
        assert time.monotonic() < deadline, json.dumps([first, *others], indent=0)
        pages[0].wait_for_timeout(300)
