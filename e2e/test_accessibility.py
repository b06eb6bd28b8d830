"""axe-core on every page, and the things that it cannot see."""

import pytest
from playwright.sync_api import expect

from dramatics import catalog
from dramatics.screens.routes import PATHS
from dramatics.site.sources import node_modules
from e2e.hosting import move_to
from e2e.player import PARTY, at_the_table, chance, choose, tap

EVERY_PAGE = [*PATHS, "no-such-page", *(each.path for each in catalog.with_plans())]
FAULTS = """async () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  // Time for the folds, the advice and long odds to come, and for the double-tap shield to lift.
  const pending = `#later[inert], #shield:not([hidden]), details[open] > div:empty,
    .working-out, .outdated`;
  for (let turn = 0; turn < 500 && (!turn || document.querySelector(pending)); turn++) {
    await new Promise((done) => setTimeout(done, 20));
  }
  // A docked answer covers whatever is scrolled beneath it, which axe would hold against it.
  const dock = document.querySelector(".dock");
  if (dock) dock.style.position = "static";
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const faults = violations.map((v) => `${v.id}: ${v.nodes.map((n) => n.target).slice(0, 3)}`);
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("scrolls sideways");
  const targets = "button, input, select, summary, .dots i, a:not(p a)";
  for (const target of document.querySelectorAll(targets)) {
    const { width, height } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`small: ${target.outerHTML}`);
  }
  if (dock) dock.removeAttribute("style");
  return faults;
}"""


def with_axe(phones, scheme, width, *characters):
    viewport = {"width": width, "height": 700}
    page = at_the_table(
        phones, *characters, color_scheme=scheme, viewport=viewport, is_mobile=False
    )
    page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
    return page


@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
def test_every_page(phones, scheme, width):
    page, faults = with_axe(phones, scheme, width), {}
    for path in EVERY_PAGE:
        move_to(page, path)
        faults[path] = page.evaluate(FAULTS)
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_pages_in_use(phones, scheme):
    page = with_axe(phones, scheme, 320, *PARTY)
    for path, taps in (
        ("", ["Who is here?"]),
        ("", ["Heal Theo", "Apply"]),
        ("characters", ["New for Vampire", "Brujah", "Fill in the rest", "Delete"]),
        ("bin", ["Empty the bin"]),
        ("characters?id=Piet", ["Unhurt", "Dexterity", "Athletics", "Dexterity + Ath", "Save"]),
        ("characters?id=theo&traits=wits", ["Roll", "Enter dice"]),
        ("characters?edit=theo", []),
        ("characters?id=extra-vampire-guard", []),
        ("vampire/roll?pool=4&specialty=1&dice=10,7,1,3,1", ["Enter dice", "Share"]),
        ("nova/roll?pool=2&rote=1&dice=2,8,3&strenght=1", ["Choose a character"]),
        ("vampire/jumping?gap=far", []),
        ("vampire/jumping?gap=12&drop=30&name=Mira&rolled=22223477723", ["Apply"]),
        ("vampire/falling?rolled=77723&kind=mortal", ["Apply to"]),
        ("vampire/hunting?area=slum", ["Everyone", "Roll", "A party of 4"]),
        ("vampire/climbing?height=300", ["Roll", "Who should try?"]),
        ("vampire/pursuit", ["Everyone", "Play it round by round", "Roll"]),
        ("nova/pursuit?environment=void", ["Play it round by round", "Enter dice"]),
        ("log", []),
        ("?q=7 6", []),
        ("", []),
        ("characters?id=mira", ["Play as"]),
    ):
        move_to(page, path)
        for name in (None, *taps):
            if name:
                tap(page, name)
            assert page.evaluate(FAULTS) == [], (path, name)


def test_a_screen_reader_hears_each_new_answer_once(phones):
    page = phones.open("vampire/jumping/?strength=5")
    expect(page.locator("#announcer")).to_contain_text("to clear 10")
    page.evaluate(
        """() => {
            window.heard = [];
            const regions = document.querySelectorAll("[aria-live], [role=status], [role=alert]");
            for (const live of regions) {
                new MutationObserver(() => heard.push(live.textContent))
                    .observe(live, { childList: true, characterData: true, subtree: true });
            }
        }"""
    )
    for name, text in (("gap", "13"), ("dexterity", "4")):  # Dexterity leaves the answer as it is
        page.fill(f"[name={name}]", text)
        page.wait_for_timeout(900)
    assert page.evaluate("heard") == ["53% to clear 13\xa0ft"]


def test_the_answer_stays_in_view_above_the_keyboard(phones):
    page = phones.open("vampire/jumping/", viewport={"width": 360, "height": 340})
    page.locator("[name=running]:checked").focus()
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(page.locator("[name=gap]")).to_be_focused()
    expect(chance(page)).to_be_in_viewport(ratio=1)
    field, dock = (page.locator(each).bounding_box() for each in ("[name=gap]", "#answer"))
    assert 0 <= field["y"] <= dock["y"] - field["height"]


def test_long_names_do_not_widen_the_page(phones):
    people = [each._replace(name=f"{each.name} {'Featherstonehaugh' * 3}") for each in PARTY[:3]]
    page = with_axe(phones, "dark", 320, *people)
    move_to(page, "vampire/attack")
    choose(page, "Choose a character", "Mira")
    choose(page, "Choose an opponent", "Theo")
    for name in ("Roll", "Everyone", "Roll"):
        tap(page, name)
        assert page.evaluate(FAULTS) == [], name
