"""A whole fight in the browser, counted in taps."""

import re

import pytest
from playwright.sync_api import expect

from dramatics.chronicle.characters import CHARACTERS
from dramatics.site.sources import node_modules
from e2e.hosting import in_pyodide, wait_ready
from e2e.player import reload, store_on, tap
from e2e.test_accessibility import FAULTS
from tests.fight import warehouse
from tests.fight.ring import ring

MOST_TAPS = 130
SEEDED = f"""
from functools import partial
from random import Random
from dramatics.browser.handlers import app
app.host.d10 = partial(Random({warehouse.SEED}).randint, 1, 10)
"0"
"""


def opened(phones, tab, address="", **options):
    page = phones.blank(**options)
    store_on(page, tab.app)
    page.goto(phones.host.url + address)
    wait_ready(page)
    return page


def make(page, kind, label):
    if kind == "menu":
        page.locator(f"[name={label}]").focus()
    elif kind == "option":
        page.locator("select:focus").select_option(label)
    elif kind == "fighter":
        page.locator(".fighter", has=page.get_by_text(label, exact=True)).tap()
    else:
        within = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
        name = re.compile(f"^{re.escape(label)}")
        found = within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name))
        found.first.tap()


def test_43_attacks_take_at_most_130_taps(phones):
    page = opened(phones, warehouse.Warehouse())
    in_pyodide(page, SEEDED)
    script = warehouse.Warehouse().played()
    for kind, label in script.taps:
        make(page, kind, label)

    assert len(script.taps) <= MOST_TAPS
    counts = [script.done[each] for each in ("attack", "split", "dodge", "celerity", "healing")]
    assert (counts, len(script.down)) == ([43, 6, 6, 10, 3], 2)
    reload(page)
    summary = page.get_by_role("button", name="Copy the summary").get_attribute("data-copy")
    assert summary == script.page.having("data-copy")[0]["data-copy"]
    page.get_by_text("Round by round").tap()
    expect(page.locator(".moves li")).to_have_count(len(script.fight.moves))
    told = page.locator(".moves li span").all_text_contents()
    assert told == [move.text for move in script.fight.moves][::-1]


def test_a_double_tap_a_second_tab_and_real_dice_with_the_keyboard_up(phones):
    tab = ring()
    page = opened(phones, tab, tab.link)
    other = page.context.new_page()
    other.goto(page.url)
    wait_ready(other)
    page.bring_to_front()
    make(page, "fighter", "Brujah")
    page.locator("#roll").dblclick()
    for each in (page, other):
        expect(each.locator(".fighters [aria-current] strong")).to_have_text("Theo")

    make(page, "fighter", "Ghoul 1")
    tap(page, "Enter dice")
    page.set_viewport_size({"width": 360, "height": 330})
    for faces in ("9 2 2 2 2", "9 9 9 2 2", "2 2 2"):
        expect(page.locator("[name=faces]")).to_be_focused()
        for part in ("[name=faces]", "#roll"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        page.keyboard.type(faces)
        page.keyboard.press("Enter")
    expect(other.locator("#last")).to_contain_text("3 lethal")

    page.set_viewport_size({"width": 360, "height": 740})
    page.locator("#last").tap()
    tap(page, "Correct the dice")
    page.locator("[name=corrected_1]").fill("9 2 2 2 2")
    page.keyboard.press("Enter")
    expect(other.locator("#last")).to_contain_text("1 lethal")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_it_is_accessible_on_the_narrowest_phone(phones, scheme):
    tab, faults = ring(begun=False), {}
    narrow = {"viewport": {"width": 320, "height": 700}, "is_mobile": False}
    page = opened(phones, tab, tab.link, color_scheme=scheme, **narrow)
    page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
    steps = ["Add foes", "Close", "Enter dice", "Begin the round", "More for Mira", "Act now"]
    steps += ["Sword", "Axe", "Target", "Brujah", "Brujah dodges", "Roll", "More for the fight"]
    for label in [*steps, "End the fight"]:
        make(page, "button", label)
        faults[label] = page.evaluate(FAULTS)
    assert {label: found for label, found in faults.items() if found} == {}


def test_long_names_break_only_between_words_in_a_turn(phones):
    tab = ring()
    for old, name in (("Mira", "Sergeant Kowalski"), ("Brujah", "Bartholomew Okonkwo")):
        tab.journal.change(CHARACTERS.set(tab.fighter(old).id, name=name))
    page = opened(phones, tab, tab.link)
    make(page, "button", "Sword")
    make(page, "button", "Heavy pistol")
    page.wait_for_timeout(450)  # or it is taken for a double tap
    make(page, "fighter", "Bartholomew Okonkwo")
    lines = page.locator(".who-acts :is(h2, .pick) > span").evaluate_all("""(spans) =>
        spans.map((span) => Math.round(
            span.offsetHeight / parseFloat(getComputedStyle(span).lineHeight)))""")
    assert (len(lines), max(lines)) == (3, 2)
    assert page.locator(".who-acts").bounding_box()["height"] < 60


def test_whoever_is_up_of_sixteen_is_in_view(phones):
    tab = ring(ghouls=7, begun=False)
    tab.press("Add", "×6", "Guard")
    tab.begin("Roll initiative")
    for _ in range(14):
        tab.press("Pass")
    page = opened(phones, tab, tab.link)
    clear = """() => {
        const box = (part) => document.querySelector(part).getBoundingClientRect();
        const row = box(".fighters [aria-current]");
        return row.top > -1 && row.bottom < box("#answer").top + 1;
    }"""
    for label in ("Pass", "Pass", "Begin round"):
        assert label == "Begin round" or page.evaluate(clear)
        page.wait_for_timeout(450)  # or it is taken for a double tap
        make(page, "button", label)
    expect(page.locator("#round")).to_have_text("Round 2")
    assert page.evaluate(clear)
