"""The sheet for play, on a phone: what is in view, how many taps things take, and printing."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from dramatics.calculator.character import Character
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping, lineup
from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from dramatics.vampire.extras import EXTRAS
from e2e.hosting import wait_ready
from e2e.player import at_the_table, chance, load_dice, reload, store_on, tap
from tests.sheets.marcus import LANTERN, MARCUS, add_the_elder

# Those that a finger cannot reach without scrolling.
OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  const reached = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
  return !(reached(top + 3) && reached(top + height - 3));
}).map((element) => element.textContent)"""


def counting_taps(page):
    """Give a function that says how many taps there have been since it was last called."""
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    return lambda: page.evaluate("() => { const { taps } = window; window.taps = 0; return taps; }")


def trait(page, name):
    page.locator(f"[data-do=trait][data-with={name}]:visible").tap()


@pytest.mark.parametrize(
    ("record", "pool", "dice", "points"),
    [(MARCUS, "blood", 6, "4/12"), (LANTERN, "Quantum", 5, "26/26")],
    ids=["vampire", "nova"],
)
def test_a_players_evening_in_taps(phones, record, pool, dice, points):
    page = at_the_table(phones, Character.read(record))
    taps, result = counting_taps(page), page.locator("#result")
    expect(page.locator("h1")).to_have_text(record["name"])
    essentials = ".boxes button, .purse, .attributes button"
    assert page.locator(".attributes button").count() == 9
    assert page.locator(".purse").count() == 2
    assert page.evaluate(OUT_OF_VIEW, f"{essentials}, [name=q]") == []

    trait(page, "dexterity")
    trait(page, "brawl")
    expect(chance(page)).to_be_in_viewport()
    expect(page.locator("[data-key=pool]")).to_have_text(str(dice))
    assert page.evaluate(OUT_OF_VIEW, essentials) == []
    load_dice(page, "8" * dice + "2" * 99)
    tap(page, "Roll")
    expect(result).to_contain_text(f"{dice} successes")
    assert taps() == 3
    expect(page.locator("#shield")).to_be_hidden()
    assert page.evaluate(OUT_OF_VIEW, essentials) == []

    tap(page, "Roll again")
    expect(result).to_contain_text("It fails")
    assert taps() == 1

    trait(page, "wits")
    trait(page, "occult")  # which she has no dots in
    tap(page, "Roll")
    expect(result).to_contain_text("Wits + Occult")
    assert taps() == 3

    purse, (left, most) = page.locator(".purse").first, map(int, points.split("/"))
    for verb, after in (("Spend", left - 1), ("Regain", left)):
        tap(page, f"{verb} {pool}")
        expect(purse).to_contain_text(f"{after}/{most}")
        assert taps() == 1

    trait(page, "stamina")
    trait(page, "athletics")
    page.tap("#save-roll")
    page.fill("[name=roll_name]", "Keep running")
    page.keyboard.press("Enter")
    reload(page)
    expect(page.locator(".traits [aria-pressed=true]:visible")).to_have_count(2)
    tap(page, "Put the roll away")
    taps = counting_taps(page)
    tap(page, "Keep running")
    expect(result).to_contain_text("Stamina + Athletics")
    assert taps() == 1

    tap(page, "Jumping", "link")
    expect(page.locator("h1")).to_have_text("Jumping")
    expect(page.locator(".cast")).to_contain_text(record["name"])
    assert taps() == 1


def test_any_sheet_is_one_tap_from_the_storytellers_home(phones):
    foe = Character.read(MARCUS)._replace(id="f", name="Rask")
    app = new_app(Host(), "/")
    app.journal.change(
        CHARACTERS.put("k", MARCUS | {"party": True}), CHARACTERS.put("f", foe.record())
    )
    fight = lineup.create(app.journal, "vampire").id
    fight = keeping.find(app.journal, fight)
    lineup.join(app.journal, fight, lineup.copies(app.journal, fight, EXTRAS[1], 1), "foes")
    page = phones.blank()
    store_on(page, app)
    page.goto(phones.host.url)
    wait_ready(page)
    taps = counting_taps(page)
    for name in ("Marcus Kane", "Rask", "Guard 1", "Elder"):
        tap(page, name, "link")
        expect(page.locator("h1")).to_have_text(name)
        assert taps() == 1
        page.go_back()


def test_typing_in_her_homes_search_box_keeps_every_key(phones):
    page = at_the_table(phones, Character.read(MARCUS))
    page.locator("[name=q]").press_sequentially("climb")
    expect(page.locator("#found")).to_contain_text("Climbing")
    for _ in "climb":
        page.keyboard.press("Backspace")
    expect(page.locator("[name=q]")).to_be_focused()
    expect(page.locator(".attributes")).to_be_visible()


def test_a_full_sheet_prints_on_one_page(phones):
    app = new_app(Host(), "/")
    add_the_elder(app.journal)
    page = phones.blank()
    store_on(page, app)
    page.goto(phones.host.url)
    wait_ready(page)
    trait(page, "wits")
    for paper in ("A4", "Letter"):
        (printed,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
        text = " ".join(printed.extract_text().split())
        wanted = ["Isolde", "Ventrue", "●●●●○", "Possession", "Heavy pistol", "Acute Sense"]
        assert [word for word in (*wanted, "14/20", "Toledo") if word not in text] == []
        assert [word for word in ("Enter dice", "Jumping", "Edit") if word in text] == []
