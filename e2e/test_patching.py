"""A page that has been patched, tap after tap, is the page that Python drew."""

import pytest
from playwright.sync_api import expect

from e2e.benchmark.fight import sixteen
from e2e.hosting import in_pyodide, move_to, wait_ready
from e2e.player import MIRA, at_the_table, store_on

VIEW = "import json; from dramatics.browser.handlers import app; json.dumps(app.view())"
# Without the regions' marks, and what is filled in after the paint.
BOTH = """(markup) => {
  const drawn = Object.assign(document.createElement("template"), { innerHTML: markup }).content;
  const outline = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return [node.data];
    if (node.matches?.("#later, #win") || node.nodeType === Node.COMMENT_NODE) return [];
    const live = node.type === "text" ? { value: node.value } : {};
    const attributes = [...node.attributes].map((a) => `${a.name}=${live[a.name] ?? a.value}`);
    const inside = [...node.childNodes].flatMap(outline);
    return [`<${node.nodeName} ${attributes.sort()}>`, ...inside, "</>"];
  };
  return [document, drawn].map((page) => outline(page.querySelector("main")));
}"""


def is_as_drawn(page):
    shown, drawn = page.evaluate(BOTH, in_pyodide(page, VIEW))
    assert shown == drawn


@pytest.mark.parametrize("feat", ["vampire/jumping", "vampire/attack", "nova/pursuit"])
def test_a_calculator(phones, feat):
    page = phones.open(phones.host.url)
    move_to(page, f"{feat}/")
    box = page.locator("#ours [data-most]:visible").first
    for text in ("1", "9", "x", "2", "", "5"):
        box.fill(text)
        is_as_drawn(page)
        expect(box).to_be_focused()
    for _ in range(2):
        page.click("#roll")
        is_as_drawn(page)


def test_a_sheet(phones):
    page = at_the_table(phones, MIRA, address="characters/?id=mira")
    for trait in ("dexterity", "athletics", "stealth", "strength", "stealth", "strength"):
        button = page.locator(f"[data-do=trait][data-with={trait}]")
        button.press("Enter")
        is_as_drawn(page)
        expect(button).to_be_focused()


def test_a_fight(phones):
    app, link = sixteen()
    page = phones.blank()
    store_on(page, app)
    page.goto(phones.host.url + str(link))
    wait_ready(page)
    for _ in range(12):
        if page.is_disabled("#roll"):
            side = "foe" if page.locator(".friend[aria-current]").count() else "friend"
            page.locator(f".{side}:not(.out) .fighter").first.click()
        else:
            page.click("#roll")
        is_as_drawn(page)
